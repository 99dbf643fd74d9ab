package progresspage

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"tsugiban/app/internal/ui/look"
)

// box is a rectangle in the units of a sheet.
type box struct{ x, y, w, h float32 }

func (b *box) cutTop(h float32) box {
	b.y, b.h = b.y+h, b.h-h
	return box{b.x, b.y - h, b.w, h}
}

func (b *box) cutBottom(h float32) box {
	b.h -= h
	return box{b.x, b.y + b.h, b.w, h}
}

func (b *box) cutLeft(w float32) box {
	b.x, b.w = b.x+w, b.w-w
	return box{b.x - w, b.y, w, b.h}
}

func (b *box) cutRight(w float32) box {
	b.w -= w
	return box{b.x + b.w, b.y, w, b.h}
}

// middle returns the band of a height across the middle.
func (b *box) middle(h float32) box { return box{b.x, b.y + (b.h-h)/2, b.w, h} }

// pool hands out the objects of the last drawing before it makes new ones.
type pool[T any] struct {
	objects []*T
	used    int
}

func (p *pool[T]) next() *T {
	p.used++
	if p.used > len(p.objects) {
		p.objects = append(p.objects, new(T))
	}
	return p.objects[p.used-1]
}

// sheet lets the page be drawn afresh, shape by shape, at any scale.
type sheet struct {
	unit       float32
	rectangles pool[canvas.Rectangle]
	lines      pool[canvas.Line]
	texts      pool[canvas.Text]
	drawn      []fyne.CanvasObject
}

func (s *sheet) begin(unit float32) {
	s.unit, s.drawn = unit, nil
	s.rectangles.used, s.lines.used, s.texts.used = 0, 0, 0
}

// place returns a box in whole points, so that edges are sharp.
func (s *sheet) place(b box) (fyne.Position, fyne.Size) {
	round := func(v float32) float32 { return float32(math.Round(float64(v * s.unit))) }
	at := fyne.NewPos(round(b.x), round(b.y))
	return at, fyne.NewSize(round(b.x+b.w)-at.X, round(b.y+b.h)-at.Y)
}

// rectangle draws no border if it is nil.
func (s *sheet) rectangle(b box, radius float32, fill, border color.Color) {
	r := s.rectangles.next()
	r.FillColor, r.StrokeColor, r.StrokeWidth, r.CornerRadius = fill, border, 0, radius
	if border != nil {
		r.StrokeWidth = 1
	}
	at, size := s.place(b)
	look.Place(r, at.X, at.Y, size.Width, size.Height)
	r.Refresh()
	s.drawn = append(s.drawn, r)
}

// line joins the corners of two boxes.
func (s *sheet) line(from, to box, ink color.Color) {
	line := s.lines.next()
	line.StrokeColor, line.StrokeWidth = ink, 2*s.unit
	line.Position1, _ = s.place(from)
	line.Position2, _ = s.place(to)
	line.Refresh()
	s.drawn = append(s.drawn, line)
}

// hatch draws rising stripes across a box.
func (s *sheet) hatch(b box, ink color.Color) {
	at, size := s.place(b)
	w, h, step := size.Width-2, size.Height-2, 6*s.unit
	for reach := step * 0.75; reach < w+h && min(w, h) > 0; reach += step {
		line := s.lines.next()
		line.StrokeColor, line.StrokeWidth = ink, 1.2*s.unit
		line.Position1 = at.AddXY(1+max(0, reach-h), 1+min(h, reach))
		line.Position2 = at.AddXY(1+min(w, reach), 1+max(0, reach-w))
		line.Refresh()
		s.drawn = append(s.drawn, line)
	}
}

// frame draws a framed surface, and returns it without its side margins.
func (s *sheet) frame(b box) box {
	s.rectangle(b, theme.Size(theme.SizeNameInputRadius), theme.Color(look.Surface), theme.Color(look.Outline))
	return box{b.x + inset, b.y, b.w - 2*inset, b.h}
}

func (s *sheet) scaled(style look.Style) look.Style {
	style.Size = float32(int(style.Size * s.unit)) // few sizes, as each is cached
	return style
}

func (s *sheet) width(text string, style look.Style) float32 {
	return s.scaled(style).Width(text)/s.unit + 2 // rounding must not shorten it
}

func (s *sheet) text(b box, text string, style look.Style) {
	t := s.texts.next()
	at, size := s.place(b)
	style = s.scaled(style)
	style.Put(t, style.Shorten(text, size.Width), at, size)
	s.drawn = append(s.drawn, t)
}
