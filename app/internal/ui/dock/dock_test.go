package dock

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"tsugiban/app/internal/background/backgroundtest"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/window/windowtest"
)

type blank struct{ content *fyne.Container }

func newBlank() *blank { return &blank{container.NewStack()} }

func (*blank) Title() string                   { return "" }
func (b *blank) Content() fyne.CanvasObject    { return b.content }
func (*blank) Heights() (least, usual float32) { return 50, 100 }

func newDock(sizes Sizes, tabs ...Tab) (d *Dock, top, lower fyne.CanvasObject) {
	d, top, lower = New(sizes), container.NewStack(), container.NewStack()
	d.Set(tabs, Pane{"top", top, 100, 200, 1, false}, Pane{"lower", lower, 40, 80, 0, false})
	d.Content().Resize(fyne.NewSize(290, 520))
	return d, top, lower
}

func tabButtons(d *Dock) (buttons []*look.Button) {
	for _, o := range test.LaidOutObjects(d.Content()) {
		if b, is := o.(*look.Button); is {
			buttons = append(buttons, b)
		}
	}
	return buttons
}

func TestOnePanelIsInFront(t *testing.T) {
	w, _ := windowtest.New(t)
	review, openings, repertoire, game := newBlank(), newBlank(), newBlank(), newBlank()
	d, _, _ := newDock(w, Tab{review}, Tab{openings, repertoire})
	for i, step := range []struct {
		do      func()
		front   *blank
		buttons int
		marked  bool
	}{
		{func() {}, review, 2, false},
		{func() { d.Show(game) }, game, 3, false},
		{func() { d.Mark(repertoire) }, game, 3, true},
		{func() { test.Tap(tabButtons(d)[2]) }, repertoire, 5, false},
		{func() { test.Tap(tabButtons(d)[3]) }, openings, 5, false},
		{func() { d.Hide(game) }, openings, 4, false},
		{func() { d.Toggle(openings); d.Toggle(repertoire) }, review, 2, false},
	} {
		step.do()
		for which, p := range []*blank{review, openings, repertoire, game} {
			drawn := slices.Contains(test.LaidOutObjects(d.Content()), p.Content())
			if want := p == step.front; d.Shows(p) != want || drawn != want {
				t.Errorf("step %d: panel %d shows: %v, and is drawn: %v", i, which, d.Shows(p), drawn)
			}
		}
		if buttons := len(tabButtons(d)); buttons != step.buttons || d.IsMarked(repertoire) != step.marked {
			t.Errorf("step %d: %d tabs, with a dot: %v", i, buttons, d.IsMarked(repertoire))
		}
	}
	d.IsLocked = func() bool { return true }
	d.Show(game)
	if test.Tap(tabButtons(d)[1]); !d.Shows(game) {
		t.Error("a locked dock changed its panel")
	}
}

func TestAFoldedPaneLendsItsRoomToThePanel(t *testing.T) {
	w, _ := windowtest.New(t)
	p := newBlank()
	d, top, lower := newDock(w, Tab{p})
	heights := func() [3]float32 { return [3]float32{top.Size().Height, lower.Size().Height, p.content.Size().Height} }
	want := heights()
	d.Fold("lower", true)
	if want[1], want[2] = 40, want[2]+40; heights() != want {
		t.Errorf("got %v, want %v", heights(), want)
	}
	for _, border := range d.borders[1:] {
		border.Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(0, -20)})
		border.DragEnd()
		if want[0], want[2] = want[0]-20, want[2]+20; heights() != want {
			t.Errorf("dragged to %v, want %v", heights(), want)
		}
	}
	backgroundtest.Group(t, &w.Running)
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
