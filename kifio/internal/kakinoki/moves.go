package kakinoki

import (
	"cmp"
	"strings"

	"golang.org/x/text/width"

	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/kifio/internal/build"
	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

// entry is a move or an ending, parsed but not yet added.
type entry struct {
	name notation.Name
	// usi is the move instead of the name, if it was given by its squares.
	usi    board.Move
	ending record.Ending
	text   string
}

func cutEntry(text string) (e entry, rest string, ok bool) {
	if e.name, rest, ok = notation.Cut(text); !ok {
		if e.usi, rest, ok = cutUSI(text); !ok {
			e.ending, rest = cutEnding(text)
			ok = e.ending != record.NoEnding
		}
	}
	e.text = text[:len(text)-len(rest)]
	return e, rest, ok
}

func cutUSI(text string) (m board.Move, rest string, ok bool) {
	for _, size := range [...]int{len("8h2b+"), len("7g7f")} {
		if len(text) >= size && text[0] <= '9' {
			if m, err := board.ParseMove(text[:size]); err == nil {
				return m, text[size:], true
			}
		}
	}
	return board.NoMove, text, false
}

func (r *reader) add(e entry) *report.Error {
	if r.tree == nil {
		fits := func(p *board.Position) bool {
			_, err := e.name.Resolve(p, board.NoMove)
			return pick(e.usi == board.NoMove, err, p.Validate(e.usi)) == nil
		}
		if err := r.begin(pick(e.ending == record.NoEnding, fits, nil)); err != nil {
			return err
		}
	}
	at := build.Place{Line: r.line, Text: e.text}
	if e.ending != record.NoEnding {
		return r.tree.End(e.ending, at)
	}
	if e.usi != board.NoMove {
		e.name = r.tree.NameOf(e.usi)
	}
	if err := r.tree.Play(e.name, at); err != nil {
		return err
	}
	if n := r.tree.Node(); n.Ply() > len(r.latest) {
		r.latest = append(r.latest, n)
	} else {
		r.latest[n.Ply()-1] = n
	}
	return nil
}

// readNumbered reads a KIF line: "12 ２二角成(88) ( 0:07/00:01:30)+".
func (r *reader) readNumbered(number int, e entry, rest, line string) *report.Error {
	clock, ok := parseClock(rest)
	if !ok && strings.ContainsAny(rest, "()（）") {
		return r.fault(report.UnreadableMove, line)
	}
	if !ok {
		return r.readRun(line) // numbered as in chess: "1. P-7f P-3d"
	}
	if r.tree == nil {
		r.base, r.dialect = number-1, KIF
	} else if err := r.checkNumber(number, line); err != nil {
		return err
	}
	if err := r.add(e); err != nil {
		return err
	}
	switch {
	case clock.hasTotal:
		r.tree.Node().SetTime(clock.Time)
	case clock.hasSpent:
		r.tree.Spend(clock.Spent)
	}
	return nil
}

func (r *reader) checkNumber(number int, line string) *report.Error {
	node := r.tree.Node()
	due := r.base + node.Ply() + 1
	switch {
	case r.dialect == KI2, number == due, number == due-1 && node.Ending() != record.NoEnding:
	case number == r.base+1 && node.Ply() > 1:
		return r.fault(report.MoveOutOfOrder, line)
	default:
		r.notes.Add(report.OddNumbering, r.line, "")
	}
	return nil
}

// readRun reads moves as KI2 and books print them, up to a まで summary.
func (r *reader) readRun(line string) *report.Error {
	const separators = blanks + "、，,。．.;"
	for text := line; text != ""; text = strings.TrimLeft(text, separators) {
		if startsSummary(text) {
			return r.readSummary(text)
		}
		if _, move, numbered := cutMoveNumber(text); numbered {
			text = strings.TrimLeft(move, ".… ")
		}
		e, rest, ok := cutEntry(text)
		if !ok {
			return r.fault(report.UnreadableMove, cmp.Or(text, line))
		}
		if r.tree == nil {
			r.dialect = KI2
		}
		if err := r.add(e); err != nil {
			return err
		}
		if text = strings.TrimLeft(rest, "!?！？"); text != rest {
			r.details.AddComment(rest[:len(rest)-len(text)])
		}
	}
	return nil
}

func (r *reader) readSummary(text string) *report.Error {
	if r.tree == nil {
		r.dialect = pick(r.heading, KIF, KI2)
		if err := r.begin(nil); err != nil {
			return err
		}
	}
	if r.tree.Node().Ending() != record.NoEnding {
		return nil
	}
	if ending := parseSummary(report.Excerpt(text), r.tree.Mover(), r.tree.Node().IsFoul()); ending != record.NoEnding {
		return r.add(entry{ending: ending, text: text})
	}
	if rest, _ := cutSummaryPrefix(text); strings.TrimRight(width.Fold.String(rest), "0123456789手。 ") != "" {
		r.skip(text)
	}
	return nil
}

// readVariation goes back along the block just read to the move before the
// one that "変化：N手" replaces.
func (r *reader) readVariation(line string) *report.Error {
	if r.tree == nil {
		return nil
	}
	_, value, _ := cutHeader(line)
	number, _, ok := cutNumber(value)
	node, ply := r.tree.Node(), number-r.base-1
	if ok && ply > node.Ply() && ply <= len(r.latest) {
		// Some programs list variations from the earliest. Each such jump costs
		// its distance, so their sum is limited.
		r.jumped += ply
		node, ok = r.latest[ply-1], r.jumped < 10*report.MaxMoves
		r.notes.Add(report.OddNumbering, r.line, "")
	}
	if !ok || ply < 0 || ply > node.Ply() {
		return r.fault(report.BadVariation, line)
	}
	for node.Ply() > ply || node.Ending() != record.NoEnding {
		node = node.Parent()
	}
	return r.tree.Return(node)
}
