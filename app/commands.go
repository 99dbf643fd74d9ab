package app

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tsugiban/app/internal/words"
)

// command is an item of a menu; the zero value is a separator.
type command struct {
	label string
	// Shortcuts have a modifier, and work everywhere. Keys have none but Shift,
	// and work while no text field has the focus.
	shortcut, second fyne.Shortcut
	keys             []stroke
	// enabled is nil for a command that always is.
	enabled  func() bool
	do       func()
	children []command
	// forFields is set if a text field with the focus takes the shortcut instead.
	forFields bool
	// inPreview is set if it acts on an engine's previewed line. Any other command ends the preview.
	inPreview bool
}

type stroke struct {
	key   fyne.KeyName
	shift bool
}

func plain(keys ...fyne.KeyName) (strokes []stroke) {
	for _, key := range keys {
		strokes = append(strokes, stroke{key: key})
	}
	return strokes
}

func control(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

func controlShift(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

func (w *window) studying() bool { return w.current.doc != nil }

// commands returns the menus.
func (w *window) commands() []command {
	return []command{
		{label: words.Get("menu.file"), children: w.fileCommands()},
		{label: words.Get("menu.edit"), children: w.editCommands()},
		{label: words.Get("menu.move"), children: w.moveCommands()},
		{label: words.Get("menu.notes"), enabled: w.studying, children: w.notesCommands()},
		{label: words.Get("menu.view"), children: w.viewCommands()},
		{label: words.Get("menu.analysis"), children: append(w.reviewCommands(), w.analysisCommands()...)},
		{label: words.Get("menu.practice"), children: w.practiceCommands()},
		{label: words.Get("menu.help"), children: []command{
			{label: words.Get("menu.keys"), keys: plain(fyne.KeyF1), do: w.showKeys},
			{label: words.Get("menu.guide"), keys: plain(fyne.KeyF2), do: w.showGuide},
			{label: words.Get("menu.about"), do: w.showAbout},
		}},
	}
}
