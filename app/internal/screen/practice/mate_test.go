package practice

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"tsugiban/app/internal/background/backgroundtest"
	"tsugiban/board"
	"tsugiban/tsume"
	"tsugiban/tsume/practice"
	"tsugiban/tsume/progress"
)

// harness stands in for the UI thread.
type harness struct {
	*practice.Session
	t      *testing.T
	queue  backgroundtest.Queue
	chosen *practice.Options
}

func newHarness(t *testing.T, sfen string) harness {
	h := harness{t: t, queue: backgroundtest.NewQueue(), chosen: &practice.Options{}}
	p, _ := board.ParseSFEN(sfen)
	problem, _ := tsume.NewProblem(&p)
	learner := practice.NewLearner(progress.New(t.TempDir(), time.Now), nil)
	learner.ReplyPause = 0
	h.Session = learner.Begin(practice.Series{Exercises: []practice.Exercise{{Problem: problem}}}, practice.Host{
		Run: runnerOn(h.queue.Dispatch), Options: func() practice.Options { return *h.chosen }, Changed: func() {}, Recorded: func() {},
	})
	return h
}

func (h harness) mate() *practice.MateAttempt { return h.Attempt().(*practice.MateAttempt) }
func (h harness) view() *view                 { return viewOf(h.Session, 0) }

func (h harness) until(done func() bool) {
	h.t.Helper()
	h.queue.Until(h.t, done)
}

func (h harness) expect(t *testing.T, move, headline, moves string) {
	t.Helper()
	if err := h.PlayText(move); err != nil {
		t.Fatal(err)
	}
	h.until(func() bool { return h.mate().Pending == board.NoMove })
	if got := h.view().verdict.headline; got != headline || fmt.Sprint(h.Status().Moves) != moves {
		t.Fatalf("%s: got %q and %v", move, got, h.Status().Moves)
	}
}

const mateIn3 = "7k1/5B3/6+P2/9/9/9/9/9/9 b S2rb4g3s4n4l17p 1"

func TestFailTakeBackAndSolve(t *testing.T) {
	h := newHarness(t, mateIn3)
	h.expect(t, "１二銀", "No mate", "[S*1b 2a1b]")
	_ = h.TakeBack()
	_ = h.Hint()
	_ = h.Hint()
	h.until(func() bool { return h.mate().FromHere != nil && h.mate().FromStart != nil })
	if h.view().message.Lead != "▲３一角成" || h.view().task != "Mate in 3" {
		t.Fatalf("got %+v and %s", h.view().message, h.view().task)
	}
	h.expect(t, "３一角成", "Right", "[4b3a+ 2a3a]")
	h.expect(t, "S*3b", "Solved: checkmate (詰み)", "[4b3a+ 2a3a S*3b]")
	if h.Status().AcceptsMoves || len(h.view().rows) != 4 {
		t.Errorf("got %v", h.view().rows)
	}
}

func TestALateRulingIsDropped(t *testing.T) {
	h := newHarness(t, mateIn3)
	if err := h.PlayText("S*1b"); err != nil || h.PlayText("4b3a+") == nil {
		t.Fatal("one check is judged at a time", err)
	}
	_ = h.Retry()
	h.expect(t, "4b3a+", "Right", "[4b3a+ 2a3a]")
}

func TestFutileBlocksCanBeTried(t *testing.T) {
	h := newHarness(t, "k8/9/NG7/9/9/9/9/9/4R4 b p 1")
	h.expect(t, "5i5a+", "Solved: checkmate (詰み)", "[5i5a+]")
	h.expect(t, "P*8a", "Take the block", "[5i5a+ P*8a]")
	h.expect(t, "同龍", "Solved: checkmate (詰み)", "[5i5a+ P*8a 5a8a]")
	if len(h.mate().Solution) != 1 {
		t.Errorf("the futile block has become a part of the solution %v", h.mate().Solution)
	}
}

// act plays moves, takes back at "<" and asks for a hint at "?".
func (h harness) act(t *testing.T, actions string) {
	t.Helper()
	h.until(func() bool { return h.mate().FromStart != nil })
	for action := range strings.FieldsSeq(actions) {
		switch action {
		case "<":
			_ = h.TakeBack()
		case "?":
			_ = h.Hint()
			h.until(func() bool { return h.mate().FromHere != nil })
		default:
			if err := h.PlayText(action); err != nil {
				t.Fatal(action, err)
			}
			h.until(func() bool { return h.mate().Pending == board.NoMove })
		}
	}
}

func TestOutcomes(t *testing.T) {
	for name, c := range map[string]struct {
		sfen, actions string
		hold          bool
		want          progress.Outcome
		headline      string
	}{
		"untouched":                {mateIn3, "", false, "", "Your move"},
		"begun":                    {mateIn3, "4b3a+", false, "", "Right"},
		"solved":                   {mateIn3, "4b3a+ < 4b3a+ S*3b", false, progress.Solved, "Solved: checkmate (詰み)"},
		"hinted":                   {mateIn3, "? ? 4b3a+ S*3b", false, progress.Hinted, "Solved: checkmate (詰み)"},
		"given up after a hint":    {mateIn3, "?", false, progress.Failed, "Your move"},
		"answered":                 {mateIn3, "? ? ?", false, progress.Failed, "The answer"},
		"answered after a mistake": {mateIn3, "S*1b ? ?", false, progress.Failed, "The answer"},
		"solved after a mistake":   {mateIn3, "S*1b < 4b3a+ S*3b", false, progress.Failed, "Solved: checkmate (詰み)"},
		"held and right":           {mateIn3, "4b3a+", true, "", "Your move"},
		"held and left wrong":      {mateIn3, "S*1b", true, progress.Failed, "Your move"},
		"held and taken back":      {mateIn3, "S*1b < 4b3a+ S*3b", true, progress.Solved, "Solved: checkmate (詰み)"},
		"held until the moves end": {mateIn3, "S*1b 3c2b", true, progress.Failed, "No mate"},
		"told, then taken back":    {"4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1", "5c5b+ <", true, progress.Failed, "Your move"},
		"no mate to find":          {"4k4/9/9/9/9/9/9/9/9 b G 1", "G*5b", false, "", "No mate"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newHarness(t, c.sfen)
			h.chosen.HoldVerdicts = c.hold
			h.act(t, c.actions)
			if h.Status().Outcome != c.want || h.view().verdict.headline != c.headline {
				t.Errorf("got %q and %+v", h.Status().Outcome, h.view().verdict)
			}
		})
	}
}

func TestNothingTellsAHeldVerdictOrAHiddenLength(t *testing.T) {
	h := newHarness(t, mateIn3)
	*h.chosen = practice.Options{HoldVerdicts: true, HideLength: true}
	h.act(t, "4b3a+")
	if h.view().rows[0].Note != "" || h.view().record.Root().Next().Comment() != "" || h.view().task != "Find the mate" {
		t.Errorf("got %+v and %s", h.view().rows, h.view().task)
	}
	h.act(t, "S*3b")
	if h.view().rows[0].Note != "Right" || h.view().task != "Mate in 3" {
		t.Errorf("got %+v and %s", h.view().rows, h.view().task)
	}
}

func TestTheAnswerAfterAMistakeIsFromTheStart(t *testing.T) {
	h := newHarness(t, mateIn3)
	h.act(t, "S*1b ? ?")
	if h.view().verdict.detail != "▲３一角成 △同玉 ▲３二銀\nまで3手詰" {
		t.Errorf("got %q", h.view().verdict.detail)
	}
}
