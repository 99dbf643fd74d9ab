package app

import (
	"testing"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/words"
)

func TestEditorStartsANewRecordAndLeavesTheOldOne(t *testing.T) {
	r := newRig(t)
	r.play("76歩")
	old := r.current
	r.menu("menu.edit_position")
	r.menu("toolkit.Undo")
	r.menus.typedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	const want = "lnsgkgsnl/1r5b1/ppppppppp/9/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL w - 1"
	if got := r.sfen(); got != want || len(r.tabs) != 2 || !r.current.modified() || r.current.name() != words.Get("editor.tab") {
		t.Errorf("%d tabs, the last %q at %s", len(r.tabs), r.current.name(), got)
	}
	if recordOf(old).Node().Ply() != 1 {
		t.Error("the editor's keys reached the record")
	}
}
