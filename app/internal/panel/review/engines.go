package review

import (
	"cmp"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/words"
)

func engineLabel(name string) string { return cmp.Or(name, words.Get("review.other_scores")) }

func (p *Panel) engineMenu() *fyne.Menu {
	menu := fyne.NewMenu("")
	for _, name := range p.series.engines {
		item := fyne.NewMenuItem(engineLabel(name), func() { p.chooseEngine(name) })
		item.Checked = name == p.series.engine
		menu.Items = append(menu.Items, item)
	}
	return menu
}

func (p *Panel) chooseEngine(name string) {
	p.series.choice = &name
	p.update()
	p.show(true)
}
