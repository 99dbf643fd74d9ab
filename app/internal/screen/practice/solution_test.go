package practice

import (
	"strings"
	"testing"

	"tsugiban/board"
	"tsugiban/kifio"
	"tsugiban/tsume"
)

func TestTheReviewHoldsEveryDefence(t *testing.T) {
	h := newHarness(t, mateIn3)
	h.act(t, "4b3a+ S*3b")
	r := newSolution(tsume.NewJudge(), h.mate().Problem.Start(), h.mate().Solution, nil, h.queue.Dispatch)
	h.until(func() bool { return !r.searching() })
	if r.Node().Ply() != 3 {
		t.Errorf("the cursor has moved to %d", r.Node().Ply())
	}
	tree, _ := r.export()
	data, _, err := kifio.Write(tree, kifio.FileType{Format: kifio.KIF, Encoding: kifio.UTF8})
	for _, want := range []string{"3 ３二銀打\r\n*Check from the silver on 3二.", "変化：2手\r\n   2 １一玉(21)", "変化：2手\r\n   2 １二玉(21)"} {
		if !strings.Contains(string(data), want) || strings.Count(string(data), "4 詰み") != 3 {
			t.Errorf("no %q, or not three mates, in %s (%v)", want, data, err)
		}
	}
}

func TestWhyMate(t *testing.T) {
	for sfen, want := range map[string]string{
		"R6gk/8G/8P/9/9/9/9/9/9 w p 1": `Check from the gold on 1二.
The gold on 1二 is guarded by the pawn on 1三.
2二: covered by the gold on 1二.
2一: the king's own side is in the way.
The gold on 2一 is pinned: taking would expose the king.
No other piece can take the checker, and this check cannot be blocked.`,
		"R6k1/6ppp/9/9/9/9/9/9/9 w - 1": `Check from the rook on 9一.
3一, 1一: covered by the rook on 9一.
3二, 2二, 1二: the king's own side is in the way.
No other piece can take the checker or block.`,
		"R7k/7pp/7N1/9/9/9/9/9/9 w p 1": `Double check from the knight on 2三 and the rook on 9一: no capture or block stops both.
2一: covered by the rook on 9一.
2二, 1二: the king's own side is in the way.`,
		"k3+R4/9/NG7/9/9/9/9/9/9 w p 1": `Check from the dragon on 5一.
8一: covered by the dragon on 5一.
9二, 8二: covered by the gold on 8三.
A block would only be taken (無駄合).`,
	} {
		p, _ := board.ParseSFEN(sfen)
		if got, _ := whyMate(&p); got != want {
			t.Errorf("%s: got\n%s", sfen, got)
		}
	}
}

func TestEveryBundledMateIsExplained(t *testing.T) {
	for _, problem := range tsume.Bundled(0) {
		p := problem.Start()
		for _, m := range problem.Solution() {
			p.Make(m)
		}
		_, covers := whyMate(p)
		for _, c := range covers {
			if own := p.At(c.Square) != board.NoPiece && p.At(c.Square).Color() == p.Turn(); own != (c.By == board.NoSquare) {
				t.Errorf("%s: %+v", problem.ID(), c)
			}
		}
	}
}

func TestOnlyAComposedDefenderIsShownToHoldTheRest(t *testing.T) {
	for sfen, want := range map[string]bool{
		mateIn3: true, "k8/9/NG7/9/9/9/9/9/4R4 b p 1": false, "7k1/5B3/6+P2/9/9/9/9/9/K8 b S2rb4g3s4n4l17p 1": false,
	} {
		p, _ := board.ParseSFEN(sfen)
		problem, _ := tsume.NewProblem(&p)
		if got := playersOf(problem, &p)[board.White].HoldsRest; got != want {
			t.Errorf("%s: got %v", sfen, got)
		}
	}
}
