package review

import (
	"fmt"
	"math"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/app/internal/words/findings"
	"tsugiban/board"
	"tsugiban/kifio/record"
)

// tellScore gives the score from Black's side, and the chances of whoever leads.
func tellScore(s record.Score, sides words.Sides) string {
	leader, rate := sides[board.Black], s.WinRate()
	if rate < 0.5 {
		leader, rate = sides[board.White], 1-rate
	}
	switch {
	case s.MateIn > 0:
		return words.Get("review.score.mate", s.MateIn, leader)
	case s.Wins != 0:
		return words.Get("review.score.wins", leader)
	}
	return words.Get("review.score", fmt.Sprintf("%+d", s.Centipawns), leader, min(99, math.Round(100*rate)))
}

var toneColors = map[findings.Tone]fyne.ThemeColorName{findings.Bad: look.Alarm, findings.Doubtful: look.Ink, findings.Helpful: look.Accent}
