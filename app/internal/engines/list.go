package engines

import (
	"path/filepath"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tsugiban/app/internal/look"
	"tsugiban/app/internal/movelist"
	"tsugiban/app/internal/prompt"
	"tsugiban/app/internal/userdata"
	"tsugiban/app/internal/words"
)

// Show lists the engines, to choose, add, set up or remove one.
func (m *Manager) Show() {
	current, found := m.Current()
	if !found {
		m.Add(func(userdata.Engine) { m.Show() })
		return
	}
	all := m.Stored().List
	list := movelist.New(func() int { return len(all) }, func(i int) movelist.Row {
		name := look.Style{Size: 15, Bold: true}.Shorten(all[i].Name, prompt.Width*0.6)
		row := movelist.Row{Name: name, Note: filepath.Base(string(all[i].Path)), Selected: all[i].Name == current.Name}
		if row.Selected {
			row.Trailer = words.Get("engine.in_use")
		}
		return row
	})
	list.OnTapped = func(i int) {
		if i >= 0 && i < len(all) {
			current = all[i]
			m.Change(func(e *userdata.Engines) { e.Current = all[i].Name })
			list.Update(i)
		}
	}
	dialog := &prompt.Dialog{
		Title: words.Get("engine.list.title"), Choices: []prompt.Choice{{Label: words.Get("button.close")}},
		OnArrow: func(step int) { list.OnTapped(m.Stored().Index(current.Name) + step) },
	}
	instead := func(next func()) func() {
		return func() {
			m.window.Dialogs.Dismiss(dialog)
			next()
		}
	}
	dialog.Content = container.NewVBox(prompt.Text(words.Get("engine.list.intro")), listCard(5, list), container.NewGridWithColumns(3,
		look.NewButton(words.Get("engine.button.another"), theme.ContentAddIcon(), instead(func() { m.Add(func(userdata.Engine) { m.Show() }) })),
		look.NewButton(words.Get("engine.button.options"), theme.SettingsIcon(), instead(func() { m.configure(current) })),
		look.NewButton(words.Get("engine.button.remove"), theme.DeleteIcon(), instead(func() { m.askToRemove(current.Name) }))))
	m.window.Dialogs.Show(dialog)
	list.Update(m.Stored().Index(current.Name))
}

func (m *Manager) askToRemove(name string) {
	m.window.Dialogs.Ask(words.Get("engine.remove.title", name), words.Get("engine.remove.detail"),
		prompt.Choice{Label: words.Get("button.cancel"), Do: m.Show},
		prompt.Choice{Label: words.Get("engine.button.remove"), Do: func() {
			if m.Change(func(all *userdata.Engines) { all.Remove(name) }); len(m.Stored().List) > 0 {
				m.Show()
			}
		}})
}
