package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/words"
	"tsugiban/tsume"
	"tsugiban/tsume/progress"
)

const (
	mateIn1 = "4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1"
	mateIn3 = "7k1/5B3/6+P2/9/9/9/9/9/9 b S2rb4g3s4n4l17p 1"
	noMate  = "4k4/9/9/9/9/9/9/9/9 b G2r2b3g4s4n4l18p 1"
)

func (r *rig) awaitProblem(sfen string) {
	r.t.Helper()
	r.until(sfen, func() bool { return r.practising() && r.sfen() == sfen })
}

// check plays a check, and waits for its verdict.
func (r *rig) check(move string) {
	r.t.Helper()
	r.play(move)
	r.until(move, func() bool { return !r.sees(words.Get("practice.thinking.detail")) })
}

func (r *rig) about() string { return document.ReadText(r.copied()).Record.Root().Comment() }

func (r *rig) quitAndReopen() *rig {
	r.quit()
	r.until("the window to close", func() bool { return r.closed })
	_ = r.end()
	return reopen(r.t)
}

func TestAFolderIsPractisedAndResumed(t *testing.T) {
	r := newRig(t)
	r.write("1.kif", "shopping")
	r.write("2.sfen", mateIn1)
	r.write("3.sfen", noMate)
	r.write("10.sfen", mateIn3)
	folder := r.folder
	r.answers <- ""
	r.tapInPractice("A folder...")
	r.awaitProblem(mateIn1)
	if !strings.HasPrefix(r.message().Text, "Skipped 1.kif.") {
		t.Errorf("got %+v", r.message())
	}
	r.check("G*5b")
	r.key(fyne.KeyReturn)
	r.awaitProblem(mateIn3)
	if r.message().Text != "Skipped 3.sfen. It is proved to have no mate (不詰)." {
		t.Errorf("got %+v", r.message())
	}
	r.tap("2 skipped")
	r.answer("Skipped in", "OK")
	r.check("S*1b")

	r = r.quitAndReopen()
	if err := os.Rename(filepath.Join(folder, "2.sfen"), filepath.Join(folder, "9.sfen")); err != nil {
		t.Fatal(err)
	}
	r.menu("menu.practice_home")
	r.awaitTitle("Practice")
	r.tapTile("Continue")
	r.awaitProblem(mateIn3)
	if r.about() != "10.sfen\nFailed 1 · Back tomorrow" {
		t.Errorf("got %q", r.about())
	}
	r.key(fyne.KeyP)
	r.awaitProblem(mateIn1)
	if !strings.HasPrefix(r.about(), "9.sfen\nSolved 1") {
		t.Errorf("got %q", r.about())
	}
}

func TestNothingToPlayIsExplained(t *testing.T) {
	r := newRig(t)
	r.OpenFiles([]string{r.folder})
	r.answer("holds no problem", "OK")
	r.answers <- "a.kif"
	r.write("a.kif", "shopping")
	r.tapInPractice("A file...")
	r.answer("a.kif could not be opened", "OK")
	if r.practising() || !r.sees("A file...") {
		t.Error("an empty exercise has opened")
	}
}

func TestYesterdaysFailureIsReviewed(t *testing.T) {
	r := newRig(t)
	folder := r.Data.Folder
	problem := tsume.Bundled(1)[0]
	earlier := progress.New(store.ProgressFolder(folder), func() time.Time { return time.Now().AddDate(0, 0, -1) })
	earlier.Record(problem, progress.Failed, time.Second)
	if _, err := earlier.Sync(); err != nil {
		t.Fatal(err)
	}
	r.menu("practice.set.reviews")
	r.awaitProblem(problem.Start().SFEN())
	r.check(problem.Solution()[0].String())
	if r.Learner.Progress.Snapshot().Due != 0 || r.Learner.Progress.Standing(problem).Solved != 1 {
		t.Errorf("got %+v", r.Learner.Progress.Standing(problem))
	}
}

func TestTheReviewStepsAndOpensAsARecord(t *testing.T) {
	r := newRig(t)
	r.OpenFiles([]string{r.write("a.sfen", mateIn3)})
	r.awaitTitle("a.sfen")
	r.menu("menu.practise_here")
	r.awaitTitle("Practice: a.sfen")
	r.key(fyne.KeyV)
	if r.can("menu.open_review") {
		t.Fatal("the review gives the answer away")
	}
	r.check("4b3a+")
	r.check("S*3b")
	r.key(fyne.KeyV)
	r.key(fyne.KeyO)
	r.awaitTitle("Solution")
	if len(r.doc().Line()[1].Children()) != 3 {
		t.Error("the record lacks the other defences")
	}
	r.tap("Practice")
	r.key(fyne.KeyLeft)
	r.menus.press(command.Shift(fyne.KeyDown)[0])
	if r.message().Lead != "△１一玉" {
		t.Errorf("got %+v", r.message())
	}
	r.key(fyne.KeyR)
	if r.can("menu.open_review") || r.sfen() != mateIn3 {
		t.Error("R must start again")
	}
}

func TestAPageHasOnlyItsOwnKeys(t *testing.T) {
	r := newRig(t)
	r.menu("menu.progress")
	r.awaitTitle("Progress")
	for _, key := range []string{"toolkit.Undo", "menu.copy_record", "menu.type_move", "menu.hint", "menu.next_problem", "menu.next"} {
		if r.can(key) {
			t.Errorf("%s is enabled", key)
		}
	}
	r.key(fyne.KeyReturn)
	r.awaitTitle("Practice")
	r.key("3")
	r.awaitProblem(firstOffered(3).Start().SFEN())
}

func TestDamagedSettingsAreReported(t *testing.T) {
	first := newRig(t)
	t.Setenv("TSUGIBAN_DATA", first.folder)
	first.write("settings.json", "{")
	if text := reopen(t).answer("A stored file could not be read", "OK"); !strings.Contains(text, first.folder) {
		t.Errorf("got %s", text)
	}
}

func TestUnsavedProgressIsNotLostUnasked(t *testing.T) {
	t.Setenv("TSUGIBAN_DATA", newRig(t).write("not a folder", ""))
	r := reopen(t)
	r.practise(1)
	r.answer("Your progress could not be saved", "OK")
	r.awaitTitle("Practice: Mate in 1")
	r.quit()
	r.answer("Your progress could not be saved", "Quit anyway")
	if !r.closed {
		t.Error("the window is still open")
	}
}
