package realwindow

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"tsugiban/app/internal/background/backgroundtest"
	"tsugiban/app/internal/store"
	"tsugiban/board"
	"tsugiban/tsume"
	"tsugiban/tsume/progress"
)

// play makes a move with the mouse or, if it is a drop or may promote, by typing it.
func (d *desktop) play(p *board.Position, m board.Move) {
	if !m.IsDrop() && !p.MayPromote(m) {
		d.click(m.From().String(), m.To().String())
		return
	}
	d.keys("slash")
	d.write(m.String())
	d.keys("Return Escape")
}

// awaitBoard waits for the position after some moves of a problem.
func (d *desktop) awaitBoard(problem *tsume.Problem, moves ...board.Move) *board.Position {
	d.t.Helper()
	p := problem.Start()
	for _, m := range moves {
		p.Make(m)
	}
	d.awaitCopy("ctrl+b", p.SFEN())
	return p
}

// trial is a bundled problem with a check that fails, and the number under which it is listed.
type trial struct {
	problem, next *tsume.Problem
	number        int
	wrong         board.Move
}

// chooseTrial finds a 7-move problem whose first check has more than one reply.
func chooseTrial(t *testing.T) trial {
	judge, set := tsume.NewJudge(), slices.DeleteFunc(tsume.Bundled(7), func(p *tsume.Problem) bool { return !p.Offered() })
	for i, problem := range set[:len(set)-1] {
		checked := problem.Start()
		checked.Make(problem.Solution()[0])
		if len(checked.AppendLegal(nil)) < 2 || checked.CanBlock() {
			continue
		}
		for _, check := range problem.Start().AppendChecks(nil) {
			attempt := judge.Attempt(problem)
			if ruling, _ := attempt.Play(t.Context(), check); ruling.Verdict == tsume.Fails {
				return trial{problem, set[i+1], i + 1, check}
			}
		}
	}
	t.Fatal("no problem has a wrong check")
	return trial{}
}

func TestSolveReviewRestartAndFindTheProgress(t *testing.T) {
	d, trial := newDesktop(t), chooseTrial(t)
	problem, solution, data := trial.problem, trial.problem.Solution(), filepath.Join(d.folder, "data")
	d.env = append(d.env, "TSUGIBAN_DATA="+data)

	d.startOnNewBoard()
	d.keys("ctrl+t")
	d.awaitTitle("Practice")
	d.keys("7")
	d.awaitTitle("Practice: Mate in 7")
	d.keys("g")
	d.write(strconv.Itoa(trial.number))
	d.keys("Return")

	d.play(d.awaitBoard(problem), trial.wrong)
	d.awaitCopy("ctrl+c", "*No mate\r\n   2 ")
	d.keys("Left")
	for i := 0; i < len(solution); i += 2 {
		d.play(d.awaitBoard(problem, solution[:i]...), solution[i])
	}
	d.awaitCopy("ctrl+c", "まで7手詰")

	d.keys("v")
	d.awaitCopy("ctrl+c", "変化：2手")
	if copied := strings.ToLower(d.clipboard()); !strings.Contains(copied, "check from the ") {
		t.Errorf("the mate is not explained in %s", copied)
	}
	d.keys("Left Left")
	d.awaitBoard(problem, solution[:5]...)
	d.keys("Home Right")
	checked := d.awaitBoard(problem, solution[0])
	d.keys("shift+Down")
	others := slices.DeleteFunc(checked.AppendLegal(nil), func(m board.Move) bool { return m == solution[1] })
	d.until("another defence", func() bool {
		d.keys("ctrl+b")
		return slices.ContainsFunc(others, func(m board.Move) bool {
			p := *checked
			p.Make(m)
			return p.SFEN() == d.clipboard()
		})
	})
	d.keys("o")
	d.awaitTitle("Solution")
	d.keys("End")
	d.awaitBoard(problem, solution...)
	d.keys("ctrl+q")
	backgroundtest.Receive(t, d.exited)

	d.start("Solution")
	d.keys("ctrl+shift+t")
	d.awaitTitle("Progress")
	d.keys("Return")
	d.awaitTitle("Practice")
	d.keys("7")
	d.awaitTitle("Practice: Mate in 7")
	d.awaitBoard(trial.next)
	d.keys("p")
	d.awaitBoard(problem)
	d.awaitCopy("ctrl+c", "*Failed 1 · ")

	store := progress.New(store.ProgressFolder(data), time.Now)
	if notices, err := store.Sync(); err != nil || len(notices) > 0 {
		t.Fatal(notices, err)
	}
	if got := store.Standing(problem); got.Attempts() != 1 || got.State != progress.ToReview || got.Time == 0 {
		t.Errorf("got %+v", got)
	}
}
