package app

import (
	"context"
	"slices"

	"tsugiban/app/internal/ui/desk"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
	"tsugiban/board"
)

// settle calls then once a tab has nothing to lose: it is saved, or the user
// has let its changes go.
func (w *window) settle(t *tab, then func()) {
	if t.reviewing() {
		w.show(t)
		stop := func() { t.study.Review.StopThen(func() { w.settle(t, then) }) }
		w.dialogs.Ask(words.Get("close.reviewing", t.name()), words.Get("close.reviewing.detail"),
			prompt.Cancel(), prompt.Choice{Label: words.Get("close.stop_review"), Do: stop})
		return
	}
	if !t.modified() {
		then()
		return
	}
	detail := words.Get("close.detail")
	if t.toldOf != nil && *t.toldOf != t.work.Origin().Stamp {
		detail = words.Get("close.only_copy")
	}
	w.show(t)
	w.dialogs.Ask(words.Get("close.title", t.name()), detail,
		prompt.Cancel(),
		prompt.Choice{Label: words.Get("button.discard"), Do: then},
		prompt.Choice{Label: words.Get("button.save"), Do: func() { w.save(t, func() { w.settle(t, then) }) }})
}

func (w *window) closeTab(t *tab) {
	w.markMissing([]*tab{t}, func() { w.settle(t, func() { w.removeTab(t) }) })
}

func (w *window) removeTab(t *tab) {
	i := slices.Index(w.tabs, t)
	if i < 0 {
		return
	}
	t.stop()
	w.tabs = slices.Delete(w.tabs, i, i+1)
	switch {
	case len(w.tabs) == 0:
		w.newGame(board.Even)
	case t == w.current:
		w.show(w.tabs[max(0, i-1)])
	default:
		w.refresh()
	}
	w.keepNow()
}

// quit closes the window once every tab is settled. No tab goes before that,
// so Cancel at any point leaves them all.
func (w *window) quit() {
	if w.dialogs.Current() != nil {
		w.current.Say(desk.Message{Text: words.Get("close.answer_first"), Alarm: true})
		return
	}
	if w.editor != nil {
		w.editor.Leave(w.quit)
		return
	}
	w.markMissing(w.tabs, func() { w.quitAfter(nil) })
}

func (w *window) quitAfter(settled []*tab) {
	for _, t := range w.tabs {
		if (t.modified() || t.reviewing()) && !slices.Contains(settled, t) {
			w.settle(t, func() { w.quitAfter(append(settled, t)) })
			return
		}
	}
	for _, t := range w.tabs {
		t.stop()
	}
	finish := func() {
		for _, t := range settled {
			t.discarded = true
		}
		w.frame.Close()
	}
	if w.memory == nil {
		finish()
		return
	}
	wait := w.memory.Sync()
	await(w, words.Get("practice.saving"), func(context.Context) error { return wait() }, func(err error) {
		if err == nil {
			finish()
			return
		}
		w.dialogs.Ask(words.Get("practice.unsaved"), words.Error(err), prompt.Cancel(), prompt.Choice{Label: words.Get("button.quit_anyway"), Do: finish})
	})
}
