package mate

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tsugiban/engine/mate"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
)

var detailStyle = look.Style{Size: 12, Color: look.Ink}

// view is the panel's widgets.
type view struct {
	state                       *state
	content                     *fyne.Container
	headline, detail            *look.Paragraph
	list                        *movelist.List
	origin, close               *look.Button
	add, stop, again, brinkmate *look.Button
	buttons                     *look.ButtonRow

	// rows holds listed, as set for rowsWidth.
	rows      []movelist.Row
	listed    *mate.Result
	rowsWidth float32
}

func newView(owner *Panel) *view {
	s, doc := owner.state, owner.state.doc
	v := &view{state: s}
	v.headline, v.detail = look.NewHeading(""), look.NewParagraph("", detailStyle, 0)
	v.list = movelist.New(func() int { return len(v.rows) }, func(i int) movelist.Row { return v.rows[i] })
	v.origin = look.NewQuietButton("", nil, func() { doc.GoTo(s.node) })
	v.close = look.NewQuietButton("", theme.CancelIcon(), owner.dismiss)
	v.add = look.NewButton(words.Get("mate.button.add"), nil, owner.add)
	v.stop = look.NewButton(words.Get("mate.button.stop"), theme.MediaStopIcon(), owner.stop)
	v.again, v.buttons = look.NewButton(words.Get("menu.search_mate"), nil, func() {
		owner.host.Preview.ReturnToMainLine()
		owner.search()
	}), look.NewButtonRow()
	v.brinkmate = look.NewButton(words.Get("mate.button.brinkmate"), nil, func() {
		owner.host.Preview.ReturnToMainLine()
		owner.searchBrinkmate()
	})
	v.content = container.New(look.Arrangement{Arrange: v.arrange},
		v.headline, v.origin, v.close, v.detail, v.list, v.buttons.Container)
	return v
}

func (v *view) update() {
	s := v.state
	verdict, style := s.verdict(), look.Style{Size: 16, Color: look.Ink, Bold: true}
	if verdict.good {
		style.Color = look.Accent
	}
	v.headline.Set(verdict.headline, style)
	v.detail.Set(verdict.detail, detailStyle)
	v.origin.SetLabel(s.origin())
	look.SetEnabled(v.origin, !s.deleted())
	look.SetEnabled(v.add, s.canAdd())
	if s.running() {
		v.buttons.Set(v.stop)
	} else {
		v.buttons.Set(v.add, v.again, v.brinkmate)
	}
	v.arrange(v.content.Size())
}

func (v *view) arrange(size fyne.Size) {
	const edge, inset, top, buttonHeight, leading = 5, 12, 32, 28, 17
	if !v.state.isOpen() || size.IsZero() {
		return
	}
	x := size.Width - edge - buttonHeight
	look.Place(v.close, x, edge-1, buttonHeight, buttonHeight)
	x -= v.origin.MinSize().Width
	look.Place(v.origin, x, edge-1, v.origin.MinSize().Width, buttonHeight)
	look.Place(v.headline, inset, edge-1, x-inset, buttonHeight)

	height := leading * float32(len(detailStyle.Wrap(v.detail.Text(), size.Width-2*inset, 4)))
	look.Place(v.detail, inset, top, size.Width-2*inset, height)
	y, bottom := top+height+3, size.Height-edge-buttonHeight
	look.Place(v.list, edge, y, size.Width-2*edge, bottom-3-y)
	v.setRows(size.Width - 2*edge)

	look.Place(v.buttons.Container, edge, bottom, size.Width-2*edge, buttonHeight)
}

// setRows leaves the list, and how far it is scrolled, alone unless the
// findings or the width have changed.
func (v *view) setRows(width float32) {
	s := v.state
	if s.found == v.listed && width == v.rowsWidth {
		return
	}
	v.rows, v.listed, v.rowsWidth = nil, s.found, width
	if s.hasMate() {
		v.rows = lineRows(s.search.names(s.found.Line), s.search.number, width)
	}
	v.list.Update(0)
}
