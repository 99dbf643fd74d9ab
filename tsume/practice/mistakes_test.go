package practice

import (
	"testing"
	"time"

	"tsugiban/board"
	"tsugiban/engine/review"
	"tsugiban/engine/review/weakness"
	"tsugiban/kifio/library"
	"tsugiban/tsume/progress"
)

func TestTodayTakesAFewMistakesADay(t *testing.T) {
	game := &library.Game{Players: [2]string{"甲野", "乙川"}}
	game.Moves, _ = new(game.Start()).PlayUSI("7g7f", "3c3d", "2g2f", "8c8d", "2f2e", "8d8e", "6i7h", "4a3b", "2e2d")
	edge, _ := board.ParseMove("1g1f")
	mistakes := []weakness.Mistake{{Game: game, Fault: &review.Fault{Ply: 2}}}
	for _, ply := range []int{3, 3, 1, 5, 7, 9} {
		mistakes = append(mistakes, weakness.Mistake{Game: game, Fault: &review.Fault{Ply: ply, Better: review.Line{edge}}})
	}
	now := time.Now()
	l := NewLearner(progress.New(t.TempDir(), func() time.Time { return now }), newLearner(t).Repertoires)
	l.Mistakes = func() []weakness.Mistake { return mistakes }
	numbers := func(exercises []Exercise) (digits int) {
		for _, e := range exercises {
			if e.Problem.IsFromGame() {
				digits = 10*digits + e.Problem.Origin().Number
			}
		}
		return digits
	}
	today := l.Open(t.Context(), Today)
	l.adapt(&today, 0)
	if first := today.Exercises[0].Problem; numbers(today.Exercises) != 315 || first.Origin().Previous != game.Moves[1] {
		t.Fatalf("the first day has moves %d", numbers(today.Exercises))
	}
	l.Progress.Record(today.Exercises[0].Problem, progress.Solved, time.Second)
	l.Progress.Record(today.Exercises[1].Problem, progress.Failed, time.Second)
	if got := numbers(l.Open(t.Context(), Today).Exercises); got != 5 {
		t.Errorf("the same day goes on with moves %d", got)
	}
	if got := numbers(l.Retry(mistakes)); got != 57931 {
		t.Errorf("all come as moves %d", got)
	}
	now = now.AddDate(0, 0, 1)
	if got := numbers(l.Open(t.Context(), Today).Exercises); got != 1579 {
		t.Errorf("the next day has moves %d", got)
	}
}
