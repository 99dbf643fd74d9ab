package app

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"golang.org/x/text/width"
)

// typedKey handles a key that no text field took. Letters wait for typedRune:
// if C moved the focus here, its character would land in the comment.
func (w *window) typedKey(e *fyne.KeyEvent) {
	switch {
	case w.dialogs.Current() != nil:
		w.dialogs.TypedKey(e.Name)
	case w.editor != nil:
		w.editor.TypedKey(e.Name)
	case e.Name == fyne.KeyEscape && w.current.previewing():
		w.current.engine.ReturnToMainLine()
	case e.Name == fyne.KeyEscape && w.onVariant():
		w.current.variant.Chart.Release()
	case e.Name == fyne.KeyEscape:
		w.current.Board.Release()
	case len(e.Name) > 1:
		driver, ok := fyne.CurrentApp().Driver().(desktop.Driver)
		w.press(stroke{e.Name, ok && driver.CurrentKeyModifiers() == fyne.KeyModifierShift})
	}
}

func (w *window) typedRune(r rune) {
	w.press(stroke{key: fyne.KeyName(strings.ToUpper(width.Fold.String(string(r))))})
}

func (w *window) press(s stroke) {
	if w.frame.Canvas().Overlays().Top() != nil {
		return
	}
	for _, c := range w.menus.commands {
		if slices.Contains(c.keys, s) && c.isEnabled() {
			w.menus.run(c)
			return
		}
	}
	if w.current.page != nil {
		w.pressOnPage(s.key)
	}
}
