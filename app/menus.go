package app

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tsugiban/app/internal/words"
)

// menus shows the commands, and keeps their items enabled as they are.
type menus struct {
	window   *window
	main     *fyne.MainMenu
	commands []command
	items    []*fyne.MenuItem
}

func newMenus(w *window) *menus {
	m := &menus{window: w, main: fyne.NewMainMenu()}
	for _, menu := range w.commands() {
		m.main.Items = append(m.main.Items, m.menu(menu))
	}
	file := m.main.Items[0].Items
	file[len(file)-1].IsQuit = true
	if runtime.GOOS == "darwin" {
		// The application menu has its own Quit. About stays under Help: Fyne would
		// take over the system's item for one labelled "About", and delete it at the next refresh.
		m.main.Items[0].Items = file[:len(file)-1]
	}
	return m
}

func (m *menus) menu(parent command) *fyne.Menu {
	menu := fyne.NewMenu(parent.label)
	for _, c := range parent.children {
		if c.label == "" {
			menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
			continue
		}
		if c.enabled == nil {
			c.enabled = parent.enabled
		}
		item := &fyne.MenuItem{Label: c.label, Shortcut: c.shortcut}
		if runtime.GOOS == "darwin" && c.label == words.Get("menu.settings") {
			item.Label = "Settings…" // by this label Fyne moves it to the application menu
		}
		if c.children != nil {
			item.ChildMenu = m.menu(c)
		} else {
			item.Action = func() { m.run(c) }
		}
		// Elsewhere a plain key is only shown; macOS would take it from text fields.
		if len(c.keys) > 0 && runtime.GOOS != "darwin" {
			item.Shortcut = c.keys[0].shortcut()
		}
		if c.second != nil {
			m.window.frame.Canvas().AddShortcut(c.second, func(fyne.Shortcut) { m.run(c) })
		}
		m.commands, m.items, menu.Items = append(m.commands, c), append(m.items, item), append(menu.Items, item)
	}
	return menu
}

func (s stroke) shortcut() *desktop.CustomShortcut {
	shortcut := &desktop.CustomShortcut{KeyName: s.key}
	if s.shift {
		shortcut.Modifier = fyne.KeyModifierShift
	}
	return shortcut
}

// run carries out a command. The toolkit sends a menu's shortcuts here even
// when they are disabled, under a dialog, or meant for a text field.
func (m *menus) run(c command) {
	if field, ok := m.window.frame.Canvas().Focused().(fyne.Shortcutable); ok && c.forFields {
		field.TypedShortcut(forField(c.shortcut))
	} else if m.window.editor != nil {
		m.window.runInEditor(c)
	} else if m.window.dialogs.Current() == nil && c.isEnabled() {
		if t := m.window.current; t.previewing() && !c.inPreview {
			t.engine.ReturnToMainLine()
		}
		c.do()
	}
}

func forField(shortcut fyne.Shortcut) fyne.Shortcut {
	switch shortcut.(type) {
	case *fyne.ShortcutCopy:
		return &fyne.ShortcutCopy{Clipboard: fyne.CurrentApp().Clipboard()}
	case *fyne.ShortcutPaste:
		return &fyne.ShortcutPaste{Clipboard: fyne.CurrentApp().Clipboard()}
	}
	return shortcut
}

func (c command) isEnabled() bool { return c.enabled == nil || c.enabled() }

// refresh rebuilds the menu bar only if an item has changed.
func (m *menus) refresh() {
	changed := false
	for i, item := range m.items {
		disabled := !m.commands[i].isEnabled()
		item.Disabled, changed = disabled, changed || disabled != item.Disabled
	}
	if changed {
		m.main.Refresh()
	}
}
