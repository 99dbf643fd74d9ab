package kakinoki

import (
	"slices"
	"strings"

	"tsugiban/board"
	"tsugiban/kifio/internal/build"
	"tsugiban/kifio/internal/lazyregexp"
	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/internal/usi"
	"tsugiban/kifio/record"
)

// begin starts the tree. If the diagram does not give the turn, fits tells
// whether the first move can be made in a position.
func (r *reader) begin(fits func(*board.Position) bool) *report.Error {
	if r.start == nil {
		starts, err := r.starts(fits)
		if err != nil {
			return err
		}
		r.start = &build.Start{Position: starts[r.choose(len(starts))]}
		if r.isVagueHandicap {
			r.choices[0].guess = guess{report.GuessedHandicap, r.handicapLine, r.handicap}
		}
		r.details.Headers = withoutOwnHandicap(r.details.Headers, &r.start.Position)
	}
	r.tree = build.New(*r.start, &r.details)
	r.root = r.tree.Node()
	return nil
}

// starts returns the positions from which the text may start, the likeliest first.
func (r *reader) starts(fits func(*board.Position) bool) ([]board.Position, *report.Error) {
	d := &r.diagram
	if d.ranks == 0 && !d.holdsPieces() {
		if r.sfen != nil {
			return []board.Position{*r.sfen}, nil
		}
		return r.handicapStarts()
	}
	starts, err := d.starts(fits)
	if err == nil && r.sfen != nil {
		// Only the SFEN is sure to give the turn and the move number.
		if !sameBoard(&starts[0], r.sfen) {
			return nil, report.At(r.sfenLine, report.BadDiagram, r.sfen.SFEN(), nil)
		}
		starts = []board.Position{*r.sfen}
	}
	return starts, err
}

func sameBoard(a, b *board.Position) bool {
	return strings.Fields(a.SFEN())[0] == strings.Fields(b.SFEN())[0]
}

func (r *reader) handicapStarts() ([]board.Position, *report.Error) {
	starts := build.HandicapStarts(r.handicap)
	if len(starts) == 0 {
		// Some programs write a placeholder here; a real handicap or variant
		// must not be taken for an even game.
		unknown := report.At(r.handicapLine, report.UnknownHandicap, r.handicap, nil)
		if realHandicapRE().MatchString(r.handicap) {
			return nil, unknown
		}
		r.notes.Add(report.AssumedEven, r.handicapLine, r.handicap)
		starts, r.unknownHandicapErr = []board.Position{board.Even.Position()}, unknown
	}
	fromLishogi := slices.ContainsFunc(r.details.Headers, func(h record.Header) bool {
		return h.Key == "場所" && strings.Contains(strings.ToLower(h.Value), "lishogi")
	})
	if h, named := starts[0].Handicap(); fromLishogi && named && h.Japanese() == "三枚落ち" {
		slices.Reverse(starts)
	}
	r.isVagueHandicap = len(starts) > 1 && !fromLishogi
	if setup := starts[0].Setup(); r.diagram.hasTurn && r.diagram.setup.Turn() != setup.Turn() {
		setup.SetTurn(setup.Turn().Other())
		if turned, err := setup.Position(); err == nil {
			starts = slices.Insert(starts, 0, turned)
		}
	}
	return starts, nil
}

func holdsSFEN(text string) bool { _, found := usi.Find(text); return found }

// readSFEN takes the start from an SFEN, and reads any moves after it.
func (r *reader) readSFEN(line string) *report.Error {
	if r.tree != nil || r.sfen != nil {
		return r.fault(report.BadDiagram, line)
	}
	if line == "startpos" {
		return nil
	}
	game, found := usi.Find(line)
	start, moves, err := usi.CutStart(ifElse(found, game, line))
	if err != nil {
		return report.At(r.line, report.BadPosition, "", err)
	}
	r.sfen, r.sfenLine, r.isRecord, r.skippedLineErr = &start, r.line, true, nil
	if trim(moves) != "" && !resemblesMove(moves) {
		r.skip(moves)
		return nil
	}
	return r.readMoveText(moves)
}

// withoutOwnHandicap drops a 手合割 that only names the start: the writer
// derives that. Any other text, such as 詰将棋, is kept as a header.
func withoutOwnHandicap(headers []record.Header, start *board.Position) []record.Header {
	return slices.DeleteFunc(headers, func(h record.Header) bool { return build.NamesStart(h, start) })
}

// realHandicapRE matches a 手合割 that cannot be a placeholder for an even game.
var realHandicapRE = lazyregexp.New(`落|得|将棋|しょうぎ|(?i:shogi|piece|rook|bishop|lance|pawn|silver|gold|knight)`)
