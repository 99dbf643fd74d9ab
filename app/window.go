package app

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/study"
	enginepanel "tsugiban/app/internal/panel/engine"
	"tsugiban/app/internal/platform/filedialog"
	"tsugiban/app/internal/screen/editor"
	"tsugiban/app/internal/screen/practice"
	studyscreen "tsugiban/app/internal/screen/study"
	variantscreen "tsugiban/app/internal/screen/variant"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/store/learner"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/app/internal/ui/desk"
	"tsugiban/app/internal/ui/engines"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/notice"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/ui/tabstrip"
	"tsugiban/app/internal/words"
	"tsugiban/board"
)

// chooser shows a file dialog; it is filedialog.Choose outside tests.
type chooser func(context.Context, filedialog.Request) (string, error)

// window holds the tabs, and all that acts on more than one screen.
type window struct {
	frame    fyne.Window
	dispatch background.Dispatcher
	choose   chooser
	dialogs  *prompt.Host
	strip    *tabstrip.Strip
	notices  *notice.Bar
	stage    *fyne.Container
	menus    *menus
	engines  *engines.Manager
	// runningEngines counts those of the engine panels.
	runningEngines sync.WaitGroup
	// editor, while it is open, covers the tabs.
	editor *editor.Editor

	// tabs is never empty, and holds current.
	tabs    []*tab
	current *tab
	// folder is where the last file was opened or saved.
	folder string
	// lastWrite is closed when the latest save has reached the disk.
	lastWrite chan struct{}
	// lastStudied is the study tab that was in view last; it may have been closed.
	lastStudied *tab
	settings    preferences
	// memory is nil until the first practice or change of settings.
	memory *learner.Memory

	habits    *store.File[store.Window]
	notedSize fyne.Size
	// keeper is nil until resume, and without a data folder.
	keeper *recovery.Keeper
	// frontID is the tab last in view of those that come back, which a blank one does not.
	frontID string
	// resuming is set until the earlier tabs are back; files to open wait meanwhile.
	resuming     bool
	waitingPaths []string
}

// tab is a study screen with its document, a practice screen or a variant screen.
type tab struct {
	// Desk is nil in a variant's tab, which has no standard board.
	*desk.Desk
	// work is what the tab saves, if anything.
	work     document
	study    *studyscreen.Screen
	engine   *enginepanel.Panel
	doc      *study.Document
	practice *practice.Screen
	variant  *variantscreen.Screen
	// page, if set, is shown in place of the practice screen.
	page *page
	// label names a tab that has no file.
	label string
	// id names the tab in the data folder, once it has been there.
	id string
	// toldOf is the state of the file, changed by another program, that the user knows of.
	toldOf *study.Stamp
	// discarded is set as the window closes, if the user has let the changes go.
	discarded bool
}

func newWindow(frame fyne.Window, dispatch background.Dispatcher, choose chooser) *window {
	w := &window{frame: frame, dispatch: dispatch, choose: choose, dialogs: prompt.NewHost(frame.Canvas()), stage: container.NewStack()}
	settingsNotice, habitsNotice := w.loadSettings(), w.readHabits()
	look.WhileFontsLoad(func() {
		frame.SetPadded(false)
		frame.Resize(w.usualSize())
		frame.Show()
	})
	learner.TellOfSettings(settingsNotice, w.dialogs.Tell)
	w.strip = tabstrip.New(
		func(i int) { w.show(w.tabs[i]) }, func(i int) { w.closeTab(w.tabs[i]) }, func() { w.newGame(board.Even) })
	w.tellAside(habitsNotice)
	w.loadEngines()
	w.menus, w.notices = newMenus(w), notice.Above(w.stage)
	frame.SetContent(w.watchingSize(w.strip.Above(w.notices.Content())))
	frame.SetMainMenu(w.menus.main)
	frame.SetMaster()
	frame.SetCloseIntercept(w.quit)
	frame.SetOnDropped(func(_ fyne.Position, items []fyne.URI) { w.openDropped(items) })
	frame.Canvas().SetOnTypedKey(w.typedKey)
	frame.Canvas().SetOnTypedRune(w.typedRune)
	w.newGame(board.Even)
	return w
}

func (t *tab) name() string {
	if t.path() != "" {
		return filepath.Base(t.path())
	}
	return t.label
}

// path returns the file that the tab is tied to, or "".
func (t *tab) path() string {
	if t.work == nil {
		return ""
	}
	return t.work.Origin().Path
}

func (t *tab) modified() bool { return t.work != nil && t.work.Modified() }

