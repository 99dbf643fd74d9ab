package app

import (
	"tsugiban/app/internal/doc/study"
	enginepanel "tsugiban/app/internal/panel/engine"
	"tsugiban/app/internal/ui/engines"
	"tsugiban/app/internal/ui/textarea"
	"tsugiban/app/internal/words"
)

// loadEngines reads the list of engines. It starts none.
func (w *window) loadEngines() {
	w.engines = engines.NewManager(engines.Window{
		Dialogs: w.dialogs, Dispatch: w.dispatch, Choose: w.choose, TellAside: w.tellAside, Changed: w.restartEngines,
	})
}

// restartEngines gives the open panels the current engine.
func (w *window) restartEngines() {
	for _, t := range w.tabs {
		if t.engine != nil && t.engine.IsOpen() {
			t.engine.Start()
		}
	}
}

// dockEngine gives a study tab its closed engine panel.
func (w *window) dockEngine(t *tab) {
	t.engine = enginepanel.New(t.doc, t.Desk, enginepanel.Window{
		Engines: w.engines, Dispatch: w.dispatch, Running: &w.runningEngines, Busy: w.isBusy, AskTerms: w.offerGame,
	})
	t.study.Dock.Add(words.Get("engine.tab"), t.engine)
	t.engine.Watch(w.menus.refresh)
}

// isBusy reports whether a menu, a dialog or the comment has the user's attention.
func (w *window) isBusy() bool {
	_, typing := w.frame.Canvas().Focused().(*textarea.Area)
	return typing || w.frame.Canvas().Overlays().Top() != nil
}

// pauseHiddenEngines lets only the engine of the tab in view think.
func (w *window) pauseHiddenEngines() {
	for _, t := range w.tabs {
		if t.engine != nil {
			t.engine.SetVisible(t == w.current)
		}
	}
}

// endEngines waits, for under a second, until the panels' engines have gone.
func (w *window) endEngines() {
	for _, t := range w.tabs {
		if t.engine != nil {
			t.engine.Quit()
		}
	}
	w.runningEngines.Wait()
}

func (t *tab) previewing() bool { return t.engine != nil && t.engine.IsPreviewing() }

// toggleEngine opens the panel, brings it to the front, or closes it.
func (w *window) toggleEngine() {
	switch t := w.current; {
	case t.study.Dock.Shows(t.engine):
		t.engine.Close()
	case t.engine.IsOpen():
		t.study.Dock.Raise(t.engine)
	default:
		t.engine.Start()
	}
}

// offerGame asks for the terms of a game, from the cursor or in a new tab.
func (w *window) offerGame() {
	t := w.current
	w.dialogs.Show(enginepanel.TermsDialog(w.engines, t.doc, func(doc *study.Document, terms enginepanel.Terms) {
		if doc != t.doc {
			t = w.studyTab(doc)
			w.add(t)
		}
		t.engine.Play(terms)
		t.study.Dock.Raise(t.engine)
	}))
}
