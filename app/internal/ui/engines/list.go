package engines

import (
	"path/filepath"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
)

// Show lists the engines, to choose, add, set up or remove one.
func (m *Manager) Show() {
	all := m.All()
	list := movelist.New(func() int { return len(all) }, func(i int) movelist.Row {
		name := look.Style{Size: 15, Bold: true}.Shorten(all[i].Name, prompt.Width*0.6)
		row := movelist.Row{Name: name, Note: filepath.Base(string(all[i].Path)), Selected: i == m.currentIndex()}
		if all[i].Builtin {
			row.Note = words.Get("engine.builtin")
		}
		if row.Selected {
			row.Trailer = words.Get("engine.in_use")
		}
		return row
	})
	dialog := &prompt.Dialog{
		Title: words.Get("engine.list.title"), Choices: []prompt.Choice{{Label: words.Get("button.close")}},
		OnArrow: func(step int) { list.OnTapped(m.currentIndex() + step) },
	}
	instead := func(next func()) func() {
		return func() {
			m.window.Dialogs.Dismiss(dialog)
			next()
		}
	}
	remove := look.NewButton(words.Get("engine.button.remove"), theme.DeleteIcon(), instead(func() { m.askToRemove(m.Current().Name) }))
	update := func() {
		list.Update(m.currentIndex())
		look.SetEnabled(remove, !m.Current().Builtin)
	}
	list.OnTapped = func(i int) {
		if i >= 0 && i < len(all) {
			m.Change(func(e *store.Engines) { e.Use(all[i]) })
			update()
		}
	}
	dialog.Content = container.NewVBox(prompt.Text(words.Get("engine.list.intro")), listCard(5, list), container.NewGridWithColumns(3,
		look.NewButton(words.Get("engine.button.another"), theme.ContentAddIcon(), instead(func() { m.askProgram(store.Engine{}, nil) })),
		look.NewButton(words.Get("engine.button.options"), theme.SettingsIcon(), instead(func() { m.configure(m.Current()) })),
		remove))
	m.window.Dialogs.Show(dialog)
	update()
}

func (m *Manager) askToRemove(name string) {
	m.window.Dialogs.Ask(words.Get("engine.remove.title", name), words.Get("engine.remove.detail"),
		prompt.Choice{Label: words.Get("button.cancel"), Do: m.Show},
		prompt.Choice{Label: words.Get("engine.button.remove"), Do: func() {
			m.Change(func(all *store.Engines) { all.Remove(name) })
			m.Show()
		}})
}
