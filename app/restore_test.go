package app

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tsugiban/app/internal/screen"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/store"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/app/internal/words"
	"tsugiban/kifio"
)

// resumed starts a window as Run does.
func (r *rig) resumed(paths ...string) *rig {
	r.restorer.start(paths, false)
	r.until("the earlier tabs", func() bool { return !r.restorer.restoring })
	return r
}

// restart ends the window without a question, as SIGTERM does, and starts another.
func (r *rig) restart(meanwhile func(), paths ...string) *rig {
	if err := r.end(); err != nil {
		r.t.Fatal(err)
	}
	if meanwhile != nil {
		meanwhile()
	}
	next := reopen(r.t)
	next.folder = r.folder
	return next.resumed(paths...)
}

func (r *rig) openFile(name, text string) {
	r.OpenFiles([]string{r.write(name, text)})
	r.awaitTitle(name)
}

func (r *rig) tabNames() string {
	var names []string
	for _, t := range slices.Concat(r.tabs, without(r.places[screen.Home+1:], nil)) {
		names = append(names, t.name())
		if t.modified() {
			names[len(names)-1] += "*"
		}
	}
	return strings.Join(names, ", ")
}

func (r *rig) awaitDrafts(count int) {
	r.t.Helper()
	r.until("the recovery files", func() bool {
		drafts, _ := filepath.Glob(filepath.Join(os.Getenv("TSUGIBAN_DATA"), "recovery", "*", "*.recovery"))
		return len(drafts) == count
	})
}

func TestTabsPlacesAndSizeComeBack(t *testing.T) {
	r := newRig(t).resumed()
	r.openFile("a.kif", game+"変化：2手\n2 ８四歩(83)\n3 ２六歩(27)\n")
	r.play("76歩", "84歩")
	r.menu("menu.flip")
	r.practise(3)
	r.awaitTitle("Practice: Mate in 3")
	r.menu("menu.next_problem")
	r.menu("menu.sample")
	r.openFile("gone.kif", game)
	r.show(r.tabs[0])
	r.Frame.Resize(fyne.NewSize(1000, 700))

	r = r.restart(func() { _ = os.Remove(r.path("gone.kif")) })
	doc := r.doc()
	if got := r.tabNames(); got != "a.kif, Sample game, Practice: Mate in 3" || r.Frame.Canvas().Size() != fyne.NewSize(1000, 700) {
		t.Fatalf("got %s in %v", got, r.Frame.Canvas().Size())
	}
	if doc.Node().Move().String() != "8c8d" || len(doc.Line()) != 4 || !r.current.screen.State().Flipped {
		t.Errorf("got %+v", doc.Place())
	}
	if !strings.Contains(r.Notices.Text(), "gone.kif") || r.Dialogs.Current() != nil {
		t.Errorf("got %q and %+v", r.Notices.Text(), r.Dialogs.Current())
	}

	r = r.restart(nil, r.path("a.kif"), r.write("new.kif", game))
	r.awaitTitle("new.kif")
	r.tap("Practice")
	r.until("the problem", r.practising)
	if !r.sees("2 / 1000") || len(r.tabs) != 3 {
		t.Errorf("got %s", r.tabNames())
	}
}

func TestRecoveredWorkIsWholeAndStillTiedToItsFile(t *testing.T) {
	const csa = "V2.2\nPI\n+\n+7776FU\n"
	r := newRig(t).resumed()
	r.play("56歩")
	r.openFile("a.csa", csa)
	r.play("26歩")
	r.doc().SetComment("🙂")
	origin := r.doc().Origin()
	r.OpenFiles([]string{r.write("day.csa", "PI\n+\n+7776FU\n/\nPI\n+\n+2726FU\n")})
	r.answer("day.csa holds 2 games", "Open")
	r.awaitTitle("● day (game 1)")
	r.show(r.tabs[1])
	r.restorer.keepNow()
	r.menu("menu.new")

	r = r.restart(nil).restart(nil)
	doc := r.doc()
	if got := r.tabNames(); got != "New game*, a.csa*, day (game 1)*" || r.Dialogs.Current() != nil || !strings.Contains(r.Notices.Text(), "a.csa") {
		t.Fatalf("got %s and %q", got, r.Notices.Text())
	}
	if got := doc.Origin(); doc.Node().Index() != 1 || doc.Node().Comment() != "🙂" || got.Type.Format != kifio.CSA || got.Stamp != origin.Stamp || r.content("a.csa") != csa {
		t.Errorf("got %+v at %+v", got, doc.Place())
	}
	if r.tabs[2].path() != "" {
		t.Error("one game could be saved over the file of several")
	}
}

func TestRecoveredWorkAsksAboutAFileThatHasChanged(t *testing.T) {
	for question, change := range map[string]func(*rig){
		"changed by another program": func(r *rig) { r.write("a.kif", game+"*theirs") },
		"is no longer there":         func(r *rig) { _ = os.Remove(r.path("a.kif")) },
	} {
		r := newRig(t).resumed()
		r.openFile("a.kif", game)
		r.play("26歩")
		r = r.restart(func() { change(r) })
		theirs := r.content("a.kif")
		r.menu("menu.save")
		r.answer(question, "Cancel")
		if r.content("a.kif") != theirs || !strings.Contains(r.Notices.Text(), "Saving will ask") {
			t.Errorf("%s: got %q and %q", question, r.content("a.kif"), r.Notices.Text())
		}
	}
}

