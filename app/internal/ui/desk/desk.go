// Package desk is the frame that every screen shares: the board, the line under
// it that says what happened, the field for typed moves, and a side panel.
package desk

import (
	"reflect"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/words"
	"tsugiban/board"
)

// Desk is a frame around the standard board.
type Desk struct {
	*Frame
	Board *boardview.View
	// Overlay, if set, may change a copy of what is about to be shown.
	Overlay func(*boardview.Scene, *Message)

	scene   boardview.Scene
	message Message
	shown   sight
}

// sight is what the board and the line under it show.
type sight struct {
	scene   boardview.Scene
	message Message
}

// New returns a desk with a panel to the right of the board.
func New(panel fyne.CanvasObject) *Desk {
	d := &Desk{Board: boardview.New()}
	d.Board.OnWrongSide = func() {
		d.Say(Message{Text: words.Get("desk.wrong_side", d.scene.Players[d.scene.Position.Turn()].Side), Alarm: true})
	}
	d.Frame = NewFrame(d.Board, panel, boardview.WidthFor, 290)
	return d
}

// Show sets the board and the line under it.
func (d *Desk) Show(scene boardview.Scene, message Message) {
	d.scene = scene
	d.Say(message)
}

// Say replaces the line under the board, until the next Show.
func (d *Desk) Say(message Message) {
	d.message = message
	d.draw(d.inSight())
}

// Redraw asks the overlay again. It costs little if nothing has changed.
func (d *Desk) Redraw() {
	if s := d.inSight(); !reflect.DeepEqual(s, d.shown) {
		d.draw(s)
	}
}

func (d *Desk) inSight() sight {
	s := sight{d.scene, d.message}
	if s.message.Squares != nil {
		s.scene.Lit, s.scene.Alarm = s.message.Squares, s.message.Alarm
	}
	if d.Overlay != nil {
		d.Overlay(&s.scene, &s.message)
	}
	return s
}

func (d *Desk) draw(s sight) {
	d.shown = s
	d.Board.SetScene(s.scene)
	d.Frame.Say(s.message)
}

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
