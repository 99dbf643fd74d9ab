package study

import (
	"context"
	"encoding/json"
	"path/filepath"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/panel"
	enginepanel "tsugiban/app/internal/panel/engine"
	"tsugiban/app/internal/panel/examine"
	matepanel "tsugiban/app/internal/panel/mate"
	"tsugiban/app/internal/panel/openings"
	"tsugiban/app/internal/panel/play"
	"tsugiban/app/internal/panel/repertoire"
	reviewpanel "tsugiban/app/internal/panel/review"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio/record"
)

// panelKinds lists what docks beside a record, in the order of its commands.
var panelKinds = []panel.Kind{
	reviewpanel.Kind,
	enginepanel.Kind,
	matepanel.Kind,
	examine.Kind,
	play.Kind,
	openings.Kind,
	repertoire.Kind,
}

func panelWindow(host *screen.Host) *panel.Window {
	return &panel.Window{
		Window: host.Window, Engines: host.Engines, Changed: host.Changed, Practise: host.Practise,
		Run:      func(name string) { host.Command(name).Do() },
		OpenFile: func(path string, opened func([]panel.Panel)) { openFile(host, path, opened) },
		OpenRecord: func(doc *study.Document, panels map[string]json.RawMessage) {
			host.Open(document.Record{Document: doc}, recovery.Tab{Panels: panels})
		},
	}
}

// openFile uses the file's tab, if it has one.
func openFile(host *screen.Host, path string, opened func([]panel.Panel)) {
	for _, other := range host.Screens() {
		if s, is := other.(*Screen); is && s.doc.Origin().Path == path {
			host.Show(s)
			opened(s.panels)
			return
		}
	}
	name := filepath.Base(path)
	window.Await(host.Window, words.Get("file.opening", name), func(context.Context) document.Reading { return document.ReadFile(path) }, func(r document.Reading) {
		// Saving a file of several games, or a damaged one, would destroy the rest.
		if r.Err != nil || r.Record == nil || len(r.Games) > 1 {
			host.OpenFiles([]string{path})
			return
		}
		side, _ := host.Data.Openings.Get().SideOf(store.Path(path))
		host.Open(document.NewRecord(r.Record, r.Origin(path)), recovery.Tab{Flipped: side == board.White})
		opened(host.Screens()[0].(*Screen).panels)
	})
}

// showBooks opens the Openings panel beside the record in view, or else beside a new one.
func showBooks(host *screen.Host) {
	if s, is := host.Screens()[0].(*Screen); !is || s.panelHost.Playing {
		host.Open(document.NewRecord(record.New(board.Even.Position()), study.Origin{}), recovery.Tab{})
	}
	for _, p := range host.Screens()[0].(*Screen).panels {
		if shown, is := p.(*openings.Panel); is {
			shown.Show()
		}
	}
}
