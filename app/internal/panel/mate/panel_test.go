package mate

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tsugiban/app/internal/background/backgroundtest"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/panel/paneltest"
	"tsugiban/app/internal/ui/window/windowtest"
	"tsugiban/board"
	"tsugiban/kifio/record"
)

const (
	mateIn3 = "7k1/5B3/6+P2/9/9/9/9/9/9 b S2rb4g3s4n4l17p 1"
	// hard takes longer than any test waits.
	hard = "9/4k4/9/9/9/9/9/9/9 b RB3G2S2N6Prbg2s2n4l12p 1"
)

// rig is a panel with the test as its UI thread.
type rig struct {
	*Panel
	t     *testing.T
	doc   *study.Document
	queue backgroundtest.Queue
}

func newRig(t *testing.T, sfen string, moves ...string) *rig {
	start, err := board.ParseSFEN(sfen)
	if err != nil {
		t.Fatal(err)
	}
	w, queue := windowtest.New(t)
	host := paneltest.Host(w, record.New(start))
	r := &rig{Panel: newPanel(host), t: t, doc: host.Doc, queue: queue}
	t.Cleanup(r.Close)
	r.play(moves...)
	return r
}

func (r *rig) play(moves ...string) {
	r.t.Helper()
	for _, move := range moves {
		if err := r.doc.PlayText(move); err != nil {
			r.t.Fatal(move, err)
		}
	}
}

// expect waits for the search to end, and checks what the panel says.
func (r *rig) expect(headline, detail string) {
	r.t.Helper()
	r.queue.Until(r.t, func() bool { return !r.state.running() })
	if r.view.headline.Text() != headline || !strings.Contains(r.view.detail.Text(), detail) {
		r.t.Fatalf("got %q, %q; want %q, %q", r.view.headline.Text(), r.view.detail.Text(), headline, detail)
	}
}

func (r *rig) expectTree(want string) {
	r.t.Helper()
	var moves []string
	for n := range r.doc.Record().All() {
		if n.Parent() != nil {
			moves = append(moves, fmt.Sprint(n.Ply(), ":", n.Move()))
		}
	}
	if got := strings.Join(moves, " "); got != want {
		r.t.Fatalf("the record is %q, want %q", got, want)
	}
}

func TestVerdicts(t *testing.T) {
	for _, c := range []struct{ sfen, moves, headline, detail string }{
		{mateIn3, "", "Mate in 3", "Sente (Black) mates"},
		{mateIn3, "4b3a+", "Mate in 2", "Sente (Black) mates"},
		{mateIn3, "S*1b", "No mate", "escapes with △同玉"},
		{mateIn3, "4b3a+ 2a3a S*3b", "Checkmate", "already"},
		{mateIn3, "S*9i", "Cannot search", "no king"},
		{"k8/9/9/9/9/9/9/9/1R7 b - 1", "", "No mate", "Sente (Black) cannot"},
		{"k8/9/NG7/9/9/9/9/9/4R4 b p 1", "", "Mate in 1", "futile"},
	} {
		r := newRig(t, c.sfen, strings.Fields(c.moves)...)
		r.search()
		r.expect(c.headline, c.detail)
		if r.state.canAdd() != strings.HasPrefix(c.headline, "Mate in") {
			t.Errorf("%s: canAdd is %v", c.headline, r.state.canAdd())
		}
	}
}

func TestLineIsAddedWhereItWasSought(t *testing.T) {
	r := newRig(t, mateIn3, "4b3a+")
	r.doc.Step(-1)
	r.search()
	r.play("S*9i")
	r.expect("Mate in 3", "")
	r.add()
	r.expectTree("1:4b3a+ 2:2a3a 3:S*3b 1:S*9i")
	r.add()
	if !strings.Contains(r.host.Pane.Message().Text, "already") || r.doc.Node().Move().String() != "4b3a+" {
		t.Errorf("said %q at %v", r.host.Pane.Message().Text, r.doc.Node().Move())
	}
	r.doc.Undo()
	r.expectTree("1:4b3a+ 1:S*9i")
}

