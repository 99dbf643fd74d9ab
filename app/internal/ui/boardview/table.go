package boardview

import (
	"image"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tsugiban/app/internal/ui/look"
	"tsugiban/board"
)

// table is the state of the board and the stands, whether in play or being set up.
type table struct {
	// setup holds the pieces that are in sight.
	setup     board.Setup
	players   [2]Player
	viewer    board.Color
	selection Selection[placedPiece]
	// darkWhite gives White dark pieces in hand.
	darkWhite bool
}

// tableDrawing shows a table.
type tableDrawing struct {
	wood     *canvas.Raster
	woodLook woodLook
	labels   [18]canvas.Text
	tints    [board.NoSquare]canvas.Rectangle
	pieces   [board.NoSquare]*sprite
	stands   [2]*standDrawing
	dragged  *sprite
	// beacon asks for a repaint, which a part that has never been shown cannot.
	beacon canvas.Rectangle
}

// woodLook is all that the bare board depends on.
type woodLook struct {
	geometry geometry
	dark     bool
	ranks    RankStyle
}

func newTableDrawing() *tableDrawing {
	d := &tableDrawing{dragged: newSprite(), stands: [2]*standDrawing{newStandDrawing(), newStandDrawing()}}
	d.wood = canvas.NewRaster(func(width, height int) image.Image {
		return paintBoard(&d.woodLook.geometry, width, height, d.woodLook.dark)
	})
	d.wood.ScaleMode = canvas.ImageScaleFastest
	for s := range d.pieces {
		d.pieces[s] = newSprite()
	}
	return d
}

// parts returns the table's parts, with others between the pieces and the dragged one.
func (d *tableDrawing) parts(others []fyne.CanvasObject) []fyne.CanvasObject {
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
	return append(append(parts, others...), d.dragged.raster, &d.beacon)
}

// draw shows a table with its squares tinted, and without the piece on one of them.
func (d *tableDrawing) draw(g *geometry, t *table, tintOf func(board.Square) Tint, without board.Square) {
	if wanted := (woodLook{*g, look.IsDark(), appearance.Ranks}); wanted != d.woodLook {
		d.woodLook = wanted
		d.drawWood(g)
	}
	for s := range board.NoSquare {
		cell, piece, tint := g.square(s), t.setup.At(s), tintOf(s)
		held := t.selection.Is(placedPiece{piece, On(s)})
		if piece == board.NoPiece || s == without || held && t.selection.dragging {
			d.pieces[s].hide()
		} else {
			d.pieces[s].show(FaceOf(piece, g.viewer), cell)
		}
		tint.Held = held
		tint.draw(&d.tints[s], cell)
	}
	for c, stand := range d.stands {
		stand.draw(g, t, board.Color(c))
	}
	if t.selection.dragging {
		under := box{x: t.selection.pointer.X, y: t.selection.pointer.Y}.middle(g.cell.Width, g.cell.Height)
		d.dragged.show(FaceOf(t.selection.origin.piece, g.viewer), under)
	} else {
		d.dragged.hide()
	}
	d.beacon.Refresh()
}

func (d *tableDrawing) drawWood(g *geometry) {
	g.board.place(d.wood)
	d.wood.Refresh()
	style := look.Style{Size: whole(max(10, g.cell.Height*0.2)), Color: look.OnWood, Align: fyne.TextAlignCenter}
	for n := 1; n <= 9; n++ {
		cell := g.square(board.SquareAt(n, n))
		above := box{cell.x, g.board.y, cell.width, g.margin}
		beside := box{g.board.x + g.board.width - g.margin + 1, cell.y, g.margin - 1, cell.height}
		style.Put(&d.labels[n-1], strconv.Itoa(n), above.corner(), above.size())
		style.Put(&d.labels[n+8], appearance.Ranks.label(n), beside.corner(), beside.size())
	}
}
