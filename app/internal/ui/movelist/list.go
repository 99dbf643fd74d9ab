// Package movelist shows moves as rows, of which only the visible are asked for.
package movelist

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/look"
)

// Row is the text of one row; any part may be empty.
type Row struct {
	Number, Name string
	// Mark is a verdict on the move, in MarkColor.
	Mark      string
	MarkColor fyne.ThemeColorName
	// IsHeading marks a row whose name heads a group of rows.
	IsHeading bool
	// Forked marks a move that has alternatives.
	Forked bool
	// Note follows the name, in NoteColor if that is set.
	Note      string
	NoteColor fyne.ThemeColorName
	// Trailer stands at the right edge, followed by Total if there is room.
	Trailer, Total string
	// InVariation marks a move off the main line.
	InVariation bool
	Selected    bool
	Graph       Graph
}

// List is a list of moves. It never keeps the keys from the window.
type List struct {
	widget.List
	// OnTapped gets a click on a row, and OnMenu follows it for a right click.
	// They may be nil.
	OnTapped func(i int)
	OnMenu   func(at fyne.Position)
	// OnDot gets a click on a dot of a row's graph, and DotRow names that move.
	OnDot  func(i, dot int)
	DotRow func(i, dot int) Row

	current int
}

// New returns a list that asks for its length and rows as it needs them.
func New(length func() int, row func(i int) Row) *List {
	l := &List{}
	l.HideSeparators, l.Length = true, length
	l.CreateItem = func() fyne.CanvasObject { return newRowView(l) }
	l.UpdateItem = func(i widget.ListItemID, o fyne.CanvasObject) { o.(*rowView).set(i, row(i)) }
	l.ExtendBaseWidget(l)
	return l
}

// Update shows the rows afresh, with the i-th and its neighbours in view.
func (l *List) Update(i int) {
	l.current = i
	l.Refresh()
	l.reveal()
}

func (l *List) reveal() {
	pitch, height := rowHeight+theme.Padding(), l.Size().Height
	context := min(2*pitch, max(0, (height-pitch)/2))
	top, offset := float32(l.current)*pitch, l.GetScrollOffset()
	wanted := min(max(offset, top+rowHeight+context-height), top-context)
	wanted = max(0, min(wanted, float32(l.Length())*pitch-theme.Padding()-height))
	if wanted != offset && height > 0 {
		l.ScrollToOffset(wanted)
	}
}

// Resize implements fyne.CanvasObject, keeping the current row in view.
func (l *List) Resize(size fyne.Size) {
	if size != l.Size() {
		l.List.Resize(size)
		l.reveal()
	}
}

// FocusGained implements fyne.Focusable. The list shows no focus of its own.
func (l *List) FocusGained() {}

// TypedKey implements fyne.Focusable by passing the key to the window.
func (l *List) TypedKey(key *fyne.KeyEvent) { look.PassKey(l, key) }

// TypedRune implements fyne.Focusable by passing the character to the window.
func (l *List) TypedRune(r rune) { look.PassRune(l, r) }
