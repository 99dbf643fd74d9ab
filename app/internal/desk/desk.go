// Package desk is the frame that every screen shares: the board, the line under
// it that says what happened, the field for typed moves, and a side panel.
package desk

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/boardview"
	"tsugiban/app/internal/look"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/notation"
)

// Desk holds a screen's shared parts.
type Desk struct {
	Board *boardview.View
	// OnTyped plays a typed move, and reports whether it was accepted.
	OnTyped func(text string) bool

	content fyne.CanvasObject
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

func (d *Desk) arrange(size fyne.Size, panel fyne.CanvasObject) {
	const (
		gap                      = look.Gap
		statusHeight, fieldWidth = 38, 132
		narrowPanel, widePanel   = 290, 620
	)
	height := size.Height - 3*gap - statusHeight
	width := min(boardview.WidthFor(height), size.Width-3*gap-narrowPanel)
	panelWidth := min(size.Width-3*gap-width, max(widePanel, width/2))
	left := float32(int(size.Width-width-gap-panelWidth) / 2)
	look.Place(d.Board, left, gap, width, height)
	look.Place(d.status, left, 2*gap+height, width-fieldWidth-gap/2, statusHeight)
	fieldHeight := d.typing.MinSize().Height
	look.Place(d.typing, left+width-fieldWidth, 2*gap+height+(statusHeight-fieldHeight)/2, fieldWidth, fieldHeight)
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
	d.status.set(message)
}

// Message returns what the line under the board says.
func (d *Desk) Message() Message { return d.status.message }

// Accepts reports whether a move's error is nil. If it is not, it says why the
// move was refused, and lights the cause.
func (d *Desk) Accepts(err error) bool {
	if err == nil {
		return true
	}
	message := Message{Text: words.Error(err), Alarm: true}
	if refusal, ok := errors.AsType[*board.RefusedError](err); ok {
		message.Squares = refusal.Squares
		var names []string
		for _, m := range refusal.Candidates {
			name := notation.Describe(&d.scene.Position, m, d.scene.LastMove)
			names = append(names, name.Japanese()+" ("+name.Western()+")")
		}
		message.Text = words.Sentences(message.Text, strings.Join(names, words.Get("note.separator")))
	}
	d.Say(message)
	return false
}

// Position returns a copy of the position on the board.
func (d *Desk) Position() *board.Position { return new(d.scene.Position) }

// TypeMove gives the keys to the field for typed moves.
func (d *Desk) TypeMove() { look.Focus(d.typing) }