func TestDeletedPositionTakesNoLine(t *testing.T) {
	r := newRig(t, mateIn3, "4b3a+", "2a3a")
	r.search()
	r.doc.Step(-1)
	r.doc.Delete()
	r.expect("Mate in 1", "no longer")
	r.add()
	r.expectTree("")
	r.doc.Undo()
	r.add()
	r.expectTree("1:4b3a+ 2:2a3a 3:S*3b")
}

func TestStopRestartAndClose(t *testing.T) {
	r := newRig(t, hard)
	r.search()
	r.search()
	r.expect("Unknown", "may still")

	r.search()
	r.play("P*9i")
	r.search()
	r.expect("Cannot search", "no king")

	r.doc.Step(-1)
	r.search()
	solver := r.state.solver
	r.dismiss()
	solver.free() // would wait for a search that went on
	if r.state.running() || r.state.isOpen() {
		t.Error("the panel is still at work")
	}
}

func TestUnstatedHandKeepsTheRecordLegal(t *testing.T) {
	// Without a piece to block with, the rook mates at once.
	r := newRig(t, "k8/9/NG7/9/9/9/9/9/4R4 b - 1")
	r.doc.Record().MarkHandUnstated(board.White)
	r.search()
	r.expect("Mate in 1", "rest of the set")
	s := r.state
	s.found.Line = append(s.found.Line, s.search.after(s.found.Line).AppendLegal(nil)[0])
	r.add()
	if r.doc.Record().Root().Last().Ply() != 1 || !strings.Contains(r.host.Pane.Message().Text, "stops short") {
		t.Errorf("said %q of %v", r.host.Pane.Message().Text, s.found.Line)
	}
}

func TestALineThatIsNotProvedBestSaysSo(t *testing.T) {
	r := newRig(t, mateIn3)
	r.search()
	r.expect("Mate in 3", "")
	r.state.found.Exact = false
	r.update()
	r.expect("Mate found", "not proved shortest")
}

func TestLongLineLosesNoMove(t *testing.T) {
	newRig(t, mateIn3)
	rows, next := lineRows(slices.Repeat([]string{"▲２三銀右上不成", "△同玉", "▲２二金"}, 200), 1, 280), 1
	for _, row := range rows {
		if row.Number != fmt.Sprint(next) {
			t.Fatalf("move %d is numbered %s", next, row.Number)
		}
		next += len(strings.Fields(row.Name))
	}
	if next != 601 || len(rows) >= 600 {
		t.Errorf("%d moves in %d rows", next-1, len(rows))
	}
}

func TestABrinkmateIsFoundOnRequestAndAdded(t *testing.T) {
	for sfen, want := range map[string][2]string{
		"8k/9/9/7P1/9/9/9/9/K8 b G 1":     {"Brinkmate in 1", "no move stops it"},
		"9/6S1k/9/5P1p1/9/9/9/9/K8 b G 1": {"Brinkmate in 3", "no move stops it"},
		"4k4/9/9/9/9/9/9/9/K8 b P 1":      {"No brinkmate", "in one move or three"},
		mateIn3:                           {"Mate in 3", "No brinkmate is needed."},
	} {
		r := newRig(t, sfen)
		r.searchBrinkmate()
		r.expect(want[0], want[1])
		if r.add(); len(r.doc.Line()) != len(r.state.found.Line)+1 || r.doc.Modified() == (want[0] == "No brinkmate") {
			t.Errorf("%s: the record has %d moves", sfen, len(r.doc.Line())-1)
		}
	}
}

func TestAStoppedSearchClaimsNoBrinkmate(t *testing.T) {
	r := newRig(t, hard)
	r.searchBrinkmate()
	r.stop()
	r.expect("Unknown", "There may still be a brinkmate.")
}
