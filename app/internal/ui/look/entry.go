package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Entry is a text field that Esc leaves. It passes F1 on to the window.
type Entry struct {
	widget.Entry
	// OnEscape is called after Esc has taken the focus away.
	OnEscape func()
	// OnArrow, if set, gets -1 for ↑ and 1 for ↓.
	OnArrow func(step int)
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
	switch {
	case key.Name == fyne.KeyEscape:
		Unfocus(e)
		if e.OnEscape != nil {
			e.OnEscape()
		}
	case key.Name == fyne.KeyF1:
		e.KeyUp(&fyne.KeyEvent{Name: desktop.KeyShiftLeft}) // Shift+F1 opens a dialog, which takes the release of Shift.
		PassKey(e, key)
	case key.Name == fyne.KeyUp && e.OnArrow != nil:
		e.OnArrow(-1)
	case key.Name == fyne.KeyDown && e.OnArrow != nil:
		e.OnArrow(1)
	default:
		e.Entry.TypedKey(key)
	}
}

// SelectAll selects the text, so that typing replaces it.
func (e *Entry) SelectAll() { e.TypedShortcut(&fyne.ShortcutSelectAll{}) }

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
