// Package boardpane is the frame that screens with a board share: the board, the line
// under it that says what happened, the field for typed moves, and a side column.
package boardpane

import (
	"tsugiban/app/internal/doc/watch"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/dock"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/board"
)

// Overlay changes a copy of what is about to be shown. It must not write into the scene's slices.
type Overlay func(*boardview.Scene, *Message)

// Pane is a frame around the standard board.
type Pane struct {
	*Frame
	Board *boardview.View

	scene    boardview.Scene
	message  Message
	overlays watch.List[Overlay]
	pointer  pointer
	// said replaces the message and the overlays' changes to it, until the next Show.
	said  *Message
	drawn boardview.Scene
	// small and its box are nil until the first Peek.
	small     *boardview.View
	smallCard *look.Box
}

// New returns a pane without a side column.
func New(sizes dock.Sizes) *Pane {
	d := &Pane{Board: boardview.New()}
	d.Board.OnWrongSide = func() {
		d.Say(Message{Text: words.Get("pane.wrong_side", d.scene.Players[d.scene.Position.Turn()].Side), Alarm: true})
	}
	d.Frame = NewFrame(d.Board, boardview.WidthFor, 320, sizes)
	return d
}

// Show sets the board and the line under it.
func (d *Pane) Show(scene boardview.Scene, message Message) {
	d.scene, d.message, d.said = scene, message, nil
	d.EndPeek()
	d.Redraw()
}

// Say replaces the line under the board, until the next Show.
func (d *Pane) Say(message Message) {
	message.Urgent = true
	d.said = &message
	d.pointer.forget()
	d.Redraw()
}

// AddOverlay puts an overlay over the earlier ones, until remove is called.
// Both show at the next Show or Redraw.
func (d *Pane) AddOverlay(o Overlay) (remove func()) { return d.overlays.Add(o) }

// Redraw asks the overlays again. It costs little if nothing has changed.
func (d *Pane) Redraw() {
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
	d.pointer.overlay(&scene, &message)
	if !scene.Equal(&d.drawn) {
		d.drawn = scene
		d.Board.SetScene(scene)
	}
	if !message.equal(d.Message()) {
		d.Frame.Say(message)
	}
}

// Scene returns what the board shows, overlays and all.
func (d *Pane) Scene() boardview.Scene { return d.drawn }

// Accepts reports whether a move's error is nil. If it is not, it says why the
// move was refused, and lights the cause.
func (d *Pane) Accepts(err error) bool {
	if err != nil {
		d.Say(refused(err, &d.scene.Position, d.scene.LastMove))
	}
	return err == nil
}

// Position returns a copy of the position, without any overlay.
func (d *Pane) Position() *board.Position { return new(d.scene.Position) }
