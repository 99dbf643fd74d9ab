package app

import (
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/words"
)

// The pages of the practice tab, by the keys of their labels.
const homePage, progressPage = "tab.starter", "tab.progress"

func practiceLabel(t *tab) string {
	title, _ := t.practice.Playing()
	return words.Get("tab.practice", title)
}

// postponePage gives the practice tab an empty page, to be filled when it is shown.
func (w *window) postponePage(t *tab, key string) {
	fill := w.showPracticeHome
	if key == progressPage {
		fill = w.showProgress
	}
	t.label, t.page = words.Get(key), &page{content: container.NewStack(), enter: fill, key: key, fill: fill}
}
