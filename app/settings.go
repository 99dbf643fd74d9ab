package app

import (
	"fyne.io/fyne/v2"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/ui/settings"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
)

func (s *shell) ShowSettings() {
	dialog := &prompt.Dialog{Title: words.Get("settings.title"), Choices: []prompt.Choice{{Label: words.Get("button.close")}}}
	language, letters := words.Current(), s.Data.Settings.Get().Pieces == store.LetterPieces
	dialog.Content = settings.NewForm(s.Data.Settings.Get(), func(edit func(*store.Settings)) {
		s.ChangeSettings(edit)
		// Other settings have defaults that follow these two.
		if words.Current() != language || letters != (s.Data.Settings.Get().Pieces == store.LetterPieces) {
			s.Dialogs.Dismiss(dialog)
			s.ShowSettings()
		}
	})
	s.Dialogs.Show(s.Dialogs.Scrolling(dialog))
}

// ChangeSettings implements screen.Shell.
func (s *shell) ChangeSettings(edit func(*store.Settings)) {
	zoom, size := settings.Zoom(s.Data.Settings.Get()), s.Frame.Canvas().Size()
	window.Change(s.Window, s.Data.Settings, edit)
	s.defaults.Apply(s.Data.Settings.Get())
	if ratio := zoom / settings.Zoom(s.Data.Settings.Get()); ratio != 1 {
		// Once the toolkit has the new scale, the window goes back to its size on the screen.
		background.After(s.Dispatch, 0, func() { s.Frame.Resize(fyne.NewSize(size.Width*ratio, size.Height*ratio)) })
	}
	for _, t := range s.placesAndTabs() {
		t.screen.Rebuild()
	}
	s.Notices.SetBelow(s.current.screen.Content())
	s.menus.set(s.commands())
	s.strip.Refresh()
	s.Reviewer.Refresh() // The user may have another name.
	s.Changed()
}
