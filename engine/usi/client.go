package usi

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"time"
)

// Engine is a running engine. It is for one goroutine at a time, but Close may
// be called from any.
type Engine struct {
	// Name is what the engine calls itself. It may be empty.
	Name string
	// Options are those that it offers, and always USI_Hash. A Default is the
	// value that Prepare leaves in force, which for a few is not the engine's own.
	Options []Option

	conn     connection
	timeouts timeouts
	// values holds the options that have been sent.
	values map[string]string
	// chosen holds the values that Prepare was given.
	chosen map[string]string
	// unlistedHash is set if the engine did not offer USI_Hash itself.
	unlistedHash bool
	phase        phase
	// lastMessage is its latest line that was no part of the protocol.
	lastMessage string
	// lastBestMove is the move or word that ended the latest search.
	lastBestMove string
}

// connection carries lines to and from an engine, and knows nothing of their meaning.
type connection interface {
	// send never waits, and keeps a text to one line.
	send(line string)
	// output is closed when the engine has gone.
	output() <-chan string
	// lastErrorLine returns the latest line that the engine wrote as an error, or "".
	lastErrorLine() string
	// close asks the engine to quit, and returns once it has gone, by force
	// if need be. Any goroutine may call it, any number of times.
	close()
}

// phase is where an engine stands between games.
type phase int

const (
	inGame phase = iota
	betweenGames
	gettingReady
)

// timeouts limit the waits for "usiok", for "bestmove" after "stop", and for more
// output after a "bestmove" that may be a duplicate from the previous search.
type timeouts struct{ handshake, stop, duplicateBestMove time.Duration }

var defaultTimeouts = timeouts{15 * time.Second, 8 * time.Second, time.Second}

// Start runs a program and asks for its name and options. The caller must Close it.
func Start(ctx context.Context, path string, args ...string) (*Engine, error) {
	process, err := launch(path, args)
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	if err != nil {
		return nil, &Error{CannotStart, err.Error()}
	}
	return handshake(ctx, process, defaultTimeouts)
}

// handshake asks an engine for its name and options. It closes the connection if that fails.
func handshake(ctx context.Context, conn connection, limits timeouts) (*Engine, error) {
	e := &Engine{conn: conn, timeouts: limits, values: map[string]string{}}
	limited, cancel := context.WithTimeout(ctx, limits.handshake)
	defer cancel()
	conn.send("usi")
	err := e.await(limited, "usiok", func(command, rest string) {
		const maxOptions = 1000
		if name, named := strings.CutPrefix(rest, "name "); command == "id" && named {
			e.Name = name
		} else if o, ok := parseOption(rest); command == "option" && ok && len(e.Options) < maxOptions {
			e.Options = append(slices.DeleteFunc(e.Options, func(other Option) bool { return other.Name == o.Name }), o)
		}
	})
	switch {
	case err == nil:
		e.completeOptions()
		return e, nil
	case ctx.Err() != nil:
		e.Close()
		return nil, ctx.Err()
	case limited.Err() != nil, e.Name == "":
		return nil, e.fail(NotUSI)
	}
	return nil, err
}

// Prepare sets options by name, and waits until the engine is ready for a game,
// for as long as ctx lets it. It passes over values that the engine does not
// offer or accept. If it fails, the engine has been closed.
func (e *Engine) Prepare(ctx context.Context, values map[string]string) error {
	e.sendOptions(values)
	e.phase = betweenGames
	err := e.beginGame(ctx)
	if err != nil {
		e.Close()
	}
	return err
}

// beginGame gets the engine ready, unless it is in a game. If ctx ends, a later call waits on.
func (e *Engine) beginGame(ctx context.Context) error {
	if e.phase == inGame {
		return nil
	}
	if e.phase == betweenGames {
		e.conn.send("isready")
		e.phase = gettingReady
	}
	if err := e.await(ctx, "readyok", func(string, string) {}); err != nil {
		return err
	}
	e.conn.send("usinewgame")
	e.phase, e.lastBestMove = inGame, ""
	return nil
}

// Outcome is how a game ended for an engine.
type Outcome string

// The outcomes.
const (
	Win  Outcome = "win"
	Lose Outcome = "lose"
	Draw Outcome = "draw"
)

// GameOver tells the engine how its game ended, unless it has just been told.
// The next Search begins a new game.
func (e *Engine) GameOver(outcome Outcome) {
	if e.phase == inGame {
		e.conn.send("gameover " + string(outcome))
		e.phase = betweenGames
	}
}

// Press sends a Button option.
func (e *Engine) Press(button string) { e.conn.send("setoption name " + button) }

// Close ends the engine and whatever it has started, within a second.
func (e *Engine) Close() { e.conn.close() }

// await reads lines up to reply, and passes the earlier ones to onLine.
func (e *Engine) await(ctx context.Context, reply string, onLine func(command, rest string)) error {
	for {
		select {
		case line, open := <-e.conn.output():
			if !open {
				return e.fail(Died)
			}
			command, rest := e.split(line)
			if command == reply {
				return nil
			}
			onLine(command, rest)
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// split parts a line's first word from the rest, and keeps what may explain a failure.
func (e *Engine) split(line string) (command, rest string) {
	command, rest, _ = strings.Cut(line, " ")
	rest = strings.TrimSpace(rest)
	if words, said := strings.CutPrefix(rest, "string "); command == "info" && said {
		e.lastMessage = words
	} else if !slices.Contains([]string{"info", "id", "option", "usiok", "readyok", "bestmove"}, command) {
		e.lastMessage = line
	}
	return command, rest
}

func (e *Engine) fail(fault Fault) error {
	e.Close()
	words := []rune(cmp.Or(e.conn.lastErrorLine(), e.lastMessage))
	return &Error{fault, string(words[:min(len(words), 200)])}
}
