package app

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"tsugiban/app/internal/background/backgroundtest"
	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/platform/filedialog"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/settings"
	"tsugiban/engine/usi/usitest"
	"tsugiban/tsume/practice"
)

// rig is a shell on the test driver, with the test as its UI thread.
type rig struct {
	*shell
	t      *testing.T
	folder string
	queue  backgroundtest.Queue
	// answers are what the file dialog returns, in turn: names parted by "|".
	answers chan string
	closed  bool
}

func newRig(t *testing.T) *rig {
	t.Setenv("TSUGIBAN_DATA", t.TempDir())
	t.Setenv("FYNE_SCALE", "1")
	return reopen(t)
}

// reopen returns another window with the same data folder.
func reopen(t *testing.T) *rig {
	a := fyne.CurrentApp()
	a.Clipboard().SetContent("")
	r := &rig{t: t, folder: t.TempDir(), queue: backgroundtest.NewQueue(), answers: make(chan string, 4)}
	data, aside := store.Open()
	data.Engines.Change(func(all *store.Engines) { all.AnswersAtOnce = true })
	defaults := settings.SystemDefaults()
	defaults.Apply(data.Settings.Get())
	r.shell = newShell(a.NewWindow(""), r.queue.Dispatch, func(context.Context, filedialog.Request, bool) (paths []string, err error) {
		select {
		case answer := <-r.answers:
			for name := range strings.SplitSeq(answer, "|") {
				paths = append(paths, r.path(name))
			}
		case <-t.Context().Done():
		}
		return paths, nil
	}, data, defaults, false)
	r.Learner.ReplyPause, r.Learner.LinePause = 0, 0
	r.NewBoard()
	r.TellSetAside(aside)
	r.Frame.Resize(usualSize(data))
	r.Frame.SetOnClosed(func() { r.closed = true })
	t.Cleanup(func() {
		_ = r.end()
		if !r.closed {
			r.Frame.Close()
		}
	})
	return r
}

func (r *rig) path(name string) string { return filepath.Join(r.folder, name) }

func (r *rig) write(name, text string) string {
	if err := os.WriteFile(r.path(name), []byte(text), 0o600); err != nil {
		r.t.Fatal(err)
	}
	return r.path(name)
}

func (r *rig) content(name string) string {
	data, _ := os.ReadFile(r.path(name))
	return string(data)
}

func (r *rig) awaitTitle(name string) {
	r.t.Helper()
	r.until(name, func() bool { return r.Frame.Title() == name+" – Tsugiban" })
}

// answer waits for a dialog, presses a button and returns the dialog's text.
func (r *rig) answer(title, button string) (text string) {
	r.t.Helper()
	r.until(title, func() bool { return r.Dialogs.Current() != nil && strings.Contains(r.Dialogs.Current().Title, title) })
	if paragraph, ok := r.Dialogs.Current().Content.(*look.Paragraph); ok {
		text = paragraph.Text()
	}
	for i, choice := range r.Dialogs.Current().Choices {
		if choice.Label == button {
			r.Dialogs.Choose(i)
			return text
		}
	}
	r.t.Fatalf("%s has no button %s", title, button)
	return ""
}

func (r *rig) until(what string, done func() bool) {
	r.t.Helper()
	r.queue.Until(r.t, done, what, r)
}

// String describes the window, for a wait that fails.
func (r *rig) String() string {
	return fmt.Sprintf("the title is %q, the dialog %+v, the message %+v", r.Frame.Title(), r.Dialogs.Current(), r.message())
}

func (r *rig) menu(name string) {
	r.t.Helper()
	c := r.command(name)
	if c.Do == nil {
		r.t.Fatalf("no command %s", name)
	}
	r.menus.run(c)
}

// command returns the zero value if no command of the menus has the name.
func (r *rig) command(name string) command.Command {
	if i := slices.IndexFunc(r.menus.all, func(c command.Command) bool { return c.Name == name }); i >= 0 {
		return r.menus.all[i]
	}
	return command.Command{}
}

