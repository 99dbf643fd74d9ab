package mate

import (
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/words"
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
	// written is the record's next move, or NoMove.
	written board.Move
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
	if line := doc.Line(); n.Ply()+1 < len(line) && !line[n.Ply()+1].IsFoul() {
		p.written = line[n.Ply()+1].Move()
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

// names names a line from the problem's start.
func (p *problem) names(line []board.Move) (names []string) {
	at, previous := p.start, p.previous
	for _, m := range line {
		names, previous = append(names, words.Move(notation.Describe(&at, m, previous))), m
		at.Make(m)
	}
	return names
}
