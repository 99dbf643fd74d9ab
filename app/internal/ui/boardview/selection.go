package boardview

import "fyne.io/fyne/v2"

// Selection is the piece that the user has picked up, by a click or a drag. O
// tells which piece that is and where it lies. The zero value holds no piece.
type Selection[O comparable] struct {
	origin O
	active bool
	// reselected is set if the piece was already selected when the button went down.
	reselected bool
	dragging   bool
	pointer    fyne.Position
}

// Select picks up a piece as the button goes down.
func (s *Selection[O]) Select(origin O) {
	*s = Selection[O]{origin: origin, active: true, reselected: s.Is(origin)}
}

// Clear puts the piece back.
func (s *Selection[O]) Clear() { *s = Selection[O]{} }

// Active reports whether a piece is selected.
func (s *Selection[O]) Active() bool { return s.active }

// Origin returns the selected piece, or the zero value if there is none.
func (s *Selection[O]) Origin() O { return s.origin }

// Is reports whether that piece is selected.
func (s *Selection[O]) Is(origin O) bool { return s.active && s.origin == origin }

// ClickedAgain reports, as the button goes up, whether the user has clicked a
// piece that was already selected.
func (s *Selection[O]) ClickedAgain() bool { return s.reselected && !s.dragging }

// Dragging reports whether the piece follows the pointer.
func (s *Selection[O]) Dragging() bool { return s.dragging }

// Pointer returns where the piece has been dragged to.
func (s *Selection[O]) Pointer() fyne.Position { return s.pointer }

// Drag moves the selected piece to the pointer and calls redraw. It does nothing
// if no piece is selected.
func (s *Selection[O]) Drag(to fyne.Position, redraw func()) {
	if s.active {
		s.dragging, s.pointer = true, to
		redraw()
	}
}

// EndDrag calls drop with what pieceAt finds under the pointer. A drag that ends
// on the piece that it selected counts as a click instead: the piece stays
// selected, and redraw is called.
func (s *Selection[O]) EndDrag(pieceAt func(fyne.Position) O, drop func(on O), redraw func()) {
	if !s.dragging {
		return
	}
	s.dragging = false
	if end := pieceAt(s.pointer); end == s.origin && !s.reselected {
		redraw()
	} else {
		drop(end)
	}
}
