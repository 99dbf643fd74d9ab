package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Entry is a text field that Esc leaves.
type Entry struct {
	widget.Entry
	// OnEscape is called after Esc has taken the focus away.
	OnEscape func()
}

// NewEntry returns a field of one line.
func NewEntry(placeholder string) *Entry {
	e := &Entry{}
	e.PlaceHolder, e.Wrapping = placeholder, fyne.TextWrap(fyne.TextTruncateClip)
	e.ExtendBaseWidget(e)
	return e
}

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	if key.Name != fyne.KeyEscape {
		e.Entry.TypedKey(key)
		return
	}
	if Unfocus(e); e.OnEscape != nil {
		e.OnEscape()
	}
}

// TypedShortcut implements fyne.Shortcutable. It adds Ctrl+Shift+Z for redo,
// and Ctrl+Enter, which leaves the field and confirms its dialog.
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	confirm := desktop.CustomShortcut{KeyName: fyne.KeyReturn, Modifier: fyne.KeyModifierShortcutDefault}
	switch shortcut.ShortcutName() {
	case SecondRedo.ShortcutName():
		e.Entry.TypedShortcut(&fyne.ShortcutRedo{})
	case confirm.ShortcutName():
		Unfocus(e)
		PassKey(e, &fyne.KeyEvent{Name: fyne.KeyReturn})
	case "Paste":
		e.Entry.TypedShortcut(shortcut)
		// Only a key makes the toolkit scroll to the caret.
		if e.CursorRow > 0 {
			e.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyLeft})
			e.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyRight})
		}
	default:
		e.Entry.TypedShortcut(shortcut)
	}
}

// SecondRedo is the other shortcut for redo, beside Fyne's Ctrl+Y.
var SecondRedo = &desktop.CustomShortcut{KeyName: fyne.KeyZ, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}

// CanvasOf returns the canvas that shows an object, or nil.
func CanvasOf(o fyne.CanvasObject) fyne.Canvas { return fyne.CurrentApp().Driver().CanvasForObject(o) }

// Focus gives a field the keys.
func Focus(e *Entry) {
	if c := CanvasOf(e); c != nil {
		c.Focus(e)
	}
}

// Unfocus gives the keys back to the window that shows an object.
func Unfocus(o fyne.CanvasObject) {
	if c := CanvasOf(o); c != nil {
		c.Unfocus()
	}
}
