package review

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/engine"
	"tsugiban/kifio/record"
)

// manner is how a kind of finding is shown. The sign is the same in the graph and the move list.
type manner struct {
	kind      engine.Kind
	key, sign string
	color     fyne.ThemeColorName
}

// manners holds every kind, the weightiest first.
var manners = []manner{
	{engine.MissedMate, "missed", "◆", look.Alarm},
	{engine.AllowedMate, "allowed", "×", look.Alarm},
	{engine.Blunder, "blunder", "▼", look.Alarm},
	{engine.Mistake, "mistake", "▽", look.Alarm},
	{engine.Inaccuracy, "inaccuracy", "○", look.Ink},
	{engine.Threat, "threat", "◇", look.Accent},
	{engine.MateLine, "mate_line", "→", look.Accent},
	{engine.BetterLine, "better_line", "→", look.Accent},
}

// finding is one of a review's, ready to be shown.
type finding struct {
	manner
	number int
}

// findingsAt returns a node's findings, the weightiest first. The mistakes are
// those of the chosen engine, or with nil of the latest.
func findingsAt(n *record.Node, chosen *string) (found []finding) {
	stored := engine.FindingsAt(n)
	if chosen != nil {
		stored = engine.FindingsBy(n, *chosen)
	}
	for _, m := range manners {
		if i := slices.IndexFunc(stored, func(f engine.Finding) bool { return f.Kind == m.kind }); i >= 0 {
			found = append(found, finding{m, stored[i].Number})
		}
	}
	return found
}

// verdictsAt is findingsAt without those that only head a variation.
func verdictsAt(n *record.Node, chosen *string) []finding {
	return slices.DeleteFunc(findingsAt(n, chosen), func(f finding) bool { return f.kind.IsLine() })
}

// Label names a move's findings in a few words, or is "" if it has none.
func Label(n *record.Node, chosen *string) (text string, color fyne.ThemeColorName) {
	var labels []string
	for _, f := range findingsAt(n, chosen) {
		labels, color = append(labels, f.sign+" "+words.Get("review.label."+f.key, f.number)), cmp.Or(color, f.color)
	}
	return strings.Join(labels, "  "), color
}

// Tell says a move's findings in sentences.
func Tell(n *record.Node, chosen *string, sides words.Sides) (text string) {
	if n.Move() == board.NoMove {
		return ""
	}
	mover := n.Piece().Color()
	for _, f := range findingsAt(n, chosen) {
		text = words.Sentences(text, words.Get("review.told."+f.key, f.number, sides[mover], sides[mover.Other()]))
	}
	return text
}

// tally counts a review's findings by kind, or is "" if it has none.
func tally(report *engine.Report) string {
	counts := map[engine.Kind]int{}
	for ply := range report.Positions() {
		for _, f := range report.Findings(ply) {
			counts[f.Kind]++
		}
	}
	var parts []string
	for _, m := range manners {
		if count := counts[m.kind]; count > 0 {
			parts = append(parts, m.sign+"\u00a0"+words.Get("review.count."+m.key, count))
		}
	}
	return strings.Join(parts, words.Get("review.separator"))
}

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
