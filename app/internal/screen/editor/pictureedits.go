package editor

import (
	"tsugiban/board"
	"tsugiban/kifio/picture"
)

// seen turns a state's setup into what the picture shows, where Black is at the bottom, or back again.
func (s state) seen() board.Setup {
	if s.turned {
		return s.setup.Turned()
	}
	return s.setup
}

// edited returns the state after a change to its setup as the picture shows it.
// A problem's defender who held the rest of the set still does. If a king comes or goes, a hand
// that was not read is emptied or given the rest, according to whether this is now a problem.
func (s state) edited(change func(seen *board.Setup)) state {
	s.setup = s.seen()
	before, read := s.setup, s.picture.reading.HandsRead
	was, wasProblem := before.Defender()
	heldRest := wasProblem && before.IsFullSet()
	if heldRest {
		s.setup.SetHand(was, 0)
	}
	change(&s.setup)
	defender, isProblem := s.setup.Defender()
	if isProblem && (heldRest || !wasProblem && !read) {
		s.setup.GiveRest(defender)
	} else if heldRest && read {
		s.setup.SetHand(was, before.Hand(was))
	}
	s.setup = s.seen()
	return s
}

// mended puts a piece, or none, on a doubtful square, which is then beyond doubt.
func (s state) mended(square board.Square, piece board.Piece) state {
	s.checked[square] = true
	return s.edited(func(seen *board.Setup) { seen.Put(square, piece) })
}

// dealt gives a piece to its side's hand, if one is left over.
func (s state) dealt(piece board.Piece) state {
	return s.edited(func(seen *board.Setup) {
		all, c, kind := *seen, piece.Color(), piece.Kind()
		all.GiveRest(c)
		seen.SetHand(c, seen.Hand(c).With(kind, min(seen.Hand(c).Count(kind)+1, all.Hand(c).Count(kind))))
	})
}

// turnedRound makes the side at the bottom of the picture the other one.
func (s state) turnedRound() state {
	s.setup, s.turned = s.setup.Turned(), !s.turned
	return s
}

// doubts returns those that the user has neither confirmed nor changed, as the picture shows them.
func (s state) doubts() (open []picture.Doubt) {
	if s.picture == nil {
		return nil
	}
	seen, reading := s.seen(), s.picture.reading
	for _, d := range reading.Doubts {
		if !s.checked[d.Square] && seen.At(d.Square) == reading.Setup.At(d.Square) {
			open = append(open, d)
		}
	}
	return open
}

// square and side return what a square or a side of the picture is in the setup.
func (s state) square(seen board.Square) board.Square {
	if s.turned {
		return seen.Turned()
	}
	return seen
}

func (s state) side(seen board.Color) board.Color {
	if s.turned {
		return seen.Other()
	}
	return seen
}
