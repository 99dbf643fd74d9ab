package boardpane

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/look"
	"tsugiban/board"
)

// Peek shows a position on a small board: at the top of the side column if that
// leaves an object of the column in view, and else beside the column.
func (d *Pane) Peek(from fyne.CanvasObject, after board.Position, last board.Move) {
	const inset, lowest, tallest = 4, 220, 340
	if d.small == nil {
		d.small = boardview.New()
		d.smallCard = look.NewBox(d.small, inset)
		d.content.Objects = append(d.content.Objects, d.smallCard)
	}
	d.small.SetViewer(d.Board.Viewer())
	d.small.SetScene(boardview.Scene{Position: after, LastMove: last, Locked: true})
	driver := fyne.CurrentApp().Driver()
	above := driver.AbsolutePositionForObject(from).Y - driver.AbsolutePositionForObject(d.side).Y
	// Its size does not depend on the object, so that the pieces are painted once.
	height := float32(int(min(max(0.42*d.side.Size().Height, lowest), tallest)))
	at, width := d.side.Position(), d.side.Size().Width
	if above < height {
		width = boardview.WidthFor(height)
		at.X -= width + look.Gap
	}
	look.Place(d.smallCard, at.X, at.Y, width, height)
	d.smallCard.Show()
	canvas.Refresh(d.content)
}

// EndPeek takes the small board away.
func (d *Pane) EndPeek() {
	if d.smallCard != nil {
		look.SetVisible(d.smallCard, false)
	}
}
