// Package findings puts what a review has stored in a record into signs and words.
package findings

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/engine/coach"
	"tsugiban/engine/review"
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

// marking is how a kind of finding is shown. The sign is the same in the graph and the move list.
type marking struct {
	kind      review.Kind
	key, Sign string
	Tone      Tone
}

// markings holds every kind, the weightiest first.
var markings = []marking{
	{review.MissedMate, "missed", "◆", Bad},
	{review.AllowedMate, "allowed", "×", Bad},
	{review.Blunder, "blunder", "??", Bad},
	{review.Mistake, "mistake", "?", Bad},
	{review.Inaccuracy, "inaccuracy", "?!", Doubtful},
	{review.GoodMove, "good", "!", Helpful},
	{review.Brinkmate, "brinkmate", "◎", Helpful},
	{review.Threat, "threat", "◇", Helpful},
	{review.MateLine, "mate_line", "→", Helpful},
	{review.BetterLine, "better_line", "→", Helpful},
}

// Finding is one of a review's, ready to be shown.
type Finding struct {
	marking
	stored review.Finding
}

// at returns findings with their markings, the weightiest first. A threat of mate is left out
// beside a brinkmate, which says more, and beside a mistake, where it would read as praise.
func at(stored []review.Finding) (found []Finding) {
	for _, m := range markings {
		if m.kind == review.Threat && slices.ContainsFunc(found, func(f Finding) bool { return f.Tone != Helpful || f.kind == review.Brinkmate }) {
			continue
		}
		if i := slices.IndexFunc(stored, func(f review.Finding) bool { return f.Kind == m.kind }); i >= 0 {
			found = append(found, Finding{m, stored[i]})
		}
	}
	return found
}

// Verdicts returns findings, the weightiest first, without those that only head a variation.
func Verdicts(stored []review.Finding) []Finding {
	return slices.DeleteFunc(at(stored), func(f Finding) bool { return f.kind.IsLine() })
}

// Label names a move's findings in a few words, or is "" if it has none.
func Label(stored []review.Finding) (text string, tone Tone) {
	var labels []string
	for _, f := range at(stored) {
		label := f.Sign + " " + words.Get("review.label."+f.key, mateOf(f.stored))
		if f.stored.IsWinRateLoss() {
			label += fmt.Sprintf(" −%d%%", f.stored.Number)
		}
		labels, tone = append(labels, label), cmp.Or(tone, f.Tone)
	}
	return strings.Join(labels, "  "), tone
}

// Note is Label for a move that the coach has explained: a mistake is named by what it did, and a good move by its technique.
func Note(stored []review.Finding, r coach.Reason) (text string, tone Tone) {
	found := at(stored)
	switch {
	case len(found) == 0:
	case found[0].kind == review.MissedMate || found[0].kind == review.AllowedMate:
		return Label([]review.Finding{found[0].stored})
	case found[0].isLoss() && r.Kind != "":
		return found[0].Sign + " " + KindLabel(r.Kind), found[0].Tone
	case found[0].kind == review.GoodMove && len(found) == 1 && r.Technique != "":
		return found[0].Sign + " " + Say(r.Technique.Name()), found[0].Tone
	}
	return Label(stored)
}

// Headline says what a move is, by its weightiest finding. Without one it is the move's name.
func Headline(move string, stored []review.Finding) (text string, tone Tone) {
	if found := at(stored); len(found) > 0 {
		return words.Get("review.headline."+found[0].key, move, mateOf(found[0].stored)), found[0].Tone
	}
	return move, 0
}

// Tell says a move's findings in sentences.
func Tell(n *record.Node, by string, sides words.Sides) (text string) {
	if n.Move() == board.NoMove {
		return ""
	}
	mover := n.Piece().Color()
	for _, f := range at(review.FindingsBy(n, by)) {
		text = words.Sentences(text, words.Get("review.told."+f.key, mateOf(f.stored), sides[mover], sides[mover.Other()]))
	}
	return text
}

// mateOf names a finding's mate with its length.
func mateOf(f review.Finding) string { return Say(coach.MateLength(f.Number, f.AtMost)) }

func (m marking) isLoss() bool {
	return m.kind == review.Blunder || m.kind == review.Mistake || m.kind == review.Inaccuracy
}

// Score gives a score from Black's side with the usual word for it, and the chances of whoever leads.
func Score(s record.Score, sides words.Sides) string {
	leader, rate := sides[board.Black], s.WinRate()
	if rate < 0.5 {
		leader, rate = sides[board.White], 1-rate
	}
	leader, _, _ = strings.Cut(leader, " (")
	key := "review.score.winning"
	switch lead := max(s.Centipawns, -s.Centipawns); {
	case s.MateIn > 0:
		return words.Get("review.score.mate", s.MateIn, leader)
	case s.Wins != 0:
		return words.Get("review.score.wins", leader)
	case lead < 300:
		key = "review.score.even"
	case lead < 800:
		key = "review.score.better"
	case lead < 1500:
		key = "review.score.ahead"
	}
	return words.Get(key, fmt.Sprintf("%+d", s.Centipawns), leader, min(99, math.Round(100*rate)))
}
