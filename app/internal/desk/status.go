package desk

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/look"
	"tsugiban/board"
)

// Message is what the line under the board says.
type Message struct {
	// Lead and Aside come before the text: a move in both notations.
	Lead, Aside, Text string
	// Alarm marks a refusal.
	Alarm bool
	// Squares are lit on the board.
	Squares []board.Square
}

type statusLine struct {
	widget.BaseWidget
	message Message
}

func newStatusLine() *statusLine {
	s := &statusLine{}
	s.ExtendBaseWidget(s)
	return s
}

func (s *statusLine) set(message Message) {
	s.message = message
	s.Refresh()
}

func (s *statusLine) CreateRenderer() fyne.WidgetRenderer {
	back, lead, aside := &canvas.Rectangle{}, &canvas.Text{}, &canvas.Text{}
	icon := widget.NewIcon(theme.NewErrorThemedResource(theme.WarningIcon()))
	text := look.NewParagraph("", look.Style{Size: 14, Color: look.Ink}, 0)
	draw := func(size fyne.Size) {
		const space, iconSize = 12, 18
		x, fill := float32(space), look.Surface
		if look.SetVisible(icon, s.message.Alarm); s.message.Alarm {
			look.Place(icon, x, (size.Height-iconSize)/2, iconSize, iconSize)
			x, fill = x+iconSize+space/2, look.AlarmLight
		}
		look.Frame(back, fill)
		back.Resize(size)
		put := func(t *canvas.Text, content string, style look.Style) {
			style.Put(t, content, fyne.NewPos(x, 0), fyne.NewSize(style.Width(content), size.Height))
			if content != "" {
				x += style.Width(content) + space
			}
		}
		put(lead, s.message.Lead, look.Style{Size: 14, Color: look.Ink, Bold: true})
		put(aside, s.message.Aside, look.Style{Size: 14, Color: look.Muted})
		// What does not fit one line is set smaller, on two.
		style, width := look.Style{Size: 14, Color: look.Ink}, size.Width-x-space/2
		if style.Width(s.message.Text) > width {
			style.Size = 12
		}
		look.Place(text, x, 0, width, size.Height)
		text.Set(s.message.Text, style)
		text.Refresh()
	}
	return &look.Drawing{Widget: s, Parts: []fyne.CanvasObject{back, icon, lead, aside, text}, Min: look.Fixed(0, 0), Draw: draw}
}
