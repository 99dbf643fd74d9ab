package app

import (
	"cmp"
	"context"
	"net/url"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"tsugiban/app/internal/export/manual"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
	"tsugiban/assets/release"
	"tsugiban/docs"
)

func helpCommands(w *window.Window, m *menus, inView screen.Screen) command.Group {
	return command.In(command.Help,
		command.Command{Name: "menu.manual", Keys: command.Keys(fyne.KeyF1), Do: func() { openManual(w, inView.HelpTopic()) }},
		command.Command{Name: "menu.keys", Keys: command.Shift(fyne.KeyF1), Do: func() { showKeys(w, m.listed) }},
		command.Command{Name: "menu.about", Do: func() { w.Dialogs.Tell(words.Get("about.title", release.Version), words.Get("about.text")) }})
}

// openManual writes the manual into the data folder, and shows a topic in the user's browser.
func openManual(w *window.Window, topic docs.Topic) {
	var path string
	window.Await(w, words.Get("menu.manual"), func(context.Context) (err error) {
		if w.Data.Err != nil {
			return w.Data.Err
		}
		path, err = manual.Write(w.Data.Folder, string(words.Current()), topic)
		return err
	}, func(err error) {
		if err == nil {
			err = fyne.CurrentApp().OpenURL(&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")})
		}
		if err != nil {
			w.Dialogs.Tell(words.Get("manual.failed"), strings.TrimSpace(words.Error(err)+"\n\n"+path))
		}
	})
}

// showKeys lists the keys of the screen in view under their headings, in two columns.
func showKeys(w *window.Window, bar []command.Command) {
	var rows []fyne.CanvasObject
	var starts []int
	for _, menu := range bar {
		if keys := keyRows(menu); len(keys) > 0 {
			starts = append(starts, len(rows))
			rows = append(append(rows, look.NewParagraph(menu.Text(), look.Style{Size: 13, Color: look.Accent, Bold: true}, keysWidth)), keys...)
		}
	}
	middle := slices.MinFunc(starts, func(a, b int) int { return max(a, len(rows)-a) - max(b, len(rows)-b) })
	column := layout.NewCustomPaddedVBoxLayout(1)
	table := container.New(layout.NewCustomPaddedHBoxLayout(20), container.New(column, rows[:middle]...), container.New(column, rows[middle:]...))
	page := container.NewVBox(look.NewParagraph(words.Get("keys.mouse"), look.Style{Size: 13, Color: look.Muted}, table.MinSize().Width), table)
	w.Dialogs.Show(w.Dialogs.Scrolling(&prompt.Dialog{Title: words.Get("menu.keys"), Content: page, Choices: []prompt.Choice{{Label: words.Get("button.close")}}}))
}

const keysWidth = 168

// keyRows returns a row for each command under a menu that has a key.
func keyRows(menu command.Command) (rows []fyne.CanvasObject) {
	for _, c := range menu.Children {
		var names []string
		for _, shortcut := range []fyne.Shortcut{c.Shortcut, c.Second} {
			if keyboard, ok := shortcut.(fyne.KeyboardShortcut); ok {
				names = append(names, keyName(keyboard))
			}
		}
		for _, key := range c.Keys {
			names = append(names, keyName(key.Shortcut()))
		}
		if len(names) > 0 {
			keys := look.NewParagraph(strings.Join(slices.Compact(names), ", "), look.Style{Size: 13, Color: look.Ink, Bold: true}, keysWidth)
			label := look.NewParagraph(strings.TrimRight(c.Text(), ".…"), look.Style{Size: 13, Color: look.Ink}, 220)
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
