package app

import (
	"testing"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/testwait"
	"tsugiban/app/internal/userdata"
	"tsugiban/board"
)

// addMissingEngine gives the window an engine whose file is not there.
func (r *rig) addMissingEngine() {
	r.engines.Change(func(all *userdata.Engines) {
		all.Put("", userdata.Engine{Name: "Gone", Path: userdata.Path(r.path("gone"))})
	})
	testwait.Receive(r.t, r.queue)() // the end of the save
}

func TestTheEngineKeyFirstAsksForAnEngine(t *testing.T) {
	r := newRig(t)
	r.menu("menu.engine")
	if r.answer("Add an engine", "Cancel"); r.current.engine.IsOpen() {
		t.Error("the panel is open without an engine")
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
