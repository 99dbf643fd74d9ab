// Package desk is the frame that every screen shares: the board, the line under
// it that says what happened, the field for typed moves, and a side panel.
package desk

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/boardview"
	"tsugiban/app/internal/look"
	"tsugiban/app/internal/words"
	"tsugiban/board"
)

// Desk holds a screen's shared parts.
type Desk struct {
	Board *boardview.View
	// OnTyped plays a typed move, and reports whether it was accepted.
	OnTyped func(text string) bool

	content *fyne.Container
	status  *statusLine
	typing  *look.Entry
	scene   boardview.Scene
}

// New returns a desk with a panel to the right of the board.
func New(panel fyne.CanvasObject) *Desk {
	d := &Desk{Board: boardview.New(), status: newStatusLine(), typing: look.NewEntry(words.Get("desk.type"))}
	d.Board.OnWrongSide = func() {
		d.Say(Message{Text: words.Get("desk.wrong_side", d.scene.Players[d.scene.Position.Turn()].Side), Alarm: true})
	}
	d.typing.OnSubmitted = func(text string) {
		switch {
		case strings.TrimSpace(text) == "":
			look.Unfocus(d.typing)
		case d.OnTyped(text):
			d.typing.SetText("")
		default:
			d.typing.TypedShortcut(&fyne.ShortcutSelectAll{})
		}
	}
	d.typing.OnEscape = func() { d.typing.SetText("") }
	arrangement := look.Arrangement{Min: fyne.NewSize(800, 470), Arrange: func(size fyne.Size) { d.arrange(size, panel) }}
	d.content = container.New(arrangement, d.status, d.typing, panel, d.Board)
	return d
}

// arrange takes the room for an unusually long message from the board alone.
func (d *Desk) arrange(size fyne.Size, panel fyne.CanvasObject) {
	const (
		gap                    = look.Gap
		narrowPanel, widePanel = 290, 620
	)
	width := min(boardview.WidthFor(size.Height-3*gap-usualHeight()), size.Width-3*gap-narrowPanel)
	statusHeight := min(d.status.message.set(width).height, size.Height/2)
	height := size.Height - 3*gap - statusHeight
	panelWidth := min(size.Width-3*gap-width, max(widePanel, width/2))
	left := float32(int(size.Width-width-gap-panelWidth) / 2)
	look.Place(d.Board, left, gap, width, height)
	look.Place(d.status, left, 2*gap+height, width, statusHeight)
	fieldHeight := d.typing.MinSize().Height
	margin := (headHeight - fieldHeight) / 2
	look.Place(d.typing, left+width-fieldWidth-margin, 2*gap+height+margin, fieldWidth, fieldHeight)
	look.Place(panel, left+width+gap, gap, panelWidth, size.Height-2*gap)
}

// Content returns the whole desk as one object.
func (d *Desk) Content() fyne.CanvasObject { return d.content }

// Show sets the board and the line under it.
func (d *Desk) Show(scene boardview.Scene, message Message) {
	d.scene = scene
	d.Say(message)
}

// Say replaces the line under the board, until the next Show.
func (d *Desk) Say(message Message) {
	scene := d.scene
	if message.Squares != nil {
		scene.Lit, scene.Alarm = message.Squares, message.Alarm
	}
	d.Board.SetScene(scene)
	if d.status.message = message; !d.content.Size().IsZero() {
		d.content.Layout.Layout(nil, d.content.Size())
	}
	d.status.Refresh()
}

// Message returns what the line under the board says.
func (d *Desk) Message() Message { return d.status.message }

// Accepts reports whether a move's error is nil. If it is not, it says why the
// move was refused, and lights the cause.
func (d *Desk) Accepts(err error) bool {
	if err != nil {
		d.Say(refused(err, &d.scene.Position, d.scene.LastMove))
	}
	return err == nil
}

// Position returns a copy of the position on the board.
func (d *Desk) Position() *board.Position { return new(d.scene.Position) }

// TypeMove gives the keys to the field for typed moves.
func (d *Desk) TypeMove() { look.Focus(d.typing) }
