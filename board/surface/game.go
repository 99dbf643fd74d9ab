package surface

import (
	"slices"

	"tsugiban/board"
)

// Game is one line of play and its ending. It is a value that never changes, so
// earlier games serve for undo and may be shared between goroutines.
type Game struct {
	// positions has one more entry than moves, and as many as moments.
	positions []*Position
	moments   []board.Moment
	moves     []Move
	cap       int
	result    board.Result
}

// NewGame returns a game that is drawn after some moves; 0 means board.DefaultCap.
func NewGame(start Position, moveCap int) Game {
	if moveCap <= 0 {
		moveCap = board.DefaultCap
	}
	return Game{positions: []*Position{&start}, moments: []board.Moment{start.Moment()}, cap: moveCap}.withResult()
}

func (g Game) withResult() Game {
	p, last := g.positions[len(g.moves)], len(g.moves)
	g.result = g.moments[last].Result(p.turn, p.HasLegalMove(), g.moments[:last], g.cap)
	return g
}

// Len returns the number of moves made.
func (g Game) Len() int { return len(g.moves) }

// Move returns a move, counting from 1.
func (g Game) Move(number int) Move { return g.moves[number-1] }

// After returns a copy of the position after so many moves.
func (g Game) After(moves int) *Position { return new(*g.positions[moves]) }

// Position returns a copy of the current position.
func (g Game) Position() *Position { return g.After(len(g.moves)) }

// Result returns the outcome so far.
func (g Game) Result() board.Result { return g.result }

// Earlier returns the moments before the current position.
func (g Game) Earlier() []board.Moment { return slices.Clone(g.moments[:len(g.moves)]) }

// Cap returns the number of moves that draws the game.
func (g Game) Cap() int { return g.cap }

// Until returns the game as it was after so many moves, before any resignation.
func (g Game) Until(moves int) Game {
	g.positions, g.moments, g.moves = g.positions[:moves+1], g.moments[:moves+1], g.moves[:moves]
	return g.withResult()
}

// Play returns the game with one more move, or else itself and a *RefusedError.
func (g Game) Play(m Move) (Game, error) {
	if g.result.Over() {
		return g, &RefusedError{Reason: board.GameOver}
	}
	p := g.positions[len(g.moves)]
	if err := p.Validate(m); err != nil {
		return g, err
	}
	next := p.after(m)
	g.positions = append(slices.Clip(g.positions), &next)
	g.moments = append(slices.Clip(g.moments), next.Moment())
	g.moves = append(slices.Clip(g.moves), m)
	return g.withResult(), nil
}

// PlayText is Play for a label, as Position.Read takes it.
func (g Game) PlayText(text string) (Game, error) {
	m, err := g.positions[len(g.moves)].Read(text)
	if err != nil && !g.result.Over() {
		return g, err
	}
	return g.Play(m)
}

// Resign returns the game lost by the side to move.
func (g Game) Resign() (Game, error) {
	if g.result.Over() {
		return g, &RefusedError{Reason: board.GameOver}
	}
	g.result = board.ResignationOf(g.positions[len(g.moves)].turn)
	return g, nil
}
