package textarea

import (
	"slices"
	"unicode"
)

// buffer is a text with its selection, which runs from anchor to caret, and its undo history.
type buffer struct {
	runes                []rune
	anchor, caret        int
	undoStack, redoStack []splice
	// joinable is set while more typing may join the last splice.
	joinable bool
}

// splice is one change: at an offset, new replaced old.
type splice struct {
	at       int
	old, new []rune
}

func (b *buffer) selection() (from, to int) { return min(b.anchor, b.caret), max(b.anchor, b.caret) }

func (b *buffer) selected() string {
	from, to := b.selection()
	return string(b.runes[from:to])
}

// moveTo moves the caret, and the anchor too unless the selection is extended.
func (b *buffer) moveTo(at int, extend bool) {
	b.caret, b.joinable = min(max(at, 0), len(b.runes)), false
	if !extend {
		b.anchor = b.caret
	}
}

// replace puts text in place of the selection. Characters typed in a run are
// undone together, up to a space or the end of a sentence.
func (b *buffer) replace(text []rune) {
	from, to := b.selection()
	if from == to && len(text) == 0 {
		return
	}
	s := splice{from, slices.Clone(b.runes[from:to]), text}
	if last := len(b.undoStack) - 1; b.joinable && from == to && len(text) == 1 {
		b.undoStack[last].new = append(b.undoStack[last].new, text...)
	} else {
		b.undoStack = append(b.undoStack, s)
	}
	b.apply(s.at, s.old, s.new)
	b.redoStack, b.joinable = nil, len(text) == 1 && !unicode.IsSpace(text[0]) && text[0] != '。'
}

func (b *buffer) apply(at int, from, to []rune) {
	b.runes = slices.Replace(b.runes, at, at+len(from), to...)
	b.moveTo(at+len(to), false)
}

func (b *buffer) undo() {
	if last := len(b.undoStack) - 1; last >= 0 {
		s := b.undoStack[last]
		b.undoStack, b.redoStack = b.undoStack[:last], append(b.redoStack, s)
		b.apply(s.at, s.new, s.old)
	}
}

func (b *buffer) redo() {
	if last := len(b.redoStack) - 1; last >= 0 {
		s := b.redoStack[last]
		b.redoStack, b.undoStack = b.redoStack[:last], append(b.undoStack, s)
		b.apply(s.at, s.old, s.new)
	}
}

// wordBoundary returns where the word after an offset ends or, with a step of -1,
// where the word before it begins. A Japanese word is a run of one script.
func (b *buffer) wordBoundary(at, step int) int {
	script := func() int {
		i := at + min(step, 0)
		if i < 0 || i >= len(b.runes) {
			return -1
		}
		return 1 + slices.IndexFunc(scripts, func(table *unicode.RangeTable) bool { return unicode.Is(table, b.runes[i]) })
	}
	for script() == 1 {
		at += step
	}
	for first := script(); first >= 0 && script() == first; {
		at += step
	}
	return at
}

var scripts = []*unicode.RangeTable{unicode.White_Space, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Punct}
