package app

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/store"
	"tsugiban/board"
	"tsugiban/engine/usi/usitest"
	"tsugiban/tsume"
	"tsugiban/tsume/progress"
)

func TestAMissedMateGoesFromAReviewToPractice(t *testing.T) {
	r := newRig(t)
	fyne.CurrentApp().Clipboard().SetContent("position sfen 4k4/9/8p/4P4/9/9/9/9/4K4 b G 1 moves 5d5c 1c1d 5i5h resign")
	r.menu("menu.paste")
	r.until("the game", func() bool { return len(r.doc().Line()) > 1 })
	r.review()
	r.tap("Try again")
	r.until("the mate", r.practising)
	if err := r.SyncProgress()(); err != nil {
		t.Fatal(err)
	}

	r = reopen(t)
	_ = r.SyncProgress()()
	isTheMate := func(p *tsume.Problem) bool {
		return p.Start().SFEN() == "4k4/9/4P4/8p/9/9/9/9/4K4 b G 1" && p.Played() == board.NoMove
	}
	if due := r.Learner.Progress.Reviews(); !slices.ContainsFunc(due, isTheMate) {
		t.Errorf("%d other problems are due", len(due))
	}
}

func TestQuittingWithoutRecoveryDuringAReviewAsks(t *testing.T) {
	r := newRig(t)
	path, args := usitest.Script{"isready": {"!hang"}}.Command()
	r.addEngine("Mock", path, args...)
	r.openFile("a.kif", game)
	r.menu("menu.review_game")
	r.Dialogs.TypedKey(fyne.KeyReturn)
	r.quit()
	r.answer("a.kif is still being reviewed", "Cancel")
	if r.closed || !r.current.screen.IsWorking() {
		t.Fatal("Cancel must leave the review running")
	}
	r.quit()
	r.answer("a.kif is still being reviewed", "Stop the review")
	r.until("the end", func() bool { return r.closed })
}

func TestAMistakeOfTheUsersIsTriedAgainAndComesBack(t *testing.T) {
	r := newRig(t)
	r.ChangeSettings(func(s *store.Settings) { s.Names = []string{"乙"} })
	r.openFile("a.kif", "先手：甲\n後手：乙\n1 ７六歩(77)\n2 ３四歩(33)\n3 ６六歩(67)\n4 ６六角(22)\n5 同　角(88)\n")
	if !r.current.screen.State().Flipped {
		t.Error("the game is not seen from the user's side")
	}
	r.review()
	r.tap("Try again")
	r.until("the position", r.practising)
	position := r.sfen()
	if !r.sees("甲 – 乙, move 4") || r.message().Lead != "▲６六歩" {
		t.Errorf("the game and the move before are not told: %+v", r.message())
	}
	r.play("66角")
	r.awaitText("That was the game's move")
	if !r.sees("▲同角 wins a bishop.") || r.message().Lead != "▲同角" {
		t.Errorf("the answer is %+v", r.message())
	}
	r.key(fyne.KeyBackspace)
	r.play("84歩")
	r.awaitText("Right")
	_ = r.end()
	tomorrow := progress.New(store.ProgressFolder(r.Data.Folder), func() time.Time { return time.Now().AddDate(0, 0, 1) })
	if _, err := tomorrow.Sync(); err != nil {
		t.Fatal(err)
	}
	if due := tomorrow.Reviews(); len(due) != 1 || due[0].Start().SFEN()[:60] != position[:60] || due[0].Played().String() != "2b6f" {
		t.Errorf("due tomorrow: %v", due)
	} else if o := due[0].Origin(); o.Game != "甲 – 乙" || o.Number != 4 || o.Previous.String() != "6g6f" {
		t.Errorf("it comes back from %+v", o)
	}
}

func TestAMissedMateIsExplainedOnceItIsPlayed(t *testing.T) {
	r := newRig(t)
	r.ChangeSettings(func(s *store.Settings) { s.Names = []string{"甲"} })
	r.openFile("a.csa", "N+甲\nN-乙\nP+59OU53FU00KI\nP-51OU13FU\n-\n-1314FU\n+5958OU\n%TORYO\n")
	r.review()
	r.tap("Try again")
	r.until("the mate", r.practising)
	if lead := r.message().Lead; lead != "△１四歩" {
		t.Errorf("the move before is %q", lead)
	}
	r.play("52金")
	r.awaitText("The game missed this mate, which begins with ▲５二金. Gold on the head")
}
