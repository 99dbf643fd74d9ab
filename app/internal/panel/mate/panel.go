// Package mate searches a record's positions for mates and cooks (余詰),
// and shows what it finds.
package mate

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
)

var detailStyle = look.Style{Size: 12, Color: look.Ink}

// Panel is hidden until a search opens it.
type Panel struct {
	// Say is given a sentence on what Add has done.
	Say func(text string)

	session          *session
	content          *fyne.Container
	back             *look.Card
	headline, detail *look.Paragraph
	list             *movelist.List
	origin, close    *look.Button
	add, cooks, stop *look.Button

	listeners []func()

	// rows holds listed, as set for rowsWidth.
	rows      []movelist.Row
	listed    *findings
	rowsWidth float32
}

// New returns a closed panel for a document.
func New(doc *study.Document, dispatch background.Dispatcher) *Panel {
	s := &session{doc: doc, dispatch: dispatch}
	p := &Panel{session: s, back: look.NewCard(container.NewWithoutLayout(), 0)}
	p.headline, p.detail = look.NewHeading(""), look.NewParagraph("", detailStyle, 0)
	p.list = movelist.New(func() int { return len(p.rows) }, func(i int) movelist.Row {
		row := p.rows[i]
		row.Selected = len(s.cooks()) > 0 && i == s.chosen
		return row
	})
	p.list.OnTapped = func(i int) {
		s.chosen = i
		p.list.Refresh()
	}
	p.origin = look.NewQuietButton("", nil, func() { doc.GoTo(s.node) })
	p.close = look.NewQuietButton("", theme.CancelIcon(), p.Close)
	p.add = look.NewButton(words.Get("mate.button.add"), nil, p.Add)
	p.stop = look.NewButton(words.Get("mate.button.stop"), theme.MediaStopIcon(), p.Stop)
	p.cooks = look.NewButton(words.Get("mate.button.cooks"), nil, func() {
		doc.GoTo(s.node)
		p.CheckCooks()
	})
	p.content = container.New(look.Arrangement{Arrange: p.arrange},
		p.back, p.headline, p.origin, p.close, p.detail, p.list, p.add, p.cooks, p.stop)
	p.content.Hide()
	s.changed = func() {
		p.update()
		for _, changed := range p.listeners {
			changed()
		}
	}
	doc.Watch(p.update)
	return p
}

// Watch has changed called when the panel opens or closes, and as a search goes on.
func (p *Panel) Watch(changed func()) { p.listeners = append(p.listeners, changed) }

// Content returns the panel as one object, which is visible while it is open.
func (p *Panel) Content() fyne.CanvasObject { return p.content }

// Search searches for a mate at the cursor, or stops if it is doing so.
func (p *Panel) Search() { p.session.toggle(false) }

// CheckCooks lists the other solutions from the cursor, or stops if it is doing so.
func (p *Panel) CheckCooks() { p.session.toggle(true) }

// Stop ends a search, and shows what it has learnt.
func (p *Panel) Stop() {
	if p.session.running() {
		p.session.stop()
	}
}

// Add adds the mate, or the chosen cook, at the position that was searched.
func (p *Panel) Add() {
	if p.session.canAdd() {
		p.Say(tellAdded(p.session.add()))
	} else {
		p.Say(words.Get("mate.cannot_add"))
	}
}

// RenameMoves shows the findings again, after a change of notation.
func (p *Panel) RenameMoves() {
	p.listed = nil
	p.update()
}

// IsOpen reports whether the panel is showing.
func (p *Panel) IsOpen() bool { return p.session.isOpen() }

// Close hides the panel, cancels its search and frees the solver's memory.
func (p *Panel) Close() { p.session.close() }

func (p *Panel) update() {
	s := p.session
	if s.isOpen() {
		v, style := s.verdict(), look.Style{Size: 16, Color: look.Ink, Bold: true}
		if v.good {
			style.Color = look.Accent
		}
		p.headline.Set(v.headline, style)
		p.detail.Set(v.detail, detailStyle)
		if p.origin.Text != s.origin() {
			p.origin.SetText(s.origin())
		}
		look.SetEnabled(p.origin, !s.deleted())
		look.SetEnabled(p.add, s.canAdd())
		look.SetEnabled(p.cooks, s.hasMate() && !s.deleted())
		look.SetVisible(p.cooks, !s.running())
		look.SetVisible(p.stop, s.running())
		p.arrange(p.content.Size())
	}
	look.SetVisible(p.content, s.isOpen())
}

func (p *Panel) arrange(size fyne.Size) {
	const edge, inset, top, buttonHeight, leading = 5, 12, 32, 28, 17
	if !p.IsOpen() || size.IsZero() {
		return
	}
	p.back.Resize(size)
	x := size.Width - edge - buttonHeight
	look.Place(p.close, x, edge-1, buttonHeight, buttonHeight)
	x -= p.origin.MinSize().Width
	look.Place(p.origin, x, edge-1, p.origin.MinSize().Width, buttonHeight)
	look.Place(p.headline, inset, edge-1, x-inset, buttonHeight)

	height := leading * float32(len(detailStyle.Wrap(p.detail.Text(), size.Width-2*inset, 4)))
	look.Place(p.detail, inset, top, size.Width-2*inset, height)
	y, bottom := top+height+3, size.Height-edge-buttonHeight
	look.Place(p.list, edge, y, size.Width-2*edge, bottom-3-y)
	p.setRows(size.Width - 2*edge)

	half := (size.Width - 3*edge) / 2
	look.Place(p.add, edge, bottom, half, buttonHeight)
	look.Place(p.cooks, 2*edge+half, bottom, half, buttonHeight)
	look.Place(p.stop, 2*edge+half, bottom, half, buttonHeight)
}

// setRows leaves the list, and how far it is scrolled, alone unless the
// findings or the width have changed.
func (p *Panel) setRows(width float32) {
	s := p.session
	if s.found == p.listed && width == p.rowsWidth {
		return
	}
	p.rows, p.listed, p.rowsWidth = nil, s.found, width
	for _, cook := range s.cooks() {
		p.rows = append(p.rows, cookRow(cook, s.search.number))
	}
	current := s.chosen
	if len(p.rows) == 0 && s.hasMate() {
		p.rows, current = lineRows(named(s.found.line.names), s.search.number, width), 0
	}
	p.list.Update(current)
}
