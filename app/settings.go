package app

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"tsugiban/app/internal/store"
	"tsugiban/app/internal/store/learner"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/ui/settingsform"
	"tsugiban/app/internal/words"
)

// preferences is the user's settings, with what their defaults stand for.
type preferences struct {
	*store.File[store.Settings]
	systemLanguage words.Language
}

// loadSettings reads and applies the settings, before any widget is made. The
// language in use until now is taken as the system's.
func (w *window) loadSettings() *store.Notice {
	file, notice := learner.ReadSettings()
	w.settings = preferences{file, words.Current()}
	w.settings.apply()
	return notice
}

// apply sets the language, theme, notation and look of the boards.
func (p preferences) apply() {
	s, language := p.Get(), p.systemLanguage
	if chosen := words.Language(s.Language); chosen == words.English || chosen == words.Japanese {
		language = chosen
	}
	if language != words.Current() {
		words.Use(string(language))
		// The toolkit follows the system's locale, so our texts go under that name.
		_ = lang.AddTranslationsForLocale(words.Toolkit(), lang.SystemLocale())
	}
	theme := look.Theme{Light: s.Theme == store.LightTheme, Dark: s.Theme == store.DarkTheme}
	if toolkit := fyne.CurrentApp().Settings(); toolkit.Theme() != fyne.Theme(theme) {
		toolkit.SetTheme(theme)
	}
	n := notationOf(s)
	words.UseNotation(n)
	boardview.SetAppearance(appearanceOf(s, n))
}

func notationOf(s store.Settings) words.Notation {
	return words.Notation{
		Script:     map[string]words.Script{store.WesternNotation: words.WesternMoves, store.BothNotations: words.BothMoves}[s.Notation],
		RankDigits: s.Ranks == store.DigitRanks, PieceMarks: s.Marks == store.PieceMarks, Unexplained: s.HideExplanations,
	}
}

// appearanceOf labels the ranks as words.Square names them.
func appearanceOf(s store.Settings, n words.Notation) boardview.Appearance {
	a := boardview.Appearance{
		Pieces:   map[string]boardview.PieceStyle{store.TwoKanjiPieces: boardview.TwoKanji, store.LetterPieces: boardview.Letters}[s.Pieces],
		HideDots: s.HideDots,
	}
	if n.Script == words.WesternMoves {
		if a.Ranks = boardview.LetterRanks; n.RankDigits {
			a.Ranks = boardview.DigitRanks
		}
	}
	return a
}

// remembered returns the memory, making it if need be.
func (w *window) remembered() *learner.Memory {
	if w.memory == nil {
		w.memory = learner.NewMemory(w.settings.File, w.dispatch, w.dialogs.Tell)
	}
	return w.memory
}

func (w *window) showSettings() {
	dialog := &prompt.Dialog{Title: words.Get("settings.title"), Choices: []prompt.Choice{{Label: words.Get("button.close")}}}
	language := words.Current()
	dialog.Content = settingsform.New(w.settings.Get(), func(edit func(*store.Settings)) {
		if w.changeSettings(edit); words.Current() != language {
			w.dialogs.Dismiss(dialog)
			w.showSettings()
		}
	})
	w.dialogs.Show(dialog)
}

// changeSettings shows the effect of an edit at once, and saves it in the background.
func (w *window) changeSettings(edit func(*store.Settings)) {
	language, notation := words.Current(), words.CurrentNotation()
	w.settings.Change(edit)
	w.settings.apply()
	w.remembered().Sync()
	switch {
	case language != words.Current():
		w.rebuild()
	case notation != words.CurrentNotation():
		w.renameMoves()
	}
}

// renameMoves shows a new notation without disturbing a search or an attempt.
func (w *window) renameMoves() {
	for _, t := range w.tabs {
		switch {
		case t.study != nil:
			t.study.RenameMoves()
			t.engine.RenameMoves()
		case t.practice != nil:
			t.practice.Refresh()
		case t.variant != nil:
			t.variant.Refresh()
		}
	}
}
