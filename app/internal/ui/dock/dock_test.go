package dock

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
)

type blank struct {
	open    bool
	changed func()
}

func (*blank) Content() fyne.CanvasObject { return container.NewStack() }
func (b *blank) IsOpen() bool             { return b.open }
func (b *blank) Watch(changed func())     { b.changed = changed }
func (b *blank) Close()                   { b.set(false) }

func (b *blank) set(open bool) {
	b.open = open
	b.changed()
}

func TestPanelsShareTheRoom(t *testing.T) {
	test.NewTempApp(t)
	d, mate, engine, graph := New(), &blank{}, &blank{}, &blank{}
	d.Add("mate", mate)
	d.Add("engine", engine)
	d.AddStrip("graph", graph)
	for i, step := range []struct {
		do     func()
		column float32
		want   [3]bool
	}{
		{func() { graph.set(true) }, 520, [3]bool{false, false, true}},
		{func() { engine.set(true) }, 520, [3]bool{false, true, false}},
		{func() {}, 720, [3]bool{false, true, true}},
		{func() { mate.set(true) }, 720, [3]bool{true, false, true}},
		{func() { engine.changed() }, 720, [3]bool{true, false, true}},
		{func() { d.Raise(graph) }, 520, [3]bool{false, false, true}},
		{graph.Close, 520, [3]bool{true, false, false}},
		{d.Close, 520, [3]bool{}},
	} {
		step.do()
		d.arrange(fyne.NewSize(290, d.Fit(step.column)))
		if got := [3]bool{d.Shows(mate), d.Shows(engine), d.Shows(graph)}; got != step.want {
			t.Errorf("step %d shows %v", i, got)
		}
	}
	if d.Fit(520) != 0 {
		t.Error("an empty dock takes room")
	}
}
