package boardpane

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/ui/dock"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
)

// Frame sets any board above the status line and the field for typed moves, beside a side column.
type Frame struct {
	// OnTyped plays a typed move, and reports whether it was accepted.
	OnTyped func(text string) bool

	board     fyne.CanvasObject
	widthFor  func(height float32) float32
	narrowest float32
	sizes     dock.Sizes
	side      *fyne.Container
	border    *dock.Border
	// atDragStart and dragged are widths of the side column, or 0 unless its border is being dragged.
	atDragStart, dragged float32
	content              *fyne.Container
	status               *statusLine
	typing               *look.Entry
	// strip holds what stands in the status line's place, if anything does.
	strip *fyne.Container
}

// sidePane is the name under which the width of the side column is remembered.
const sidePane = "side"

// NewFrame returns a frame in which the board gets the width that it asks for at
// a height, so long as that leaves the side column its narrowest, or what the user has dragged it to.
func NewFrame(board fyne.CanvasObject, widthFor func(height float32) float32, narrowest float32, sizes dock.Sizes) *Frame {
	f := &Frame{board: board, widthFor: widthFor, narrowest: narrowest, sizes: sizes, status: newStatusLine(), typing: look.NewEntry(""), side: container.NewStack(), strip: container.NewStack()}
	f.border = dock.NewBorder(true, func(by float32) {
		f.atDragStart = cmp.Or(f.atDragStart, f.side.Size().Width)
		f.dragged = max(f.atDragStart-by, 1)
		f.arrange(f.content.Size())
		canvas.Refresh(f.content)
	}, func() {
		sizes.SetPaneSizes(map[string]float32{sidePane: f.dragged})
		f.atDragStart, f.dragged = 0, 0
	})
	f.typing.OnSubmitted = func(text string) {
		if strings.TrimSpace(text) == "" {
			look.Unfocus(f.typing)
			return
		}
		accepted := f.OnTyped(text)
		if accepted {
			f.typing.SetText("")
		} else {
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
	f.content = container.New(look.Arrangement{Min: fyne.NewSize(800, 470), Arrange: f.arrange}, f.status, f.strip, f.typing, f.side, f.border, f.board)
	return f
}

// SetSide replaces the side column, and puts the frame's own words into the current language.
func (f *Frame) SetSide(side fyne.CanvasObject) {
	f.typing.SetPlaceHolder(words.Get("pane.type"))
	f.side.Objects = []fyne.CanvasObject{side}
	f.side.Refresh()
}

// TakeField returns the field for typed moves, which the caller places from then on.
func (f *Frame) TakeField() fyne.CanvasObject {
	f.content.Objects = slices.DeleteFunc(f.content.Objects, func(o fyne.CanvasObject) bool { return o == fyne.CanvasObject(f.typing) })
	f.status.field = 0
	return f.typing
}

// SetStrip puts an object in the status line's place, or with nil takes it away. Urgent messages show above it.
func (f *Frame) SetStrip(strip fyne.CanvasObject) {
	f.strip.Objects = nil
	if strip != nil {
		f.strip.Objects = []fyne.CanvasObject{strip}
	}
	look.Rearrange(f.content)
	f.strip.Refresh()
}

// arrange takes the room for an unusually long message from the board alone.
func (f *Frame) arrange(size fyne.Size) {
	const (
		gap                                         = look.Gap
		wideSide, narrowBoard                       = 620, 420
		stripShare, lowStrip, tallStrip, leastStrip = 0.16, 108, 200, 60
	)
	room := size.Width - 3*gap
	leastSide := max(f.narrowest, min(cmp.Or(f.dragged, f.sizes.PaneSize(sidePane)), room-narrowBoard))
	message, hasStrip, foot := f.status.message, len(f.strip.Objects) > 0, usualHeight()
	f.status.usual = foot
	if hasStrip {
		foot, f.status.usual = float32(int(min(max(stripShare*size.Height, lowStrip), tallStrip))), headHeight
	}
	width := min(f.widthFor(size.Height-3*gap-foot), room-leastSide)
	look.SetVisible(f.status, !hasStrip || message.Urgent || message.Alarm)
	var statusHeight, stripTop float32
	if f.status.Visible() {
		statusHeight = min(message.layOut(width, f.status.field, f.status.usual).height, size.Height/2)
		stripTop = statusHeight + 4
	}
	foot = max(foot, statusHeight)
	height := size.Height - 3*gap - foot
	sideWidth := min(room-width, max(wideSide, width/2, leastSide))
	left := float32(int(size.Width-width-gap-sideWidth) / 2)
	look.Place(f.board, left, gap, width, height)
	if f.status.Visible() {
		look.Place(f.status, left, 2*gap+height, width, statusHeight)
	}
	look.SetVisible(f.strip, hasStrip && foot-stripTop >= leastStrip)
	if f.strip.Visible() {
		look.Place(f.strip, left, 2*gap+height+stripTop, width, foot-stripTop)
	}
	if f.status.field > 0 {
		fieldHeight := f.typing.MinSize().Height
		margin := (headHeight - fieldHeight) / 2
		look.Place(f.typing, left+width-fieldWidth-margin, 2*gap+height+margin, fieldWidth, fieldHeight)
	}
	look.Place(f.border, left+width, gap, gap, size.Height-2*gap)
	look.Place(f.side, left+width+gap, gap, sideWidth, size.Height-2*gap)
}

// Content returns the whole frame as one object.
func (f *Frame) Content() fyne.CanvasObject { return f.content }

// Say replaces the line under the board.
func (f *Frame) Say(message Message) {
	f.status.message = message
	if !f.content.Size().IsZero() {
		f.arrange(f.content.Size())
	}
	if f.status.Visible() {
		f.status.Refresh()
	}
}

// Message returns what the line under the board says.
func (f *Frame) Message() Message { return f.status.Message() }

// TypeMove gives the keys to the field for typed moves.
func (f *Frame) TypeMove() { look.Focus(f.typing) }
