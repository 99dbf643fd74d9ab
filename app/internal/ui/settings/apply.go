// Package settings puts the user's settings into effect, and holds their dialog.
// A new setting is a field of store.Settings and a row of the form.
package settings

import (
	"cmp"
	"fmt"
	"os"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
)

// Defaults is what the system has chosen, for the settings that follow it.
type Defaults struct {
	language words.Language
	scale    float64
}

// scaleVariable is the only way to tell the toolkit a scale.
const scaleVariable = "FYNE_SCALE"

// SystemDefaults is called before the first Apply, while the system's language is in use.
func SystemDefaults() Defaults {
	scale, _ := strconv.ParseFloat(os.Getenv(scaleVariable), 64)
	return Defaults{words.Current(), cmp.Or(max(scale, 0), float64(fyne.CurrentApp().Settings().Scale()), 1)}
}

// Apply sets the language, theme, text size, notation and look of the boards.
func (d Defaults) Apply(s store.Settings) {
	language := d.language
	if chosen := words.Language(s.Language); chosen == words.English || chosen == words.Japanese {
		language = chosen
	}
	if language != words.Current() {
		words.Use(string(language))
		// The toolkit follows the system's locale, so our texts go under that name.
		_ = lang.AddTranslationsForLocale(words.Toolkit(), lang.SystemLocale())
	}
	theme := look.Theme{Light: s.Theme == store.LightTheme, Dark: s.Theme == store.DarkTheme, Zoom: Zoom(s)}
	if toolkit := fyne.CurrentApp().Settings(); toolkit.Theme() != fyne.Theme(theme) {
		_ = os.Setenv(scaleVariable, fmt.Sprint(d.scale*float64(theme.Zoom)))
		toolkit.SetTheme(theme)
	}
	n := notationOf(s)
	words.UseNotation(n)
	boardview.SetAppearance(appearanceOf(s, n))
}

// Zoom returns how many times its usual size the text is. The buttons and margins grow with it.
func Zoom(s store.Settings) float32 {
	return cmp.Or(map[string]float32{store.LargeText: 1.2, store.LargestText: 1.4}[s.TextSize], 1)
}

// avoidsKanji reports whether all is to be readable without kanji. In Japanese, letters change only the pieces.
func avoidsKanji(s store.Settings) bool {
	return s.Pieces == store.LetterPieces && words.Current() == words.English
}

func hidesExplanations(s store.Settings) bool {
	if s.HideExplanations == nil {
		return words.Current() == words.Japanese || avoidsKanji(s)
	}
	return *s.HideExplanations
}

func notationOf(s store.Settings) words.Notation {
	n := words.Notation{
		Script:     map[string]words.Script{store.WesternNotation: words.WesternMoves, store.BothNotations: words.BothMoves}[s.Notation],
		RankDigits: s.Ranks == store.DigitRanks, PieceMarks: s.Marks == store.PieceMarks, Unexplained: hidesExplanations(s),
	}
	if avoidsKanji(s) {
		n.Script, n.Letters, n.ListsBoth = words.WesternMoves, true, n.Script != words.WesternMoves
	}
	return n
}

// appearanceOf labels the ranks as words.Square names them.
func appearanceOf(s store.Settings, n words.Notation) boardview.Appearance {
	a := boardview.Appearance{
		Pieces: map[string]boardview.PieceStyle{
			store.TwoKanjiPieces: boardview.TwoKanji, store.MinchoPieces: boardview.Mincho,
			store.RoundedPieces: boardview.Rounded, store.LetterPieces: boardview.Letters,
		}[s.Pieces],
		HideDots: s.HideDots,
	}
	if n.Script == words.WesternMoves {
		a.Ranks = boardview.LetterRanks
		if n.RankDigits {
			a.Ranks = boardview.DigitRanks
		}
	}
	return a
}
