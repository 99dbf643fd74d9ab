package board

import (
	"cmp"
	"errors"
	"slices"
)

// DefaultCap is the number of moves after which a game is drawn.
const DefaultCap = 500

// Errors in the options of a game.
var (
	ErrTwoStarts = errors.New("a game starts from a handicap or from an SFEN, not both")
	ErrBadCap    = errors.New("the move cap must be positive")
)

// Options say how a game starts. The zero value is an even game.
type Options struct {
	// Handicap is a name that ParseHandicap knows.
	Handicap string
	// SFEN is the starting position.
	SFEN string
	// Cap is the number of moves that draws the game; 0 means DefaultCap.
	Cap int
}

// Game is one line of play and its ending. Refusals are *RefusedError values,
// and leave the game as it was.
type Game struct {
	start, position Position
	cap             int
	moves           []Move
	history         []Moment
	result          Result
}

// NewGame starts a game, or names what is wrong with the options.
func NewGame(options Options) (*Game, error) {
	g := &Game{start: Even.Position(), cap: cmp.Or(options.Cap, DefaultCap)}
	var err error
	switch {
	case options.Cap < 0:
		err = ErrBadCap
	case options.Handicap != "" && options.SFEN != "":
		err = ErrTwoStarts
	case options.Handicap != "":
		var h Handicap
		h, err = ParseHandicap(options.Handicap)
		g.start = h.Position()
	case options.SFEN != "":
		g.start, err = ParseSFEN(options.SFEN)
	}
	if err != nil {
		return nil, err
	}
	g.position = g.start
	g.result = g.position.Result(nil)
	return g, nil
}

// Start returns a copy of the starting position.
func (g *Game) Start() *Position { return new(g.start) }

// Position returns a copy of the current position, which tells the side to
// move, the move number, the hands and check.
func (g *Game) Position() *Position { return new(g.position) }

// Result returns the outcome so far.
func (g *Game) Result() Result { return g.result }

// Legal returns the legal moves; there are none once the game is over.
func (g *Game) Legal() []Move {
	if g.result.Over() {
		return nil
	}
	return g.position.AppendLegal(nil)
}

// CanDeclare reports whether Declare would succeed.
func (g *Game) CanDeclare() bool {
	return !g.result.Over() && g.position.CanDeclare()
}

// Moves returns the moves made.
func (g *Game) Moves() []Move { return slices.Clone(g.moves) }

// Play makes a move.
func (g *Game) Play(m Move) error {
	if g.result.Over() {
		return &RefusedError{Reason: GameOver, Move: m}
	}
	if err := g.position.Validate(m); err != nil {
		return err
	}
	g.moves, g.history = append(g.moves, m), append(g.history, g.position.Moment())
	g.position.Make(m)
	g.result = g.position.CappedResult(g.history, g.cap)
	return nil
}

// Resign ends the game with a loss for side c, whose turn it must be.
func (g *Game) Resign(c Color) error {
	switch {
	case g.result.Over():
		return &RefusedError{Reason: GameOver}
	case c != g.position.turn:
		return &RefusedError{Reason: NotYourTurn}
	}
	g.result = ResignationOf(c)
	return nil
}

// Declare claims an impasse win for the side to move.
func (g *Game) Declare() error {
	if g.result.Over() {
		return &RefusedError{Reason: GameOver}
	}
	if err := g.position.ValidateDeclaration(); err != nil {
		return err
	}
	g.result = Result{ImpasseDeclared, g.position.turn}
	return nil
}