func TestTheRecoveryFileGoesWithTheChanges(t *testing.T) {
	r := newRig(t).resumed()
	r.openFile("a.kif", game)
	for _, end := range []func(){
		func() { r.doc().Undo() },
		func() { r.menu("menu.save") },
		func() { r.menu("menu.close"); r.answer("Save the changes", "Don't save") },
	} {
		r.doc().SetComment(r.doc().Node().Comment() + "more")
		r.awaitDrafts(1)
		end()
		r.awaitDrafts(0)
		r.until("the save", func() bool { return !r.current.modified() })
	}
}

func TestQuittingAsksNothingAndUnsavedTabsComeBack(t *testing.T) {
	r := newRig(t).resumed()
	r.menu("menu.new")
	r.play("76歩")
	r.openFile("a.kif", game)
	r.play("26歩")
	r.quit()
	r.until("the end", func() bool { return r.closed })
	r = r.restart(nil)
	if !strings.HasSuffix(r.tabNames(), "New game*, a.kif*") || r.content("a.kif") != game {
		t.Fatalf("got %s", r.tabNames())
	}
	r.closeTab(r.current)
	r.answer("Save the changes", "Don't save")
	if r = r.restart(nil); !strings.HasSuffix(r.tabNames(), "New game*") {
		t.Errorf("got %s", r.tabNames())
	}
}

func TestQuittingAsksIfTheTabsCannotBeStored(t *testing.T) {
	r := newRig(t)
	if err := os.WriteFile(filepath.Join(r.Data.Folder, "recovery"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	r.resumed().openFile("a.kif", game)
	r.play("26歩")
	r.quit()
	r.answer("Save the changes", "Cancel")
	if r.closed {
		t.Fatal("the window has closed")
	}
	r.quit()
	r.answer("Save the changes", "Don't save")
	r.until("the end", func() bool { return r.closed })
}

func TestWritingForRecoveryDoesNotSplitTyping(t *testing.T) {
	r := newRig(t).resumed()
	doc := r.doc()
	doc.SetComment("a")
	r.awaitDrafts(1)
	doc.SetComment("ab")
	doc.Undo()
	if doc.Node().Comment() != "" {
		t.Errorf("got %q", doc.Node().Comment())
	}
}

func TestRecentFiles(t *testing.T) {
	r := newRig(t).resumed()
	for _, name := range []string{"a.kif", "b.kif", "a.kif"} {
		r.openFile(name, game)
		r.menu("menu.close")
	}
	r = r.restart(func() { _ = os.Remove(r.path("b.kif")) })
	recent := r.command("menu.recent").Children
	if len(recent) != 4 || !strings.HasPrefix(recent[0].Label, "a.kif") {
		t.Fatalf("got %+v", recent)
	}
	recent[0].Do()
	r.awaitTitle("a.kif")
	recent[1].Do()
	r.answer("b.kif could not be opened", "OK")
	if len(r.command("menu.recent").Children) != 3 {
		t.Error("a file that has gone is still listed")
	}
	r.menu("menu.clear_recent")
	if len(r.restart(nil).recent.paths()) > 0 {
		t.Error("the list has come back")
	}
}

func TestAChangeOfLanguageKeepsDocumentsPanelsAndResults(t *testing.T) {
	t.Cleanup(forgetSettings)
	r := newRig(t)
	r.openFile("a.sfen", mateIn3)
	r.menu("menu.flip")
	r.menu("menu.search_mate")
	r.awaitText("Mate in 3")
	first := r.current
	r.menu("menu.practise_here")
	r.awaitProblem(mateIn3)
	r.check("4b3a+")
	attempt, sfen := r.current, r.sfen()
	r.menu("menu.new")
	r.play("76歩")
	r.ChangeSettings(func(s *store.Settings) { s.Language = "ja" })
	if r.tabNames() != "a.sfen, 新規棋譜*, "+words.Get("tab.practice", "a.sfen") {
		t.Fatalf("got %s", r.tabNames())
	}
	r.menu("toolkit.Undo")
	if r.current.modified() || r.sees("７六歩") {
		t.Error("the new widgets do not follow the document")
	}
	r.show(first)
	if !r.sees("3手詰") || !r.sees("３一角成") || !first.screen.State().Flipped {
		t.Error("the mate has gone")
	}
	r.show(attempt)
	if r.sfen() != sfen || !r.sees(words.Get("practice.best")) {
		t.Error("the attempt has gone")
	}
}

func TestARestoredPageDoesNotTakeTheFrontLater(t *testing.T) {
	r := newRig(t)
	r.openFile("clicked.kif", game)
	clicked := r.current
	r.Show(r.newScreen(recovery.Tab{Kind: recovery.Practice}, nil))
	page := r.current.screen.Content().(*fyne.Container)
	r.show(clicked)
	r.until("the page", func() bool { return len(page.Objects) > 0 })
	if r.current != clicked {
		t.Error("the practice tab came to the front")
	}
}
