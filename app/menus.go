package app

import (
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"golang.org/x/text/width"

	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/window"
)

// The commands that macOS keeps in the application's menu.
const quitName, settingsName = "toolkit.Quit", "menu.settings"

// menus shows commands in the menu bar, and gives them their keys.
type menus struct {
	window *window.Window
	main   *fyne.MainMenu
	// listed holds the commands under Help's headings, and all every command, whether a menu shows it or not.
	listed, all []command.Command
	// shortcuts are those that the canvas has, since no menu holds them.
	shortcuts []fyne.Shortcut
	items     map[*fyne.MenuItem]command.Command
	onMac     bool
}

func newMenus(w *window.Window) *menus {
	m := &menus{window: w, onMac: runtime.GOOS == "darwin"}
	w.Frame.Canvas().SetOnTypedKey(m.typedKey)
	w.Frame.Canvas().SetOnTypedRune(m.typedRune)
	return m
}

// set replaces all commands.
func (m *menus) set(groups []command.Group) {
	canvas := m.window.Frame.Canvas()
	for _, shortcut := range m.shortcuts {
		canvas.RemoveShortcut(shortcut)
	}
	listed, unlisted := command.UnderHeadings(groups)
	m.listed, m.all, m.shortcuts = listed, command.Flatten(slices.Concat(listed, unlisted)), nil
	m.main, m.items = fyne.NewMainMenu(), map[*fyne.MenuItem]command.Command{}
	for _, menu := range menuBar {
		m.main.Items = append(m.main.Items, m.menu(menu.With(m.all)))
	}
	m.window.Frame.SetMainMenu(m.main)
	inMenus := map[fyne.Shortcut]bool{nil: true}
	for item := range m.items {
		inMenus[item.Shortcut] = true
	}
	// A text field with the focus gets the canvas's shortcuts first.
	for _, c := range m.all {
		for _, shortcut := range []fyne.Shortcut{c.Shortcut, c.Second} {
			if !inMenus[shortcut] {
				m.shortcuts = append(m.shortcuts, shortcut)
				canvas.AddShortcut(shortcut, func(fyne.Shortcut) { m.run(c) })
			}
		}
	}
}

func (m *menus) menu(parent command.Command) *fyne.Menu {
	menu, onMac := fyne.NewMenu(parent.Text()), m.onMac
	for _, c := range parent.Children {
		item := &fyne.MenuItem{Label: c.Text(), Shortcut: c.Shortcut, IsSeparator: c.Text() == "", IsQuit: c.Name == quitName, Disabled: !c.IsEnabled()}
		// About stays under Help: Fyne would take over the system's item for one
		// labelled "About", and delete it at the next refresh.
		switch {
		case onMac && c.Name == quitName: // The application's menu has its own.
			continue
		case onMac && c.Name == settingsName:
			item.Label = "Settings…" // by this label Fyne moves it to the application's menu
		case m.movesCaret(c.Shortcut):
			item.Shortcut = nil
		case !onMac && len(c.Keys) > 0: // only shown; macOS would take the key from text fields
			item.Shortcut = c.Keys[0].Shortcut()
		}
		if c.Children != nil {
			item.ChildMenu = m.menu(c)
		} else {
			item.Action = func() { m.run(c) }
		}
		m.items[item], menu.Items = c, append(menu.Items, item)
	}
	return menu
}

// movesCaret reports whether text fields need a shortcut, as on macOS they do Cmd with an arrow.
func (m *menus) movesCaret(shortcut fyne.Shortcut) bool {
	chord, is := shortcut.(*desktop.CustomShortcut)
	return m.onMac && is && slices.Contains([]fyne.KeyName{fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight}, chord.KeyName)
}

// refresh rebuilds the menu bar only if an item has been enabled or disabled.
func (m *menus) refresh() {
	changed := false
	for item, c := range m.items {
		disabled := !c.IsEnabled()
		item.Disabled, changed = disabled, changed || disabled != item.Disabled
	}
	if changed {
		m.main.Refresh()
	}
}

// run carries out a command. The toolkit sends a menu's shortcuts here even
// when they are disabled, under a dialog, or meant for a text field.
func (m *menus) run(c command.Command) {
	if field, ok := m.window.Frame.Canvas().Focused().(fyne.Shortcutable); ok && c.ForFields {
		field.TypedShortcut(forField(c.Shortcut))
	} else if m.window.Dialogs.Current() == nil && c.IsEnabled() {
		c.Do()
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

// typedKey handles a key that no text field took. Letters wait for typedRune:
// if C moved the focus here, its character would land in the comment.
func (m *menus) typedKey(e *fyne.KeyEvent) {
	switch {
	case m.window.Dialogs.Current() != nil:
		m.window.Dialogs.TypedKey(e.Name)
	case len(e.Name) > 1:
		driver, ok := fyne.CurrentApp().Driver().(desktop.Driver)
		m.press(command.Stroke{Key: e.Name, Shift: ok && driver.CurrentKeyModifiers() == fyne.KeyModifierShift})
	}
}

func (m *menus) typedRune(r rune) {
	m.press(command.Stroke{Key: fyne.KeyName(strings.ToUpper(width.Fold.String(string(r))))})
}

func (m *menus) press(stroke command.Stroke) {
	i := slices.IndexFunc(m.all, func(c command.Command) bool { return slices.Contains(c.Keys, stroke) && c.IsEnabled() })
	if i >= 0 && m.window.Frame.Canvas().Overlays().Top() == nil {
		m.run(m.all[i])
	}
}
