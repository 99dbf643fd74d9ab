package review

import (
	"context"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/background/backgroundtest"
	"tsugiban/app/internal/panel/paneltest"
	"tsugiban/app/internal/ui/window/windowtest"
	"tsugiban/app/internal/words"
	"tsugiban/app/internal/words/findings"
	"tsugiban/board"
	"tsugiban/engine/review"
	"tsugiban/engine/usi"
	"tsugiban/engine/usi/usitest"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
	"tsugiban/tsume/practice"
)

func TestMain(m *testing.M) {
	usitest.ServeIfEngine()
	os.Exit(m.Run())
}

// Black threatens a gold on the head, White ignores it, and Black misses it.
const careless = "position sfen 4k4/9/8p/4P4/9/9/9/9/4K4 b G 1 moves 5d5c 1c1d 5i5h resign"

// rig is a panel with the test as its UI thread.
type rig struct {
	*Panel
	t     *testing.T
	calls backgroundtest.Queue
}

func newRig(t *testing.T, text string) *rig {
	file, err := kifio.Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	w, queue := windowtest.New(t)
	p := newPanel(paneltest.Host(w, file.Record), nil)
	p.host.Dock.Show(p)
	return &rig{p, t, queue}
}

func (r *rig) step() { backgroundtest.Receive(r.t, r.calls)() }

func (r *rig) wait() {
	for r.running() || r.cancelCoach != nil || r.question != nil && r.question.verdict == nil {
		r.step()
	}
}

func (r *rig) runReview(options review.Options) {
	r.start(options)
	r.wait()
}

func (r *rig) outline() (text string) {
	for n := range r.doc.Record().All() {
		text += fmt.Sprintln(n.Ply(), n.Move(), n.Comment())
	}
	return text
}

func mock(script usitest.Script) review.Options {
	path, args := script.Command()
	return review.Options{Time: time.Minute, StartEngine: func(ctx context.Context) (*usi.Engine, error) { return usi.Start(ctx, path, args...) }}
}

func opinion(best string) usitest.Script {
	return usitest.Script{
		"position startpos":                 {"info score cp 30 pv 7g7f", "bestmove 7g7f"},
		"position startpos moves 7g7f":      {"info score cp -30 pv 3c3d " + best, "bestmove 3c3d"},
		"position startpos moves 7g7f 4c4d": {"info score cp 700 pv 8h4d", "bestmove 8h4d"},
	}
}

func TestAReviewIsOneEditAndASecondIsNone(t *testing.T) {
	r := newRig(t, careless)
	before := r.outline()
	r.runReview(review.Options{})
	want := "Reviewed 3 moves. Only mates were looked for, not other mistakes.|– – – – – 1|– – – – – 1"
	if got := r.said() + "|" + r.reportRow(1) + "|" + r.reportRow(2); got != want || !r.view.report.page.Visible() {
		t.Errorf("got %q", got)
	}
	r.runReview(review.Options{})
	r.doc.Undo()
	if r.outline() != before || r.doc.CanUndo() {
		t.Errorf("undone:\n%s", r.outline())
	}
}

func TestAQuietGameIsToldAndLeftAlone(t *testing.T) {
	r := newRig(t, "startpos moves 7g7f 3c3d")
	r.runReview(review.Options{})
	if r.doc.Modified() || !strings.HasPrefix(r.view.report.costliest.heading.Text(), "No missed or allowed mate is marked. Without scores") {
		t.Errorf("got %q", r.said())
	}
}

func TestFindingsAreVisitedAndTold(t *testing.T) {
	t.Cleanup(func() { words.Use("en") })
	r := newRig(t, careless)
	r.runReview(review.Options{})
	for ply, want := range [][2]string{
		{"This threatens mate in 1 (詰めろ).", "詰めろです（1手詰）。"},
		{"This allows Sente (Black) a mate in 1.", "頓死です。先手に1手詰があります。"},
		{"Sente (Black) missed a mate in 1.", "先手は1手詰を逃しました。"},
	} {
		r.stepFinding(1)
		for i, locale := range []string{"en", "ja"} {
			words.Use(locale)
			if got := findings.Tell(r.doc.Node(), "", words.SidesOf(false)); got != want[i] || r.doc.Node().Ply() != ply+1 {
				t.Errorf("move %d: %s", r.doc.Node().Ply(), got)
			}
		}
	}
	r.stepFinding(1)
	if r.doc.Node().Ply() != 3 || r.said() != words.Get("review.no_later") {
		t.Errorf("past the last: %q", r.said())
	}
	r.stepFinding(-1)
	if r.doc.Node().Ply() != 2 {
		t.Errorf("back at move %d", r.doc.Node().Ply())
	}
}

func TestMissedMatesAndMistakesAreTriedAgain(t *testing.T) {
	for text, want := range map[string]string{careless: "[4k4/9/4P4/8p/9/9/9/9/4K4 b G 3 none [G*5b]]", reviewed: "[" + afterTwo + " 8h4d [2g2f 8c8d]]"} {
		r, got := newRig(t, text), []string{}
		r.host.Practise = func(series practice.Series) {
			for _, e := range series.Exercises {
				got = append(got, fmt.Sprint(e.Problem.Start().SFEN(), " ", e.Problem.Played(), " ", e.Problem.Solution()))
			}
		}
		if text == careless {
			r.runReview(review.Options{})
		}
		r.chooseSides([2]bool{true, false})
		r.tryAgain()
		if fmt.Sprint(got) != want {
			t.Errorf("got %v", got)
		}
	}
}

