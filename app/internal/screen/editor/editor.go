// Package editor is the screen on which a position is set up, piece by piece.
package editor

import (
	"encoding/json"
	"slices"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/docs"
	"tsugiban/kifio/record"
	"tsugiban/tsume"
	"tsugiban/tsume/practice"
)

// Kind is the position editor.
var Kind = screen.Kind{
	Name: recovery.Editor,
	Open: func(host *screen.Host, state recovery.Tab, _ document.Document) screen.Screen {
		setup, err := board.ParseSetup(state.Setup)
		if err != nil {
			return nil
		}
		e := newEditor(host, board.Setup{}, nil, state.Flipped)
		e.set(setup)
		return e
	},
	Commands: func(host *screen.Host) []command.Group {
		inView := func() *board.Position { return screen.PositionInView(host) }
		return []command.Group{
			command.In(command.FileNew, command.Command{Name: "menu.new_position", Do: func() { host.Show(newEditor(host, board.Setup{}, inView(), false)) }}),
			command.In(command.EditRecord, command.Command{
				Name: "menu.edit_position", Enabled: func() bool { return inView() != nil },
				Do: func() { host.Show(newEditor(host, setupOf(*inView()), inView(), host.Screens()[0].State().Flipped)) },
			}),
		}
	},
}

// Editor has a tab until it is finished or left. Its position then starts a new record.
type Editor struct {
	screen.Base
	host *screen.Host
	// current is the position that was in view, which is offered as a preset, or nil.
	current *board.Position
	flipped bool
	draft   *draft
	verdict verdict
	view    *boardview.SetupView
	page    *page
	// beside is the screen of the last report or search, or nil.
	beside screen.Screen
}

func newEditor(host *screen.Host, start board.Setup, current *board.Position, flipped bool) *Editor {
	e := &Editor{host: host, current: current, flipped: flipped, draft: newDraft(start)}
	e.Rebuild()
	return e
}

// HelpTopic implements screen.Screen.
func (*Editor) HelpTopic() docs.Topic { return docs.Studying }

// Rebuild implements screen.Screen.
func (e *Editor) Rebuild() {
	sides := words.SidesOf(false)
	e.view = boardview.NewSetupView([2]boardview.Player{{Side: sides[board.Black]}, {Side: sides[board.White]}}, board.Black)
	e.view.OnCarry = func(piece board.Piece, from, to boardview.Place) { e.set(carried(e.draft.setup(), piece, from, to)) }
	e.view.OnTurn = func(piece board.Piece, at boardview.Place) { e.set(turned(e.draft.setup(), piece, at)) }
	e.page = newPage(e)
	e.update()
}

// Content implements screen.Screen.
func (e *Editor) Content() fyne.CanvasObject { return e.page }

// Title implements screen.Screen.
func (e *Editor) Title() string {
	if p := e.draft.now().picture; p != nil {
		return p.name
	}
	return words.Get("tab.editor")
}

// Pieces returns those on the board, whatever position they make.
func (e *Editor) Pieces() board.Pattern { return new(e.draft.setup()).Pattern() }

// Say implements screen.Screen.
func (e *Editor) Say(message boardpane.Message) { e.host.Notices.Tell(message.Text) }

// State implements screen.Screen.
func (e *Editor) State() recovery.Tab {
	if !e.draft.hasWork() {
		return recovery.Tab{}
	}
	setup := e.draft.setup()
	return recovery.Tab{Kind: recovery.Editor, Setup: setup.SFEN(), Flipped: e.isFlipped()}
}

// Commands implements screen.Screen.
func (e *Editor) Commands() []command.Group {
	usable := func() bool { return e.verdict.usable }
	return []command.Group{
		command.In(command.EditUndo, screen.Undo(e.undo, e.draft.canUndo), screen.Redo(e.redo, e.draft.canRedo)),
		command.In(command.EditRecord, command.Command{
			Name: "editor.done", Keys: command.Keys(fyne.KeyReturn, fyne.KeyEnter), Enabled: usable, Do: e.finish,
		}),
		command.In(command.Analysis,
			command.Command{Name: analyseName, Shortcut: command.Ctrl(fyne.KeyR), Keys: command.Keys(fyne.KeyE), Do: e.analyse},
			command.Command{Name: mateName, Shortcut: command.Ctrl(fyne.KeyE), Keys: command.Keys(fyne.KeyM), Do: e.searchMate},
			command.Command{Name: "menu.examine", Shortcut: command.CtrlShift(fyne.KeyE), Do: e.examine},
		).While(usable),
		command.In(command.PracticeSets, command.Command{Name: "menu.practise_here", Shortcut: command.Ctrl(fyne.KeyP), Keys: command.Keys(fyne.KeyP), Do: e.practise}).While(usable),
		screen.Flip(e.flip),
		screen.OnKeys(e.escape, fyne.KeyEscape),
	}
}