func (r *rig) can(name string) bool { return r.command(name).Do != nil && r.command(name).IsEnabled() }

func (r *rig) key(name fyne.KeyName) { r.menus.press(command.Stroke{Key: name}) }

func (r *rig) doc() *study.Document { return recordOf(r.current) }

func recordOf(t *tab) *study.Document { return t.doc().(document.Record).Document }

func (r *rig) sfen() string {
	if shown, ok := r.current.screen.(screen.Board); ok && shown.Position() != nil {
		return shown.Position().SFEN()
	}
	return ""
}

// shown returns the widgets of a type that the user sees.
func shown[W fyne.CanvasObject](r *rig) []W { return shownIn[W](r.Frame.Content()) }

func shownIn[W fyne.CanvasObject](root fyne.CanvasObject) (found []W) {
	var walk func(o fyne.CanvasObject)
	walk = func(o fyne.CanvasObject) {
		if !o.Visible() {
			return
		}
		if w, ok := o.(W); ok {
			found = append(found, w)
		}
		var parts []fyne.CanvasObject
		switch o := o.(type) {
		case *fyne.Container:
			parts = o.Objects
		case fyne.Widget:
			parts = test.WidgetRenderer(o).Objects()
		}
		for _, part := range parts {
			walk(part)
		}
	}
	walk(root)
	return found
}

// sees reports whether a text is part of what the window shows.
func (r *rig) sees(text string) bool {
	return slices.ContainsFunc(shown[*look.Paragraph](r), func(p *look.Paragraph) bool { return strings.Contains(p.Text(), text) }) ||
		slices.ContainsFunc(shown[*canvas.Text](r), func(t *canvas.Text) bool { return strings.Contains(t.Text, text) })
}

func (r *rig) awaitText(text string) {
	r.t.Helper()
	r.until(text, func() bool { return r.sees(text) })
}

// message returns the line under the board.
func (r *rig) message() boardpane.Message {
	for _, line := range shown[interface {
		fyne.CanvasObject
		Message() boardpane.Message
	}](r) {
		return line.Message()
	}
	return boardpane.Message{}
}

// typed types a move, and reports whether it was accepted.
func (r *rig) typed(move string) bool {
	field := shown[*look.Entry](r)[0]
	field.SetText(move)
	field.OnSubmitted(move)
	return field.Text == ""
}

func (r *rig) play(moves ...string) {
	r.t.Helper()
	for _, move := range moves {
		if !r.typed(move) {
			r.t.Fatalf("%s: %s", move, r.message().Text)
		}
	}
}

// copied returns what Copy gives.
func (r *rig) copied() string {
	r.t.Helper()
	clipboard := fyne.CurrentApp().Clipboard()
	clipboard.SetContent("")
	r.menu("menu.copy_record")
	r.until("the copy", func() bool { return clipboard.Content() != "" })
	return clipboard.Content()
}

func (r *rig) practising() bool { return r.can("menu.hint") }

func (r *rig) practise(length int) { r.PractiseSet(practice.OfLength(length)) }

// tapInPractice taps a button on the first page of practice.
func (r *rig) tapInPractice(label string) {
	r.t.Helper()
	r.menu("menu.practice_home")
	r.awaitText(label)
	r.tap(label)
}

func (r *rig) review() {
	r.t.Helper()
	r.menu("menu.review_game")
	r.until("the review", func() bool { return !r.current.screen.IsWorking() })
}

func TestMain(m *testing.M) {
	usitest.ServeIfEngine()
	test.NewApp() // One for each test would read the fonts again.
	m.Run()
}

func (r *rig) tap(label string) {
	r.t.Helper()
	r.tapButton(func(text string) bool { return text == label })
}

// tapButton taps the first button with a fitting label.
func (r *rig) tapButton(fits func(label string) bool) {
	r.t.Helper()
	var labels []string
	for _, b := range shown[*look.Button](r) {
		if fits(b.Text) {
			test.Tap(b)
			return
		}
		labels = append(labels, b.Text)
	}
	r.t.Fatalf("the button is not among %q", labels)
}
