package variant

import (
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
	"tsugiban/board/surface"
)

func showRules(host *screen.Host) {
	const width = 720
	page := container.NewVBox()
	add := func(title, key string) {
		page.Add(look.NewParagraph(title, look.Style{Size: 14, Color: look.Accent, Bold: true}, width))
		page.Add(look.NewParagraph(words.Get(key), look.Style{Size: 13, Color: look.Ink}, width))
	}
	for _, s := range surface.All() {
		add(boardName(s), "variant.rules."+s.String())
	}
	add(words.Get("variant.rules.moves"), "variant.rules.moves.detail")
	add(words.Get("variant.rules.labels"), "variant.rules.labels.detail")
	host.Dialogs.Show(host.Dialogs.Scrolling(&prompt.Dialog{Title: words.Get("variant.rules"), Content: page, Choices: []prompt.Choice{{Label: words.Get("button.close")}}}))
}
