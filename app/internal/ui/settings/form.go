package settings

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
)

// option is one value of a setting. A setting's first option is its default.
type option struct{ value, label string }

const labelWidth, buttonWidth, buttonHeight = 120, 186, 32

type form struct {
	shown  store.Settings
	change func(edit func(*store.Settings))
}

// NewForm returns controls that begin at the given settings, and report each choice at once.
func NewForm(shown store.Settings, change func(edit func(*store.Settings))) fyne.CanvasObject {
	f := &form{shown, change}
	named := func(value, key string) option { return option{value, words.Get(key)} }
	system := named("", "settings.system")
	notations := []option{named("", "settings.japanese"), named(store.WesternNotation, "settings.western"), named(store.BothNotations, "settings.both")}
	if avoidsKanji(shown) {
		notations = []option{named("", "settings.both"), notations[1]}
	}
	return container.New(layout.NewCustomPaddedVBoxLayout(4),
		f.names(),
		f.choice("settings.language", func(s *store.Settings) *string { return &s.Language },
			system, option{string(words.English), "English"}, option{string(words.Japanese), "日本語"}),
		f.choice("settings.theme", func(s *store.Settings) *string { return &s.Theme },
			system, named(store.LightTheme, "settings.light"), named(store.DarkTheme, "settings.dark")),
		f.choice("settings.text_size", func(s *store.Settings) *string { return &s.TextSize },
			named("", "settings.text_usual"), named(store.LargeText, "settings.text_large"), named(store.LargestText, "settings.text_largest")),
		f.choice("settings.pieces", func(s *store.Settings) *string { return &s.Pieces },
			named("", "settings.one_kanji"), named(store.TwoKanjiPieces, "settings.two_kanji"), named(store.LetterPieces, "settings.letters"),
			named(store.MinchoPieces, "settings.mincho"), named(store.RoundedPieces, "settings.rounded")),
		f.choice("settings.notation", func(s *store.Settings) *string { return &s.Notation }, notations...),
		f.choice("settings.ranks", func(s *store.Settings) *string { return &s.Ranks },
			named("", "settings.rank_letters"), named(store.DigitRanks, "settings.rank_digits")),
		f.choice("settings.marks", func(s *store.Settings) *string { return &s.Marks },
			option{"", "▲ △"}, option{store.PieceMarks, "☗ ☖"}),
		f.check("settings.sound", !shown.Mute, func(s *store.Settings, on bool) { s.Mute = !on }),
		f.check("settings.dots", !shown.HideDots, func(s *store.Settings, on bool) { s.HideDots = !on }),
		f.check("settings.name_pieces", shown.NamesPieces(), func(s *store.Settings, on bool) { s.NamePieces = &on }),
		f.check("settings.explain", !hidesExplanations(shown), func(s *store.Settings, on bool) { s.HideExplanations = new(!on) }),
	)
}

// choice returns a button for each option, three to a row, the chosen one ticked.
func (f *form) choice(key string, field func(*store.Settings) *string, options ...option) fyne.CanvasObject {
	buttons := make([]*look.Button, len(options))
	tick := func(chosen int) {
		for i, b := range buttons {
			b.Importance, b.Icon = widget.MediumImportance, nil
			if i == chosen {
				b.Importance, b.Icon = widget.HighImportance, theme.ConfirmIcon()
			}
			b.Refresh()
		}
	}
	grid := container.NewGridWithColumns(3)
	for i, o := range options {
		buttons[i] = look.NewButton(o.label, nil, func() {
			tick(i)
			f.change(func(s *store.Settings) { *field(s) = o.value })
		})
		grid.Add(container.NewGridWrap(fyne.NewSize(buttonWidth, buttonHeight), buttons[i]))
	}
	tick(max(0, slices.IndexFunc(options, func(o option) bool { return o.value == *field(&f.shown) })))
	return container.NewHBox(look.NewParagraph(words.Get(key), look.Style{Size: 14, Color: look.Ink}, labelWidth), grid)
}

func (f *form) check(key string, checked bool, set func(s *store.Settings, on bool)) fyne.CanvasObject {
	return look.NewCheck(words.Get(key), checked, func(on bool) { f.change(func(s *store.Settings) { set(s, on) }) })
}

// names returns the field for the user's names, which commas part.
func (f *form) names() fyne.CanvasObject {
	field := look.NewEntry(words.Get("settings.names.hint"))
	field.Text = strings.Join(f.shown.Names, ", ")
	field.OnChanged = func(text string) {
		var names []string
		for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",、，", r) }) {
			if name := strings.TrimSpace(name); name != "" {
				names = append(names, name)
			}
		}
		old := f.shown.Names
		f.shown.Names = names
		f.change(func(s *store.Settings) { s.ReplaceNames(old, names) })
	}
	return container.NewBorder(nil, nil, look.NewParagraph(words.Get("settings.names"), look.Style{Size: 14, Color: look.Ink}, labelWidth), nil, field)
}
