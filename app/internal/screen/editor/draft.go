package editor

import (
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/board"
)

// draft is the position being set up, with every earlier and undone state.
type draft struct {
	states []state
	at     int
}

// state is a setup with all that the user has decided about its picture, if it has one.
type state struct {
	setup   board.Setup
	picture *Picture
	// turned is set if the side at the bottom of the picture is White.
	turned bool
	// checked marks the picture's squares that the user has confirmed or mended.
	checked [board.NoSquare]bool
}

func newDraft(start board.Setup) *draft { return &draft{states: []state{{setup: start}}} }

func (d *draft) now() state         { return d.states[d.at] }
func (d *draft) setup() board.Setup { return d.now().setup }

func (d *draft) canUndo() bool { return d.at > 0 }
func (d *draft) canRedo() bool { return d.at < len(d.states)-1 }

// hasWork reports whether anything was done, even if it is undone for now.
func (d *draft) hasWork() bool { return len(d.states) > 1 }

func (d *draft) undo() { d.at = max(d.at-1, 0) }
func (d *draft) redo() { d.at = min(d.at+1, len(d.states)-1) }

// set is step for a change of the setup alone.
func (d *draft) set(setup board.Setup) {
	next := d.now()
	next.setup = setup
	d.step(next)
}

// step makes one undoable step, unless it would change nothing.
func (d *draft) step(next state) {
	if next != d.now() {
		d.at++
		d.states = append(d.states[:d.at], next)
	}
}

// carried returns a setup with a piece taken to another place. Two pieces on
// the board change places; otherwise one that is in the way goes to the box,
// as does a king that is put in a hand.
func carried(s board.Setup, piece board.Piece, from, to boardview.Place) board.Setup {
	displaced := board.NoPiece
	if square := to.Square(); square != board.NoSquare {
		displaced = s.At(square)
		s.Put(square, piece)
	}
	if square := from.Square(); square != board.NoSquare {
		s.Put(square, displaced)
	}
	addToHand(&s, from, piece.Kind(), -1)
	addToHand(&s, to, piece.Kind().Base(), 1)
	return s
}

func addToHand(s *board.Setup, place boardview.Place, kind board.Kind, n int) {
	if c, isHand := place.Hand(); isHand {
		s.SetHand(c, s.Hand(c).With(kind, s.Hand(c).Count(kind)+n))
	}
}

// turned returns a setup with a piece promoted, or if it cannot be, given
// unpromoted to the other side.
func turned(s board.Setup, piece board.Piece, at boardview.Place) board.Setup {
	switch kind, c := piece.Kind(), piece.Color(); {
	case at.Square() == board.NoSquare:
		return carried(s, piece, at, boardview.HandOf(c.Other()))
	case kind.CanPromote():
		s.Put(at.Square(), kind.Promoted().Of(c))
	default:
		s.Put(at.Square(), kind.Base().Of(c.Other()))
	}
	return s
}

// withRestToDefender gives what is in the box to the side that is not to move.
func withRestToDefender(s board.Setup) board.Setup {
	s.GiveRest(s.Turn().Other())
	return s
}

func withTurnPassed(s board.Setup) board.Setup {
	s.SetTurn(s.Turn().Other())
	return s
}

// loneKing is where a mating problem starts.
func loneKing() (s board.Setup) {
	s.Put(board.SquareAt(2, 1), board.King.Of(board.White))
	return s
}

// setupOf returns a position as the start of a record, whose first move is move 1.
func setupOf(p board.Position) board.Setup {
	s := p.Setup()
	s.SetMoveNumber(1)
	return s
}
