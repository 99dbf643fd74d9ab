package textarea

import (
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tsugiban/app/internal/ui/look"
)

// TypedRune implements fyne.Focusable.
func (a *Area) TypedRune(r rune) { a.insert(string(r)) }

func (a *Area) insert(text string) {
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	a.change(func() { a.replace([]rune(text)) })
}

// KeyDown implements desktop.Keyable.
func (a *Area) KeyDown(key *fyne.KeyEvent) { a.shift = a.shift || isShift(key) }

// KeyUp implements desktop.Keyable.
func (a *Area) KeyUp(key *fyne.KeyEvent) { a.shift = a.shift && !isShift(key) }

func isShift(key *fyne.KeyEvent) bool {
	return key.Name == desktop.KeyShiftLeft || key.Name == desktop.KeyShiftRight
}

// TypedKey implements fyne.Focusable. Esc gives the keys back to the window, and F1 is passed on to it.
func (a *Area) TypedKey(key *fyne.KeyEvent) {
	page := max(1, int(a.scroll.Size().Height/rowHeight)-1)
	switch key.Name {
	case fyne.KeyEscape:
		look.Unfocus(a)
	case fyne.KeyF1:
		a.shift = false // Shift+F1 opens a dialog, which takes the release of Shift.
		look.PassKey(a, key)
	case fyne.KeyReturn, fyne.KeyEnter:
		a.insert("\n")
	case fyne.KeyBackspace:
		a.eraseTo(a.caret - 1)
	case fyne.KeyDelete:
		a.eraseTo(a.caret + 1)
	case fyne.KeyLeft:
		a.stepCharacter(-1)
	case fyne.KeyRight:
		a.stepCharacter(1)
	case fyne.KeyUp:
		a.stepRows(-1)
	case fyne.KeyDown:
		a.stepRows(1)
	case fyne.KeyPageUp:
		a.stepRows(-page)
	case fyne.KeyPageDown:
		a.stepRows(page)
	case fyne.KeyHome:
		a.goTo(a.lines[a.rowOf(a.caret)].from, a.shift)
	case fyne.KeyEnd:
		a.goTo(a.endOf(a.rowOf(a.caret)), a.shift)
	default:
	}
}

func (a *Area) goTo(at int, extend bool) {
	a.moveTo(at, extend)
	a.scrollToCaret()
}

// eraseTo erases the selection or, if there is none, up to an offset.
func (a *Area) eraseTo(at int) {
	if a.anchor == a.caret {
		a.moveTo(at, true)
	}
	a.insert("")
}

func (a *Area) stepCharacter(step int) {
	switch from, to := a.selection(); {
	case from == to || a.shift:
		a.goTo(a.caret+step, a.shift)
	case step < 0:
		a.goTo(from, false)
	default:
		a.goTo(to, false)
	}
}

func (a *Area) stepRows(rows int) {
	row, preferredX := a.rowOf(a.caret), a.preferredX
	if preferredX == 0 {
		preferredX = a.xOf(row, a.caret)
	}
	a.goTo(a.offsetAt(row+rows, preferredX), a.shift)
	a.preferredX = preferredX
}

// TypedShortcut implements fyne.Shortcutable.
func (a *Area) TypedShortcut(shortcut fyne.Shortcut) {
	clipboard := fyne.CurrentApp().Clipboard()
	switch s := shortcut.(type) {
	case *fyne.ShortcutCopy:
		if a.anchor != a.caret {
			clipboard.SetContent(a.selected())
		}
	case *fyne.ShortcutCut:
		a.TypedShortcut(&fyne.ShortcutCopy{})
		a.insert("")
	case *fyne.ShortcutPaste:
		a.insert(clipboard.Content())
	case *fyne.ShortcutSelectAll:
		a.Select(0, len(a.runes))
	case *fyne.ShortcutUndo:
		a.change(a.undo)
	case *fyne.ShortcutRedo:
		a.change(a.redo)
	case *desktop.CustomShortcut:
		a.typedChord(s)
	}
}

// typedChord moves by words with Ctrl or Alt, and by rows with macOS's Cmd.
func (a *Area) typedChord(s *desktop.CustomShortcut) {
	extend := s.Modifier&fyne.KeyModifierShift != 0
	command := runtime.GOOS == "darwin" && s.Modifier&fyne.KeyModifierSuper != 0
	switch key := s.KeyName; {
	case *s == *look.SecondRedo:
		a.change(a.redo)
	case key == fyne.KeyReturn:
		look.Unfocus(a)
	case key == fyne.KeyHome, key == fyne.KeyUp && command:
		a.goTo(0, extend)
	case key == fyne.KeyEnd, key == fyne.KeyDown && command:
		a.goTo(len(a.runes), extend)
	case key == fyne.KeyLeft && command:
		a.goTo(a.lines[a.rowOf(a.caret)].from, extend)
	case key == fyne.KeyRight && command:
		a.goTo(a.endOf(a.rowOf(a.caret)), extend)
	case key == fyne.KeyLeft:
		a.goTo(a.wordBoundary(a.caret, -1), extend)
	case key == fyne.KeyRight:
		a.goTo(a.wordBoundary(a.caret, 1), extend)
	case key == fyne.KeyBackspace:
		a.eraseTo(a.wordBoundary(a.caret, -1))
	case key == fyne.KeyDelete:
		a.eraseTo(a.wordBoundary(a.caret, 1))
	}
}