func (t *tab) reviewing() bool { return t.study != nil && t.study.Review.Running() }

func (t *tab) engineOpen() bool { return t.engine != nil && t.engine.IsOpen() }

func (t *tab) frame() *desk.Frame {
	if t.variant != nil {
		return t.variant.Frame
	}
	return t.Frame
}

// Say replaces the line under the board, whichever board that is.
func (t *tab) Say(message desk.Message) {
	if t.variant != nil {
		t.variant.Say(message)
	} else {
		t.Desk.Say(message)
	}
}

func (t *tab) step(plies int) {
	if t.variant != nil {
		t.variant.Step(plies)
	} else {
		t.cursor().Step(plies)
	}
}

// cursor is what the keys that step through a line act on.
type cursor interface {
	Step(plies int)
	StepVariation(places int)
	ReturnToMainLine()
}

func (t *tab) cursor() cursor {
	if t.practice != nil {
		return t.practice
	}
	if t.previewing() {
		return t.engine
	}
	return t.doc
}

// stop ends the tab's searches, before it goes.
func (t *tab) stop() {
	if t.variant != nil {
		t.variant.Stop()
		return
	}
	if t.practice != nil {
		t.practice.Stop()
	} else {
		t.study.Dock.Close()
	}
}

func (w *window) studyTab(doc *study.Document) *tab {
	t := &tab{doc: doc, work: recordDocument{doc}}
	w.furnish(t)
	return t
}

// furnish gives a study tab its widgets and its label.
func (w *window) furnish(t *tab) {
	doc := t.doc
	screen := studyscreen.New(doc, w.dialogs, w.dispatch, w.newWelcome())
	doc.Watch(w.refresh)
	screen.Mate.Watch(w.menus.refresh)
	screen.Review.Queue = w.queueProblem
	t.Desk, t.study, t.label = screen.Desk, screen, cmp.Or(doc.Origin().Name, words.Get("tab.untitled"))
	w.dockEngine(t)
}

// add shows a new tab, in place of the current one if that is blank.
func (w *window) add(t *tab) {
	w.dropBlank()
	w.addLast(t)
}

// dropBlank removes the current tab if it is blank. Another must then be shown.
func (w *window) dropBlank() (dropped bool) {
	i := slices.Index(w.tabs, w.current)
	if i < 0 || w.current.doc == nil || !w.current.doc.IsBlank() {
		return false
	}
	w.current.stop()
	w.tabs = slices.Delete(w.tabs, i, i+1)
	return true
}

// number adds a number to the tab's label if another has taken it.
func (t *tab) number(others []*tab) {
	label := t.label
	for n := 2; slices.ContainsFunc(others, func(other *tab) bool { return other.name() == t.label }); n++ {
		t.label = fmt.Sprint(label, " ", n)
	}
}

// addLast shows a new tab after the others.
func (w *window) addLast(t *tab) {
	t.number(w.tabs)
	w.tabs = append(w.tabs, t)
	w.show(t)
}

func (w *window) show(t *tab) {
	w.frame.Canvas().Unfocus()
	if w.current, w.stage.Objects = t, []fyne.CanvasObject{t.frame().Content()}; t.page != nil {
		w.stage.Objects[0] = t.page.content
	}
	if t.doc != nil {
		w.lastStudied = t
	}
	for _, other := range w.tabs {
		if other.practice != nil {
			other.practice.SetVisible(w.practising())
		}
	}
	w.pauseHiddenEngines()
	w.stage.Refresh()
	w.refresh()
	if p := t.page; p != nil && p.fill != nil {
		p.fill()
	}
	w.checkFile()
}

// stepTab shows the next tab, or with -1 the previous one.
func (w *window) stepTab(places int) {
	w.show(w.tabs[(slices.Index(w.tabs, w.current)+places+len(w.tabs))%len(w.tabs)])
}

// refresh brings the title, the tabs and the menus up to date.
func (w *window) refresh() {
	labels := make([]tabstrip.Label, len(w.tabs))
	for i, t := range w.tabs {
		labels[i] = tabstrip.Label{Name: t.name(), Modified: t.modified(), Current: t == w.current}
	}
	w.strip.Set(labels)
	title := w.current.name() + " – " + appName
	if w.current.modified() {
		title = "● " + title
	}
	if title != w.frame.Title() {
		w.frame.SetTitle(title)
	}
	w.menus.refresh()
}

func (w *window) say(text string) { w.current.Say(desk.Message{Text: text}) }
