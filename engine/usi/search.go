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
	// These are for the built-in engine in a game. Plan is the ID of a plan, or "" to have one drawn. With TakesTime it
	// pauses over a hard move, and with Resigns it does not wait for the mate.
	Plan               string
	TakesTime, Resigns bool
	// Progress, if set, gets news of the search at most ten times a second.
	Progress func(Thinking)
}

// Answer is the end of a search.
type Answer struct {
	Thinking
	// Move is legal, or NoMove if the engine resigns or validly Declares a win. In an
	// analysis whose final line is truncated, it may be that of the last complete line.
	Move     board.Move
	Declares bool
}

// Search returns only when the engine has finished with the position, so nothing
// that it says of this one can be taken for the next. If ctx ends, that is the error.
func (e *Engine) Search(ctx context.Context, r Request) (Answer, error) {
	p, command, err := r.position(!r.Playing && e.savesOptions())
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
	thinking, bestMove, err := e.readSearch(ctx, p, limit, r.Progress)
	e.lastBestMove = bestMove
	a := Answer{Thinking: thinking.clone()}
	switch {
	case err != nil:
		return a, err
	case ctx.Err() != nil:
		return a, ctx.Err()
	case bestMove == "resign":
		return a, nil
	case bestMove == "win" && p.CanDeclare():
		a.Declares = true
		return a, nil
	}
	line := legalLine(*p, []string{bestMove})
	if line == nil {
		return a, &Error{IllegalMove, fmt.Sprintf("%.20s", bestMove)}
	}
	a.Move = line[0]
	if !r.Playing {
		a.Move = thinking.finalMove(a.Move)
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

// position returns the position to search, and the command that sets it up.
func (r Request) position(outOfBook bool) (p *board.Position, command string, err error) {
	if !CanPlayFrom(r.Start) {
		return nil, "", &Error{Fault: Unplayable}
	}
	// Engines keep room for a game's moves, and no repetition reaches back further.
	const maxMoves = 256
	at, from, moves := *r.Start, *r.Start, r.Moves[max(0, len(r.Moves)-maxMoves):]
	for i, m := range r.Moves {
		if err := at.Play(m); err != nil {
			return nil, "", &Error{Unplayable, m.String()}
		}
		if i < len(r.Moves)-len(moves) {
			from = at
		}
	}
	command = "position sfen " + from.SFEN()
	even := board.Even.Position()
	if outOfBook && from.Key() == even.Key() {
		return &at, strings.TrimSpace(startOutOfBook + " " + board.FormatMoves(moves)), nil
	}
	if from == even {
		command = "position startpos"
	}
	if len(moves) > 0 {
		command += " moves " + board.FormatMoves(moves)
	}
	return &at, command, nil
}

// readSearch reads up to the best move, and stops the engine at the limit or when ctx ends.
func (e *Engine) readSearch(ctx context.Context, p *board.Position, limit time.Duration, progress func(Thinking)) (t Thinking, bestMove string, err error) {
	if limit > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, limit)
		defer cancel()
	}
	ticker := time.NewTicker(100 * time.Millisecond)
	defer ticker.Stop()
	// confirmed fires when a best move that may have been a repeat has had nothing after it.
	var overdue, resendStop, confirmed <-chan time.Time
	for stop, updated := ctx.Done(), false; ; {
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
				t.parseInfo(p, rest)
				updated = true
			case "bestmove":
				bestMove, _, _ = strings.Cut(rest, " ")
				wait := e.waitToConfirm(p, t, bestMove, limit)
				if wait == 0 {
					return t, bestMove, nil
				}
				confirmed = time.After(wait)
			}
		case <-confirmed:
			return t, bestMove, nil
		case <-ticker.C:
			if updated && stop != nil && progress != nil {
				progress(t.clone())
			}
			updated = false
		case <-stop:
			e.conn.send("stop")
			stop, resendStop, overdue = nil, time.After(e.timeouts.stop/4), time.After(e.timeouts.stop)
		case <-resendStop:
			// Some engines miss a stop that comes right after the go.
			e.conn.send("stop")
		case <-overdue:
			return t, "", e.fail(Hung)
		}
	}
}

// waitToConfirm returns how long to wait for more output before accepting a
// "bestmove". Some engines answer a search twice, and the duplicate can arrive after
// the next search has begun. A duplicate follows no line for this position, and either
// repeats the last move or is illegal here.
func (e *Engine) waitToConfirm(p *board.Position, t Thinking, bestMove string, limit time.Duration) time.Duration {
	legal := legalLine(*p, []string{bestMove}) != nil
	hasLine := slices.ContainsFunc(t.Lines, func(line Line) bool { return line.Moves != nil })
	switch {
	case e.lastBestMove == "", hasLine, legal && bestMove != e.lastBestMove:
		return 0
	case legal, bestMove == "resign", bestMove == "win":
		return e.timeouts.duplicateBestMove
	}
	// An illegal move ends a game, so even an engine that thinks in silence gets its full time.
	return limit + e.timeouts.duplicateBestMove
}
