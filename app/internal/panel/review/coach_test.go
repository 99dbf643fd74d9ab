package review

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/ui/movelist"
	"tsugiban/board"
	"tsugiban/engine/review"
	"tsugiban/kifio/record"
	"tsugiban/tsume/practice"
)

func (r *rig) note(ply int) string {
	var row movelist.Row
	r.labelRow(r.line[ply], &row)
	return row.Note
}

func (r *rig) told() string {
	return r.view.verdict.headline.Text() + "|" + r.view.verdict.sentence.Text()
}

func TestNothingIsShownThatTheCoachMayTakeBack(t *testing.T) {
	r := newRig(t, reviewed)
	r.stepFinding(1)
	v := r.view.verdict
	if got := r.note(3) + "|" + r.told(); got != "??|3 ▲４四角 is a blunder|The coach is thinking…" || len(v.better.moves)+len(v.follows.moves)+len(r.host.Pane.Scene().Shapes) > 0 {
		t.Errorf("while it thinks: %s", got)
	}
	r.wait()
	if lit := r.host.Pane.Scene().Lit; r.note(3) != "?? Loses material" || !slices.Contains(lit, board.SquareAt(4, 4)) {
		t.Errorf("%q with %v lit", r.note(3), lit)
	}
}

func TestAThreatOnAMistakesRowIsNoPraise(t *testing.T) {
	r := newRig(t, careless)
	r.runReview(review.Options{})
	r.doc.Step(3)
	if got := r.note(1) + "|" + r.note(3); got != "◇ Threatens mate in 1|◆ Missed mate in 1" || len(r.view.verdict.threat.moves) > 0 {
		t.Errorf("got %s", got)
	}
}

func TestAGoodMoveGetsItsDue(t *testing.T) {
	r := newRig(t, "1 ７六歩(77)\n*#検討=好手:25%\n")
	r.wait()
	chip := r.view.report.good.chips[0]
	r.stepFinding(1)
	if got := r.note(1) + "|" + r.view.verdict.headline.Text() + "|" + chip.label.Text(); got != "! Good move|1 ▲７六歩 is a good move|1 ▲７六歩!" {
		t.Errorf("got %s", got)
	}
}

func TestTheSummaryAndTheGraphTellTheTurningPoint(t *testing.T) {
	r := newRig(t, reviewed)
	r.wait()
	if got := r.view.report.story.Text(); !strings.HasPrefix(got, "It turned at move 3, ▲４四角 by Sente. This gives up too much") || !strings.Contains(got, "The moves end after 5") {
		t.Errorf("got %s", got)
	}
	if r.graph.turningPoint() != 3 || r.graph.turningLabel()[0].text != "Turning point" {
		t.Errorf("the graph marks move %d", r.graph.turningPoint())
	}
}

func TestTheTurningPointsLabelKeepsClearOfTheCurve(t *testing.T) {
	r := newRig(t, reviewed)
	r.wait()
	g := r.graph
	g.Resize(fyne.NewSize(600, 100))
	for _, c := range []struct{ before, after int }{{3000, -3000}, {-3000, 3000}, {3000, 3000}, {-3000, -3000}} {
		for i := range g.points() {
			g.points()[i].score = record.Score{Centipawns: c.before}
			if i >= g.turningPoint() {
				g.points()[i].score.Centipawns = c.after
			}
		}
		centre, curve := g.turningLabel()[0].centre, g.at(g.turningPoint())
		if gap := centre.Y - curve.Y; centre.X > curve.X && max(gap, -gap) < 30 || centre.X < curve.X && c.before == c.after {
			t.Errorf("%+v: the label is at %v, and the curve at %v", c, centre, curve)
		}
	}
}

func TestAnyMoveIsAskedAboutWithoutAReview(t *testing.T) {
	for _, c := range []struct {
		game          string
		isAboutThreat bool
		want          string
		arrows        int
	}{
		{"startpos moves 7g7f 3c3d 8h4d", false, "3 ▲４四角 is not as good|This gives up too much", 2},
		{"startpos moves 7g7f", false, "1 ▲７六歩 is fine|It is about as good as the best move.", 0},
		{"startpos moves 1g1f", true, "1 ▲１六歩 threatens nothing much|", 0},
		{"startpos moves 7g7f 3c3d 8h3c+", true, "3 ▲３三角成 is a check|", 0},
		{"sfen 4k4/9/8p/4P4/9/9/9/9/4K4 b G 1 moves 5d5c", true, "The threat after 1 ▲５三歩不成|If it is ignored, ▲５二金", 1},
		{"sfen 4k4/9/4P4/9/9/9/9/9/4K4 b G 1 moves G*5b", true, "1 ▲５二金 is mate|", 0},
	} {
		r := newRig(t, "position "+c.game)
		r.doc.Step(9)
		r.ask(c.isAboutThreat)
		r.wait()
		if arrows := r.host.Pane.Scene().Shapes; !strings.HasPrefix(r.told(), c.want) || len(arrows) != c.arrows || r.doc.Modified() {
			t.Errorf("%s: %s with %v", c.game, r.told(), arrows)
		}
		if threat := r.view.verdict.threat; len(threat.moves) > 0 {
			threat.Tapped(&fyne.PointEvent{Position: fyne.NewPos(5, 5)})
			if p := r.host.Pane.Scene().Position; p.HasLegalMove() {
				t.Errorf("the threat leads to %s", p.SFEN())
			}
		}
	}
}

func TestAQuestionEndsWhenTheCursorMoves(t *testing.T) {
	r := newRig(t, "startpos moves 7g7f 3c3d 8h4d")
	r.doc.Step(3)
	r.ask(false)
	r.wait()
	r.doc.Step(-1)
	if r.question != nil || len(r.host.Pane.Scene().Shapes) > 0 || r.view.verdict.headline.Text() != "2 △３四歩" {
		t.Errorf("got %s", r.told())
	}
}

func TestAQuestionThatHasNoAnswerIsRefused(t *testing.T) {
	for game, want := range map[string]string{"startpos": "Play a move", "sfen 4k4/9/9/9/9/9/9/9/9 b G 1 moves G*5e": "The coach needs", "startpos moves 7g7f": ""} {
		r := newRig(t, "position "+game)
		r.doc.Step(1)
		r.host.Playing = want == ""
		if r.ask(false); r.question != nil || !strings.HasPrefix(r.said(), want) {
			t.Errorf("%s: %q", game, r.said())
		}
	}
}

func TestARetryNamesItsGameAndTheMoveBefore(t *testing.T) {
	r, got := newRig(t, reviewed), ""
	r.host.Practise = func(s practice.Series) {
		o := s.Exercises[0].Problem.Origin()
		got = fmt.Sprint(o.Game, " ", o.Number, " ", o.Previous)
	}
	if r.tryAgain(); got != "甲(1500) – 乙 3 3c3d" {
		t.Errorf("got %s", got)
	}
}
