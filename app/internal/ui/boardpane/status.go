package boardpane

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
)

const (
	// headHeight is the height of the first row, which ends in the field for typed moves.
	headHeight, fieldWidth float32 = 38, 132
	space, iconSize        float32 = 12, 18
	// bodyHeight holds two lines.
	bodyHeight, bodyMargin float32 = 38, 4
)

var (
	leadStyle  = look.Style{Size: 14, Color: look.Ink, Bold: true}
	asideStyle = look.Style{Size: 14, Color: look.Muted}
	headStyle  = look.Style{Size: 14, Color: look.Ink}
)

// statusLine shows a message: a head beside the field, and a body under both.
type statusLine struct {
	widget.BaseWidget
	message Message
	// field is the width that the head leaves to the field for typed moves.
	field float32
	// usual is the height that the line has unless its message needs more.
	usual float32
}

func newStatusLine() *statusLine {
	s := &statusLine{field: fieldWidth}
	s.ExtendBaseWidget(s)
	return s
}

// Message returns what the line says.
func (s *statusLine) Message() Message { return s.message }

// usualHeight has room for an explanation if those are on, so that the board
// keeps still from move to move.
func usualHeight() float32 {
	if words.CurrentNotation().Unexplained {
		return headHeight
	}
	return headHeight + bodyHeight
}

// messageLayout is a message laid out for a width.
type messageLayout struct {
	leadX, asideX, headX, headWidth float32
	head, body                      string
	headStyle, bodyStyle            look.Style
	height                          float32
}

// layOut lays a message out beside a field. Text is set smaller before it takes more room than the usual, and is never cut.
func (m Message) layOut(width, field, usual float32) messageLayout {
	after := func(x float32, text string, style look.Style) float32 {
		if text == "" {
			return x
		}
		return x + style.Width(text) + space
	}
	s := messageLayout{leadX: space, head: m.Text, body: m.Detail, headStyle: headStyle, height: usual}
	s.bodyStyle = (look.Style{Size: 13, Color: look.Ink})
	if m.Alarm {
		s.leadX += iconSize + space/2
	}
	s.asideX = after(s.leadX, m.Lead, leadStyle)
	s.headX = after(s.asideX, m.Aside, asideStyle)
	s.headWidth = width - s.headX - field - space
	if s.headStyle.Height(s.head, s.headWidth) > headHeight {
		s.headStyle.Size = 12
	}
	if s.headStyle.Height(s.head, s.headWidth) > headHeight {
		// The head keeps its first two lines, and the body takes up the rest.
		lines := s.headStyle.Wrap(s.head, s.headWidth, 4)
		cut := strings.Index(m.Text[len(lines[0]):], lines[1]) + len(lines[0]) + len(lines[1])
		s.head, s.body = m.Text[:cut], words.Sentences(strings.TrimSpace(m.Text[cut:]), s.body)
		s.bodyStyle.Size = 12
	}
	if s.body == "" {
		return s
	}
	needed := func() float32 { return headHeight + s.bodyStyle.Height(s.body, width-2*space) }
	if needed() > s.height {
		s.bodyStyle.Size = 12
	}
	if needed() > s.height {
		s.height = needed() + bodyMargin
	}
	return s
}

func (s *statusLine) CreateRenderer() fyne.WidgetRenderer {
	back, lead, aside := &canvas.Rectangle{}, &canvas.Text{}, &canvas.Text{}
	icon := widget.NewIcon(theme.NewErrorThemedResource(theme.WarningIcon()))
	head, body := look.NewParagraph("", headStyle, 0), look.NewParagraph("", headStyle, 0)
	draw := func(size fyne.Size) {
		m, fill := s.message, look.Surface
		look.SetVisible(icon, m.Alarm)
		if m.Alarm {
			fill = look.AlarmLight
		}
		look.Frame(back, fill)
		back.Resize(size)
		look.Place(icon, space, (headHeight-iconSize)/2, iconSize, iconSize)
		set := m.layOut(size.Width, s.field, s.usual)
		leadStyle.Put(lead, m.Lead, fyne.NewPos(set.leadX, 0), fyne.NewSize(set.asideX-set.leadX, headHeight))
		asideStyle.Put(aside, m.Aside, fyne.NewPos(set.asideX, 0), fyne.NewSize(set.headX-set.asideX, headHeight))
		look.Place(head, set.headX, 0, set.headWidth, headHeight)
		look.Place(body, space, headHeight-1, size.Width-2*space, set.bodyStyle.Height(set.body, size.Width-2*space))
		head.Set(set.head, set.headStyle)
		body.Set(set.body, set.bodyStyle)
		head.Refresh() // for a change of theme
		body.Refresh()
	}
	return &look.Drawing{Widget: s, Parts: []fyne.CanvasObject{back, icon, lead, aside, head, body}, Min: look.Fixed(0, 0), Draw: draw}
}
