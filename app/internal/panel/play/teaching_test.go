package play

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"

	"tsugiban/app/internal/doc/match"
	"tsugiban/app/internal/panel/paneltest"
	"tsugiban/board"
	"tsugiban/board/clock"
	"tsugiban/engine"
	"tsugiban/engine/coach"
	"tsugiban/kifio/record"
)

func TestATeachingGameStopsABlunderOnce(t *testing.T) {
	// Each side has a mate in one, which keeps the coach's searches short.
	start, _ := board.ParseSFEN("4k4/9/4P4/9/9/9/4p4/R8/4K4 b Gg 1")
	r := newRig(t, start, match.Terms{Engine: "Mock", Teaching: true, Clock: clock.Control{Main: 60}}, "bestmove G*5h")
	r.await("Your move")
	r.move("9h9g")
	r.game.takeBack() // The coach has not answered yet, and now never does.
	r.move("9h9g")
	used := r.game.thisMove.Elapsed()
	r.game.pause()
	r.game.resume()
	r.await("Are you sure of")
	if m := r.host.Pane.Message(); !strings.Contains(m.Text, "mate") || len(r.host.Pane.Scene().Shapes) != 2 || r.game.asked {
		t.Errorf("the board says %+v", m)
	}
	if more := r.game.thisMove.Elapsed() - used; more != 0 {
		t.Errorf("the coach used %v of a clock", more)
	}

	r.Close()
	r.Panel = newPanel(paneltest.Host(r.host.Window, r.host.Doc.Record().Clone()), r.State())
	r.togglePause()
	r.await("Are you sure of")
	test.Tap(r.view.retry)
	r.want("")

	r.Close()
	r.Panel = newPanel(paneltest.Host(r.host.Window, r.host.Doc.Record().Clone()), r.State())
	r.togglePause()
	r.await("Your move")
	r.move("9h9g")
	r.await("You lost")
	r.want("9h9g G*5h 詰み")
}

func TestAStoppedMoveMayStand(t *testing.T) {
	r := newRig(t, board.Even.Position(), match.Terms{Engine: "Mock", Teaching: true}, "bestmove 3c3d")
	r.await("Your move")
	r.move("7g7f")
	r.game.dropSearches()
	r.game.objection = &coach.Objection{}
	r.SetVisible(false)
	test.Tap(r.view.playOn)
	r.await("Your move")
	r.want("7g7f 3c3d")
}

func TestATeachingGameIsNotRated(t *testing.T) {
	r := newRig(t, board.Even.Position(), match.Terms{Engine: engine.BuiltinName, Level: 1, Teaching: true}, "")
	r.await("Your move")
	r.game.end(record.Resigned)
	if results := r.host.Engines.Stored().Results; len(results) > 0 || strings.Contains(r.status(), "rating") {
		t.Errorf("%v, %s", results, r.status())
	}
}
