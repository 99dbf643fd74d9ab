package textarea

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
)

// Cursor implements desktop.Cursorable.
func (*Area) Cursor() desktop.Cursor { return desktop.TextCursor }

// MouseDown implements desktop.Mouseable.
func (a *Area) MouseDown(e *desktop.MouseEvent) {
	a.focus()
	if e.Button == desktop.MouseButtonPrimary {
		a.goTo(a.offsetAt(rowAt(e.Position.Y), e.Position.X), e.Modifier&fyne.KeyModifierShift != 0)
	}
}

// MouseUp implements desktop.Mouseable.
func (*Area) MouseUp(*desktop.MouseEvent) {}

// Dragged implements fyne.Draggable.
func (a *Area) Dragged(e *fyne.DragEvent) {
	// The event's own position is stale once the drag has scrolled the text.
	at := e.AbsolutePosition.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(a))
	a.goTo(a.offsetAt(rowAt(at.Y), at.X), true)
}

// DragEnd implements fyne.Draggable.
func (*Area) DragEnd() {}

// DoubleTapped implements fyne.DoubleTappable by selecting a word.
func (a *Area) DoubleTapped(*fyne.PointEvent) {
	end := a.wordBoundary(a.caret, 1)
	a.Select(a.wordBoundary(end, -1), end)
}

// TappedSecondary implements fyne.SecondaryTappable.
func (a *Area) TappedSecondary(e *fyne.PointEvent) {
	item := func(name string, shortcut fyne.Shortcut) *fyne.MenuItem {
		return fyne.NewMenuItem(words.Get("toolkit."+name), func() { a.TypedShortcut(shortcut) })
	}
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("",
		item("Undo", &fyne.ShortcutUndo{}), item("Redo", &fyne.ShortcutRedo{}), fyne.NewMenuItemSeparator(),
		item("Cut", &fyne.ShortcutCut{}), item("Copy", &fyne.ShortcutCopy{}), item("Paste", &fyne.ShortcutPaste{}),
		item("Select all", &fyne.ShortcutSelectAll{}),
	), look.CanvasOf(a), e.AbsolutePosition)
}
