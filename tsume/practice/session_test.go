package practice

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"tsugiban/board"
	"tsugiban/kifio/record"
	"tsugiban/tsume"
	"tsugiban/tsume/progress"
	"tsugiban/tsume/repertoire"
)

// player drives a session, whose background work it does when asked.
type player struct {
	*Session
	t       *testing.T
	pending []func()
}

func begin(t *testing.T, l *Learner, series Series) *player {
	p := &player{t: t}
	nothing := func() {}
	run := func(work func(context.Context) func()) func() {
		ctx, cancel := context.WithCancel(t.Context())
		p.pending = append(p.pending, func() {
			if then := work(ctx); ctx.Err() == nil {
				then()
			}
		})
		return cancel
	}
	l.ReplyPause, l.LinePause = 0, 0
	p.Session = l.Begin(series, Host{Run: run, Options: func() Options { return Options{} }, Changed: nothing, Ticked: nothing, Recorded: nothing})
	return p
}

// work does the work that is waiting, but not what that starts.
func (p *player) work() {
	waiting := p.pending
	p.pending = nil
	for _, do := range waiting {
		do()
	}
}

// act plays moves, asks for a hint at "?", retries at "<" and goes on at ">".
func (p *player) act(actions string) {
	p.t.Helper()
	for action := range strings.FieldsSeq(actions) {
		var err error
		switch action {
		case "?":
			err = p.Hint()
		case "<":
			err = p.Retry()
		case ">":
			p.Next()
		default:
			err = p.PlayText(action)
		}
		if err != nil {
			p.t.Fatal(action, err)
		}
		p.work()
	}
}

func problemOf(t *testing.T, kind tsume.Kind, sfen, line, played string) *tsume.Problem {
	t.Helper()
	start, err := board.ParseSFEN(sfen)
	move, _ := board.ParseMove(played)
	problem, invalid := tsume.NewOfKind(kind, &start, line, move)
	if err = errors.Join(err, invalid); err != nil {
		t.Fatal(err)
	}
	return problem
}

func repertoireOf(t *testing.T, line string) *repertoire.Repertoire {
	t.Helper()
	r := record.New(board.Even.Position())
	moves, err := new(board.Even.Position()).PlayUSI(strings.Fields(line)...)
	if err != nil {
		t.Fatal(err)
	}
	r.Root().AppendLine(*r.Start(), moves)
	return repertoire.New(r, "mine.kifu", board.Black)
}

func TestEveryKindIsRunAndRemembered(t *testing.T) {
	mate := Exercise{Problem: problemOf(t, tsume.Mate, mateIn1, "G*5b", "")}
	better := Exercise{Problem: problemOf(t, BetterMove, "4k4/9/4P3n/8P/9/9/9/9/4K4 w G 1", "5a4b", "1c2e")}
	opening := CardExercises(repertoireOf(t, "7g7f").Cards)[0]
	for i, c := range []struct {
		exercise Exercise
		actions  string
		want     progress.Outcome
	}{
		{mate, "", ""}, {mate, "G*5b", progress.Solved}, {mate, "? G*5b", progress.Hinted}, {mate, "G*4b < G*5b", progress.Failed}, {mate, "? ? ?", progress.Failed},
		{better, "", ""}, {better, "5a4b", progress.Solved}, {better, "? 5a4b", progress.Hinted}, {better, "1c2e < 5a4b", progress.Failed}, {better, "?", progress.Failed},
		{opening, "", ""}, {opening, "７六歩", progress.Solved}, {opening, "? 7g7f", progress.Hinted}, {opening, "2g2f 7g7f", progress.Failed},
	} {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			t.Parallel()
			l := newLearner(t)
			p := begin(t, l, Series{Exercises: []Exercise{c.exercise}})
			p.act(c.actions + " >")
			var want progress.Tally
			want.Add(c.want, 0)
			if summary, finished := p.Summary(); !finished || summary.Tally != want || l.Progress.Standing(c.exercise.Problem).Tally != want {
				t.Errorf("%q: got %+v", c.actions, summary)
			}
		})
	}
}

func TestTodayRepeatsAFailureTwiceAtMost(t *testing.T) {
	l, problem := newLearner(t), problemOf(t, tsume.Mate, mateIn1, "G*5b", "")
	l.Progress.Queue(problem)
	p := begin(t, l, Series{Set: Today, Exercises: []Exercise{{Problem: problem}}})
	p.act("? > ? > ? >")
	if summary, finished := p.Summary(); !finished || len(p.Series().Exercises) != 3 || summary.Failed != 1 {
		t.Errorf("%d exercises: %+v", len(p.Series().Exercises), summary)
	}
}

func TestADrillGoesOnAlongItsLine(t *testing.T) {
	l := newLearner(t, &repertoire.Repertoire{Path: "gone.kifu", Err: errors.New("gone")}, repertoireOf(t, "7g7f 3c3d 2g2f"))
	p := begin(t, l, l.Open(t.Context(), Repertoire))
	if len(p.Passed()) != 1 {
		t.Errorf("passed over %v", p.Passed())
	}
	p.act("7g7f")
	if got := board.FormatMoves(p.Status().Moves); got != "7g7f 3c3d" || !p.Status().Untouched {
		t.Errorf("the board has %s", got)
	}
}

func TestTheCourseComesBackToSkippedLessons(t *testing.T) {
	l := newLearner(t)
	p := begin(t, l, l.Open(t.Context(), Course))
	p.act("5g5f 5f5e 5e5d > > 5i4g 4g5e" + strings.Repeat(" >", len(Lessons())-2))
	p = begin(t, l, l.Open(t.Context(), Course))
	first := p.Index()
	p.act(">")
	if first != 1 || p.Index() != 3 || len(l.LessonsLeft()) != len(Lessons())-2 || len(l.Progress.Snapshot().Days) != 0 {
		t.Errorf("began at %d and went on to %d", first, p.Index())
	}
}

func TestARushAllowsNoHelpAndKeepsOnlyItsScore(t *testing.T) {
	l := newLearner(t)
	p := begin(t, l, l.Open(t.Context(), Rush))
	p.act(p.Exercise().Problem.Solution()[0].String())
	if !errors.Is(p.Hint(), ErrNoHelp) || !errors.Is(p.Retry(), ErrNoHelp) || p.Status().AcceptsMoves {
		t.Error("a rush has given help")
	}
	p.rush.timer.Set(p.rush.nextAt)
	p.work()
	if p.Index() != 1 {
		t.Errorf("the rush is at problem %d", p.Index())
	}
	p.rush.timer.Set(RushTime)
	p.work()
	p.work()
	if summary, finished := p.Summary(); !finished || summary.Solved != 1 || l.Progress.Snapshot().BestRush != 1 || len(l.Progress.Snapshot().Days) != 0 {
		t.Errorf("got %+v", summary)
	}
}

func TestAProblemWithoutAMateIsSkipped(t *testing.T) {
	l := newLearner(t)
	p := begin(t, l, l.Open(t.Context(), AtPath(folderWith(t, map[string]string{"1.sfen": noMate, "2.sfen": mateIn1}))))
	p.work()
	if p.Index() != 1 || len(p.Passed()) != 1 || !errors.Is(p.Passed()[0].Err, ErrNoMate) {
		t.Errorf("at %d, past %+v", p.Index(), p.Passed())
	}
}
