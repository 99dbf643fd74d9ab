package main

import (
	"math"

	"tsugiban/board"
	"tsugiban/engine/coach"
	"tsugiban/engine/review"
)

// mateScore stands for a forced mate among scores in centipawns.
const mateScore = 30_000

type gameJSON struct {
	File  string              `json:"file"`
	Moves []reviewedMoveJSON  `json:"moves"`
	Sides map[string]sideJSON `json:"sides"`
}

type reviewedMoveJSON struct {
	Ply      int      `json:"ply"`
	USI      string   `json:"usi"`
	Score    *int     `json:"score"`
	Best     *string  `json:"best"`
	Findings []string `json:"findings"`
	// Reason says why a mistake is one, and Praise what a good move does.
	Reason *reasonJSON `json:"reason,omitempty"`
	Praise *reasonJSON `json:"praise,omitempty"`
}

type reasonJSON struct {
	Kind      coach.Kind `json:"kind,omitempty"`
	Line      []string   `json:"line"`
	Technique *string    `json:"technique"`
	Text      string     `json:"text"`
}

func newReasonJSON(r coach.Reason) *reasonJSON {
	reason := &reasonJSON{Kind: r.Kind, Line: inUSI(r.Line()), Text: coach.English().Say(r.Text)}
	if r.Technique != "" {
		reason.Technique = new(r.Technique.Japanese())
	}
	return reason
}

type sideJSON struct {
	Accuracy     *float64 `json:"accuracy"`
	Match        *float64 `json:"match"`
	TurningPoint *int     `json:"turning_point"`
}

func newGameJSON(path string, summary review.Summary, reasons map[int]coach.Reason) gameJSON {
	game := gameJSON{path, []reviewedMoveJSON{}, map[string]sideJSON{
		"b": newSideJSON(summary.Sides[board.Black]), "w": newSideJSON(summary.Sides[board.White]),
	}}
	for _, m := range summary.Moves {
		move := reviewedMoveJSON{Ply: m.Node.Ply(), USI: m.Node.Move().String(), Findings: []string{}}
		if m.Score != nil {
			move.Score = new(m.Score.Centipawns)
			if m.Score.Wins != 0 {
				move.Score = new(m.Score.Wins * mateScore)
			}
		}
		if m.Best != board.NoMove {
			move.Best = new(m.Best.String())
		}
		for _, f := range m.Findings {
			if !f.Kind.IsLine() {
				move.Findings = append(move.Findings, f.String())
			}
		}
		if r := reasons[move.Ply]; r.Kind != "" && review.IsMistake(m.Node, summary.Engine) {
			move.Reason = newReasonJSON(r)
		} else if r.Kind != "" {
			move.Praise = newReasonJSON(r)
			move.Praise.Kind, move.Praise.Line = "", inUSI(append([]board.Move{m.Node.Move()}, r.Reply...))
		}
		game.Moves = append(game.Moves, move)
	}
	return game
}

func newSideJSON(s review.SideSummary) (side sideJSON) {
	if s.Scored > 0 {
		side.Accuracy = new(math.Round(10*s.Accuracy) / 10)
	}
	if s.Compared > 0 {
		side.Match = new(math.Round(10*s.Match) / 10)
	}
	if s.TurningPoint > 0 {
		side.TurningPoint = new(s.TurningPoint)
	}
	return side
}
