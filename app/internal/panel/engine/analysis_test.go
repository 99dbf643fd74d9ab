package engine

import (
	"slices"
	"strings"
	"testing"

	"tsugiban/app/internal/ui/boardview"
	"tsugiban/board"
	"tsugiban/engine/usi/usitest"
)

var analyst = usitest.Script{
	"go": {
		"!flood info depth 1 score cp 1 pv 1g1f",
		"info depth 9 multipv 1 score cp 120 pv 7g7f 3c3d 8h2b+ 3a2b 5e5d",
		"info depth 9 multipv 2 score mate -4 pv 2g2f",
	},
	"stop": {"info depth 10 score cp 999 pv 7g7f", "bestmove 7g7f"},
}

func analysing(t *testing.T) *rig {
	r := newRig(t, board.Even.Position(), analyst)
	r.start()
	r.until(func() bool { return len(r.rows()) == 2 })
	return r
}

func TestLinesAreNamedScoredAndDrawn(t *testing.T) {
	r := analysing(t)
	if want := []string{"+120 ▲７六歩 △３四歩 ▲２二角成 △同銀", "△Mate ≦4 ▲２六歩"}; !slices.Equal(r.rows(), want) {
		t.Errorf("got %q", r.rows())
	}
	if arrows := r.scene().Shapes; len(arrows) != 2 || arrows[1].To.String() != "7f" || arrows[1].Fade >= arrows[0].Fade || r.view.bar.percent != 55 {
		t.Errorf("arrows %+v, %d%%", arrows, r.view.bar.percent)
	}
}

func TestNewsOfAPositionLeftIsDropped(t *testing.T) {
	r := newRig(t, board.Even.Position(), analyst)
	r.start()
	r.await("Thinking")
	late := r.next()
	r.move("7g7f")
	late()
	if r.rows() != nil || r.scene().Shapes != nil {
		t.Errorf("rows %q, arrows %v", r.rows(), r.scene().Shapes)
	}
}

func TestPreviewLeavesTheRecordAndAddIsOneEdit(t *testing.T) {
	r := analysing(t)
	r.togglePreview()
	r.state.Preview.Step(99)
	if scene := r.scene(); scene.LastMove.String() != "3a2b" || !scene.Locked || r.doc.Modified() {
		t.Errorf("previewing %v, modified %v", scene.LastMove, r.doc.Modified())
	}
	r.state.Preview.StepVariation(1)
	r.add()
	r.want("2g2f")
	r.add()
	r.want("2g2f 7g7f 3c3d 8h2b+ 3a2b")
	if r.state.Preview.IsActive() || r.doc.Node().Ply() != 0 || len(r.rows()) != 2 {
		t.Errorf("at ply %d with %q", r.doc.Node().Ply(), r.rows())
	}
	r.doc.Undo()
	r.want("2g2f")
}

func TestAHiddenTabRests(t *testing.T) {
	r := analysing(t)
	r.SetVisible(false)
	if r.state.task != (task{}) {
		t.Errorf("still on %+v", r.state.task)
	}
	r.SetVisible(true)
	r.until(func() bool { return len(r.rows()) == 2 })
}

func TestEveryStateIsTold(t *testing.T) {
	const even = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1"
	for _, c := range []struct {
		want, sfen string
		script     usitest.Script
		restart    bool
	}{
		{"Getting ready", even, usitest.Script{"isready": {"!hang"}}, false},
		{"both kings", "4k4/9/4P4/9/9/9/9/9/9 b G 1", nil, false},
		{"Game over", "4k4/4G4/4P4/9/9/9/9/9/4K4 w - 1", nil, false},
		{"No score given", even, usitest.Script{"go": {"bestmove 7g7f"}}, false},
		{"would resign", even, usitest.Script{"go": {"bestmove resign"}}, false},
		{"not answer as a USI engine", even, usitest.Script{"usi": {"hello", "!exit"}}, true},
		{"quit unexpectedly", even, usitest.Script{"go": {"!exit"}}, true},
		{"illegal move", even, usitest.Script{"go": {"bestmove 5e5d"}}, true},
	} {
		t.Run(c.want, func(t *testing.T) {
			start, err := board.ParseSFEN(c.sfen)
			if err != nil {
				t.Fatal(err)
			}
			r := newRig(t, start, c.script)
			r.start()
			r.await(c.want)
			if (r.view.foot.Objects[0] == r.view.restart) != c.restart {
				t.Errorf("Restart should be offered: %v", c.restart)
			}
			r.start()
			if c.restart && !strings.HasPrefix(r.status(), "Getting ready") {
				t.Errorf("restarted into %q", r.status())
			}
		})
	}
}

func TestTheWaitForAnEngineCanBeCancelled(t *testing.T) {
	r := newRig(t, board.Even.Position(), usitest.Script{"isready": {"!hang"}})
	r.start()
	r.await("Getting ready")
	if r.view.foot.Objects[0] != r.view.cancel {
		t.Fatal("Cancel is not offered")
	}
	r.view.cancel.OnTapped()
	r.awaitExit()
	if r.state.isOpen() {
		t.Error("the panel is still open")
	}
}

func TestAnalysisRestsDuringAReviewAndKeepsItsLinesWhenPaused(t *testing.T) {
	r := analysing(t)
	end := r.state.Engines.BeginReview()
	if r.state.task != (task{}) || !strings.Contains(r.status(), "review") {
		t.Errorf("on %+v: %s", r.state.task, r.status())
	}
	end()
	r.until(func() bool { return len(r.rows()) == 2 })
	r.state.togglePause()
	if len(r.rows()) != 2 || !strings.HasPrefix(r.status(), "Paused") {
		t.Errorf("%s with %q", r.status(), r.rows())
	}
	r.move("7g7f")
	if r.rows() != nil || r.status() != "Paused|" {
		t.Errorf("after a move, %s with %q", r.status(), r.rows())
	}
}

func TestTheThreatIsTheOpponentsLineWithItsEffort(t *testing.T) {
	r := newRig(t, board.Even.Position(), usitest.Script{"go": {"info depth 3 nodes 1234567 score cp 50 pv 3c3d 7g7f"}, "stop": {"bestmove 3c3d"}})
	r.start()
	r.state.toggleThreat()
	r.until(func() bool { return len(r.rows()) == 1 })
	if arrows := r.scene().Shapes; r.rows()[0] != "-50 △３四歩 ▲７六歩" || arrows[0].Brush != boardview.Red || !strings.HasPrefix(r.view.effort.Text(), "1.2M") {
		t.Errorf("%q, %+v, %q", r.rows(), arrows, r.view.effort.Text())
	}
}
