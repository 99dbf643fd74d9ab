package study

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"tsugiban/app/internal/background/backgroundtest"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/panel"
	"tsugiban/app/internal/screen/screentest"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/board"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

// rig is a screen on the test driver, with the test as its UI thread.
type rig struct {
	*Screen
	canvas fyne.Canvas
	queue  backgroundtest.Queue
}

func newRig(t testing.TB, r *record.Record) rig {
	host, _, queue := screentest.NewHost(t)
	s := newScreen(host, study.New(r, study.Origin{}), recovery.Tab{})
	t.Cleanup(s.Close)
	host.Frame.SetContent(s.Content())
	host.Frame.Resize(fyne.NewSize(1280, 740))
	queue.Until(t, func() bool { return s.stopIndexing == nil })
	return rig{s, host.Frame.Canvas(), queue}
}

func read(t *testing.T, text string) *record.Record {
	t.Helper()
	file, err := kifio.Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return file.Record
}

// randomRecord returns so many moves in lines of a length, each branching from
// within the first 100 plies. No move takes a piece, so no line runs out.
func randomRecord(moves, length int) *record.Record {
	r, random := record.New(board.Even.Position()), rand.New(rand.NewPCG(1, 1))
	replay, forks := record.NewReplay(r), []*record.Node{r.Root()}
	for n, left := r.Root(), max(length, 100); moves > 0; {
		p := *replay.At(n)
		legal := slices.DeleteFunc(p.AppendLegal(nil), func(m board.Move) bool {
			after := p
			after.Make(m)
			return p.At(m.To()) != board.NoPiece || after.InCheck() || m.To().Rank() >= 4 && m.To().Rank() <= 6 && n.Ply() > 100 ||
				n.Ply() > 100 && !slices.Contains([]board.Kind{board.King, board.Gold, board.Silver, board.Rook}, p.Moved(m).Kind()) ||
				slices.ContainsFunc(n.Children(), func(child *record.Node) bool { return child.Move() == m })
		})
		if left == 0 || len(legal) == 0 {
			n, left = forks[random.IntN(len(forks))], length
			continue
		}
		m := legal[random.IntN(len(legal))]
		n, moves, left = n.Append(record.NewMove(p.Moved(m), m)), moves-1, left-1
		if n.Ply() < 100 {
			forks = append(forks, n)
		}
	}
	return r
}

func TestMachineLinesAreHiddenAndKept(t *testing.T) {
	const machine = "[%mark 好手]\n[%cal G7g7f][%cpl G1aP]"
	s := newRig(t, read(t, "▲７六歩\n*[%cal G7g7f][%cpl G1aP]\n*角道\n*[%mark 好手]"))
	s.doc.Step(1)
	field, n := s.side.comment, s.doc.Node()
	if row := s.side.moves.row(1); field.Text() != "角道" || row.Note != "角道" || row.Mark != "好手" {
		t.Fatalf("got %q and %+v", field.Text(), row)
	}
	s.editComment()
	test.Type(field, "を")
	field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
	if s.doc.Modified() {
		t.Error("typing that comes to nothing changed the record")
	}
	test.Type(field, "!")
	s.Board.OnShape(boardview.Shape{Brush: boardview.Red})
	test.Type(field, "?")
	for _, want := range []string{"角道!?\n[%mark 好手]\n[%csl R1a][%cal G7g7f][%cpl G1aP]", "角道!\n[%mark 好手]\n[%csl R1a][%cal G7g7f][%cpl G1aP]", "角道!\n" + machine} {
		if n.Comment() != want || field.Text() != n.Annotation().Prose {
			t.Fatalf("got %q, shown as %q; want %q", n.Comment(), field.Text(), want)
		}
		s.doc.Undo()
	}
}

func TestFindAndBookmarks(t *testing.T) {
	s := newRig(t, read(t, "▲７六歩\n*次は２六歩\n*[%cal G2g2f]\n△３四歩\n*[%cal G2g2f]\n変化：2手\n△８四歩\n*2六歩か\n&矢倉"))
	first := s.doc.Line()[1]
	variation := first.Children()[1]
	s.find()
	test.Type(s.host.Dialogs.Current().Focus, "2六")
	s.host.Dialogs.Current().Focus.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	s.queue.Until(t, func() bool { return s.host.Dialogs.Current() == nil })
	if s.doc.Node() != first {
		t.Fatalf("found ply %d", s.doc.Node().Ply())
	}
	s.findNext()
	s.queue.Until(t, func() bool { return s.doc.Node() != first })
	if s.doc.Node() != variation {
		t.Fatalf("next found %v", s.doc.Node().Move())
	}
	s.doc.Step(-9)
	s.showBookmarks()
	s.host.Dialogs.TypedKey(fyne.KeyReturn)
	if s.doc.Node() != variation {
		t.Fatalf("the bookmark led to %v", s.doc.Node().Move())
	}
	if found := search(t.Context(), []notes{{first, first.Comment(), nil}}, "cal"); len(found) > 0 {
		t.Error("a machine line was found")
	}
}

