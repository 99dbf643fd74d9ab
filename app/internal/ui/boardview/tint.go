package boardview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tsugiban/app/internal/ui/boardview/artwork"
	"tsugiban/app/internal/ui/look"
)

// The colours of the highlights, the same in both themes.
const (
	lastFromTint = 0x3f7d4e38
	lastToTint   = artwork.LastMoveTint
	heldTint     = 0xfffbe0b0
	checkTint    = 0xe0281860
	alarmLine    = 0xc81e14ff
	hintLine     = 0x1f5fc4ff
	dotTint      = 0x1f5c3cc8
	rayTint      = 0x1f5fc4b0
	ownBlockTint = 0x5c5348ff
)

// heldOnStand is behind a piece that is taken from a stand or from the box.
var heldOnStand = rectStyle{fill: 0xfffbe050, line: 0xfffbe0ff, width: 2, radius: 5}

// rectStyle is a rectangle's fill and border, as 0xRRGGBBAA. The zero value hides it.
type rectStyle struct {
	fill, line    uint32
	width, radius float32
}

func (m rectStyle) draw(r *canvas.Rectangle, at box) {
	look.SetVisible(r, m.fill != 0 || m.line != 0)
	if r.Hidden {
		return
	}
	if m.line == 0 {
		m.width = 0
	}
	at.place(r)
	if fill, line := look.RGBA(m.fill), look.RGBA(m.line); r.FillColor != fill || r.StrokeColor != line ||
		r.StrokeWidth != m.width || r.CornerRadius != m.radius {
		r.FillColor, r.StrokeColor, r.StrokeWidth, r.CornerRadius = fill, line, m.width, m.radius
		r.Refresh()
	}
}

// Tint lists the reasons to highlight a square.
type Tint struct {
	// Left and Reached are the two squares of the last move.
	Left, Reached bool
	Check, Held   bool
	// Hint outlines the square in blue, and Alarm in red.
	Hint, Alarm bool
	// Fault marks what is wrong with a position that is being set up.
	Fault bool
}

func (t Tint) draw(r *canvas.Rectangle, cell box) {
	var m rectStyle
	switch {
	case t.Check:
		m = rectStyle{fill: checkTint, line: alarmLine, radius: 12}
	case t.Fault:
		m = rectStyle{fill: checkTint, line: alarmLine}
	case t.Reached:
		m.fill = lastToTint
	case t.Left:
		m.fill = lastFromTint
	}
	switch {
	case t.Held:
		m = rectStyle{fill: heldTint, line: dotTint}
	case t.Alarm:
		m.line = alarmLine
	case t.Hint:
		m.line = hintLine
	}
	m.width = max(2, cell.height/24)
	m.draw(r, box{cell.x + 1, cell.y + 1, cell.width - 1, cell.height - 1})
}

// DoubtLine is the colour that marks a doubtful square.
const DoubtLine = hintLine

// doubtMark is a question mark at the corner of a square.
type doubtMark struct {
	disc canvas.Rectangle
	sign canvas.Text
}

func (m *doubtMark) draw(cell box, doubtful bool) {
	look.SetVisible(&m.sign, doubtful)
	if !doubtful {
		rectStyle{}.draw(&m.disc, cell)
		return
	}
	side := truncate(max(14, cell.height*0.36))
	at := box{cell.x + cell.width - side*0.75, cell.y - side*0.25, side, side}
	rectStyle{fill: DoubtLine, radius: side / 2}.draw(&m.disc, at)
	look.Style{Size: truncate(side * 0.8), Color: look.OnStand, Bold: true, Align: fyne.TextAlignCenter}.Put(&m.sign, "?", at.corner(), at.size())
}

// drawDot marks a square that the held piece can reach, with a ring if it is occupied.
func drawDot(r *canvas.Rectangle, cell box, reachable, occupied bool) {
	switch diameter := truncate(cell.height * 0.24); {
	case !reachable:
		rectStyle{}.draw(r, cell)
	case occupied:
		rectStyle{line: dotTint, width: diameter / 4, radius: diameter / 2}.draw(r, cell.inset(2))
	default:
		rectStyle{fill: dotTint, radius: diameter / 2}.draw(r, cell.centred(diameter, diameter))
	}
}
