package usi

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"tsugiban/board"
)

// Request asks an engine about the position after some legal moves.
type Request struct {
	Start *board.Position
	Moves []board.Move
	// Time is how long it may think; 0 is until the context ends.
	Time time.Duration
	// Playing gives it Time as byoyomi, so that it may use its book and answer early.
	// Otherwise its book is turned off.
	Playing bool
	// Lines is how many to ask for, where the engine can show more than one.
	Lines int
	// Level, unless it is 0, is the value for an option of that name, which the built-in engine has.
	Level int
	// Progress, if set, gets news of the search at most ten times a second.
	Progress func(Thinking)
}

// Answer is the end of a search.
type Answer struct {
	Thinking
	// Move is legal, or NoMove if the engine resigns or rightly Declares a win. In an
	// analysis it may be that of the last whole line, if the engine left a stub.
	Move     board.Move
	Declares bool
}

// Search returns only when the engine has finished with the position, so nothing
// that it says of this one can be taken for the next. If ctx ends, that is the error.
func (e *Engine) Search(ctx context.Context, r Request) (Answer, error) {
	p, command, err := r.position()
	if err != nil || !p.HasLegalMove() {
		return Answer{}, err
	}
	if err := e.beginGame(ctx); err != nil {
		return Answer{}, err
	}
	for range len(e.conn.output()) {
		<-e.conn.output()
	}
	e.sendSearchOptions(r)
	e.conn.send(command)
	limit := r.Time
	if r.Playing {
		e.conn.send(fmt.Sprintf("go btime 0 wtime 0 byoyomi %d", max(1, r.Time.Milliseconds())))
		limit += time.Second
	} else {
		e.conn.send("go infinite")
	}
	thinking, choice, err := e.listen(ctx, p, limit, r.Progress)
	e.lastChoice = choice
	a := Answer{Thinking: thinking.clone()}
	switch {
	case err != nil:
		return a, err
	case ctx.Err() != nil:
		return a, ctx.Err()
	case choice == "resign":
		return a, nil
	case choice == "win" && p.CanDeclare():
		a.Declares = true
		return a, nil
	}
	line := legalLine(*p, []string{choice})
	if line == nil {
		return a, &Error{IllegalMove, fmt.Sprintf("%.20s", choice)}
	}
	a.Move = line[0]
	if !r.Playing {
		a.Move = thinking.conclude(a.Move)
		a.Thinking = thinking.clone()
	}
	return a, nil
}

// CanPlayFrom reports whether engines are asked about games from a start: it is legal, and has both kings.
func CanPlayFrom(start *board.Position) bool {
	setup := start.Setup()
	_, err := setup.Position()
	return err == nil && start.HasBothKings()
}

func (r Request) position() (p *board.Position, command string, err error) {
	if !CanPlayFrom(r.Start) {
		return nil, "", &Error{Fault: Unplayable}
	}
	// Engines keep room for a game's moves, and no repetition reaches back further.
	const mostMoves = 256
	at, from, moves := *r.Start, *r.Start, r.Moves[max(0, len(r.Moves)-mostMoves):]
	for i, m := range r.Moves {
		if err := at.Play(m); err != nil {
			return nil, "", &Error{Unplayable, m.String()}
		}
		if i < len(r.Moves)-len(moves) {
			from = at
		}
	}
	command = "position sfen " + from.SFEN()
	if from == board.Even.Position() {
		command = "position startpos"
	}
	if len(moves) > 0 {
		command += " moves " + board.FormatMoves(moves)
	}
	return &at, command, nil
}

// listen reads up to the best move, and stops the engine at the limit or when ctx ends.
func (e *Engine) listen(ctx context.Context, p *board.Position, limit time.Duration, progress func(Thinking)) (t Thinking, choice string, err error) {
	if limit > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, limit)
		defer cancel()
	}
	ticker := time.NewTicker(100 * time.Millisecond)
	defer ticker.Stop()
	// confirmed fires when a best move that may have been a repeat has had nothing after it.
	var overdue, again, confirmed <-chan time.Time
	for stop, news := ctx.Done(), false; ; {
		select {
		case line, open := <-e.conn.output():
			if !open {
				return t, "", e.fail(Died)
			}
			command, rest := e.split(line)
			if confirmed != nil && (command == "info" || command == "bestmove") {
				t, confirmed = Thinking{}, nil
			}
			switch command {
			case "info":
				t.hear(p, rest)
				news = true
			case "bestmove":
				choice, _, _ = strings.Cut(rest, " ")
				wait := e.waitToConfirm(p, t, choice, limit)
				if wait == 0 {
					return t, choice, nil
				}
				confirmed = time.After(wait)
			}
		case <-confirmed:
			return t, choice, nil
		case <-ticker.C:
			if news && stop != nil && progress != nil {
				progress(t.clone())
			}
			news = false
		case <-stop:
			e.conn.send("stop")
			stop, again, overdue = nil, time.After(e.patience.stopping/4), time.After(e.patience.stopping)
		case <-again:
			// Some engines miss a stop that comes right after the go.
			e.conn.send("stop")
		case <-overdue:
			return t, "", e.fail(Hung)
		}
	}
}

// waitToConfirm returns how long a best move must stay the engine's last word
// before it counts. Some engines answer one search twice, and the second answer
// can come after the next search has begun. It then has no line of this
// position before it, and is the same move again or no move here at all.
func (e *Engine) waitToConfirm(p *board.Position, t Thinking, choice string, limit time.Duration) time.Duration {
	legal := legalLine(*p, []string{choice}) != nil
	hasLine := slices.ContainsFunc(t.Lines, func(line Line) bool { return line.Moves != nil })
	switch {
	case e.lastChoice == "", hasLine, legal && choice != e.lastChoice:
		return 0
	case legal, choice == "resign", choice == "win":
		return e.patience.repeating
	}
	// An illegal move ends a game, so even an engine that thinks in silence gets its full time.
	return limit + e.patience.repeating
}
