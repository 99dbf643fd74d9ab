package desk

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
)

// Frame sets any board above the status line and the field for typed moves, beside a panel.
type Frame struct {
	// OnTyped plays a typed move, and reports whether it was accepted.
	OnTyped func(text string) bool

	board       fyne.CanvasObject
	widthFor    func(height float32) float32
	narrowPanel float32
	content     *fyne.Container
	status      *statusLine
	typing      *look.Entry
}

// NewFrame returns a frame in which the board gets the width that it asks for at
// a height, so long as that leaves the panel its narrowest.
func NewFrame(board, panel fyne.CanvasObject, widthFor func(height float32) float32, narrowPanel float32) *Frame {
	f := &Frame{board: board, widthFor: widthFor, narrowPanel: narrowPanel, status: newStatusLine(), typing: look.NewEntry(words.Get("desk.type"))}
	f.typing.OnSubmitted = func(text string) {
		switch {
		case strings.TrimSpace(text) == "":
			look.Unfocus(f.typing)
		case f.OnTyped(text):
			f.typing.SetText("")
		default:
			f.typing.SelectAll()
		}
	}
	f.typing.OnChanged = func(text string) {
		if text == "/" { // the key that opens the field, pressed while it is open
			f.typing.SetText("")
		}
	}
	f.typing.OnEscape = func() {
		// A selection would outlive its text, and swallow the next capital letter.
		f.typing.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
		f.typing.SetText("")
	}
	arrangement := look.Arrangement{Min: fyne.NewSize(800, 470), Arrange: func(size fyne.Size) { f.arrange(size, panel) }}
	f.content = container.New(arrangement, f.status, f.typing, panel, f.board)
	return f
}

// arrange takes the room for an unusually long message from the board alone.
func (f *Frame) arrange(size fyne.Size, panel fyne.CanvasObject) {
	const (
		gap       = look.Gap
		widePanel = 620
	)
	width := min(f.widthFor(size.Height-3*gap-usualHeight()), size.Width-3*gap-f.narrowPanel)
	statusHeight := min(f.status.message.set(width).height, size.Height/2)
	height := size.Height - 3*gap - statusHeight
	panelWidth := min(size.Width-3*gap-width, max(widePanel, width/2))
	left := float32(int(size.Width-width-gap-panelWidth) / 2)
	look.Place(f.board, left, gap, width, height)
	look.Place(f.status, left, 2*gap+height, width, statusHeight)
	fieldHeight := f.typing.MinSize().Height
	margin := (headHeight - fieldHeight) / 2
	look.Place(f.typing, left+width-fieldWidth-margin, 2*gap+height+margin, fieldWidth, fieldHeight)
	look.Place(panel, left+width+gap, gap, panelWidth, size.Height-2*gap)
}

// Content returns the whole frame as one object.
func (f *Frame) Content() fyne.CanvasObject { return f.content }

// Say replaces the line under the board.
func (f *Frame) Say(message Message) {
	if f.status.message = message; !f.content.Size().IsZero() {
		f.content.Layout.Layout(nil, f.content.Size())
	}
	f.status.Refresh()
}

// Message returns what the line under the board says.
func (f *Frame) Message() Message { return f.status.message }

// TypeMove gives the keys to the field for typed moves.
func (f *Frame) TypeMove() { look.Focus(f.typing) }
