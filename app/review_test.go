package app

import (
	"context"
	"testing"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/panel/review"
	"tsugiban/engine/usi"
)

func TestAMissedMateGoesFromAReviewToPractice(t *testing.T) {
	r := newRig(t)
	fyne.CurrentApp().Clipboard().SetContent("position sfen 4k4/9/8p/4P4/9/9/9/9/4K4 b G 1 moves 5d5c 1c1d 5i5h resign")
	r.paste()
	r.until("the game", func() bool { return len(r.current.doc.Line()) > 1 })
	r.menu("menu.review_game")
	r.until("the review", func() bool { return !r.current.study.Review.Running() })
	r.key(fyne.KeyEnd)
	r.key(fyne.KeyP)
	r.menu("menu.review_practise")
	if err := r.remembered().Sync()(); err != nil {
		t.Fatal(err)
	}

	r = reopen(t)
	r.menu("practice.set.reviews")
	r.until("the problem", r.practising)
	if got := r.current.Position().SFEN(); got != "4k4/9/4P4/8p/9/9/9/9/4K4 b G 1" {
		t.Errorf("practising %s", got)
	}
}

func TestQuittingDuringAReviewAsks(t *testing.T) {
	r := newRig(t)
	r.open([]string{r.write("a.usi", "position sfen 4k4/9/8p/4P4/9/9/9/9/4K4 b G 1 moves 5d5c 1c1d 5i5h")})
	r.awaitTitle("a.usi")
	r.current.study.Review.Start(review.Scorer{Start: func(ctx context.Context) (*usi.Engine, error) {
		<-ctx.Done()
		return nil, ctx.Err()
	}})
	r.quit()
	r.answer("a.usi is still being reviewed", "Cancel")
	if r.closed || !r.current.reviewing() {
		t.Fatal("Cancel must leave the review running")
	}
	r.quit()
	r.answer("a.usi is still being reviewed", "Stop the review")
	r.until("the end", func() bool { return r.closed })
}
