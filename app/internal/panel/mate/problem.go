package mate

import (
	"slices"

	"tsugiban/app/internal/doc/study"
	"tsugiban/board"
	"tsugiban/board/notation"
)

// problem is a copy of all that a search needs from a document, so that
// another goroutine may read it.
type problem struct {
	// recorded is the position as the record has it. Start is the one to search:
	// there a defender whose hand is not stated holds the rest of the set.
	recorded, start board.Position
	attacker        board.Color
	// previous is the move that led here, and number that of the next one.
	previous board.Move
	number   int
	// written is the record's line from here on.
	written []board.Move
}

// obstacle is why a position is not searched, as the key of its text.
type obstacle string

const (
	afterFoul    obstacle = "mate.foul"
	noKing       obstacle = "mate.no_king"
	alreadyMated obstacle = "mate.already"
)

// problemAt returns the problem at the cursor. The side to move attacks, unless
// it is in check from a side that has no king.
func problemAt(doc *study.Document) (problem, obstacle) {
	n, here := doc.LastMove(), *doc.Position()
	p := problem{
		recorded: here, start: here, attacker: here.Turn(),
		previous: n.Move(), number: doc.Record().Start().MoveNumber() + n.Ply(),
	}
	if n.IsFoul() {
		return p, afterFoul
	}
	if here.King(p.attacker.Other()) == board.NoSquare {
		if !here.InCheck() {
			return p, noKing
		}
		p.attacker = p.attacker.Other()
	}
	if defender := p.attacker.Other(); doc.Record().HandUnstated(defender) {
		setup := here.Setup()
		setup.GiveRest(defender)
		p.start.SetHand(defender, setup.Hand(defender))
	}
	if p.start.InCheck() && !p.start.HasLegalMove() {
		return p, alreadyMated
	}
	for _, next := range doc.Line()[n.Ply()+1:] {
		if next.Move() == board.NoMove || next.IsFoul() {
			break
		}
		p.written = append(p.written, next.Move())
	}
	return p, ""
}

func (p *problem) defending() bool { return p.start.Turn() != p.attacker }

func (p *problem) after(line []board.Move) *board.Position {
	at := p.start
	for _, m := range line {
		at.Make(m)
	}
	return &at
}

// allChecks reports whether a line is legal, and ends with the last of an
// unbroken run of checks.
func (p *problem) allChecks(line []board.Move) bool {
	at := p.start
	for _, m := range line {
		if at.Play(m) != nil || at.Turn() != p.attacker && !at.InCheck() {
			return false
		}
	}
	return len(line) > 0 && at.Turn() != p.attacker
}

// branch is a line that the panel shows and can add to the record.
type branch struct {
	// moves run from the problem's start. Those before from are the solution's,
	// and names begin there.
	moves []board.Move
	from  int
	names []notation.Name
	// unsettled marks a check that is neither proved to mate nor refuted.
	unsettled bool
}

// branch returns the line that follows stem, and then own.
func (p *problem) branch(stem, own []board.Move) branch {
	b := branch{moves: slices.Concat(stem, own), from: len(stem)}
	at, previous := p.after(stem), p.previous
	if len(stem) > 0 {
		previous = stem[len(stem)-1]
	}
	for _, m := range own {
		b.names = append(b.names, notation.Describe(at, m, previous))
		at.Make(m)
		previous = m
	}
	return b
}
