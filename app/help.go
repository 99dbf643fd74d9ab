package app

import (
	"cmp"
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/screen/guide"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
	"tsugiban/assets/release"
)

// newWelcome returns the ways to begin, for the move list of a blank record.
func (w *window) newWelcome() fyne.CanvasObject {
	button := func(key string, icon fyne.Resource, do func()) *look.Button {
		b := look.NewButton(words.Get(key), icon, do)
		b.Alignment = widget.ButtonAlignLeading
		return b
	}
	text := look.NewParagraph(words.Get("welcome.text"), look.Style{Size: 13, Color: look.Muted, Align: fyne.TextAlignCenter}, 250)
	return container.NewVScroll(container.NewCenter(container.New(layout.NewCustomPaddedVBoxLayout(6), text,
		w.withRecent(button("welcome.open", theme.FolderOpenIcon(), w.chooseAndOpen)),
		button("welcome.paste", theme.ContentPasteIcon(), w.paste),
		button("welcome.sample", theme.DocumentIcon(), w.openSample),
		button("welcome.practise", theme.MediaPlayIcon(), w.showPracticeHome),
		button("welcome.guide", theme.HelpIcon(), w.showGuide))))
}

func (w *window) showAbout() {
	w.dialogs.Tell(words.Get("about.title", release.Version), words.Get("about.text"))
}

func (w *window) showGuide() { w.showHelp("menu.guide", guide.New()) }

// showHelp shows a page, which scrolls if the window is too low for it.
func (w *window) showHelp(titleKey string, page fyne.CanvasObject) {
	const surround = 130 // the dialog's title, button and margins
	scroll := container.NewVScroll(page)
	scroll.SetMinSize(fyne.NewSize(0, min(page.MinSize().Height, w.frame.Canvas().Size().Height-surround)))
	w.dialogs.Show(&prompt.Dialog{
		Title: words.Get(titleKey), Content: scroll, Choices: []prompt.Choice{{Label: words.Get("button.close")}},
		OnArrow: func(step int) { scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, float32(-40*step))}) },
	})
}

// showKeys lists the keys from the same table that makes them work. They stand
// under their menus, since a letter may do one thing in study and another in practice.
func (w *window) showKeys() {
	menus := w.commands()
	table := container.NewHBox()
	for column := range slices.Chunk(menus, (len(menus)+1)/2) {
		sections := container.NewVBox()
		for _, menu := range column {
			heading := look.NewParagraph(menu.label, look.Style{Size: 13, Color: look.Accent, Bold: true}, keysWidth)
			sections.Add(container.New(layout.NewCustomPaddedVBoxLayout(1), slices.Insert(keyRows(menu), 0, fyne.CanvasObject(heading))...))
		}
		table.Add(sections)
	}
	mouse := look.NewParagraph(words.Get("keys.mouse"), look.Style{Size: 13, Color: look.Muted}, table.MinSize().Width)
	w.showHelp("menu.keys", container.NewVBox(mouse, table))
}

const keysWidth = 168

// keyRows returns a row for each command under a menu that has a key.
func keyRows(menu command) (rows []fyne.CanvasObject) {
	for _, c := range menu.children {
		var names []string
		for _, shortcut := range []fyne.Shortcut{c.shortcut, c.second} {
			if keyboard, ok := shortcut.(fyne.KeyboardShortcut); ok {
				names = append(names, keyName(keyboard))
			}
		}
		for _, key := range c.keys {
			names = append(names, keyName(key.shortcut()))
		}
		if len(names) > 0 {
			keys := look.NewParagraph(strings.Join(slices.Compact(names), ", "), look.Style{Size: 13, Color: look.Ink, Bold: true}, keysWidth)
			label := look.NewParagraph(strings.TrimRight(c.label, ".…"), look.Style{Size: 13, Color: look.Ink}, 220)
			rows = append(rows, container.NewHBox(keys, label))
		}
		rows = append(rows, keyRows(c)...)
	}
	return rows
}

var keyNames = map[fyne.KeyName]string{
	fyne.KeyLeft: "←", fyne.KeyRight: "→", fyne.KeyUp: "↑", fyne.KeyDown: "↓", fyne.KeyReturn: "Enter",
	fyne.KeyEnter: "Enter", fyne.KeyPageUp: "PgUp", fyne.KeyPageDown: "PgDn", fyne.KeyBackspace: "Backspace",
}

func keyName(s fyne.KeyboardShortcut) string {
	name := cmp.Or(keyNames[s.Key()], string(s.Key()))
	if s.Mod()&fyne.KeyModifierShift != 0 {
		name = "Shift+" + name
	}
	switch {
	case s.Mod()&fyne.KeyModifierShortcutDefault == 0:
		return name
	case runtime.GOOS == "darwin":
		return "Cmd+" + name
	}
	return "Ctrl+" + name
}
