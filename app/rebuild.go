package app

// rebuild remakes the menus and every tab's widgets around the same documents,
// for a change of language.
func (w *window) rebuild() {
	w.renewMenus()
	for i, t := range w.tabs {
		if t.variant != nil {
			t.setVariant(t.variant.Renewed())
			t.number(w.tabs[:i])
			continue
		}
		viewer := t.Board.Viewer()
		switch {
		case t.practice != nil:
			w.renewPractice(t)
		case t.doc != nil:
			t.stop()
			t.doc.DropWatchers()
			w.furnish(t)
			t.number(w.tabs[:i])
		}
		t.Board.SetViewer(viewer)
	}
	w.show(w.current)
}

// renewMenus keeps the address of the menus, which the screens hold.
func (w *window) renewMenus() {
	*w.menus = *newMenus(w)
	w.frame.SetMainMenu(w.menus.main)
}

// renewPractice starts the open problem again on a new screen.
func (w *window) renewPractice(t *tab) {
	series, playing := t.practice.Series()
	old := t.page
	t.stop()
	fresh := w.newPracticeTab()
	t.Desk, t.practice = fresh.Desk, fresh.practice
	if playing {
		t.practice.Begin(series)
		t.label = practiceLabel(t)
	}
	if old != nil {
		w.postponePage(t, old.key, old.set)
	}
}
