package main

import (
	"math"

	"tsugiban/board"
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
}

type sideJSON struct {
	Accuracy     *float64 `json:"accuracy"`
	Match        *float64 `json:"match"`
	TurningPoint *int     `json:"turning_point"`
}

func newGameJSON(path string, summary review.Summary) gameJSON {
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