func TestTheTreeIsTrueAndNeverCrosses(t *testing.T) {
	r := randomRecord(3000, 8)
	doc, nodes := study.New(r, study.Origin{}), slices.Collect(r.All())
	for i := 0; i < len(nodes); i += 7 {
		doc.GoTo(nodes[i])
		lanes := 3 + i%10
		page := layOutPage(doc.Line(), 0, lanes)
		if page.left+1+page.right > lanes {
			t.Fatalf("%d and %d lanes of %d", page.left, page.right, lanes)
		}
		for ply := 1; ply < len(page.rows); ply++ {
			row := slices.SortedFunc(slices.Values(page.rows[ply]), func(a, b treeNode) int { return a.lane - b.lane })
			for j, tw := range row {
				joined := slices.ContainsFunc(page.rows[ply-1], func(above treeNode) bool { return above.node == tw.node.Parent() && above.lane == tw.from })
				if !joined || j > 0 && (row[j-1].lane == tw.lane || row[j-1].from > tw.from) {
					t.Fatalf("ply %d: %+v under %+v", ply, row, page.rows[ply-1])
				}
			}
			for _, above := range page.rows[ply-1] {
				drawn := slices.DeleteFunc(slices.Clone(row), func(tw treeNode) bool { return tw.node.Parent() != above.node })
				if above.more != (len(drawn) < len(above.node.Children())) {
					t.Fatalf("ply %d: %+v over %+v", ply, above, drawn)
				}
			}
		}
	}
}

func TestADotIsClicked(t *testing.T) {
	s := newRig(t, read(t, "▲７六歩△３四歩\n変化：2手\n△８四歩▲６八銀"))
	list := s.side.moves
	at := fyne.CurrentApp().Driver().AbsolutePositionForObject(list.List).AddXY(list.Size().Width-17, 90)
	test.TapCanvas(s.canvas, at)
	if s.doc.Node().Move().String() != "7i6h" {
		t.Errorf("went to %v", s.doc.Node().Move())
	}
}

type closing struct {
	panel.Panel
	closed bool
}

func (c *closing) Close() {
	c.closed = true
	c.Panel.Close()
}

func TestClosingTheScreenClosesEveryPanel(t *testing.T) {
	s := newRig(t, read(t, "▲７六歩"))
	for i, p := range s.panels {
		s.panels[i] = &closing{Panel: p}
	}
	s.Close()
	for i, p := range s.panels {
		if !p.(*closing).closed {
			t.Errorf("%s is still at work", panelKinds[i].Name)
		}
	}
}

func TestTranspositionsAreFoundInTheBackground(t *testing.T) {
	s := newRig(t, read(t, "▲７六歩△３四歩"))
	s.mergeText("▲２六歩△３四歩▲７六歩")
	s.queue.Until(t, s.doc.Modified)
	s.doc.ReturnToMainLine() // The index is on its way, and this move makes it stale.
	s.step(1)
	s.OnTyped("２六歩")
	s.queue.Until(t, s.side.bar.Visible)
	s.goToTransposition()
	if n := s.doc.Node(); n.Move().String() != "7g7f" || n.Ply() != 3 {
		t.Errorf("went to %v", n.Move())
	}
}

func TestASuggestionIsListedOnlyWhileItIsFollowedOrOnceItIsEdited(t *testing.T) {
	s := newRig(t, read(t, "1 ７六歩(77)\n2 ４四歩(43)\n変化：2手\n2 ３四歩(33)\n*#検討=推奨手順:1手\n"))
	check := func(when string, want bool) {
		t.Helper()
		if row := s.side.moves.row(2); row.Forked != want || row.Graph.Lanes > 0 != want || s.side.variationsCard.Visible() != want {
			t.Errorf("%s: %+v", when, row)
		}
	}
	s.step(2)
	check("at first", false)
	s.doc.StepVariation(1)
	check("followed", true)
	s.OnTyped("２六歩")
	s.doc.ReturnToMainLine()
	check("extended", true)
}

func TestOnlyWhatIsUrgentShowsBesideTheGraph(t *testing.T) {
	s := newRig(t, read(t, "1 ７六歩(77)\n*#評価値=50\n2 投了\n"))
	check := func(when string, want bool) {
		t.Helper()
		shown := slices.ContainsFunc(test.LaidOutObjects(s.Content()), func(o fyne.CanvasObject) bool {
			_, isLine := o.(interface{ Message() boardpane.Message })
			return isLine && o.Visible()
		})
		if shown != want {
			t.Errorf("%s: the line shows: %v", when, shown)
		}
	}
	s.step(1)
	size := s.Board.Size()
	check("a move", false)
	s.OnTyped("５五玉")
	check("a refusal", true)
	s.step(1)
	check("an ending", true)
	if s.Board.Size() != size {
		t.Errorf("the board went from %v to %v", size, s.Board.Size())
	}
}
