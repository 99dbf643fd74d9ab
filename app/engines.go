package app

import (
	"tsugiban/app/internal/engines"
)

// loadEngines reads the list of engines. It starts none.
func (w *window) loadEngines() {
	w.engines = engines.NewManager(engines.Window{
		Dialogs: w.dialogs, Dispatch: w.dispatch, Choose: w.choose, TellAside: w.tellAside, Changed: func() {},
	})
}
