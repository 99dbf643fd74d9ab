package practice

import (
	"slices"
	"testing"
	"time"

	"tsugiban/board"
	"tsugiban/engine/coach"
	"tsugiban/tsume/progress"
	"tsugiban/tsume/repertoire"
)

func TestTheStartersAreSoundAndAlikeInBothLanguages(t *testing.T) {
	c := coach.New()
	for _, plan := range repertoire.Plans() {
		for side := range board.White + 1 {
			english, japanese := repertoire.Starter(plan, side, "en"), repertoire.Starter(plan, side, "ja")
			if len(english.Cards) < 20 || len(english.Cards) != len(japanese.Cards) {
				t.Fatalf("%s has %d and %d cards: %v, %v", plan, len(english.Cards), len(japanese.Cards), english.Err, japanese.Err)
			}
			for i, card := range english.Cards {
				comment, _ := card.Accepts(card.Answer())
				other := japanese.Cards[i]
				translated, _ := other.Accepts(card.Answer())
				if !slices.Equal(card.Lead(), other.Lead()) || card.Answer() != other.Answer() || (comment == "") != (translated == "") {
					t.Errorf("%s differs after %v", english.Name(), card.Lead())
				}
				checkSound(t, c, english.Name(), card.Problem.Start(), card.Answer())
			}
		}
	}
}

func TestAStarterIsShownFirstAndThenAskedInToday(t *testing.T) {
	now := time.Now()
	l := NewLearner(progress.New(t.TempDir(), func() time.Time { return now }), newLearner(t).Repertoires)
	series := l.Open(t.Context(), OfPlan(repertoire.FourthFileRook))
	if len(series.Exercises) != newEachDrill || !series.Exercises[0].ShowsAnswer {
		t.Fatalf("got %+v", series.Exercises)
	}
	begin(t, l, series).act("7g7f")
	if last := l.Overview().Last; last != series.Set {
		t.Errorf("Continue offers %q", last)
	}
	now = now.AddDate(0, 0, 30)
	first := l.Open(t.Context(), Today).Exercises[0]
	if l.Due() != 1 || l.Overview().Due != 1 || first.Name != "Fourth File Rook as Black" || first.ShowsAnswer {
		t.Errorf("%d are due, and Today begins with %+v", l.Due(), first)
	}
}
