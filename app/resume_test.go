package app

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/store/learner"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio"
)

// resumed starts a window as Run does.
func (r *rig) resumed(paths ...string) *rig {
	r.resume(paths)
	r.t.Cleanup(func() { _ = r.leave() })
	r.until("the earlier tabs", func() bool { return !r.resuming })
	return r
}

// restart ends the window without a question, as SIGTERM does, and starts another.
func (r *rig) restart(meanwhile func(), paths ...string) *rig {
	if r.memory != nil {
		_ = r.memory.Sync()()
	}
	if err := r.leave(); err != nil {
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
	r.open([]string{r.write(name, text)})
	r.awaitTitle(name)
}

func (r *rig) tabNames() string {
	var names []string
	for _, t := range r.tabs {
		if names = append(names, t.name()); t.modified() {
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
	r.practise(learner.OfLength(3))
	r.awaitTitle("Practice: Mate in 3")
	r.menu("menu.next_problem")
	r.menu("menu.sample")
	r.openFile("gone.kif", game)
	r.show(r.tabs[0])
	r.frame.Resize(fyne.NewSize(1000, 700))

	r = r.restart(func() { _ = os.Remove(r.path("gone.kif")) })
	doc := r.current.doc
	if got := r.tabNames(); got != "a.kif, Practice: Mate in 3, Sample game" || r.frame.Canvas().Size() != fyne.NewSize(1000, 700) {
		t.Fatalf("got %s in %v", got, r.frame.Canvas().Size())
	}
	if doc.Node().Move().String() != "8c8d" || len(doc.Line()) != 4 || r.current.Board.Viewer() != board.White {
		t.Errorf("got %+v", doc.Place())
	}
	if !strings.Contains(r.notices.Text(), "gone.kif") || r.dialogs.Current() != nil {
		t.Errorf("got %q and %+v", r.notices.Text(), r.dialogs.Current())
	}

	r = r.restart(nil, r.path("a.kif"), r.write("new.kif", game))
	r.awaitTitle("new.kif")
	r.show(r.tabs[1])
	r.until("the problem", r.practising)
	if _, number := r.current.practice.Playing(); number != 2 || len(r.tabs) != 4 {
		t.Errorf("got problem %d and %s", number, r.tabNames())
	}
}

func TestRecoveredWorkIsWholeAndStillTiedToItsFile(t *testing.T) {
	const csa = "V2.2\nPI\n+\n+7776FU\n"
	r := newRig(t).resumed()
	r.play("56歩")
	r.openFile("a.csa", csa)
	r.play("26歩")
	r.current.doc.SetComment("🙂")
	origin := r.current.doc.Origin()
	r.open([]string{r.write("day.csa", "PI\n+\n+7776FU\n/\nPI\n+\n+2726FU\n")})
	r.answer("day.csa holds 2 games", "Open")
	r.awaitTitle("● day (game 1)")
	r.show(r.tabs[1])
	r.keepNow()
	r.menu("menu.new")

	r = r.restart(nil).restart(nil)
	doc := r.current.doc
	if got := r.tabNames(); got != "New game*, a.csa*, day (game 1)*" || r.dialogs.Current() != nil || !strings.Contains(r.notices.Text(), "a.csa") {
		t.Fatalf("got %s and %q", got, r.notices.Text())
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
		if r.answer(question, "Cancel"); r.content("a.kif") != theirs || !strings.Contains(r.notices.Text(), "Saving will ask") {
			t.Errorf("%s: got %q and %q", question, r.content("a.kif"), r.notices.Text())
		}
	}
}

func TestTheRecoveryFileGoesWithTheChanges(t *testing.T) {
	r := newRig(t).resumed()
	r.openFile("a.kif", game)
	for _, end := range []func(){
		func() { r.current.doc.Undo() },
		func() { r.menu("menu.save") },
		func() { r.menu("menu.close"); r.answer("Save the changes", "Don't save") },
	} {
		r.current.doc.SetComment(r.current.doc.Node().Comment() + "more")
		r.awaitDrafts(1)
		end()
		r.awaitDrafts(0)
		r.until("the save", func() bool { return !r.current.modified() })
	}
}

func TestChangesDiscardedOnQuittingStayGone(t *testing.T) {
	r := newRig(t).resumed()
	r.play("76歩")
	r.openFile("a.kif", game)
	r.play("26歩")
	r.quit()
	r.answer("Save the changes", "Don't save")
	r.answer("Save the changes", "Cancel")
	if r = r.restart(nil); r.tabNames() != "New game*, a.kif*" {
		t.Fatalf("after Cancel: got %s", r.tabNames())
	}
	r.quit()
	r.answer("Save the changes", "Don't save")
	r.answer("Save the changes", "Don't save")
	r.until("the end", func() bool { return r.closed })
	if r = r.restart(nil); r.tabNames() != "a.kif" || r.notices.Text() != "" {
		t.Errorf("got %s and %q", r.tabNames(), r.notices.Text())
	}
}

func TestWritingForRecoveryDoesNotSplitTyping(t *testing.T) {
	r := newRig(t).resumed()
	doc := r.current.doc
	doc.SetComment("a")
	r.awaitDrafts(1)
	doc.SetComment("ab")
	if doc.Undo(); doc.Node().Comment() != "" {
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
	recent := r.recentCommands()
	if len(recent) != 2 || !slices.ContainsFunc(r.menus.commands, func(c command) bool { return c.label == recent[0].label }) {
		t.Fatalf("got %+v", recent)
	}
	recent[0].do()
	r.awaitTitle("a.kif")
	recent[1].do()
	if r.answer("b.kif could not be opened", "OK"); len(r.recentCommands()) != 1 {
		t.Error("a file that has gone is still listed")
	}
	if r.menu("menu.clear_recent"); r.restart(nil).hasRecent() {
		t.Error("the list has come back")
	}
}

func TestRebuildKeepsTheDocuments(t *testing.T) {
	t.Cleanup(func() { words.Use("en") })
	r := newRig(t)
	r.play("76歩")
	r.menu("menu.flip")
	first := r.current
	r.showProgress()
	r.awaitTitle("Progress")
	r.show(first)
	words.Use("ja")
	r.rebuild()
	if r.tabNames() != "新規棋譜*, 成績" || r.current != first || first.Board.Viewer() != board.White {
		t.Fatalf("got %s", r.tabNames())
	}
	if r.menu("toolkit.Undo"); first.modified() || *first.Position() != board.Even.Position() {
		t.Error("the new screen does not follow the document")
	}
}

func TestARestoredPageDoesNotTakeTheFrontLater(t *testing.T) {
	r := newRig(t)
	_ = r.remembered().Sync()()
	practice := r.newPracticeTab()
	r.postponePage(practice, homePage, "")
	r.addLast(practice)
	r.openFile("clicked.kif", game)
	// Reading the progress again ends after the reading that the page began.
	caughtUp := false
	recall(r.window, "", func(context.Context) learner.Overview { return r.memory.Overview() }, func(learner.Overview) { caughtUp = true })
	if r.until("the progress", func() bool { return caughtUp }); r.current == practice {
		t.Fatal("the practice tab came to the front")
	}
	r.show(practice)
	r.until("the page", func() bool { return practice.page.fill == nil })
}
