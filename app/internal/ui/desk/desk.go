// Package desk is the frame that screens with a board share: the board, the line
// under it that says what happened, the field for typed moves, and a side column.
package desk

import (
	"tsugiban/app/internal/doc/watch"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/dock"
	"tsugiban/app/internal/words"
	"tsugiban/board"
)

// Overlay changes a copy of what is about to be shown. It must not write into the scene's slices.
type Overlay func(*boardview.Scene, *Message)

// Desk is a frame around the standard board.
type Desk struct {
	*Frame
	Board *boardview.View

	scene    boardview.Scene
	message  Message
	overlays watch.List[Overlay]
	// said replaces the message and the overlays' changes to it, until the next Show.
	said  *Message
	drawn boardview.Scene
}

// New returns a desk without a side column.
func New(sizes dock.Sizes) *Desk {
	d := &Desk{Board: boardview.New()}
	d.Board.OnWrongSide = func() {
		d.Say(Message{Text: words.Get("desk.wrong_side", d.scene.Players[d.scene.Position.Turn()].Side), Alarm: true})
	}
	d.Frame = NewFrame(d.Board, boardview.WidthFor, 290, sizes)
	return d
}

// Show sets the board and the line under it.
func (d *Desk) Show(scene boardview.Scene, message Message) {
	d.scene, d.message, d.said = scene, message, nil
	d.Redraw()
}

// Say replaces the line under the board, until the next Show.
func (d *Desk) Say(message Message) {
	d.said = &message
	d.Redraw()
}

// AddOverlay puts an overlay over the earlier ones, until remove is called.
// Both show at the next Show or Redraw.
func (d *Desk) AddOverlay(o Overlay) (remove func()) { return d.overlays.Add(o) }

// Redraw asks the overlays again. It costs little if nothing has changed.
func (d *Desk) Redraw() {
	scene, message := d.scene, d.message
	for overlay := range d.overlays.All() {
		overlay(&scene, &message)
	}
	if d.said != nil {
		message = *d.said
	}
	if message.Squares != nil {
		scene.Lit, scene.Alarm = message.Squares, message.Alarm
	}
	if !scene.Equal(&d.drawn) {
		d.drawn = scene
		d.Board.SetScene(scene)
	}
	if !message.equal(d.Message()) {
		d.Frame.Say(message)
	}
}

// Scene returns what the board shows, overlays and all.
func (d *Desk) Scene() boardview.Scene { return d.drawn }

// Accepts reports whether a move's error is nil. If it is not, it says why the
// move was refused, and lights the cause.
func (d *Desk) Accepts(err error) bool {
	if err != nil {
		d.Say(refused(err, &d.scene.Position, d.scene.LastMove))
	}
	return err == nil
}

// Position returns a copy of the position, without any overlay.
func (d *Desk) Position() *board.Position { return new(d.scene.Position) }
