package app

import (
	"context"
	"strconv"
	"testing"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/background/backgroundtest"
	"tsugiban/app/internal/platform/filedialog"
)

func TestTenMovesAMoveByNumberAndAutoplay(t *testing.T) {
	r := newRig(t)
	r.menu("menu.sample")
	last := len(r.doc().Line()) - 1
	goTo := func(text string) func() {
		return func() {
			r.key(fyne.KeyJ)
			r.Dialogs.Current().Focus.SetText(text)
			r.Dialogs.TypedKey(fyne.KeyReturn)
		}
	}
	for i, step := range []struct {
		do   func()
		want int
	}{
		{func() { r.key(fyne.KeyPageDown); r.key(fyne.KeyPageDown) }, 20},
		{func() { r.key(fyne.KeyPageUp) }, 10},
		{goTo("３３"), 33}, {goTo("999"), 33}, {goTo("x"), 33}, {goTo(strconv.Itoa(last - 2)), last - 2},
		{func() { r.key(fyne.KeySpace) }, last - 1},
	} {
		step.do()
		if got := r.doc().Node().Ply(); got != step.want {
			t.Fatalf("step %d leads to move %d", i, got)
		}
	}
	r.until("the last move", func() bool { return r.doc().Node().Ply() == last })
	r.key(fyne.KeySpace)
	if got := r.doc().Node().Ply(); got != 0 {
		t.Errorf("autoplay has not ended, or begins again at move %d", got)
	}
}

func TestTheTotalTimeStandsBesideAMovesOwn(t *testing.T) {
	r := newRig(t)
	r.openFile("a.csa", "PI\n+\n+7776FU\nT70\n-3334FU\nT5\n+2726FU\nT12\n")
	if !r.sees("0:12 / 1:22") {
		t.Error("no total is shown")
	}
}

func TestAPastedGameIsNamedInItsTabAndInSave(t *testing.T) {
	r := newRig(t)
	fyne.CurrentApp().Clipboard().SetContent("開始日時：2024/01/05\n後手：乙/丙\n" + game)
	r.menu("menu.paste")
	r.awaitTitle("● 2024-01-05 甲 vs 乙/丙")
	offered := make(chan string, 1)
	r.Choose = func(_ context.Context, request filedialog.Request, _ bool) ([]string, error) {
		offered <- request.Name
		return nil, nil
	}
	r.menu("menu.save")
	if name := backgroundtest.Receive(t, offered); name != "2024-01-05 甲 vs 乙_丙.kif" {
		t.Errorf("Save offers %q", name)
	}
}

func TestOpenTakesSeveralFiles(t *testing.T) {
	r := newRig(t)
	r.write("a.kif", game)
	r.write("b.kif", game)
	r.answers <- "a.kif|b.kif"
	r.menu("menu.open")
	r.awaitTitle("b.kif")
	if r.tabNames() != "a.kif, b.kif" {
		t.Errorf("got %s", r.tabNames())
	}
}
