package practice

import (
	"fmt"
	"testing"

	"tsugiban/app/internal/userdata"
	"tsugiban/board"
	"tsugiban/tsume"
)

// harness stands in for the UI thread.
type harness struct {
	*session
	queue  chan func()
	chosen *userdata.Settings
}

func begin(sfen string) harness {
	h := harness{queue: make(chan func(), 16), chosen: &userdata.Settings{}}
	p, _ := board.ParseSFEN(sfen)
	problem, _ := tsume.NewProblem(&p)
	h.session = newSession(tsume.NewJudge(), problem, func() userdata.Settings { return *h.chosen }, func(f func()) { h.queue <- f }, func() {})
	return h
}

func (h harness) until(done func() bool) {
	for !done() {
		(<-h.queue)()
	}
}

func (h harness) expect(t *testing.T, move, headline, moves string) {
	t.Helper()
	if err := h.playText(move); err != nil {
		t.Fatal(err)
	}
	h.until(func() bool { return h.pending == board.NoMove })
	if got := h.verdict().headline; got != headline || fmt.Sprint(h.moves()) != moves {
		t.Fatalf("%s: got %q and %v", move, got, h.moves())
	}
}

const mateIn3 = "7k1/5B3/6+P2/9/9/9/9/9/9 b S2rb4g3s4n4l17p 1"

func TestFailTakeBackAndSolve(t *testing.T) {
	h := begin(mateIn3)
	h.expect(t, "１二銀", "No mate", "[S*1b 2a1b]")
	h.takeBack()
	h.askHint()
	h.askHint()
	if h.until(func() bool { return h.hint != nil && h.start != nil }); h.message().Lead != "▲３一角成" || h.task() != "Mate in 3" {
		t.Fatalf("got %+v and %s", h.message(), h.task())
	}
	h.expect(t, "３一角成", "Right", "[4b3a+ 2a3a]")
	h.expect(t, "S*3b", "Solved: checkmate (詰み)", "[4b3a+ 2a3a S*3b]")
	if h.acceptsMoves() || len(h.rows()) != 4 {
		t.Errorf("got %v", h.rows())
	}
}

func TestALateRulingIsDropped(t *testing.T) {
	h := begin(mateIn3)
	if err := h.playText("S*1b"); err != nil || h.playText("4b3a+") == nil {
		t.Fatal("one check is judged at a time", err)
	}
	h.retry()
	h.expect(t, "4b3a+", "Right", "[4b3a+ 2a3a]")
}

func TestFutileBlocksCanBeTried(t *testing.T) {
	h := begin("k8/9/NG7/9/9/9/9/9/4R4 b p 1")
	h.expect(t, "5i5a+", "Solved: checkmate (詰み)", "[5i5a+]")
	h.expect(t, "P*8a", "Take the block", "[5i5a+ P*8a]")
	h.expect(t, "同龍", "Solved: checkmate (詰み)", "[5i5a+ P*8a 5a8a]")
}
