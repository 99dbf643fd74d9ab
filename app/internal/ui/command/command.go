// Package command describes what the user can do. The menus, the keys and Help's
// list of keys are all built from commands.
package command

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
)

// Command is an item of a menu; the zero value is a separator.
type Command struct {
	// Name is the key of the command's label, and identifies it. Of two commands
	// with one name, a screen's own hides the other.
	Name string
	// Label, if set, is shown in place of the name's text.
	Label string
	// Shortcuts have a modifier, and work everywhere. Keys have none but Shift,
	// and work while no text field has the focus.
	Shortcut, Second fyne.Shortcut
	Keys             []Stroke
	// Enabled is nil for a command that is enabled whenever its parent is. Each
	// change closes any open menu, so it should not follow a step or a search's progress.
	Enabled  func() bool
	Do       func()
	Children []Command
	// ForFields is set if a text field with the focus takes the shortcut instead.
	ForFields bool
	// InPreview is set if it acts on a line that the board is previewing, and ReadsBoard if
	// it takes whatever position the board shows. Any other ends the preview.
	InPreview, ReadsBoard bool
	// InGame is set if it may be used while a game is being played, as may any that is InPreview.
	InGame bool
}

// Text returns the label, which is "" for a separator.
func (c Command) Text() string { return cmp.Or(c.Label, words.Get(c.Name)) }

// IsEnabled reports whether the command can be carried out now.
func (c Command) IsEnabled() bool { return c.Enabled == nil || c.Enabled() }

// Stroke is a key, with or without Shift.
type Stroke struct {
	Key   fyne.KeyName
	Shift bool
}

// Shortcut returns the stroke as a menu shows it.
func (s Stroke) Shortcut() *desktop.CustomShortcut {
	shortcut := &desktop.CustomShortcut{KeyName: s.Key}
	if s.Shift {
		shortcut.Modifier = fyne.KeyModifierShift
	}
	return shortcut
}

// Keys returns keys without Shift.
func Keys(keys ...fyne.KeyName) (strokes []Stroke) {
	for _, key := range keys {
		strokes = append(strokes, Stroke{Key: key})
	}
	return strokes
}

// Shift returns one key with Shift.
func Shift(key fyne.KeyName) []Stroke { return []Stroke{{key, true}} }

// Ctrl returns a key with Ctrl, or on macOS with Cmd.
func Ctrl(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

// CtrlShift is Ctrl with Shift too.
func CtrlShift(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

// ShowMenu offers commands under a button, or under any other object.
func ShowMenu(under fyne.CanvasObject, commands []Command) {
	menu := fyne.NewMenu("")
	for _, c := range commands {
		item := &fyne.MenuItem{Label: c.Text(), Action: c.Do, Disabled: !c.IsEnabled(), IsSeparator: c.Text() == ""}
		menu.Items = append(menu.Items, item)
	}
	look.ShowMenuUnder(under, menu)
}
