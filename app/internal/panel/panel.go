// Package panel says what docks beside a record. Each panel is a folder under
// this one, and a line in the study screen's list of panels.
package panel

import (
	"encoding/json"

	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/doc/watch"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/dock"
	"tsugiban/app/internal/ui/engines"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio/record"
	"tsugiban/tsume/practice"
)

// Panel is made with its screen, and brings itself to the front of the host's dock when the user asks.
type Panel interface {
	dock.Panel
	Commands() []command.Group
	// SetVisible tells whether the panel's tab is in view.
	SetVisible(visible bool)
	// Rebuild drops the widgets after a change of settings. Content makes new ones.
	Rebuild()
	// State returns what Kind.New needs to bring the panel back, or nil.
	State() json.RawMessage
	// IsWorking reports whether something is under way that a new record would cut short.
	IsWorking() bool
	// Leave calls then if the tab may close, asking the user first if need be.
	Leave(then func())
	// Close ends the panel's work for good. It draws nothing, and leaves State as it was.
	Close()
}

// Kind is one kind of panel.
type Kind struct {
	// Name is that under which the panel's state is stored.
	Name string
	// New returns a panel as it was in a state or, with nil, as it begins.
	New func(host *Host, state json.RawMessage) Panel
	// Commands, if set, returns those that are there without a record in view.
	Commands func(*Shell) []command.Group
}

// Shell is what a panel may ask of the window, beyond its own screen.
type Shell struct {
	*window.Window
	Engines *engines.Manager
	// OpenRecord shows a record that has no file in a new tab. Its panels begin in the given states.
	OpenRecord func(doc *study.Document, panels map[string]json.RawMessage)
	// OpenFile is the shell's OpenFile for a repertoire. It passes the tab's panels to opened.
	OpenFile func(path string, opened func([]Panel))
	// AddLibraryFolder asks for a folder of games, and shows the library.
	AddLibraryFolder func()
	// FindPosition shows the library's games that reach the position in view.
	FindPosition func()
	// Save saves the record in view.
	Save func()
	// ShowPlay shows the page on which a game is begun.
	ShowPlay func()
	// Practise shows some problems in the practice tab.
	Practise func(practice.Series)
	// GuessMoves has the user guess a record's moves from its cursor on, in a new tab. It suggests the viewer's side.
	GuessMoves func(doc *study.Document, viewer board.Color)
	// Changed is called when a command may have been enabled or disabled.
	Changed func()
}

// Host is what a panel may ask of its screen.
type Host struct {
	*Shell
	Doc     *study.Document
	Pane    *boardpane.Pane
	Dock    *dock.Dock
	Preview *Preview
	// Playing is set while a game is being played in the record. The screen then allows only commands that are InGame.
	Playing bool
	// RowOverlays change the rows of the move list, as the pane's do the board.
	RowOverlays watch.List[func(*record.Node, *movelist.Row)]
	// Redraw shows the record again, after a change in any overlay.
	Redraw func()
	// TabTitle names the record.
	TabTitle func() string
	// ReviewGame begins a review of the record.
	ReviewGame func()
}

// NewHost returns a host whose dock stands beside its pane's board. The screen sets its functions.
func NewHost(shell *Shell, doc *study.Document) *Host {
	h := &Host{Shell: shell, Doc: doc, Pane: boardpane.New(shell), Dock: dock.New(shell)}
	h.Preview, h.Dock.IsLocked = newPreview(h), func() bool { return h.Playing }
	h.Pane.NamePieces(shell.Dispatch, func() bool { return shell.Data.Settings.Get().NamesPieces() })
	return h
}

// Say replaces the line under the board.
func (h *Host) Say(text string) { h.Pane.Say(boardpane.Message{Text: text}) }

// Base gives a panel the methods that most have no use for.
type Base struct{}

// SetVisible implements Panel.
func (Base) SetVisible(bool) {}

// State implements Panel.
func (Base) State() json.RawMessage { return nil }

// IsWorking implements Panel.
func (Base) IsWorking() bool { return false }

// Leave implements Panel.
func (Base) Leave(then func()) { then() }

// TellAdded says how many moves of some lines were new to the record, or that one was cut short.
func TellAdded(moves int, whole bool) string {
	switch {
	case !whole:
		return words.Get("mate.added_part")
	case moves == 0:
		return words.Get("mate.added_none")
	}
	return words.Get("mate.added", moves)
}
