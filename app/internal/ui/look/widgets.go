package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Box is a framed surface behind its content.
type Box struct {
	widget.BaseWidget
	content fyne.CanvasObject
	inset   float32
}

// NewBox returns a box whose content is inset on every side.
func NewBox(content fyne.CanvasObject, inset float32) *Box {
	c := &Box{content: content, inset: inset}
	c.ExtendBaseWidget(c)
	return c
}

// CreateRenderer implements fyne.Widget.
func (c *Box) CreateRenderer() fyne.WidgetRenderer {
	back := &canvas.Rectangle{}
	return &boxDrawing{content: c.content, Drawing: Drawing{
		Widget: c, Parts: []fyne.CanvasObject{back, c.content},
		Min: func() fyne.Size { return c.content.MinSize().AddWidthHeight(2*c.inset, 2*c.inset) },
		Draw: func(size fyne.Size) {
			Frame(back, Surface)
			back.Resize(size)
			Place(c.content, c.inset, c.inset, size.Width-2*c.inset, size.Height-2*c.inset)
		},
	}}
}

type boxDrawing struct {
	Drawing
	content fyne.CanvasObject
}

func (d *boxDrawing) Refresh() {
	d.Drawing.Refresh()
	d.content.Refresh()
}

// Tint is a rounded rectangle in a colour of the theme.
type Tint struct {
	widget.BaseWidget
	color fyne.ThemeColorName
}

// NewTint returns a tint.
func NewTint(color fyne.ThemeColorName) *Tint {
	t := &Tint{color: color}
	t.ExtendBaseWidget(t)
	return t
}

// CreateRenderer implements fyne.Widget.
func (t *Tint) CreateRenderer() fyne.WidgetRenderer {
	back := &canvas.Rectangle{}
	return &Drawing{Widget: t, Parts: []fyne.CanvasObject{back}, Min: Fixed(0, 0), Draw: func(size fyne.Size) {
		Fill(back, t.color)
		back.Resize(size)
	}}
}

// Paragraph is text that wraps by the rules of both languages. Its lines are
// centred from top to bottom, and those that have no room are cut.
type Paragraph struct {
	widget.BaseWidget
	text  string
	style Style
	// width is the least width, for which the least height is worked out.
	width float32
}

// NewParagraph returns a paragraph. With a width above 0 it asks for the room
// that its text needs at that width.
func NewParagraph(text string, style Style, width float32) *Paragraph {
	p := &Paragraph{text: text, style: style, width: width}
	p.ExtendBaseWidget(p)
	return p
}

// Heading is the style of a panel's small title.
var Heading = Style{Size: 13, Color: Muted, Bold: true}

// NewHeading returns a panel's small title.
func NewHeading(text string) *Paragraph { return NewParagraph(text, Heading, 0) }

// Set changes the text and its style.
func (p *Paragraph) Set(text string, style Style) {
	if text != p.text || style != p.style {
		p.text, p.style = text, style
		p.Refresh()
	}
}

// Text returns the text.
func (p *Paragraph) Text() string { return p.text }

// CreateRenderer implements fyne.Widget.
func (p *Paragraph) CreateRenderer() fyne.WidgetRenderer {
	d := &Drawing{Widget: p}
	d.Min = func() fyne.Size {
		if p.width == 0 {
			return fyne.NewSize(0, p.style.leading())
		}
		return fyne.NewSize(p.width, p.style.Height(p.text, p.width))
	}
	d.Draw = func(size fyne.Size) {
		lines := p.style.Wrap(p.text, size.Width, max(1, int((size.Height+1)/p.style.leading())))
		top := (size.Height - p.style.leading()*float32(len(lines))) / 2
		for len(d.Parts) < len(lines) {
			d.Parts = append(d.Parts, &canvas.Text{})
		}
		lines = append(lines, make([]string, len(d.Parts)-len(lines))...)
		for i, line := range lines {
			p.style.Put(d.Parts[i].(*canvas.Text), line, fyne.NewPos(0, top+p.style.leading()*float32(i)), fyne.NewSize(size.Width, p.style.leading()))
		}
	}
	return d
}
