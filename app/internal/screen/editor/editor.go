// Package editor is the screen on which a position is set up, piece by piece.
package editor

import (
	"fyne.io/fyne/v2"

	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
	"tsugiban/board"
)

// Options say where an editor starts and what follows it.
type Options struct {
	// Current is the position that was in view, or nil. It is offered as a
	// preset, and with FromCurrent it is the start in place of an empty board.
	Current     *board.Position
	FromCurrent bool
	Viewer      board.Color
	// OnClosed is called when the editor has gone, with its position if it was finished.
	OnClosed func(finished *board.Position)
}

// Editor covers a window until it is finished or left.
type Editor struct {
	options Options
	canvas  fyne.Canvas
	dialogs *prompt.Host
	draft   *draft
	verdict verdict
	view    *boardview.SetupView
	screen  *screen
}

// Open shows an editor over all else on a canvas.
func Open(c fyne.Canvas, dialogs *prompt.Host, options Options) *Editor {
	e := &Editor{options: options, canvas: c, dialogs: dialogs, draft: newDraft(board.Setup{})}
	if options.FromCurrent {
		e.draft = newDraft(setupOf(*options.Current))
	}
	sides := words.SidesOf(false)
	e.view = boardview.NewSetupView([2]boardview.Player{{Side: sides[board.Black]}, {Side: sides[board.White]}}, options.Viewer)
	e.view.OnCarry = func(piece board.Piece, from, to boardview.Place) { e.set(carried(e.draft.setup(), piece, from, to)) }
	e.view.OnTurn = func(piece board.Piece, at boardview.Place) { e.set(turned(e.draft.setup(), piece, at)) }
	e.screen = newScreen(e)
	e.update()
	c.Unfocus()
	_, size := c.InteractiveArea()
	e.screen.Resize(size)
	c.Overlays().Add(e.screen)
	return e
}

func (e *Editor) set(next board.Setup) {
	e.draft.set(next)
	e.update()
}

func (e *Editor) update() {
	e.verdict = judge(e.draft.setup())
	e.view.Set(e.draft.setup(), e.verdict.cause)
	e.screen.update()
}

// Undo takes back the last change.
func (e *Editor) Undo() {
	e.draft.undo()
	e.update()
}

// Redo makes an undone change again.
func (e *Editor) Redo() {
	e.draft.redo()
	e.update()
}

// TypedKey takes a key: Enter finishes, F flips, and Esc lets go of a piece or else leaves.
func (e *Editor) TypedKey(key fyne.KeyName) {
	switch {
	case key == fyne.KeyEscape && e.view.Holding():
		e.view.Release()
	case key == fyne.KeyEscape:
		e.Leave(func() {})
	case key == fyne.KeyReturn, key == fyne.KeyEnter:
		e.finish()
	case key == fyne.KeyF:
		e.view.Flip()
	}
}

// Leave closes the editor and calls then. It asks first if work would be lost.
func (e *Editor) Leave(then func()) {
	leave := func() {
		e.close(nil)
		then()
	}
	if !e.draft.hasWork() {
		leave()
		return
	}
	choices := []prompt.Choice{{Label: words.Get("editor.keep")}, {Label: words.Get("editor.discard"), Do: leave}}
	if e.verdict.usable { // last, so that Enter after a stray Esc still finishes
		choices = append(choices, prompt.Choice{Label: words.Get("editor.done"), Do: func() {
			e.finish()
			then()
		}})
	}
	e.dialogs.Ask(words.Get("editor.leave"), words.Get("editor.leave.detail"), choices...)
}

func (e *Editor) finish() {
	if e.verdict.usable {
		setup := e.draft.setup()
		p, _ := setup.LoosePosition()
		e.close(&p)
	}
}

func (e *Editor) close(finished *board.Position) {
	e.canvas.Overlays().Remove(e.screen)
	e.options.OnClosed(finished)
}

func (e *Editor) presets() *fyne.Menu {
	item := func(label string, setup board.Setup) *fyne.MenuItem {
		return fyne.NewMenuItem(label, func() { e.set(setup) })
	}
	handicaps := &fyne.MenuItem{Label: words.Get("editor.preset.handicap"), ChildMenu: fyne.NewMenu("")}
	for _, h := range board.Handicaps()[1:] {
		handicaps.ChildMenu.Items = append(handicaps.ChildMenu.Items, item(words.Handicap(h), setupOf(h.Position())))
	}
	menu := fyne.NewMenu("",
		item(words.Get("editor.preset.empty"), board.Setup{}), item(words.Get("editor.preset.tsume"), loneKing()),
		item(words.Get("editor.preset.even"), setupOf(board.Even.Position())), handicaps)
	if current := e.options.Current; current != nil {
		menu.Items = append(menu.Items, item(words.Get("editor.preset.current"), setupOf(*current)))
	}
	return menu
}
