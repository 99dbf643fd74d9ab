package app

import (
	"context"
	"path/filepath"

	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
	"tsugiban/kifio"
)

// offerGames asks which games of a file to open. Each opens as an unsaved copy,
// so that saving it cannot destroy the others. Pasted is nil for a file, and else opens a game of a pasted text.
func (s *shell) offerGames(name string, games []kifio.Game, origin study.Origin, pasted func(document.Reading)) {
	const mostTabs = 50
	if origin.Path != "" {
		origin = study.Origin{Folder: filepath.Dir(origin.Path), Type: origin.Type}
	}
	var open func(first, last int)
	open = func(first, last int) {
		origin.Name = words.Get("tab.game", document.Stem(name), first+1)
		window.Await(s.Window, words.Get("file.opening", origin.Name), func(context.Context) (r document.Reading) {
			r.File, r.Err = games[first].Read()
			s.Library.RestoreReview(r)
			return r
		}, func(r document.Reading) {
			if pasted != nil {
				pasted(r)
			} else {
				s.present(r, origin, screen.File{})
			}
			if first < last {
				open(first+1, last)
			}
		})
	}
	list := s.listGames(games)
	choices := []prompt.Choice{prompt.Cancel()}
	if len(games) <= mostTabs {
		choices = append(choices, prompt.Choice{Label: words.Get("button.open_all"), Do: func() { open(0, len(games)-1) }})
	}
	s.Dialogs.Show(&prompt.Dialog{
		Title:   words.Get("file.games", name, len(games)),
		Content: container.NewVBox(list.Content, prompt.Text(words.Get("file.games.detail"))),
		Choices: append(choices, prompt.Choice{Label: words.Get("button.open"), Do: func() { open(list.Chosen, list.Chosen) }}),
		OnArrow: func(step int) { list.Choose(list.Chosen + step) },
	})
}
