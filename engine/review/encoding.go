package review

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"tsugiban/board"
	"tsugiban/engine/usi"
	"tsugiban/kifio/record"
)

// Line is moves that are written in JSON as one string of USI.
type Line []board.Move

// MarshalText implements encoding.TextMarshaler.
func (l Line) MarshalText() ([]byte, error) { return []byte(board.FormatMoves(l)), nil }

// UnmarshalText implements encoding.TextUnmarshaler. It does not check that the moves are legal.
func (l *Line) UnmarshalText(text []byte) error {
	*l = nil
	for word := range strings.FieldsSeq(string(text)) {
		m, err := board.ParseMove(word)
		if err != nil {
			return err
		}
		*l = append(*l, m)
	}
	return nil
}

// IsLegalFrom reports whether the moves can be played from a position.
func (l Line) IsLegalFrom(p board.Position) bool {
	for _, m := range l {
		if !p.IsLegal(m) {
			return false
		}
		p.Make(m)
	}
	return true
}

// reportJSON is the stored form of a whole report.
type reportJSON struct {
	Engine    string         `json:"engine"`
	Positions []positionJSON `json:"positions"`
}

type positionJSON struct {
	// Score is nil for a position without one. Wins and MateIn are as in record.Score.
	Score     *int          `json:"score,omitempty"`
	Wins      int           `json:"wins,omitempty"`
	MateIn    int           `json:"mate_in,omitempty"`
	Line      Line          `json:"line,omitempty"`
	Depth     int           `json:"depth,omitempty"`
	Nodes     uint64        `json:"nodes,omitempty"`
	Findings  []string      `json:"findings,omitempty"`
	Offered   []offeredJSON `json:"variations,omitempty"`
	Mate      Line          `json:"mate,omitempty"`
	Unsettled bool          `json:"unsettled,omitempty"`
}

type offeredJSON struct {
	Kind Kind `json:"kind"`
	Line Line `json:"line"`
}

// Encode returns the report of a review that came to its end as JSON, from which Game.DecodeReport makes it again.
func (r *Report) Encode() ([]byte, error) {
	stored := reportJSON{Engine: r.engine}
	for _, n := range r.positions {
		line := n.engineLine
		p := positionJSON{Wins: line.Score.Wins, MateIn: line.Score.MateIn, Line: line.Moves, Depth: line.Depth, Nodes: n.nodes, Mate: n.mate, Unsettled: n.unsettled}
		if line.Scored {
			p.Score = &line.Score.Centipawns
		}
		for _, f := range n.findings {
			p.Findings = append(p.Findings, f.String())
		}
		for _, s := range n.lines {
			p.Offered = append(p.Offered, offeredJSON{s.kind, s.moves})
		}
		stored.Positions = append(stored.Positions, p)
	}
	return json.Marshal(stored)
}

var errForeignReport = errors.New("the review does not fit the game")

// DecodeReport reads what Report.Encode wrote for a game with the same start and moves.
func (g *Game) DecodeReport(data []byte) (*Report, error) {
	var stored reportJSON
	if err := json.Unmarshal(data, &stored); err != nil {
		return nil, err
	}
	if len(stored.Positions) != len(g.positions) {
		return nil, errForeignReport
	}
	r := &Report{game: g, solved: len(g.positions), engine: stored.Engine, scored: stored.Engine != ""}
	for i, p := range stored.Positions {
		n := positionReview{engineLine: usi.Line{Moves: p.Line, Depth: p.Depth}, nodes: p.Nodes, mate: p.Mate, unsettled: p.Unsettled}
		if p.Score != nil {
			n.engineLine.Scored, n.engineLine.Score = true, record.Score{Centipawns: *p.Score, Wins: p.Wins, MateIn: p.MateIn}
		}
		fits := p.Line.IsLegalFrom(g.positions[i]) && p.Mate.IsLegalFrom(g.positions[i]) && slices.Contains([]int{-1, 0, 1}, p.Wins)
		for _, text := range p.Findings {
			f, isKnown := findingOf(record.Fact{Key: record.FindingFact, Value: text})
			n.findings, fits = append(n.findings, f), fits && isKnown
		}
		for _, s := range p.Offered {
			n.lines, fits = append(n.lines, suggestion{s.Kind, s.Line}), fits && s.Kind.IsLine() && s.Line.IsLegalFrom(g.positions[i])
		}
		if !fits {
			return nil, errForeignReport
		}
		r.positions = append(r.positions, n)
	}
	return r, nil
}
