package study

import (
	"encoding/json"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/panel"
	enginepanel "tsugiban/app/internal/panel/engine"
	"tsugiban/app/internal/panel/examine"
	matepanel "tsugiban/app/internal/panel/mate"
	"tsugiban/app/internal/panel/openings"
	"tsugiban/app/internal/panel/play"
	reviewpanel "tsugiban/app/internal/panel/review"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/store/recovery"
)

// panelKinds lists what docks beside a record, in the order of its commands.
var panelKinds = []panel.Kind{
	reviewpanel.Kind,
	enginepanel.Kind,
	matepanel.Kind,
	examine.Kind,
	play.Kind,
	openings.Kind,
}

func panelWindow(host *screen.Host) *panel.Window {
	return &panel.Window{
		Window: host.Window, Engines: host.Engines, Changed: host.Changed, Practise: host.Practise,
		Run: func(name string) { host.Command(name).Do() },
		OpenRecord: func(doc *study.Document, panels map[string]json.RawMessage) {
			host.Open(document.Record{Document: doc}, recovery.Tab{Panels: panels})
		},
	}
}
