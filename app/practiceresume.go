package app

import (
	"context"
	"slices"

	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/store"
	"tsugiban/app/internal/store/learner"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/app/internal/words"
)

// The pages of the practice tab, by the keys of their labels.
const homePage, progressPage = "tab.starter", "tab.progress"

func practiceLabel(t *tab) string {
	title, _ := t.practice.Playing()
	return words.Get("tab.practice", title)
}

// postponePage gives the practice tab an empty page, to be filled when it is
// shown: with a set's problems if there is one, or else as the key says.
func (w *window) postponePage(t *tab, key string, set learner.Set) {
	makePage := w.makeProgress
	if key != progressPage {
		key, makePage = homePage, w.makePracticeHome
	}
	// By the time it is made, another tab may be in front, and stays there.
	fill := func() {
		makePage(func(p page) {
			if w.current == t {
				w.showPage(p)
			}
		})
	}
	t.label, t.page = words.Get(key), &page{content: container.NewStack(), enter: fill, key: key, fill: fill}
	if set != "" {
		w.postponeSet(t, set)
	}
}

func describePractice(t *tab, stored *recovery.Tab) {
	stored.Kind = recovery.Practice
	if t.page != nil {
		stored.Page, stored.Set = t.page.key, store.Path(t.page.set)
	} else if series, playing := t.practice.Series(); playing {
		stored.Set = store.Path(series.Set)
	}
}

// resumePractice returns the practice tab as it was, or nil if there is one
// already. Nothing is read for it until it is shown.
func (w *window) resumePractice(stored recovery.Tab) *tab {
	if slices.ContainsFunc(w.tabs, func(t *tab) bool { return t.practice != nil }) {
		return nil
	}
	t := w.newPracticeTab()
	w.postponePage(t, stored.Page, learner.Set(stored.Set))
	return t
}

func (w *window) postponeSet(t *tab, set learner.Set) {
	waiting := t.page
	t.label, waiting.set = words.Get("tab.practice", set.Title()), set
	waiting.fill = func() {
		recall(w, words.Get("file.opening", set.Title()), func(ctx context.Context) learner.Series { return w.memory.Open(ctx, set) }, func(series learner.Series) {
			switch {
			case w.current != t || t.page != waiting:
			case series.Seek(0, 1) >= 0:
				w.begin(series)
			default:
				if w.showPracticeHome(); set.Path() != "" {
					w.notices.Tell(words.Get("session.gone", set.Title()))
				}
			}
		})
	}
}
