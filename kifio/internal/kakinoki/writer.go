package kakinoki

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/kifio/internal/build"
	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

type writer struct {
	// last closes the main line.
	last     *record.Node
	out      strings.Builder
	record   *record.Record
	handicap bool
	notes    *report.Notes
}

// WriteKIF returns r as KIF that declares the named encoding.
func WriteKIF(r *record.Record, encoding string, notes *report.Notes) string {
	w := &writer{record: r, last: r.Root().Last(), handicap: r.IsHandicap(), notes: notes}
	w.line("#KIF version=2.0 encoding=" + encoding)
	w.remarks()
	w.preamble()
	w.line(movesHeading)
	w.tree(w.kifLine)
	return w.out.String()
}

func (w *writer) line(text string) {
	w.out.WriteString(text)
	w.out.WriteByte('\n')
}

func (w *writer) remarks() {
	for _, remark := range w.record.Remarks() {
		if strings.HasPrefix(remark, "#") {
			w.line(w.notes.OneLine(remark))
		}
	}
}

// preamble writes the headers and the start.
func (w *writer) preamble() {
	start, headers := w.record.Start(), w.record.Headers()
	h, named := start.Handicap()
	headers = withoutOwnHandicap(headers, start)
	stated := slices.ContainsFunc(headers, func(header record.Header) bool { return header.Key == handicapKey })
	if named && !stated {
		at := slices.IndexFunc(headers, isPlayer)
		headers = slices.Insert(headers, ifElse(at < 0, len(headers), at), record.Header{Key: handicapKey, Value: h.Japanese()})
	}
	w.headers(headers)
	if !named || stated || build.NeedsDiagram(h) {
		// Some programs refuse a record with a 手数＝ line, but all skip a remark.
		writeDiagram(&w.out, w.record, start, fmt.Sprint("#"+moveCountPrefix, start.MoveNumber()-1))
	}
}

func isPlayer(header record.Header) bool {
	_, rest, ok := cutSide(header.Key)
	return ok && rest == ""
}

// headers leaves out any whose key would be read as something else.
func (w *writer) headers(headers []record.Header) {
	for _, header := range headers {
		line := header.Key + "：" + trim(w.notes.OneLine(header.Value))
		key, _, _ := cutHeader(line)
		if classify(trim(line)) == headerLine && key == header.Key && !strings.ContainsAny(key, "\r\n") {
			w.line(line)
		} else {
			w.notes.Add(report.LostHeaders, 0, cmp.Or(header.Key, header.Value))
		}
	}
}

// tree writes each line with the given function, depth first: after a line,
// the variations of its last branch point come first.
func (w *writer) tree(writeLine func(first *record.Node, queueSibling func(*record.Node) bool)) {
	type block struct {
		siblings []*record.Node
		index    int
	}
	root := w.record.Root()
	w.annotations(root)
	if root.Next() == nil {
		return
	}
	for pending := []block{{root.Children(), 0}}; len(pending) > 0; {
		top := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		first := top.siblings[top.index]
		if top.index > 0 {
			fmt.Fprintf(&w.out, "\n%s：%d手\n", variationKey, first.Ply())
		}
		writeLine(first, func(n *record.Node) bool {
			later := block{n.Siblings(), ifElse(n == first, top.index+1, 1)}
			if later.index < len(later.siblings) {
				pending = append(pending, later)
			}
			return later.index < len(later.siblings)
		})
	}
}

func (w *writer) annotations(n *record.Node) {
	if comment := n.Comment(); comment != "" {
		for line := range strings.SplitSeq(comment, "\n") {
			w.line("*" + line)
		}
	}
	for _, name := range n.Bookmarks() {
		w.line("&" + w.notes.OneLine(name))
	}
}

// kifLine writes one line of play as KIF. It calls queueSibling for each node, which
// queues the node's next sibling and reports whether there is one.
func (w *writer) kifLine(first *record.Node, queueSibling func(*record.Node) bool) {
	const moveColumns = 14
	for n := range first.Line() {
		text := w.entryText(n)
		fmt.Fprintf(&w.out, "%4d %s", n.Ply(), text)
		if t, known := n.Time(); known {
			w.out.WriteString(padding(text, moveColumns))
			w.clock(t)
		}
		w.line(ifElse(queueSibling(n), "+", ""))
		w.annotations(n)
		// Some programs refuse a まで line on these; the numbered line says it all.
		if e := n.Ending(); e != record.NoEnding && e != record.Declared && e != record.ForfeitWin && e != record.ForfeitLoss {
			w.summaryLine(n)
		}
	}
}

// padding returns the spaces that fill text out to a width in columns.
func padding(text string, columns int) string {
	for _, r := range text {
		columns -= ifElse(r > '~', 2, 1)
	}
	return strings.Repeat(" ", max(0, columns))
}

// summaryLine writes the まで line of an ending.
func (w *writer) summaryLine(n *record.Node) {
	if e := n.Ending(); nearestEnding(e) != e {
		w.notes.Add(report.LostEndings, 0, e.String())
	}
	w.line(summary(w.record, n, w.handicap, n == w.last))
}

func (w *writer) entryText(n *record.Node) string {
	if n.Ending() != record.NoEnding {
		return nearestEnding(n.Ending()).String()
	}
	m, previous := n.Move(), n.Parent().Move()
	text := notation.SquareName(m.To())
	if previous != board.NoMove && previous.To() == m.To() {
		text = "同　"
	}
	if side := n.Piece().Color(); side != w.record.Mover(n) {
		text = notation.SideMark(side) + text // a move out of turn
	}
	text += notation.KindName(n.Piece().Kind())
	if m.IsDrop() {
		return text + "打"
	}
	return fmt.Sprintf("%s%s(%d%d)", text, ifElse(m.Promotes(), "成", ""), m.From().File(), m.From().Rank())
}

func (w *writer) clock(t record.Time) {
	spent, total := int(t.Spent/time.Second), int(t.Total/time.Second)
	fmt.Fprintf(&w.out, "(%2d:%02d/%02d:%02d:%02d)", spent/60, spent%60, total/3600, total/60%60, total%60)
}
