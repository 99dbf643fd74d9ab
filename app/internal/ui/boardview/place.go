package boardview

import (
	"fyne.io/fyne/v2"

	"tsugiban/board"
)

// Place is where a piece lies: on a square, in a hand or in the box.
type Place uint8

// Box holds the pieces that are not in play.
const Box = Place(board.NoSquare) + 2

const nowhere = Box + 1

// On returns the place of a piece on a square.
func On(s board.Square) Place { return Place(s) }

// HandOf returns the place of a side's pieces in hand.
func HandOf(c board.Color) Place { return Place(board.NoSquare) + Place(c) }

// Square returns the square, or NoSquare for a place off the board.
func (p Place) Square() board.Square { return min(board.Square(p), board.NoSquare) }

// Hand returns whose hand the place is, if it is a hand.
func (p Place) Hand() (board.Color, bool) {
	if p == HandOf(board.White) {
		return board.White, true
	}
	return board.Black, p == HandOf(board.Black)
}

// grip is the piece that the user holds.
type grip struct {
	// piece is NoPiece if nothing is held.
	piece board.Piece
	from  Place
	// again is set if the piece was already held when the button went down.
	again    bool
	dragging bool
	pointer  fyne.Position
}

func (g grip) isEmpty() bool { return g.piece == board.NoPiece }

func (g grip) holds(piece board.Piece, from Place) bool {
	return !g.isEmpty() && g.piece == piece && g.from == from
}

func (g *grip) take(piece board.Piece, from Place) {
	*g = grip{piece: piece, from: from, again: g.holds(piece, from)}
}

// drag takes a held piece to the pointer, and reports whether there is one.
func (g *grip) drag(to fyne.Position) bool {
	g.dragging, g.pointer = !g.isEmpty(), to
	return g.dragging
}

// pieceAt returns the square or the stand under the pointer, and the piece there if any.
func (g *geometry) pieceAt(setup *board.Setup, at fyne.Position) (board.Piece, Place) {
	for c := range board.White + 1 {
		kinds := heldKinds(setup.Hand(c))
		stand := g.standOf(c, len(kinds))
		if !stand.contains(at) {
			continue
		}
		for i, kind := range kinds {
			if slot := g.slot(stand, i); at.Y >= slot.y && at.Y < slot.y+slot.height {
				return kind.Of(c), HandOf(c)
			}
		}
		return board.NoPiece, HandOf(c)
	}
	if square := g.squareAt(at); square != board.NoSquare {
		return setup.At(square), On(square)
	}
	return board.NoPiece, nowhere
}
