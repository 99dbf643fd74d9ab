package boardview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/board"
)

// Option is one way for a move to end.
type Option struct {
	Face  Face
	Label string
}

// options returns both faces of a piece that waits for the choice of promotion.
func (v *View) options() []Option {
	if v.pendingMove == board.NoMove {
		return nil
	}
	piece := v.scene.Position.Moved(v.pendingMove)
	return []Option{
		{FaceOf(piece.Kind().Promoted().Of(piece.Color()), v.viewer), words.Get("board.promote")},
		{FaceOf(piece, v.viewer), words.Get("board.decline")},
	}
}

// Chooser offers up to four options, over a dimmed board.
type Chooser struct {
	parts         []fyne.CanvasObject
	dimmer, panel canvas.Rectangle
	faces         [4]*sprite
	labels        [4]canvas.Text
}

// NewChooser returns a chooser that asks nothing.
func NewChooser() *Chooser {
	d := &Chooser{}
	d.parts = []fyne.CanvasObject{&d.dimmer, &d.panel}
	for i := range d.faces {
		d.faces[i] = newSprite()
		d.parts = append(d.parts, d.faces[i].raster, &d.labels[i])
	}
	return d
}

func (d *Chooser) draw(dimmed box, options []Option, choices []choice) {
	for i := len(options); i < len(d.faces); i++ {
		d.faces[i].hide()
		look.SetVisible(&d.labels[i], false)
	}
	if len(options) == 0 {
		look.SetVisible(&d.dimmer, false)
		look.SetVisible(&d.panel, false)
		return
	}
	all := choices[0].area
	style := look.Style{Size: truncate(max(11, all.height*0.21)), Color: look.OnWood, Bold: true, Align: fyne.TextAlignCenter}
	all.y, all.height = min(all.y, choices[len(choices)-1].area.y), float32(len(choices))*all.height
	rectStyle{fill: 0x20140450, radius: 6}.draw(&d.dimmer, dimmed)
	rectStyle{fill: 0xfffdf6ff, line: dotTint, width: 2, radius: 8}.draw(&d.panel, all.inset(-3))
	for i, option := range options {
		d.faces[i].show(option.Face, choices[i].face)
		look.SetVisible(&d.labels[i], true)
		style.Put(&d.labels[i], option.Label, choices[i].label.corner(), choices[i].label.size())
	}
}
