package dock

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"tsugiban/app/internal/background/backgroundtest"
	"tsugiban/app/internal/ui/window/windowtest"
)

type blank struct{ content *fyne.Container }

func newBlank() *blank { return &blank{container.NewStack()} }

func (*blank) Title() string                   { return "" }
func (b *blank) Content() fyne.CanvasObject    { return b.content }
func (*blank) Heights() (least, usual float32) { return 50, 100 }

func newDock(sizes Sizes) (d *Dock, top, lower fyne.CanvasObject) {
	d, top, lower = New(sizes), container.NewStack(), container.NewStack()
	d.SetFixed(Pane{"top", top, 100, 200, 1}, Pane{"lower", lower, 40, 80, 0})
	d.Content().Resize(fyne.NewSize(290, 520))
	return d, top, lower
}

func TestPanelsShareTheRoom(t *testing.T) {
	w, _ := windowtest.New(t)
	d, top, _ := newDock(w)
	alone := top.Size()
	mate, engine, graph := newBlank(), newBlank(), newBlank()
	for i, step := range []struct {
		do     func()
		column float32
		want   [3]bool
	}{
		{func() { d.ShowStrip(graph) }, 520, [3]bool{false, false, true}},
		{func() { d.Show(engine) }, 520, [3]bool{false, true, false}},
		{func() {}, 720, [3]bool{false, true, true}},
		{func() { d.Show(mate) }, 720, [3]bool{true, false, true}},
		{func() { d.ShowStrip(graph) }, 520, [3]bool{false, false, true}},
		{func() { d.Hide(graph) }, 520, [3]bool{true, false, false}},
		{func() { d.Hide(mate); d.Hide(engine) }, 520, [3]bool{}},
	} {
		step.do()
		d.Content().Resize(fyne.NewSize(290, step.column))
		for which, p := range []*blank{mate, engine, graph} {
			drawn := slices.Contains(test.LaidOutObjects(d.Content()), p.Content())
			if d.Shows(p) != step.want[which] || drawn != step.want[which] {
				t.Errorf("step %d: panel %d shows: %v, and is drawn: %v", i, which, d.Shows(p), drawn)
			}
		}
	}
	if top.Size() != alone {
		t.Error("an empty dock takes room")
	}
}

func TestADraggedBorderIsRememberedAndStopsAtTheLeast(t *testing.T) {
	for by, want := range map[float32][2]float32{-50: {385, 130}, -900: {100, 415}, 900: {475, 40}} {
		w, _ := windowtest.New(t)
		d, _, _ := newDock(w)
		d.borders[1].Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(0, by)})
		d.borders[1].DragEnd()
		backgroundtest.Group(t, &w.Running)
		next, _ := windowtest.In(t, w.Data.Folder)
		d, top, lower := newDock(next)
		if got := [2]float32{top.Size().Height, lower.Size().Height}; got != want {
			t.Errorf("dragged by %v: got %v", by, got)
		}
		d.Show(newBlank())
		if top.Size().Height < 100 {
			t.Errorf("dragged by %v: a panel leaves %v", by, top.Size())
		}
	}
}