func TestTheCursorSurvivesItsVariation(t *testing.T) {
	r := newRig(t, "startpos moves 7g7f 4c4d")
	r.runReview(mock(opinion("2g2f")))
	old := r.doc.Line()[1].Children()[1].Next()
	r.start(mock(opinion("6g6f")))
	r.doc.GoTo(old)
	r.wait()
	check := func(when, move, last string) {
		line := r.doc.Line()
		if n := r.doc.Node(); n.Move().String() != move || line[len(line)-1].Move().String() != last || !r.doc.Holds(line[len(line)-1]) ||
			r.doc.OnMainLine(n) || len(r.doc.Transpositions()) > 0 {
			t.Errorf("%s at %v in\n%s", when, n.Move(), r.outline())
		}
	}
	check("replaced", "3c3d", "6g6f")
	r.doc.Undo()
	check("undone", "2g2f", "2g2f")
	r.doc.Redo()
	check("redone", "3c3d", "6g6f")
	r.doc.Step(1)
	r.doc.Delete() // needs the new node among the document's positions
	check("deleted", "3c3d", "3c3d")
}

func TestAFaultOrAStopKeepsWhatWasDone(t *testing.T) {
	for name, last := range map[string][]string{"fault": {"!exit"}, "stop": {}} {
		r, script := newRig(t, "startpos moves 7g7f 4c4d"), opinion("2g2f")
		script["position startpos moves 7g7f 4c4d"], script["stop"] = last, []string{"bestmove 8h4d"}
		for r.start(mock(script)); name == "stop" && r.run.done < 2; {
			r.step()
		}
		if name == "stop" {
			r.stop()
		}
		r.wait()
		told := r.host.Dialogs.Current() != nil
		if _, scored := r.doc.Line()[1].Score(); !scored || told != (name == "fault") || !strings.HasPrefix(r.said(), "Stopped early") {
			t.Errorf("%s: %v, %q", name, told, r.said())
		}
	}
}

func TestAReviewThatIsCutShortKeepsItsFindings(t *testing.T) {
	for name, end := range map[string]func(*rig){
		"it is stopped":   func(r *rig) { r.stop(); r.wait() },
		"the window goes": (*rig).Close,
	} {
		r := newRig(t, careless)
		r.start(review.Options{})
		for r.run.done < 3 {
			r.step()
		}
		end(r)
		if !strings.Contains(r.outline(), "頓死") || r.running() {
			t.Errorf("%s:\n%s", name, r.outline())
		}
	}
}

func TestTheUserChoosesWhoseScoresAreShown(t *testing.T) {
	r := newRig(t, "1 ７六歩(77)\n2 ４四歩(43)\n*#評価値=55\n*#読み筋=▲２六歩\n*#エンジン=Other\n")
	r.doc.Step(2)
	r.runReview(mock(opinion("2g2f")))
	r.doc.Step(-1)
	r.doc.Step(1)
	check := func(want string) {
		t.Helper()
		if got := r.view.report.engines.Text + "|" + r.scoreAndLine(); !strings.HasPrefix(got, want) || !r.view.report.engines.Visible() {
			t.Errorf("got %q", got)
		}
	}
	check("Mock|49% → 24%|▲同角")
	r.engineMenu().Items[1].Action()
	check("Other|+55  Even|▲２六歩")
	if r.series.points[1].scored {
		t.Error("the curve mixes two engines")
	}
}

func TestStoredScoresOpenTheGraph(t *testing.T) {
	plain := newRig(t, careless)
	if plain.graph != nil || plain.view != nil {
		t.Error("open without scores")
	}
	r := newRig(t, "1 ７六歩(77)\n*#評価値=600\n*#読み筋=△３四歩▲２二角成△同　銀\n2 ３四歩(33)\n*#詰み=後手勝ち:5手\n*#読み筋=rubbish\n3 ２六歩(27)\n")
	for ply, want := range map[int]string{1: "+600  Sente is better, 73%|△３四歩 ▲２二角成 △同銀", 2: "Gote mates in 5|"} {
		r.graph.Tapped(&fyne.PointEvent{Position: r.graph.at(ply).AddXY(20, 0)})
		if got := r.scoreAndLine(); got != want {
			t.Errorf("move %d: %s", ply, got)
		}
	}
	if middle := r.graph.heightOf(0.5); r.graph.at(1).Y >= middle || r.graph.at(2).Y <= middle {
		t.Errorf("Black's lead is at %v, and White's at %v", r.graph.at(1), r.graph.at(2))
	}
	r.graph.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(9999, 0)}})
	if r.doc.Node().Ply() != 3 {
		t.Errorf("dragged to move %d", r.doc.Node().Ply())
	}
}

func TestTheSeriesReadsOnePageAndOnlyWhatChanged(t *testing.T) {
	line := []*record.Node{record.New(board.Even.Position()).Root()}
	for len(line) < pagePlies+10 {
		line = append(line, record.NewEnding(record.Resigned))
	}
	var s series
	for i, step := range []struct {
		ply     int
		comment string
		changed bool
		points  int
	}{{0, "", true, pagePlies}, {7, "", false, pagePlies}, {7, "prose", false, pagePlies}, {7, "#評価値=1", true, pagePlies}, {pagePlies, "", true, 10}} {
		line[step.ply].SetComment(step.comment)
		if changed := s.follow(line, step.ply); changed != step.changed || len(s.points) != step.points {
			t.Errorf("step %d: %v with %d points", i, changed, len(s.points))
		}
	}
}