func (e *Editor) flip() {
	e.flipped = !e.flipped
	e.view.SetViewer(e.viewer())
}

// viewer returns the side at the bottom.
func (e *Editor) viewer() board.Color {
	if e.flipped != e.draft.now().turned {
		return board.White
	}
	return board.Black
}

func (e *Editor) isFlipped() bool { return e.viewer() == board.White }

func (e *Editor) step(next state) {
	e.draft.step(next)
	e.update()
}

func (e *Editor) set(next board.Setup) {
	e.draft.set(next)
	e.update()
}

func (e *Editor) update() {
	e.verdict = judge(e.draft.setup())
	now := e.draft.now()
	var doubts []board.Square
	for _, d := range now.doubts() {
		doubts = append(doubts, now.square(d.Square))
	}
	e.view.SetViewer(e.viewer())
	e.view.Set(now.setup, e.verdict.cause, doubts...)
	e.page.update()
	e.host.Changed()
}

func (e *Editor) undo() {
	e.draft.undo()
	e.update()
}

func (e *Editor) redo() {
	e.draft.redo()
	e.update()
}

// escape lets go of a piece, or else leaves.
func (e *Editor) escape() {
	if e.view.Holding() {
		e.view.Release()
	} else {
		e.cancel()
	}
}

func (e *Editor) cancel() { e.Leave(func() {}) }

// Leave implements screen.Screen. It asks first if work would be lost.
func (e *Editor) Leave(then func()) {
	leave := func() {
		e.host.Remove(e)
		then()
	}
	if !e.draft.hasWork() {
		leave()
		return
	}
	e.host.Show(e)
	choices := []prompt.Choice{{Label: words.Get("editor.keep")}, {Label: words.Get("editor.discard"), Do: leave}}
	if e.verdict.usable { // last, so that Enter after a stray Esc still finishes
		choices = append(choices, prompt.Choice{Label: words.Get("editor.done"), Do: func() {
			e.finish()
			then()
		}})
	}
	e.host.Dialogs.Ask(words.Get("editor.leave"), words.Get("editor.leave.detail"), choices...)
}

func (e *Editor) newRecord(name string) document.Record {
	setup := e.draft.setup()
	p, _ := setup.LoosePosition()
	return document.NewRecord(record.New(p), study.Origin{Name: words.Get(name)})
}

func (e *Editor) finish() {
	if e.verdict.usable {
		doc := e.newRecord("editor.tab")
		doc.MarkUnsaved()
		e.host.Open(doc, recovery.Tab{Flipped: e.isFlipped()})
		e.host.Remove(e)
	}
}

// openBeside shows the position in a tab beside the editor's. That replaces the last one, unless the user has worked in it.
func (e *Editor) openBeside(name string, panels map[string]json.RawMessage) {
	if old := e.beside; slices.Contains(e.host.Screens(), old) && !old.Document().Modified() && old.Document().Origin().Path == "" {
		e.host.Remove(old)
	}
	e.host.Open(e.newRecord(name), recovery.Tab{Flipped: e.isFlipped(), Panels: panels})
	e.beside = e.host.Screens()[0]
}

func (e *Editor) examine() {
	e.openBeside("examine.tab", map[string]json.RawMessage{"examine": []byte("{}")})
}

// These are commands of a record's screen, which the editor has too.
const analyseName, mateName = "menu.engine", "menu.search_mate"

func (e *Editor) analyse()    { e.runBeside(analyseName) }
func (e *Editor) searchMate() { e.runBeside(mateName) }

func (e *Editor) runBeside(name string) {
	e.openBeside("editor.tab", nil)
	menus, _ := command.UnderHeadings(e.beside.Commands())
	for _, c := range command.Flatten(menus) {
		if c.Name == name {
			c.Do()
		}
	}
}

func (e *Editor) practise() {
	r := e.newRecord("editor.tab").Record()
	problem, err := tsume.FromRecord(r, r.Root())
	if err != nil {
		e.host.Dialogs.Tell(words.Get("practice.impossible"), words.Error(err))
		return
	}
	e.host.Practise(practice.Series{Title: e.Title(), Exercises: []practice.Exercise{{Name: e.Title(), Problem: problem}}})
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
	if current := e.current; current != nil {
		menu.Items = append(menu.Items, item(words.Get("editor.preset.current"), setupOf(*current)))
	}
	return menu
}
