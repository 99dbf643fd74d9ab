// Package findings puts what a review has stored in a record into signs and words.
package findings

import (
	"cmp"
	"slices"
	"strings"

	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/engine"
	"tsugiban/kifio/record"
)

// Tone is how a finding should be coloured. The zero value is no finding.
type Tone uint8

// The tones.
const (
	Bad Tone = iota + 1
	Doubtful
	Helpful
)

// marking is how a kind of Finding is shown. The sign is the same in the graph and the move list.
type marking struct {
	kind      engine.Kind
	key, Sign string
	Tone      Tone
}

// markings holds every kind, the weightiest first.
var markings = []marking{
	{engine.MissedMate, "missed", "◆", Bad},
	{engine.AllowedMate, "allowed", "×", Bad},
	{engine.Blunder, "blunder", "▼", Bad},
	{engine.Mistake, "mistake", "▽", Bad},
	{engine.Inaccuracy, "inaccuracy", "○", Doubtful},
	{engine.Threat, "threat", "◇", Helpful},
	{engine.MateLine, "mate_line", "→", Helpful},
	{engine.BetterLine, "better_line", "→", Helpful},
}

// Finding is one of a review's, ready to be shown.
type Finding struct {
	marking
	number int
}

// at returns findings with their markings, the weightiest first.
func at(stored []engine.Finding) (found []Finding) {
	for _, m := range markings {
		if i := slices.IndexFunc(stored, func(f engine.Finding) bool { return f.Kind == m.kind }); i >= 0 {
			found = append(found, Finding{m, stored[i].Number})
		}
	}
	return found
}

// Verdicts is at without those that only head a variation.
func Verdicts(stored []engine.Finding) []Finding {
	return slices.DeleteFunc(at(stored), func(f Finding) bool { return f.kind.IsLine() })
}

// Label names a move's findings in a few words, or is "" if it has none.
func Label(stored []engine.Finding) (text string, tone Tone) {
	var labels []string
	for _, f := range at(stored) {
		labels, tone = append(labels, f.Sign+" "+words.Get("review.label."+f.key, f.number)), cmp.Or(tone, f.Tone)
	}
	return strings.Join(labels, "  "), tone
}

// Tell says a move's findings in sentences.
func Tell(n *record.Node, by string, sides words.Sides) (text string) {
	if n.Move() == board.NoMove {
		return ""
	}
	mover := n.Piece().Color()
	for _, f := range at(engine.FindingsBy(n, by)) {
		text = words.Sentences(text, words.Get("review.told."+f.key, f.number, sides[mover], sides[mover.Other()]))
	}
	return text
}

// Count counts a review's findings by kind, or is "" if it has none.
func Count(report *engine.Report) string {
	counts := map[engine.Kind]int{}
	for ply := range report.Positions() {
		for _, f := range report.Findings(ply) {
			counts[f.Kind]++
		}
	}
	var parts []string
	for _, m := range markings {
		if count := counts[m.kind]; count > 0 {
			parts = append(parts, m.Sign+"\u00a0"+words.Get("review.count."+m.key, count))
		}
	}
	return strings.Join(parts, words.Get("review.separator"))
}
