package app

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/background/backgroundtest"
	"tsugiban/app/internal/store"
	"tsugiban/board"
	"tsugiban/engine"
)

// addMissingEngine gives the window an engine whose file is not there.
func (r *rig) addMissingEngine() {
	r.engines.Change(func(all *store.Engines) {
		all.Put("", store.Engine{Name: "Gone", Path: store.Path(r.path("gone"))})
	})
	backgroundtest.Receive(r.t, r.queue)() // the end of the save
}

func TestANewUserAnalysesReviewsAndPlaysWithNothingToSetUp(t *testing.T) {
	r := newRig(t)
	t.Cleanup(func() {
		r.endEngines()
		r.until("the settings", func() bool {
			_, err := os.Stat(filepath.Join(os.Getenv("TSUGIBAN_DATA"), "engines.json"))
			return err == nil
		})
	})
	r.play("7g7f", "3c3d", "8h3c")
	r.menu("menu.review_game")
	r.until("the review", func() bool { return !r.current.reviewing() })
	if score, _ := r.current.doc.Node().Score(); score.Centipawns > -500 || len(engine.FindingsAt(r.current.doc.Node())) == 0 {
		t.Errorf("giving the bishop away is noted as %q", r.current.doc.Node().Comment())
	}

	r.menu("menu.engine")
	if !r.current.engine.IsOpen() || r.dialogs.Current() != nil {
		t.Errorf("analysis asks %+v", r.dialogs.Current())
	}
	r.menu("menu.play_engine")
	r.answer("Play against Tsugiban", "Play")
	r.play("2b3c")
	r.until("its move", func() bool { return r.current.doc.Node().Ply() == 5 })
}

func TestAMatingProblemIsReviewedWithoutAnEngine(t *testing.T) {
	r := newRig(t)
	r.open([]string{r.write("a.usi", "position sfen 4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1 moves G*6b")})
	r.awaitTitle("a.usi")
	r.menu("menu.review_game")
	r.until("the review", func() bool { return !r.current.reviewing() })
	if found := engine.FindingsAt(r.current.doc.Line()[1]); r.dialogs.Current() != nil || len(found) != 1 || found[0].Kind != engine.MissedMate {
		t.Errorf("found %v, and asked %+v", found, r.dialogs.Current())
	}
}

func TestTheEnginePanelIsRaisedAndClosedWithItsTab(t *testing.T) {
	r := newRig(t)
	r.addMissingEngine()
	first := r.current
	r.menu("menu.engine")
	r.menu("menu.search_mate")
	if r.menu("menu.engine"); !first.study.Dock.Shows(first.engine) || !first.study.Mate.IsOpen() {
		t.Error("the engine is not in front of the mate search")
	}
	r.newGame(board.Even)
	if r.closeTab(first); first.engine.IsOpen() || r.current.engine.IsOpen() {
		t.Error("an engine panel is still open")
	}
}

func TestANewGameAgainstTheEngineNamesIt(t *testing.T) {
	r := newRig(t)
	r.addMissingEngine()
	r.play("7g7f")
	r.menu("menu.play_engine")
	start := r.dialogs.Current().Content.(*fyne.Container).Objects[1].(interface{ SetSelectedIndex(int) })
	start.SetSelectedIndex(2)
	r.answer("Play against Gone", "Play")
	if game := r.current.doc.Record(); len(r.tabs) != 2 || !game.IsHandicap() || game.Player(board.White) != "Gone" || !r.current.engine.IsPlaying() {
		t.Errorf("%d tabs, headers %v", len(r.tabs), game.Headers())
	}
}
