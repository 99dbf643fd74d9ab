package review

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"tsugiban/board"
	"tsugiban/engine/usi/usitest"
	"tsugiban/kifio/record"
)

// The mistake in this game is 4c4d, by scoredAnswer.
const shortGame = "startpos moves 7g7f 4c4d"

func TestScoresAndProgressAreReported(t *testing.T) {
	r, options := read(t, shortGame), mock(scoredAnswer("3c3d", 700))
	var done, totals []int
	var scores [][]*record.Score
	options.Time = time.Minute
	options.Progress = func(d, total int) { done, totals = append(done, d), append(totals, total) }
	options.Scores = func(s []*record.Score) { scores = append(scores, s) }
	reviewInto(t, r, options)
	if !slices.IsSorted(done) || len(slices.Compact(totals)) != 1 || done[0] != 0 || done[len(done)-1] != totals[0] {
		t.Errorf("done %v of %v", done, totals[0])
	}
	if len(scores) <= 3 || len(scores) > 3*len(stages) {
		t.Fatalf("%d searches of 3 positions", len(scores))
	}
	if first, last := scores[0], scores[len(scores)-1]; len(first) != 3 || first[0].Centipawns != 30 || first[1] != nil || last[2].Centipawns != 700 {
		t.Errorf("scores began as %v and ended as %v", first, last)
	}
}

func TestAQuickLookMarksNothing(t *testing.T) {
	r, options := read(t, shortGame), mock(scoredAnswer("3c3d", 2000))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	options.Time = time.Minute
	options.Scores = func(scores []*record.Score) {
		if scores[2] != nil {
			cancel()
		}
	}
	report, err := GameTo(r, r.Root().Last()).Review(ctx, options)
	report.Write()
	if got := outline(r); !errors.Is(err, context.Canceled) || report.Positions() != 3 || !strings.Contains(got, "#評価値=2000") || strings.Contains(got, "#検討") {
		t.Errorf("%d positions, %v:\n%s", report.Positions(), err, got)
	}
}

func TestALongerSearchClearsOrFindsAMistake(t *testing.T) {
	for _, c := range []struct {
		quick, long int
		marked      bool
	}{{2000, 30, false}, {30, 700, true}} {
		r := read(t, shortGame)
		s := newEngineReview(GameTo(r, r.Root().Last()), startMock(t, scoredAnswer("3c3d", c.quick)), time.Minute)
		later := startMock(t, scoredAnswer("3c3d", c.long))
		err := s.scoreAll(t.Context(), func() {})
		s.engine = later
		err = errors.Join(err, s.deepen(t.Context(), func() {}))
		if err != nil || s.isConfirmed(2) != c.marked {
			t.Errorf("%d and then %d: a loss of %.0f at stage %d, %v", c.quick, c.long, s.loss(2), s.stage(2), err)
		}
	}
}

func TestTheTimeGoesToTheSuspect(t *testing.T) {
	// The rooks go to and fro, and White's move 20 loses 12 points.
	moves := strings.Fields(strings.Repeat("2h3h 8b7b 3h4h 7b6b 4h5h 6b5b 5h2h 5b8b ", 5))
	const suspect = 20
	script := usitest.Script{}
	for ply := range len(moves) + 1 {
		command, best, score := "position startpos", [...]string{board.Black: "1g1f", board.White: "1c1d"}[ply%2], 0
		if ply > 0 {
			command += " moves " + strings.Join(moves[:ply], " ")
		}
		if ply >= suspect {
			score = 300 * (1 - 2*(ply%2))
		}
		script[command] = []string{fmt.Sprint("info score cp ", score, " pv ", best), "bestmove " + best}
	}
	r := read(t, "startpos moves "+strings.Join(moves, " "))
	s := newEngineReview(GameTo(r, r.Root().Last()), startMock(t, script), time.Minute)
	if err := errors.Join(s.scoreAll(t.Context(), func() {}), s.deepen(t.Context(), func() {})); err != nil || s.spent > stepsPerPosition*(len(moves)+1) {
		t.Fatalf("%d steps, %v", s.spent, err)
	}
	for ply := 1; ply <= len(moves); ply++ {
		if s.isConfirmed(ply) != (ply == suspect) || (s.stage(ply) == lastStage) != (ply == suspect) {
			t.Errorf("move %d: a loss of %.0f at stage %d", ply, s.loss(ply), s.stage(ply))
		}
	}
}

func TestMatesStayWhereTheSolverDidNotLook(t *testing.T) {
	r := read(t, missedMateGame)
	reviewInto(t, r, Options{})
	report := &Report{game: GameTo(r, r.Root().Last()), scored: true, engine: "Mock", positions: make([]positionReview, 4)}
	for i := range report.positions {
		report.positions[i].engineLine.Scored = true
	}
	for range 2 {
		report.Write()
		for _, want := range []string{"2 1c1d #評価値=0 #エンジン=Mock #検討=頓死:1手\n", "#検討=詰み逃し:1手", "3 G*5b #検討=詰み手順:1手\n"} {
			if strings.Count(outline(r), want) != 1 {
				t.Errorf("want once:\n%s\ngot:\n%s", want, outline(r))
			}
		}
	}
}
