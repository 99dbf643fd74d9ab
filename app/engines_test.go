package app

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/background/backgroundtest"
	"tsugiban/app/internal/store"
	"tsugiban/board"
	"tsugiban/engine"
)

// addEngine gives the window an engine, in place of the built-in one.
func (r *rig) addEngine(name, path string, args ...string) {
	r.host.Engines.Change(func(all *store.Engines) {
		all.Put("", store.Engine{Name: name, Path: store.Path(path), Arguments: strings.Join(args, " ")})
	})
}

func TestANewUserAnalysesReviewsAndPlaysWithNothingToSetUp(t *testing.T) {
	r := newRig(t)
	r.play("7g7f", "3c3d", "8h3c")
	r.review()
	if score, _ := r.doc().Node().Score(); score.Centipawns > -500 || len(engine.FindingsAt(r.doc().Node())) == 0 {
		t.Errorf("giving the bishop away is noted as %q", r.doc().Node().Comment())
	}

	r.menu("menu.engine")
	if !r.can("menu.add_line") || r.Dialogs.Current() != nil {
		t.Errorf("analysis asks %+v", r.Dialogs.Current())
	}
	r.menu("menu.play_engine")
	r.answer("Play against Tsugiban", "Play")
	r.play("2b3c")
	r.until("its move", func() bool { return r.doc().Node().Ply() == 5 })
}

func TestAMatingProblemIsReviewedWithoutAnEngine(t *testing.T) {
	r := newRig(t)
	r.openFiles([]string{r.write("a.usi", "position sfen 4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1 moves G*6b")})
	r.awaitTitle("a.usi")
	r.review()
	if found := engine.FindingsAt(r.doc().Line()[1]); r.Dialogs.Current() != nil || len(found) != 1 || found[0].Kind != engine.MissedMate {
		t.Errorf("found %v, and asked %+v", found, r.Dialogs.Current())
	}
}

func TestTheEnginePanelIsRaisedAndItsEngineEndsWithItsTab(t *testing.T) {
	r := newRig(t)
	first := r.current
	r.menu("menu.engine")
	r.awaitText("Depth")
	r.menu("menu.search_mate")
	behind := !r.sees("Depth")
	r.menu("menu.engine")
	if !behind || !r.sees("Depth") || !r.can("menu.close_mate") {
		t.Error("the engine is not in front of the mate search")
	}
	r.newGame()
	r.closeTab(first)
	backgroundtest.Group(t, &r.Running)
	if r.can("menu.add_line") {
		t.Error("an engine panel is still open")
	}
}

func TestANewGameAgainstTheEngineNamesIt(t *testing.T) {
	r := newRig(t)
	r.addEngine("Gone", r.path("gone"))
	r.play("7g7f")
	r.menu("menu.play_engine")
	start := r.Dialogs.Current().Content.(*fyne.Container).Objects[1].(interface{ SetSelectedIndex(int) })
	start.SetSelectedIndex(2)
	r.answer("Play against Gone", "Play")
	if game := r.doc().Record(); len(r.tabs) != 2 || !game.IsHandicap() || game.Player(board.White) != "Gone" || !r.can("engine.button.resign") {
		t.Errorf("%d tabs, headers %v", len(r.tabs), game.Headers())
	}
}
