package review

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"tsugiban/app/internal/panel/paneltest"
	"tsugiban/board"
	"tsugiban/kifio"
)

// In reviewed Black gives the bishop away, and White does not take it.
const (
	afterTwo = "lnsgkgsnl/1r5b1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL b - 3"
	reviewed = `先手：甲(1500)
後手：乙
1 ７六歩(77)
*#評価値=0
*#読み筋=△３四歩
2 ３四歩(33)
*#評価値=0
*#読み筋=▲２六歩△８四歩
3 ４四角(88)
*#評価値=-1800
*#読み筋=△同　角▲８八銀
*#検討=大悪手:45%
4 ９四歩(93)
*#評価値=-300
*#検討=悪手:32%
5 ２六歩(27)
*#評価値=-300
変化：3手
3 ２六歩(27)
*#検討=推奨手順:2手
4 ８四歩(83)
`
)

func (r *rig) said() string { return r.host.Pane.Message().Text }

func (r *rig) scoreAndLine() string {
	return r.view.verdict.score.Text() + "|" + strings.Join(r.view.verdict.follows.Names(), " ")
}

func TestAVerdictsLinesAreShownWithoutLeavingTheMove(t *testing.T) {
	r := newRig(t, reviewed)
	if !r.view.report.page.Visible() {
		t.Error("a reviewed game does not begin with its summary")
	}
	r.wait()
	r.stepFinding(1)
	v := r.view.verdict
	got := strings.Join([]string{v.headline.Text(), v.score.Text(), v.sentence.Text(), strings.Join(v.better.Names()[:2], ""), strings.Join(v.follows.Names()[:2], "")}, "|")
	if got != "3 ▲４四角 is a blunder|50% → 5%|This gives up too much: △同角 wins a bishop. Better was ▲２六歩.|▲２六歩△８四歩|△同角▲８八銀" || !v.page.Visible() {
		t.Errorf("got %s", got)
	}
	first := &fyne.PointEvent{Position: fyne.NewPos(5, 5)}
	v.better.Tapped(first)
	copied, cursor, _ := r.doc.Snapshot()
	_, last := r.host.Preview.AddTo(copied, cursor)
	if scene := r.host.Pane.Scene(); scene.Position.At(board.SquareAt(8, 8)).Kind() != board.Bishop || last.Move().String() != "2g2f" || last.Ply() != 3 {
		t.Errorf("the better line shows %s, and is copied as %v at move %d", scene.Position.SFEN(), last.Move(), last.Ply())
	}
	v.follows.Tapped(first)
	if name := r.host.Pane.Message().Lead; name != "△同角" {
		t.Errorf("the reply is %s", name)
	}
	test.Tap(r.view.leave)
	if r.host.Preview.IsActive() || r.doc.Node().Move().String() != "8h4d" || r.doc.Modified() {
		t.Errorf("back at %v", r.doc.Node().Move())
	}
}

func (r *rig) reportRow(row int) string {
	var texts []string
	for _, cell := range r.view.report.cells[row][1:] {
		texts = append(texts, cell.Text())
	}
	return strings.Join(texts, " ")
}

func TestTheReportStaysAndLeadsToAMistakeThatIsExplained(t *testing.T) {
	r := newRig(t, reviewed)
	r.wait()
	r.doc.Step(1)
	if got := r.reportRow(1) + "|" + r.reportRow(2) + "|" + r.view.report.turningPoint.label.Text(); got != "52 0% 1 0 0 0|55 50% 0 1 0 0|Turning point: 3 ▲４四角??" {
		t.Errorf("got %s", got)
	}
	test.Tap(r.view.report.costliest.chips[0].button)
	arrows := r.host.Pane.Scene().Shapes
	if r.said() != "This gives up too much: △同角 wins a bishop. Better was ▲２六歩." || len(arrows) != 2 || arrows[0].From.String() != "2b" || arrows[1].To.String() != "2f" {
		t.Errorf("%q with %+v", r.said(), arrows)
	}
	r.previewLine()
	r.host.Preview.Step(9)
	if last := r.host.Pane.Scene().LastMove.String(); last != "7i8h" || r.doc.Modified() {
		t.Errorf("the stored line ends with %s", last)
	}
}

func TestFindingsGoOnFromInsideARecommendedLine(t *testing.T) {
	for step, want := range map[int]string{1: "9c9d", -1: "8h4d"} {
		r := newRig(t, reviewed)
		r.doc.GoTo(r.doc.Line()[2].Children()[1].Next())
		if points := r.series.points; len(points) != 6 || !points[5].scored || r.ply != 3 {
			t.Errorf("the graph has %d points, and the cursor at %d", len(points), r.ply)
		}
		r.stepFinding(step)
		if got := r.doc.Node().Move().String(); got != want {
			t.Errorf("a step of %d leads to %s", step, got)
		}
	}
}

func TestTheUserSaysOnceWhoTheyAre(t *testing.T) {
	r := newRig(t, reviewed)
	r.sideChoices()[board.Black].Do()
	file, _ := kifio.Read(strings.NewReader(strings.NewReplacer("先手：甲(1500)", "先手：丙", "後手：乙", "後手：甲 二段").Replace(reviewed)))
	next := newPanel(paneltest.Host(r.host.Window, file.Record), nil)
	next.host.Dock.Show(next)
	next.stepFinding(1)
	if next.doc.Node().Ply() != 4 || next.view.whose.Text != "Your moves" || next.view.report.costliest.chips[1].content.Visible() {
		t.Errorf("at move %d, showing %q", next.doc.Node().Ply(), next.view.whose.Text)
	}
}

func TestAnotherProgramsMarkIsAFinding(t *testing.T) {
	r := newRig(t, "1 ７六歩(77)\n2 ４四歩(43)\n*【悪手】\n")
	r.stepFinding(1)
	if r.doc.Node().Ply() != 2 || r.said() != "A mistake." || r.reportRow(2) != "– – – 1 – 0" {
		t.Errorf("%q, %q", r.said(), r.reportRow(2))
	}
}

func TestSignsKeepOffTheCurve(t *testing.T) {
	r := newRig(t, reviewed)
	signs, marked := r.graph.signs()
	if len(signs) != 2 || len(marked) != 2 || signs[0].text != "??" || signs[0].centre.Y+signs[0].style.Size/2 > r.graph.heightOf(1) {
		t.Errorf("got %+v", signs)
	}
}
