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

// placedPiece is a place with the piece on it, which may be NoPiece.
type placedPiece struct {
	piece board.Piece
	place Place
}

// moveTo returns the move or the drop of the piece to a square, without promotion.
func (p placedPiece) moveTo(to board.Square) board.Move {
	if from := p.place.Square(); from != board.NoSquare {
		return board.NewMove(from, to, false)
	}
	return board.NewDrop(p.piece.Kind(), to)
}

// pieceAt returns the square or the stand under the pointer, and the piece there if any.
func (g *geometry) pieceAt(setup *board.Setup, at fyne.Position) placedPiece {
	for c := range board.White + 1 {
		kinds := heldKinds(setup.Hand(c))
		stand := g.standOf(c, len(kinds))
		if !stand.contains(at) {
			continue
		}
		for i, kind := range kinds {
			if slot := g.slot(stand, i); at.Y >= slot.y && at.Y < slot.y+slot.height {
				return placedPiece{kind.Of(c), HandOf(c)}
			}
		}
		return placedPiece{board.NoPiece, HandOf(c)}
	}
	if square := g.squareAt(at); square != board.NoSquare {
		return placedPiece{setup.At(square), On(square)}
	}
	return placedPiece{board.NoPiece, nowhere}
}
