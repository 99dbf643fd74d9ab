// Package textarea is a text field of many lines that stays quick however long
// its text is. The toolkit's own takes seconds to wrap a long Japanese paragraph.
package textarea

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/look"
)

// Area is the text within the field's frame. Only the rows in view are drawn.
type Area struct {
	widget.BaseWidget
	// OnChanged gets the text after each change by the user.
	OnChanged func(text string)

	buffer
	lines []line
	// wrapWidth is the width for which lines was made.
	wrapWidth float32
	// preferredX is the x that the caret returns to as it moves up or down, or 0.
	preferredX     float32
	placeholder    string
	scroll         *container.Scroll
	content        fyne.CanvasObject
	focused, shift bool
}

// New returns an empty field.
func New(placeholder string) *Area {
	a := &Area{placeholder: placeholder, lines: []line{{}}, OnChanged: func(string) {}}
	a.ExtendBaseWidget(a)
	a.scroll = container.NewVScroll(a)
	a.scroll.OnScrolled = func(fyne.Position) { a.Refresh() }
	a.content = look.NewBox(a.scroll, 1)
	return a
}

// Content returns the field with its frame and scroll bar.
func (a *Area) Content() fyne.CanvasObject { return a.content }

// Text returns the text.
func (a *Area) Text() string { return string(a.runes) }

// IsEmpty reports whether there is no text.
func (a *Area) IsEmpty() bool { return len(a.runes) == 0 }

// SetText shows another text from its top, and clears the undo history.
func (a *Area) SetText(text string) {
	unchanged := text == "" && len(a.runes) == 0
	a.buffer = buffer{runes: []rune(text)}
	if !unchanged {
		a.scroll.Offset.Y = 0
		a.rewrap()
	}
}

// Edit takes the focus, with the caret at the end.
func (a *Area) Edit() {
	a.focus()
	a.moveTo(len(a.runes), false)
	a.scrollToCaret()
}

// Select selects the characters between two offsets, and scrolls to them.
func (a *Area) Select(from, to int) {
	a.moveTo(from, false)
	a.moveTo(to, true)
	a.scrollToCaret()
}

// CursorPosition returns the top of the caret, as the toolkit's field does.
func (a *Area) CursorPosition() fyne.Position {
	row := a.rowOf(a.caret)
	return fyne.NewPos(a.xOf(row, a.caret), topOf(row))
}

func (a *Area) focus() {
	if c := look.CanvasOf(a); c != nil {
		c.Focus(a)
	}
}

// change carries out an edit of the buffer, and reports it.
func (a *Area) change(edit func()) {
	edit()
	a.rewrap()
	a.scrollToCaret()
	a.OnChanged(a.Text())
}

func (a *Area) rewrap() {
	const narrowest = 100
	a.wrapWidth = a.Size().Width
	a.lines = wrap(a.lines[:0], a.runes, max(a.wrapWidth, narrowest)-2*inset-theme.Padding())
	a.scroll.Refresh()
	a.Refresh()
}

// scrollToCaret scrolls the caret into view.
func (a *Area) scrollToCaret() {
	top := float32(a.rowOf(a.caret)) * rowHeight
	if y := min(max(a.scroll.Offset.Y, top+rowHeight+inset-a.scroll.Size().Height), top); y != a.scroll.Offset.Y {
		a.scroll.ScrollToOffset(fyne.NewPos(0, y))
	}
	a.preferredX = 0
	a.Refresh()
}

// Resize implements fyne.CanvasObject.
func (a *Area) Resize(size fyne.Size) {
	a.BaseWidget.Resize(size)
	if size.Width != a.wrapWidth {
		a.rewrap()
	}
}

// FocusGained implements fyne.Focusable.
func (a *Area) FocusGained() {
	a.focused = true
	a.Refresh()
}

// FocusLost implements fyne.Focusable.
func (a *Area) FocusLost() {
	a.focused, a.shift = false, false
	a.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (a *Area) CreateRenderer() fyne.WidgetRenderer {
	focusRing, caret := &canvas.Rectangle{CornerRadius: 5}, &canvas.Rectangle{}
	var texts []*canvas.Text
	var highlights []*canvas.Rectangle
	d := &look.Drawing{Widget: a, Parts: []fyne.CanvasObject{focusRing, caret}}
	d.Min = func() fyne.Size { return fyne.NewSize(0, float32(len(a.lines))*rowHeight+inset) }
	d.Draw = func(size fyne.Size) {
		offset, view := a.scroll.Offset.Y, a.scroll.Size()
		first := max(0, rowAt(offset))
		for len(texts) < int(view.Height/rowHeight)+2 {
			texts, highlights = append(texts, &canvas.Text{}), append(highlights, &canvas.Rectangle{})
			d.Parts = append(d.Parts, highlights[len(highlights)-1], texts[len(texts)-1])
		}
		for i := range texts {
			a.drawRow(first+i, size.Width, texts[i], highlights[i])
		}
		row := a.rowOf(a.caret)
		focusRing.StrokeColor, focusRing.StrokeWidth, caret.FillColor = theme.Color(look.Accent), 1.5, theme.Color(look.Accent)
		look.Place(focusRing, 1, offset+1, view.Width-2, view.Height-2)
		look.Place(caret, min(a.xOf(row, a.caret), size.Width-inset/2)-1, topOf(row)+2, 2, rowHeight-4)
		look.SetVisible(focusRing, a.focused)
		look.SetVisible(caret, a.focused)
		canvas.Refresh(caret)
	}
	return d
}

func topOf(row int) float32 { return inset/2 + float32(row)*rowHeight }

func rowAt(y float32) int { return int((y-inset/2)/rowHeight+1) - 1 }

func (a *Area) drawRow(row int, width float32, text *canvas.Text, highlight *canvas.Rectangle) {
	content, ink, selected := "", style, false
	if len(a.runes) == 0 && row == 0 && !a.focused {
		content, ink.Color = a.placeholder, look.Muted
	} else if row < len(a.lines) {
		l := a.lines[row]
		from, to := a.selection()
		content, selected = expandTabs(a.runes[l.from:l.to]), from < to && from <= l.to && to > l.from
		if selected {
			left := a.xOf(row, max(from, l.from))
			look.Fill(highlight, theme.ColorNameSelection)
			look.Place(highlight, left, topOf(row), a.xOf(row, min(to, l.to))-left, rowHeight)
		}
	}
	look.SetVisible(highlight, selected)
	ink.Put(text, content, fyne.NewPos(inset, topOf(row)), fyne.NewSize(width-inset, rowHeight))
}
