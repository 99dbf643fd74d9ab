package boardview

import (
	"fyne.io/fyne/v2"

	"tsugiban/board"
)

// Brush is the colour of a shape.
type Brush uint8

// The user draws in green, with Shift in red, with Alt in blue, and with both in yellow.
const (
	Green Brush = iota
	Red
	Blue
	Yellow
)

// Shape is an arrow, or a marked square if From and To are the same.
type Shape struct {
	// From is NoSquare for an arrow from a hand.
	From, To board.Square
	// Piece is the piece in hand at which an arrow starts, or else NoPiece.
	Piece board.Piece
	Brush Brush
	// Fade makes a shape thinner and paler, from 0 (not at all) to 1 (just visible).
	Fade float32
}

// sketch is the shape that the user is drawing. Its To is NoSquare while the
// pointer is off the board.
type sketch struct {
	Shape
	active bool
}

// brushFor takes Ctrl for Shift and Super for Alt, which some desktops keep to themselves.
func brushFor(keys fyne.KeyModifier) (b Brush) {
	if keys&(fyne.KeyModifierShift|fyne.KeyModifierControl) != 0 {
		b = Red
	}
	if keys&(fyne.KeyModifierAlt|fyne.KeyModifierSuper) != 0 {
		b += Blue
	}
	return b
}
