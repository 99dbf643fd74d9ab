// Package tsume holds mating problems and the judge that plays against a learner.
package tsume

import (
	"errors"
	"slices"
	"strings"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

// ErrNoKing is returned for a position in which there is no king to mate.
var ErrNoKing = errors.New("the side to move has no king to attack")

// Problem is a position in which the side to move is to mate by checks or, if it
// has a Mistake, to do better than that. In an opening it is to recall a move.
type Problem struct {
	id    string
	start board.Position
	// line is the answer that came with the problem, if any. The judge uses it
	// to break ties, never to refuse a move.
	line []board.Move
	// mistake is NoMove in a mating problem.
	mistake   board.Move
	isOpening bool
	// difficulty is 0 unless it came with the problem.
	difficulty int
	offered    bool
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

// NewMistake returns the problem of doing better than a move that was played
// from p. Its solution is a better line, which may not be empty. Both are in USI.
// A Judge rules only on mates, so it is not for such a problem.
func NewMistake(p *board.Position, played, better string) (*Problem, error) {
	problem, err := NewProblemWithLine(p, better)
	if err != nil {
		return nil, err
	}
	moves, err := problem.Start().PlayUSI(played)
	if err != nil {
		return nil, err
	}
	if len(problem.line) == 0 || problem.line[0] == moves[0] {
		return nil, errors.New("no better move is given")
	}
	problem.mistake = moves[0]
	return problem, nil
}

// Mistake returns the move to improve on, or NoMove in a mating problem.
func (p *Problem) Mistake() board.Move { return p.mistake }

// NewOpening returns the problem of recalling a prepared move, in USI. It is not for a Judge either.
func NewOpening(p *board.Position, answer string) (*Problem, error) {
	problem, err := NewProblemWithLine(p, answer)
	if err != nil {
		return nil, err
	}
	problem.isOpening = true
	return problem, nil
}

// IsOpening reports whether the problem is from NewOpening.
func (p *Problem) IsOpening() bool { return p.isOpening }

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
	if next := n.Next(); p.King(p.Turn().Other()) == board.NoSquare && next != nil && next.Move() != board.NoMove && !next.IsFoul() {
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

// ID returns the lasting name of a composed problem, or "".
func (p *Problem) ID() string { return p.id }

// Solution returns the answer that came with the problem. That of a composed
// problem is its main line; another may be missing or wrong.
func (p *Problem) Solution() []board.Move { return slices.Clone(p.line) }

// leavesSparePiece reports whether a line from the start leaves the attacker a piece in hand.
func (p *Problem) leavesSparePiece(lines ...[]board.Move) bool {
	position := p.start
	for _, line := range lines {
		for _, m := range line {
			position.Make(m)
		}
	}
	return position.Hand(p.start.Turn()) != 0
}
