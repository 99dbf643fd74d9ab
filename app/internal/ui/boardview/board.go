package boardview

import (
	"image"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tsugiban/app/internal/ui/look"
	"tsugiban/board"
)

// boardState is the pieces, the players and the selection, which View and SetupView both have.
type boardState struct {
	// setup holds the pieces that are drawn.
	setup     board.Setup
	players   [2]Player
	viewer    board.Color
	selection Selection[placedPiece]
	// darkBlack gives Black dark pieces in hand.
	darkBlack bool
	// spent is a piece that setup has in hand only so that an arrow can start there. It is drawn faint.
	spent board.Piece
}

// boardDrawing draws the board, its pieces and both stands.
type boardDrawing struct {
	wood    *canvas.Raster
	woodKey woodKey
	labels  [18]canvas.Text
	tints   [board.NoSquare]canvas.Rectangle
	pieces  [board.NoSquare]*sprite
	stands  [2]*standDrawing
	dragged *sprite
	// repaintTrigger is an empty rectangle that every draw refreshes. Fyne ignores the
	// refresh of an object that it has never painted, such as a piece just unhidden.
	repaintTrigger canvas.Rectangle
}

// woodKey is all that the picture of the empty board depends on.
type woodKey struct {
	geometry geometry
	dark     bool
	ranks    RankStyle
}

func newBoardDrawing() *boardDrawing {
	d := &boardDrawing{dragged: newSprite(), stands: [2]*standDrawing{newStandDrawing(), newStandDrawing()}}
	d.wood = canvas.NewRaster(func(width, height int) image.Image {
		return paintBoard(&d.woodKey.geometry, width, height, d.woodKey.dark)
	})
	d.wood.ScaleMode = canvas.ImageScaleFastest
	for s := range d.pieces {
		d.pieces[s] = newSprite()
	}
	return d
}

// parts returns the objects to show, with others above the pieces but below the dragged one.
func (d *boardDrawing) parts(others []fyne.CanvasObject) []fyne.CanvasObject {
	parts := []fyne.CanvasObject{d.wood}
	for i := range d.labels {
		parts = append(parts, &d.labels[i])
	}
	for s := range d.pieces {
		parts = append(parts, &d.tints[s], d.pieces[s].raster)
	}
	for _, stand := range d.stands {
		parts = append(parts, stand.parts...)
	}
	return append(append(parts, others...), d.dragged.raster, &d.repaintTrigger)
}

// draw shows a state. It leaves out the piece on the hidden square, if there is one.
func (d *boardDrawing) draw(g *geometry, state *boardState, tintOf func(board.Square) Tint, hidden board.Square) {
	if wanted := (woodKey{*g, look.IsDark(), appearance.Ranks}); wanted != d.woodKey {
		d.woodKey = wanted
		d.drawWood(g)
	}
	for s := range board.NoSquare {
		cell, piece, tint := g.square(s), state.setup.At(s), tintOf(s)
		held := state.selection.Is(placedPiece{piece, On(s)})
		if piece == board.NoPiece || s == hidden || held && state.selection.dragging {
			d.pieces[s].hide()
		} else {
			d.pieces[s].show(FaceOf(piece, g.viewer), cell)
		}
		tint.Held = held
		tint.draw(&d.tints[s], cell)
	}
	for c, stand := range d.stands {
		stand.draw(g, state, board.Color(c))
	}
	if state.selection.dragging {
		under := box{x: state.selection.pointer.X, y: state.selection.pointer.Y}.centred(g.cell.Width, g.cell.Height)
		d.dragged.show(FaceOf(state.selection.origin.piece, g.viewer), under)
	} else {
		d.dragged.hide()
	}
	d.repaintTrigger.Refresh()
}

func (d *boardDrawing) drawWood(g *geometry) {
	g.board.place(d.wood)
	d.wood.Refresh()
	style := look.Style{Size: truncate(max(10, g.cell.Height*0.2)), Color: look.OnWood, Align: fyne.TextAlignCenter}
	for n := 1; n <= 9; n++ {
		cell := g.square(board.SquareAt(n, n))
		above := box{cell.x, g.board.y, cell.width, g.margin}
		beside := box{g.board.x + g.board.width - g.margin + 1, cell.y, g.margin - 1, cell.height}
		style.Put(&d.labels[n-1], strconv.Itoa(n), above.corner(), above.size())
		style.Put(&d.labels[n+8], appearance.Ranks.label(n), beside.corner(), beside.size())
	}
}
