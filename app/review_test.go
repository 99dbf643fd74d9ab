package app

import (
	"testing"

	"fyne.io/fyne/v2"

	"tsugiban/engine/usi/usitest"
)

func TestAMissedMateGoesFromAReviewToPractice(t *testing.T) {
	r := newRig(t)
	fyne.CurrentApp().Clipboard().SetContent("position sfen 4k4/9/8p/4P4/9/9/9/9/4K4 b G 1 moves 5d5c 1c1d 5i5h resign")
	r.menu("menu.paste")
	r.until("the game", func() bool { return len(r.doc().Line()) > 1 })
	r.review()
	r.key(fyne.KeyEnd)
	r.key(fyne.KeyP)
	r.menu("menu.review_practise")
	if err := r.Memory.Sync()(); err != nil {
		t.Fatal(err)
	}

	r = reopen(t)
	r.menu("practice.set.reviews")
	r.until("the problem", r.practising)
	if got := r.sfen(); got != "4k4/9/4P4/8p/9/9/9/9/4K4 b G 1" {
		t.Errorf("practising %s", got)
	}
}

func TestQuittingDuringAReviewAsks(t *testing.T) {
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
