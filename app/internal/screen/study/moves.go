package study

import (
	"fyne.io/fyne/v2"

	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
	"tsugiban/kifio/record"
)

// moveList shows the followed line, with the variation tree beside it.
type moveList struct {
	*movelist.List
	doc   *study.Document
	rowOf func(*record.Node) movelist.Row
	lanes int
	// pages holds the parts of the tree that were asked for since the last change.
	pages map[int]*treePage
}

func newMoveList(doc *study.Document, rowOf func(*record.Node) movelist.Row, menu func(fyne.Position)) *moveList {
	l := &moveList{doc: doc, rowOf: rowOf, lanes: movelist.LanesFor(0), pages: map[int]*treePage{}}
	l.List = movelist.New(l.length, l.row)
	l.OnTapped = func(ply int) {
		if ply < len(doc.Line()) {
			doc.GoTo(doc.Line()[ply])
		}
	}
	l.OnDot = func(ply, dot int) { doc.GoTo(l.nodeAt(ply, dot)) }
	l.DotRow = func(ply, dot int) movelist.Row { return rowOf(l.nodeAt(ply, dot)) }
	l.OnMenu = menu
	return l
}

func (l *moveList) update() {
	clear(l.pages)
	l.Update(l.doc.Node().Ply())
}

// fit gives the tree as many lanes as suit a width.
func (l *moveList) fit(width float32) {
	if lanes := movelist.LanesFor(width); lanes != l.lanes {
		l.lanes = lanes
		l.update()
	}
}

func (l *moveList) page(ply int) *treePage {
	first := ply - ply%pagePlies
	if l.pages[first] == nil {
		l.pages[first] = layOutPage(l.doc.Line(), first, l.lanes)
	}
	return l.pages[first]
}

func (l *moveList) length() int {
	last := l.page(len(l.doc.Line()) - 1)
	return last.first + len(last.rows)
}

func (l *moveList) nodeAt(ply, dot int) *record.Node {
	return l.page(ply).rows[ply%pagePlies][dot].node
}

func (l *moveList) row(ply int) (row movelist.Row) {
	if ply < len(l.doc.Line()) {
		n := l.doc.Line()[ply]
		row = l.rowOf(n)
		row.Forked, row.InVariation = len(listedOf(n.Siblings(), l.doc.Line())) > 1, !l.doc.OnMainLine(n)
		if t, known := n.Time(); known && t.Total+t.Spent > 0 {
			row.Trailer, row.Total = words.Clock(int(t.Spent.Seconds())), words.Clock(int(t.Total.Seconds()))
		}
	}
	row.Graph = l.page(ply).graph(ply)
	return row
}
