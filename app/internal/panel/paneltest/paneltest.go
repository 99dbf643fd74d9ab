// Package paneltest gives a test of a panel its host.
package paneltest

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/panel"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/dock"
	"tsugiban/app/internal/ui/engines"
	"tsugiban/app/internal/ui/window"
	"tsugiban/kifio/record"
)

// Host returns the host of a record in a window, laid out as the smallest window has it.
func Host(w *window.Window, r *record.Record) *panel.Host {
	doc := study.New(r, study.Origin{})
	h := panel.NewHost(&panel.Shell{Window: w, Engines: engines.NewManager(w), Changed: func() {}}, doc)
	h.TabTitle = func() string { return "" }
	h.Redraw = func() { h.Pane.Show(boardview.Scene{Position: *doc.Position()}, boardpane.Message{}) }
	doc.Watch(h.Redraw)
	h.Redraw()
	h.Dock.Set(nil, dock.Pane{Content: container.NewStack(), Growth: 100})
	h.Pane.Content().Resize(fyne.NewSize(900, 540))
	h.Dock.Content().Resize(fyne.NewSize(320, 520))
	return h
}
