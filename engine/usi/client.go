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
	// Name and Options are what the engine said of itself. The name may be empty.
	Name    string
	Options []Option

	process  *process
	patience patience
	// lastWords is its latest line that was no part of the protocol.
	lastWords string
	// lines is how many it has been told to show.
	lines int
}

// patience is how long an engine may take to greet, to get ready, and to stop.
type patience struct{ greeting, readiness, stopping time.Duration }

// Start runs a program and asks for its name and options. The caller must Close it.
func Start(ctx context.Context, path string, args ...string) (*Engine, error) {
	return start(ctx, patience{15 * time.Second, 5 * time.Minute, 8 * time.Second}, path, args)
}

func start(ctx context.Context, patience patience, path string, args []string) (*Engine, error) {
	process, err := launch(path, args)
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	if err != nil {
		return nil, &Error{CannotStart, err.Error()}
	}
	e := &Engine{process: process, patience: patience}
	err = e.ask(ctx, "usi", "usiok", patience.greeting, NotUSI, func(command, rest string) {
		const mostOptions = 1000
		if name, named := strings.CutPrefix(rest, "name "); command == "id" && named {
			e.Name = name
		} else if o, ok := parseOption(rest); command == "option" && ok && len(e.Options) < mostOptions {
			e.Options = append(slices.DeleteFunc(e.Options, func(other Option) bool { return other.Name == o.Name }), o)
		}
	})
	if failure, ok := errors.AsType[*Error](err); ok && e.Name == "" {
		failure.Fault = NotUSI
	}
	if err != nil {
		return nil, err
	}
	return e, nil
}

// Prepare sets options by name, and waits until the engine is ready for a game.
// It passes over values that the engine does not offer or accept. If it fails,
// the engine has been closed.
func (e *Engine) Prepare(ctx context.Context, values map[string]string) error {
	// These two may be sent unasked, and some engines count on that.
	if !slices.ContainsFunc(e.Options, func(o Option) bool { return strings.HasSuffix(o.Name, "Hash") }) {
		e.process.send(setOption("USI_Hash", "256"))
	}
	e.process.send(setOption("USI_Ponder", "false"))
	for _, o := range e.Options {
		if value, chosen := values[o.Name]; chosen && o.Accepts(value) && o.Name != "USI_Ponder" {
			e.process.send(setOption(o.Name, value))
		}
	}
	if err := e.ask(ctx, "isready", "readyok", e.patience.readiness, NotReady, func(string, string) {}); err != nil {
		return err
	}
	e.lines = 0
	e.process.send("usinewgame")
	return nil
}

// Press sends a Button option.
func (e *Engine) Press(button string) { e.process.send("setoption name " + button) }

// Close ends the engine and whatever it has started, within a second.
func (e *Engine) Close() { e.process.close() }

// ask sends a command and reads up to its reply. It closes the engine if there is none.
func (e *Engine) ask(ctx context.Context, question, reply string, limit time.Duration, late Fault, hear func(command, rest string)) error {
	e.process.send(question)
	for timeout := time.After(limit); ; {
		select {
		case line, open := <-e.process.lines:
			if !open {
				return e.fail(Died)
			}
			command, rest := e.split(line)
			if command == reply {
				return nil
			}
			hear(command, rest)
		case <-timeout:
			return e.fail(late)
		case <-ctx.Done():
			e.Close()
			return ctx.Err()
		}
	}
}

// split parts a line's first word from the rest, and keeps what may explain a failure.
func (e *Engine) split(line string) (command, rest string) {
	command, rest, _ = strings.Cut(line, " ")
	rest = strings.TrimSpace(rest)
	if words, said := strings.CutPrefix(rest, "string "); command == "info" && said {
		e.lastWords = words
	} else if !slices.Contains([]string{"info", "id", "option", "usiok", "readyok", "bestmove"}, command) {
		e.lastWords = line
	}
	return command, rest
}

func (e *Engine) fail(fault Fault) error {
	e.Close()
	words := []rune(cmp.Or(*cmp.Or(e.process.complaint.Load(), new("")), e.lastWords))
	return &Error{fault, string(words[:min(len(words), 200)])}
}
