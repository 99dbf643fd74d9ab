package review

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
)

func engineLabel(name string) string { return cmp.Or(name, words.Get("review.other_scores")) }

// updateEngines names the engine of the graph, if there is another to choose.
func (v *view) updateEngines() {
	const longest = 10
	p := v.panel
	text := engineLabel(p.series.engine)
	if letters := []rune(text); len(letters) > longest+1 {
		text = strings.TrimSpace(string(letters[:longest])) + "…"
	}
	v.engines.SetLabel(text)
	look.SetVisible(v.engines, len(p.series.engines) > 1 && !p.running())
}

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
}
