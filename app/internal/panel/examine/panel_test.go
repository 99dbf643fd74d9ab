package examine

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/background/backgroundtest"
	"tsugiban/app/internal/panel/paneltest"
	"tsugiban/app/internal/ui/window/windowtest"
	"tsugiban/board"
	"tsugiban/kifio/record"
	"tsugiban/tsume"
)

const twoGolds = "9/4k4/9/4P4/9/9/9/9/9 b 2G2r2b2g4s4n4l17p 1"

func examine(t *testing.T, sfen string, unstated bool, moves ...string) (*Panel, backgroundtest.Queue) {
	start, _ := board.ParseSFEN(sfen)
	r := record.New(start)
	if unstated {
		r.MarkHandUnstated(board.White)
	}
	w, queue := windowtest.New(t)
	host := paneltest.Host(w, r)
	for _, move := range moves {
		if err := host.Doc.PlayText(move); err != nil {
			t.Fatal(err)
		}
	}
	p := Kind.New(host, json.RawMessage("{}")).(*Panel)
	t.Cleanup(p.Close)
	queue.Until(t, func() bool { return !p.IsWorking() })
	return p, queue
}

func TestASoundProblemIsWrittenOutAndAddedInOneEdit(t *testing.T) {
	p, _ := examine(t, twoGolds, false)
	doc := p.host.Doc
	p.copySolution()
	if p.view.headline.Text() != "Sound (完全作)" || !strings.Contains(fyne.CurrentApp().Clipboard().Content(), "(ロ) △６一玉 ▲６二金打") {
		t.Fatalf("got %s, and %s", p.view.headline.Text(), p.solution())
	}
	p.add()
	replies := doc.Record().Root().Next().Children()
	if len(replies) != 3 || replies[2].Comment() != "As long\nDefence ロ" || p.isOutdated() {
		t.Fatalf("got %d replies, the last with %q", len(replies), replies[len(replies)-1].Comment())
	}
	doc.Undo()
	if doc.Record().Root().Next() != nil {
		t.Error("one undo leaves some moves")
	}
}

func TestAnEscapeIsPlayedOnTheBoard(t *testing.T) {
	p, _ := examine(t, "4k4/9/4P4/9/9/9/9/9/9 b GS2r2b3g3s4n4l17p 1", false, "S*5b", "5a4b", "G*4c", "4b3a")
	if p.view.headline.Text() != "Flawed (不完全)" || p.lines[0].row.Name != "Unfinished" {
		t.Fatalf("got %s, %+v", p.view.headline.Text(), p.lines)
	}
	p.view.list.OnTapped(0)
	if scene := p.host.Pane.Scene(); scene.LastMove.String() != "4b3a" || p.host.Doc.Node().Ply() != 0 {
		t.Errorf("the board shows %v", scene.LastMove)
	}
}

func TestAChangedLineIsNoLongerSound(t *testing.T) {
	p, _ := examine(t, twoGolds, false, "G*5c", "5b5a", "G*5b")
	p.host.Doc.Delete()
	if p.view.headline.Text() != "The record has changed" {
		t.Errorf("got %s", p.view.headline.Text())
	}
}

func TestABlockFromAnUnstatedHandIsShownButNotAdded(t *testing.T) {
	p, _ := examine(t, "7lk/7p1/7+P1/9/4R4/9/9/9/9 b - 1", true)
	p.show(p.lines[slices.IndexFunc(p.lines, func(l line) bool { return l.ply == 2 })])
	if !p.host.Pane.Scene().LastMove.IsDrop() {
		t.Error("the futile block is not on the board")
	}
	p.add()
	if last := p.host.Doc.Record().Root().Last(); last.Ply() != 1 || !strings.HasPrefix(p.host.Pane.Message().Text, "The line stops short") {
		t.Errorf("got %d moves, and %+v", last.Ply(), p.host.Pane.Message())
	}
}

func TestAStoppedExaminationIsUnknown(t *testing.T) {
	p, queue := examine(t, twoGolds, false)
	hard, _ := board.ParseSFEN("9/4k4/9/9/9/9/9/9/9 b RB3G2S2N6Prbg2s2n4l12p 1")
	problem, _ := tsume.NewProblem(&hard)
	p.launch(problem)
	p.toggle()
	queue.Until(t, func() bool { return !p.IsWorking() })
	if p.view.headline.Text() != "Not settled" {
		t.Errorf("got %s", p.view.headline.Text())
	}
}
