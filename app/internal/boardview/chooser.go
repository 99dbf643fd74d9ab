package boardview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tsugiban/app/internal/look"
	"tsugiban/app/internal/words"
	"tsugiban/board"
)

// chooserDrawing offers both faces of a piece that may promote.
type chooserDrawing struct {
	parts       []fyne.CanvasObject
	veil, panel canvas.Rectangle
	faces       [2]*sprite
	labels      [2]canvas.Text
}

func newChooserDrawing() *chooserDrawing {
	d := &chooserDrawing{faces: [2]*sprite{newSprite(), newSprite()}}
	d.parts = []fyne.CanvasObject{&d.veil, &d.panel, d.faces[0].raster, d.faces[1].raster, &d.labels[0], &d.labels[1]}
	return d
}

func (d *chooserDrawing) draw(g *geometry, v *View) {
	if v.choosing == board.NoMove {
		for _, part := range d.parts {
			look.SetVisible(part, false)
		}
		return
	}
	piece, choices := v.scene.Position.Moved(v.choosing), g.choices(v.choosing.To())
	both := choices[0].area
	both.y, both.height = min(both.y, choices[1].area.y), 2*both.height
	mark{fill: 0x20140450, radius: 6}.draw(&d.veil, g.board)
	mark{fill: 0xfffdf6ff, line: dotTint, width: 2, radius: 8}.draw(&d.panel, both.inset(-3))
	style := look.Style{Size: whole(max(10, g.cell.Height*0.21)), Color: look.OnWood, Bold: true, Align: fyne.TextAlignCenter}
	for i, kind := range []board.Kind{piece.Kind().Promoted(), piece.Kind()} {
		d.faces[i].show(FaceOf(kind.Of(piece.Color()), g.viewer), choices[i].face)
		look.SetVisible(&d.labels[i], true)
		style.Put(&d.labels[i], [...]string{words.Get("board.promote"), words.Get("board.decline")}[i], choices[i].label.corner(), choices[i].label.size())
	}
}
