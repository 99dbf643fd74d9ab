package record

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tsugiban/board"
)

// Score is an engine's opinion of a position, from Black's side.
type Score struct {
	Centipawns int
	// Wins is 1 if Black has a forced mate, -1 if White has, or 0. MateIn is its
	// length where that is known, or 0.
	Wins, MateIn int
}

// WinRate returns Black's chances from 0 to 1, by the usual logistic curve.
func (s Score) WinRate() float64 {
	if s.Wins != 0 {
		return float64(1+s.Wins) / 2
	}
	return 1 / (1 + math.Exp(-float64(s.Centipawns)/600))
}

// Fact returns the score as ShogiHome stores it.
func (s Score) Fact() Fact {
	if s.Wins == 0 {
		return Fact{ScoreFact, strconv.Itoa(s.Centipawns)}
	}
	value := map[bool]string{true: "先手勝ち", false: "後手勝ち"}[s.Wins > 0]
	if s.MateIn > 0 {
		value += fmt.Sprintf(":%d手", s.MateIn)
	}
	return Fact{MateFact, value}
}

// Each form of a score has the groups "points", or "winner" and "moves".
const (
	shogiHomeScore = `(?:詰み=(?P<winner>先手|後手|下手|上手)勝ち(?::(?P<moves>\d+)手)?|評価値=(?P<points>[+-]?\d+))`
	labelledScore  = `評価値[ :：]+(?:(?P<winner>[+-])(?:詰|Mate)[ :]*(?P<moves>\d*)|(?P<points>[+-]?\d+))`
)

var factScoreRE = regexp.MustCompile(`^#` + shogiHomeScore)

// otherScoreREs match the scores that other programs write as prose, in order of
// preference: analysis before scores from play.
var otherScoreREs = []*regexp.Regexp{
	regexp.MustCompile(`^\*?\*解析 .*?` + labelledScore),                           // ShogiGUI
	regexp.MustCompile(`^\*+(?: ?| ?(?:対局|Engine|時間|深さ|候補).*?)` + labelledScore), // Kishin Analytics, Shogidokoro, ShogiGUI in play
	regexp.MustCompile(`^#(?:指し手|形勢)\[(?P<points>[+-]?\d+)\]`),                   // Piyo
	regexp.MustCompile(`^\*` + shogiHomeScore),                                   // ShogiHome in play
	// floodgate and Shogidokoro give a bare number, and then the line in some notation.
	regexp.MustCompile(`^\*+ *(?P<points>[+-]?\d+)(?:\.\d+)?[↑↓]?(?: *$| *[▲△▽☗☖]| +(?:[+-]\d{4}[A-Z]{2}|[%#\[]|\d[a-i]\d|[A-Z]\*\d|読み筋))`),
}

// gekisashiRE matches 激指's score, which is nearly 100,000 for a mate.
var gekisashiRE = regexp.MustCompile(`<analyze>\s*(?P<points>[+-]?\d+)`)

func (n *Node) mayHaveScore() bool { return strings.ContainsAny(n.comment, "#*<") }

// proseScore returns the score that another program has written as prose, as it is written.
func proseScore(prose string) (s Score, found bool) {
	const leastMate = 99_000
	if s, found = matchScore(gekisashiRE, prose); found {
		if wins := s.Centipawns / leastMate; wins != 0 {
			s = Score{Wins: max(-1, min(1, wins))}
		}
		return s, true
	}
	var marked []string
	for line := range strings.SplitSeq(prose, "\n") {
		if strings.HasPrefix(line, "*") || strings.HasPrefix(line, "#") {
			marked = append(marked, line)
		}
	}
	for _, form := range otherScoreREs {
		for _, line := range marked {
			if s, found = matchScore(form, line); found {
				return s, true
			}
		}
	}
	return s, false
}

// OrientScores makes Opinions give from Black's side the scores that two engines have written each from its own.
// These show by changing their sign with nearly every move, once a side is ahead. The comments stay as they are.
func (r *Record) OrientScores() {
	const mostPairs, mostPlies, leastLead = 12, 40, 0.04 // The lead is about 100 centipawns.
	// The end of the game shows it best, and to look no further keeps reading fast.
	var alternating, steady int
	// ownLead is Black's last lead, if the scores are each mover's own.
	var next, ownLead float64
	last := r.root.Last()
	for n := last; n.parent != nil && alternating+steady < mostPairs && 4*steady < mostPairs && last.ply-n.ply < mostPlies; n = n.parent {
		lead := 0.0
		if n.mayHaveScore() {
			if s, found := proseScore(n.comment); found && math.Abs(s.WinRate()-0.5) >= leastLead {
				lead = s.WinRate() - 0.5
			}
		}
		if lead*next < 0 {
			alternating++
		} else if lead*next > 0 {
			steady++
		}
		if ownLead == 0 {
			ownLead = lead * [2]float64{1, -1}[r.Mover(n)]
		}
		next = lead
	}
	if alternating < 3 || alternating <= 3*steady {
		return
	}
	// If the side that resigned would then be ahead, the scores are those of the side to move instead.
	reversedAfter := board.White
	if winner, won := r.ResultAt(last).Winner(); won && (last.ending == Resigned || last.ending == Mated) && (ownLead > 0) != (winner == board.Black) {
		reversedAfter = board.Black
	}
	for n := range r.All() {
		n.scoredForWhite = r.Mover(n) == reversedAfter
	}
}

// Opinion is an engine's score. Engine is "" unless the comment names it.
type Opinion struct {
	Engine string
	Score  Score
}

// Opinions returns a score for each engine in the node's comment, the latest last.
func (n *Node) Opinions() (all []Opinion) {
	if !n.mayHaveScore() {
		return nil
	}
	a := n.Annotation()
	if s, found := proseScore(a.Prose); found {
		if n.scoredForWhite {
			s.Centipawns, s.Wins = -s.Centipawns, -s.Wins
		}
		all = append(all, Opinion{"", s})
	}
	for _, analysis := range a.Analyses() {
		if s, found := analysis.Score(); found {
			all = slices.DeleteFunc(all, func(o Opinion) bool { return o.Engine == analysis.Engine() })
			all = append(all, Opinion{analysis.Engine(), s})
		}
	}
	return all
}

// Score returns the latest score that some program has left in the node's comment.
func (n *Node) Score() (s Score, found bool) {
	all := n.Opinions()
	if len(all) == 0 {
		return s, false
	}
	return all[len(all)-1].Score, true
}

func matchScore(form *regexp.Regexp, text string) (s Score, found bool) {
	match := form.FindStringSubmatch(text)
	if match == nil {
		return s, false
	}
	if points := match[form.SubexpIndex("points")]; points != "" {
		number, _ := strconv.ParseInt(points, 10, 32) // One too large is read as the largest.
		return Score{Centipawns: int(number)}, true
	}
	moves, _ := strconv.ParseInt(match[form.SubexpIndex("moves")], 10, 32)
	if slices.Contains([]string{"先手", "下手", "+"}, match[form.SubexpIndex("winner")]) {
		return Score{Wins: 1, MateIn: int(moves)}, true
	}
	return Score{Wins: -1, MateIn: int(moves)}, true
}
