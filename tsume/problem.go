// Package tsume holds mating problems and the judge that plays against a learner.
package tsume

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

// ErrNoKing is returned for a position in which there is no king to mate.
var ErrNoKing = errors.New("the side to move has no king to attack")

// Kind is what a problem asks for. Package practice has the rules of each, and names the
// other kinds. The values are stored with the progress.
type Kind string

const (
	// Mate asks the side to move to mate by checks. A Judge rules only on this kind.
	Mate Kind = ""
	// Opening asks for a move of the learner's repertoire.
	Opening Kind = "opening"
)

// Problem is a position, and what the side to move is asked to do in it.
type Problem struct {
	kind  Kind
	id    string
	start board.Position
	// line is the answer that came with the problem, if any. The judge uses it
	// to break ties, never to refuse a move.
	line []board.Move
	// played is the move that a game had here, or NoMove.
	played board.Move
	origin *Origin
	// difficulty is 0 unless it came with the problem.
	difficulty int
	offered    bool
	// theme is that of a bundled exercise, or "".
	theme Theme
}

// NewProblem returns the problem of mating from p, with the hands as they stand.
func NewProblem(p *board.Position) (*Problem, error) {
	if p.King(p.Turn().Other()) == board.NoSquare {
		return nil, ErrNoKing
	}
	return &Problem{start: *p}, nil
}

// NewProblemWithLine is NewProblem with a given answer: legal moves in USI,
// apart by spaces. The answer may be empty, and need not mate.
func NewProblemWithLine(p *board.Position, line string) (*Problem, error) {
	problem, err := NewProblem(p)
	if err != nil {
		return nil, err
	}
	at := *p
	problem.line, err = at.PlayUSI(strings.Fields(line)...)
	if err != nil {
		return nil, err
	}
	return problem, nil
}

// NewOfKind is NewProblemWithLine for a problem of any kind. Played is NoMove, or the
// move of a game that the line improves on.
func NewOfKind(kind Kind, p *board.Position, line string, played board.Move) (*Problem, error) {
	problem, err := NewProblemWithLine(p, line)
	switch {
	case err != nil:
		return nil, err
	case played == board.NoMove:
	case len(problem.line) == 0 || problem.line[0] == played:
		return nil, errors.New("no better move is given")
	default:
		if err := p.Validate(played); err != nil {
			return nil, err
		}
	}
	problem.kind, problem.played = kind, played
	return problem, nil
}

// As returns a copy of the problem that asks for something else.
func (p *Problem) As(kind Kind) *Problem {
	copied := *p
	copied.kind = kind
	return &copied
}

// Kind returns what the problem asks for.
func (p *Problem) Kind() Kind { return p.kind }

// Played returns the move of a game that the solution improves on, or NoMove.
func (p *Problem) Played() board.Move { return p.played }

// Origin is the place in a game that a problem comes from. The zero value is none.
type Origin struct {
	// Game names the game, and Number is that of the move that is asked for.
	Game   string
	Number int
	// Previous is the move from Before to the problem's start, or NoMove.
	Before   board.Position
	Previous board.Move
}

// From returns a copy of the problem with an origin. A move that does not lead to the problem's start is left out.
func (p *Problem) From(o Origin) *Problem {
	if o.Previous == board.NoMove || o.Before.Validate(o.Previous) != nil || o.Before.After(o.Previous).Key() != p.start.Key() {
		o = Origin{Game: o.Game, Number: o.Number}
	}
	copied := *p
	copied.origin = &o
	return &copied
}

// Origin returns where the problem comes from.
func (p *Problem) Origin() Origin { return *cmp.Or(p.origin, &Origin{}) }

// IsFromGame reports whether the problem comes from a game of the user's.
func (p *Problem) IsFromGame() bool { return p.origin != nil && p.id == "" }

// FromRecord returns the problem at a node of a record, with the line that
// follows it. If the side to move there is the only one with a king, the
// problem begins after its move. A defender whose hand the record does not
// state holds the rest of the set.
func FromRecord(r *record.Record, n *record.Node) (*Problem, error) {
	if n.Ending() != record.NoEnding {
		n = n.Parent()
	}
	if n.IsFoul() {
		n = n.Parent()
	}
	replay := record.NewReplay(r)
	p := replay.At(n)
	if next := n.Next(); p.King(p.Turn().Other()) == board.NoSquare && next.IsLegalMove() {
		n, p = next, replay.At(next)
	}
	setup := p.Setup()
	if defender := p.Turn().Other(); r.HandUnstated(defender) {
		setup.GiveRest(defender)
	}
	start, err := setup.LoosePosition()
	if err != nil {
		return nil, err
	}
	problem, err := NewProblem(&start)
	if err != nil {
		return nil, err
	}
	for next := n.Next(); next != nil && start.Play(next.Move()) == nil; next = next.Next() {
		problem.line = append(problem.line, next.Move())
	}
	return problem, nil
}

// Start returns a copy of the starting position.
func (p *Problem) Start() *board.Position { return new(p.start) }

// ID returns the lasting name of a built-in problem, or "".
func (p *Problem) ID() string { return p.id }

// Solution returns the answer that came with the problem. That of a composed
// problem is its main line; another may be missing or wrong.
func (p *Problem) Solution() []board.Move { return slices.Clone(p.line) }

// leavesSparePiece reports whether a line from the start leaves the attacker a piece in hand.
func (p *Problem) leavesSparePiece(lines ...[]board.Move) bool {
	return p.start.After(slices.Concat(lines...)...).Hand(p.start.Turn()) != 0
}
