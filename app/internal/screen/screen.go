// Package screen says what fills a tab. Each screen is a folder under this one,
// and a line in the shell's list of screens.
package screen

import (
	"fyne.io/fyne/v2"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/engines"
	"tsugiban/app/internal/ui/window"
	"tsugiban/board"
	"tsugiban/docs"
	"tsugiban/engine/plan"
	"tsugiban/kifio/library"
	"tsugiban/tsume/practice"
)

// Screen is all that the shell knows of a tab's content.
type Screen interface {
	Content() fyne.CanvasObject
	Title() string
	// Commands returns those that the menus hold while the screen is in view.
	Commands() []command.Group
	// HelpTopic returns the page of the manual that tells of what is in view.
	HelpTopic() docs.Topic
	// Document returns what the screen saves, or nil.
	Document() document.Document
	// Say tells the user what has just happened.
	Say(boardpane.Message)
	SetVisible(visible bool)
	// Rebuild makes the widgets again, after a change of settings.
	Rebuild()
	// State returns what Kind.Open needs beside the document. Without a kind the tab does not come back.
	State() recovery.Tab
	// IsWorking reports whether something is under way that new content would cut short.
	IsWorking() bool
	// Leave calls then if the tab may close, asking the user first if need be. The shell asks about saving.
	Leave(then func())
	// Close ends the screen's work for good. It draws nothing, and leaves State as it was.
	Close()
}

// Kind is one kind of screen. All but Commands may be left out.
type Kind struct {
	// Open returns a screen for a state whose kind is Name, or nil if it cannot
	// come back. The document is nil unless the state had one.
	Name recovery.Kind
	Open func(*Host, recovery.Tab, document.Document) Screen
	// Commands returns those that are there whichever screen is in view.
	Commands func(*Host) []command.Group
}

// Host is what a screen may ask of the window.
type Host struct {
	*window.Window
	Shell
	Engines *engines.Manager
}

// Shell holds the tabs and the menus.
type Shell interface {
	// Screens returns those of all tabs: the one in view, and then as they were last in view.
	Screens() []Screen
	// Show brings a screen to the front, in a new tab if it has none.
	Show(Screen)
	// Open shows a document in a new tab.
	Open(document.Document, recovery.Tab)
	// Remove closes a screen's tab without asking.
	Remove(Screen)
	// Changed is called when a title, a document or what is enabled may have changed.
	Changed()

	// OpenFiles opens what the user has asked for: records, pictures, books or folders.
	OpenFiles(paths []string)
	// OpenFile shows one game for a screen. Unlike OpenFiles, it leaves the recent files as they are.
	OpenFile(File)
	// OpenText opens pasted text in a new tab.
	OpenText(document.Reading)
	// OpenPicture opens the position in a pasted picture in the editor.
	OpenPicture(data []byte)
	// ChooseAndOpen asks for files, and opens them.
	ChooseAndOpen()
	// RecentFiles returns a menu of the files last used.
	RecentFiles() command.Command
	// Save saves the document in view.
	Save()
	// KeepGame puts the record in view among the user's games, where it saves itself.
	KeepGame()
	ShowSettings()
	// ChangeSettings shows the effect of an edit at once, and saves it.
	ChangeSettings(edit func(*store.Settings))
	// NewBoard, PasteRecord and OpenSample each show a record in a new tab.
	NewBoard()
	PasteRecord()
	OpenSample()

	// These lead from one screen to another, since no screen imports another.
	ShowHome()
	ShowPlay()
	PlayAgainst(plan.Plan)
	ShowLibrary()
	ShowWeaknesses()
	AddLibraryFolder()
	FindPosition()
	ShowPractice()
	PractiseSet(practice.Set)
	ShowVariantLessons()
	MakeRepertoire()
	Practise(practice.Series)
	GuessMoves(doc *study.Document, viewer board.Color)
}

// File is a request to show a game in its file's tab, or else in a new one.
type File struct {
	// Sources are the places that hold the game. The first that can be read is used.
	Sources []library.Source
	// Flipped turns the board of a new tab round, as also happens if the user played White.
	Flipped bool
	// Browsing is set for a game of a list. If that opens as a copy, the copy is
	// named after the game, and can be closed without a question.
	Browsing bool
	// Opened, if set, is called with the record's screen if the whole game could be read.
	Opened func(Screen)
}

// Find returns the screen of a type that was last in view.
func Find[S any](shell Shell) (found S, ok bool) {
	for _, s := range shell.Screens() {
		found, ok = s.(S)
		if ok {
			break
		}
	}
	return found, ok
}

// Base gives a screen the methods that it has no use for.
type Base struct{}

// Document implements Screen.
func (Base) Document() document.Document { return nil }

// SetVisible implements Screen.
func (Base) SetVisible(bool) {}

// State implements Screen.
func (Base) State() recovery.Tab { return recovery.Tab{} }

// IsWorking implements Screen.
func (Base) IsWorking() bool { return false }

// Leave implements Screen.
func (Base) Leave(then func()) { then() }

// Close implements Screen.
func (Base) Close() {}
