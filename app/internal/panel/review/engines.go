package review

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
)

func engineLabel(name string) string { return cmp.Or(name, words.Get("review.other_scores")) }

// updateEngines names the engine of the graph, if there is another to choose.
func (p *Panel) updateEngines() {
	const longest = 10
	text := engineLabel(p.series.engine)
	if letters := []rune(text); len(letters) > longest+1 {
		text = strings.TrimSpace(string(letters[:longest])) + "…"
	}
	if text != p.engines.Text {
		p.engines.SetText(text)
	}
	look.SetVisible(p.engines, len(p.series.engines) > 1 && !p.Running() && p.summary == "")
}

func (p *Panel) engineMenu() *fyne.Menu {
	menu := fyne.NewMenu("")
	for _, name := range p.series.engines {
		item := fyne.NewMenuItem(engineLabel(name), func() { p.doc.ChooseEngine(name) })
		item.Checked = name == p.series.engine
		menu.Items = append(menu.Items, item)
	}
	return menu
}

func (p *Panel) offerEngines() {
	widget.ShowPopUpMenuAtRelativePosition(p.engineMenu(), look.CanvasOf(p.engines), fyne.NewPos(0, p.engines.Size().Height), p.engines)
}
