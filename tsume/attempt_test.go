package tsume

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"tsugiban/board"
	"tsugiban/kifio"
)

const (
	sacrifice   = "7k1/5B3/6+P2/9/9/9/9/9/9 b S2rb4g3s4n4l17p 1"
	twoDefences = "7k1/9/7BG/9/9/9/9/9/9 b B2r3g4s4n4l18p 1"
	spareLance  = "6+R2/8k/9/8B/9/9/9/9/9 b Lrb4g4s4n3l18p 1"
	backRank    = "k8/9/NG7/9/9/9/9/9/4R4 b p 1"
)

func attempt(t *testing.T, sfen string, line ...string) Attempt {
	t.Helper()
	p, err := board.ParseSFEN(sfen)
	if err != nil {
		t.Fatal(err)
	}
	problem, err := NewProblem(&p)
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range line {
		problem.line = append(problem.line, usi(text))
	}
	return NewJudge().Attempt(problem)
}

func usi(text string) board.Move { m, _ := board.ParseMove(text); return m }

// play sums up the answer to a move.
func play(ctx context.Context, a *Attempt, text string) string {
	ruling, err := a.Play(ctx, usi(text))
	if refusal, ok := errors.AsType[*board.RefusedError](err); ok {
		return string(refusal.Reason)
	}
	switch {
	case err != nil:
		return err.Error()
	case ruling.Futile:
		return "solved, futile"
	case ruling.Solved:
		return "solved"
	case ruling.Extra > 0:
		return fmt.Sprintf("%s by %d", ruling.Verdict, ruling.Extra)
	}
	return fmt.Sprint(ruling.Verdict, " ", ruling.Reply)
}

func TestVerdicts(t *testing.T) {
	for name, c := range map[string]struct {
		sfen, line string
		script     []string
	}{
		"right":            {sacrifice, "", []string{"4b3a+: best 2a3a", "S*3b: solved", "S*3b: game_over"}},
		"refused":          {sacrifice, "", []string{"S*9e: not_a_check", "G*5b: not_in_hand", "4b3a+: best"}},
		"wrong":            {sacrifice, "", []string{"S*1b: fails 2a1b", "3c2c: fails"}},
		"a wrong file":     {sacrifice, "S*1b 2a1b 3c2c", []string{"S*1b: fails"}},
		"slower":           {"7k1/9/5N1P1/9/9/9/9/9/9 b RGr2b3g4s3n4l17p 1", "", []string{"R*2b: longer by 2"}},
		"equal defences":   {twoDefences, "B*4c 2a1a 1c1b", []string{"B*4c: best 2a1a", "1c1b: solved"}},
		"the file's reply": {twoDefences, "B*4c 2a3a 2c3b+", []string{"B*4c: best 2a3a", "2c3b+: solved"}},
		"longest defence":  {spareLance, "", []string{"3a3b: best P*2b"}},
		"変長":               {spareLance, "3a3b 1b1a L*1b", []string{"3a3b: best 1b1a", "L*1b: solved"}},
		"futile block":     {backRank, "", []string{"5i5a+: solved, futile"}},
		"White attacks":    {"9/9/9/9/9/9/2+p6/3b5/1K7 w 2RB4G3S4N4L17Ps 1", "", []string{"6h7i+: best 8i7i"}},
	} {
		t.Run(name, func(t *testing.T) {
			a := attempt(t, c.sfen, strings.Fields(c.line)...)
			for _, step := range c.script {
				move, want, _ := strings.Cut(step, ": ")
				if got := play(t.Context(), &a, move); !strings.HasPrefix(got, want) {
					t.Fatalf("%s: got %s, want %s", move, got, want)
				}
			}
		})
	}
}

func TestFutileBlockCanBeTried(t *testing.T) {
	a := attempt(t, backRank)
	play(t.Context(), &a, "5i5a+")
	if err := a.TryBlock(usi("P*7a")); err != nil || play(t.Context(), &a, "5a7a") != "solved" {
		t.Fatal(a.Moves(), err)
	}
	a.TakeBack()
	if len(a.Moves()) != 2 || a.Solved() {
		t.Errorf("got %v", a.Moves())
	}
}

func TestSmallBudgetGivesUnknown(t *testing.T) {
	a := attempt(t, "9/4k4/9/9/9/9/9/9/9 b RB3G2S2N6Prbg2s2n4l12p 1")
	a.judge.budget = 5000
	ruling, err := a.Play(t.Context(), usi("P*5c"))
	if err != nil || ruling.Verdict != Unknown || ruling.NoMateWithin < 3 || len(a.Moves()) != 2 {
		t.Errorf("got %+v, %v", ruling, err)
	}
}

func TestCancelledPlayChangesNothing(t *testing.T) {
	a := attempt(t, sacrifice)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if got := play(ctx, &a, "4b3a+"); got != context.Canceled.Error() || len(a.Moves()) > 0 {
		t.Errorf("got %s and %v", got, a.Moves())
	}
}

func TestCopiesShareTheJudge(t *testing.T) {
	original := attempt(t, sacrifice)
	var group sync.WaitGroup
	for move, want := range map[string]string{"4b3a+": "best", "S*1b": "fails", "S*2b": "fails"} {
		a := original
		group.Go(func() {
			if got := play(t.Context(), &a, move); !strings.HasPrefix(got, want) {
				t.Errorf("%s: got %s", move, got)
			}
		})
	}
	defer time.AfterFunc(time.Minute, func() { panic("the attempts block each other") }).Stop()
	group.Wait()
}

func TestDefenderHoldsTheRestUnlessTheFileSays(t *testing.T) {
	const empty = "| ・ ・ ・ ・ ・ ・ ・ ・ ・|\n"
	diagram := "| ・ ・ ・ ・v玉 ・ ・ ・ ・|\n" + strings.Repeat(empty, 8) + "先手の持駒：金\n"
	for hand, want := range map[string]string{"": "G2r2b3g4s4n4l18p", "後手の持駒：なし\n": "G"} {
		file, err := kifio.Read(strings.NewReader(hand + diagram))
		if err != nil {
			t.Fatal(err)
		}
		problem, err := FromRecord(file.Record, file.Record.Root())
		if err != nil || strings.Fields(problem.Start().SFEN())[2] != want {
			t.Errorf("%q: got %v, %v", hand, problem, err)
		}
	}
}
