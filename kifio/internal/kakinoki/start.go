package kakinoki

import (
	"slices"
	"strings"

	"tsugiban/board"
	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

// start returns the starting position: the diagram, or else the handicap.
func (r *reader) start(fits func(*board.Position) bool) (board.Position, *report.Error) {
	d := &r.diagram
	if d.ranks == 0 && d.setup.Hand(board.Black)|d.setup.Hand(board.White) == 0 {
		return r.handicapStart()
	}
	if d.ranks != 9 {
		return board.Position{}, report.At(d.line, report.MissingRanks, "", nil)
	}
	p, err := d.position(d.setup.Turn())
	if !d.hasTurn {
		if white, whiteErr := d.position(board.White); whiteErr == nil && (err != nil || whiteStarts(&p, &white, fits)) {
			p, err = white, nil
		}
	}
	if err != nil {
		return p, report.At(d.line, report.BadPosition, "", err)
	}
	return p, nil
}

func whiteStarts(black, white *board.Position, fits func(*board.Position) bool) bool {
	if fits != nil {
		return !fits(black) && fits(white)
	}
	_, isHandicap := white.Handicap()
	return isHandicap
}

func (r *reader) handicapStart() (board.Position, *report.Error) {
	h, err := board.ParseHandicap(r.handicap)
	if err != nil && r.handicap != "" {
		// Some programs write a placeholder here; a real handicap or variant
		// must not be taken for an even game.
		if strings.Contains(r.handicap, "落") || strings.Contains(r.handicap, "将棋") {
			return board.Position{}, report.At(r.handicapLine, report.UnknownHandicap, r.handicap, nil)
		}
		r.notes.Add(report.AssumedEven, r.handicapLine, r.handicap)
	}
	return h.Position(), nil
}

// withoutOwnHandicap drops a 手合割 that only names the start: the writer
// derives that. Any other text, such as 詰将棋, is kept as a header.
func withoutOwnHandicap(headers []record.Header, start *board.Position) []record.Header {
	h, named := start.Handicap()
	return slices.DeleteFunc(headers, func(header record.Header) bool {
		if !named || header.Key != handicapKey {
			return false
		}
		stated, err := board.ParseHandicap(header.Value)
		return header.Value == "" || err == nil && stated == h
	})
}
