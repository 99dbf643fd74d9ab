package record

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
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

// scoreForms match the lines that hold a score, from the most trusted: research
// before play. Each has the groups "points", or "winner" and "moves".
var scoreForms = []*regexp.Regexp{
	regexp.MustCompile(`(?m)^#(?:詰み=(?P<winner>先手|後手|下手|上手)勝ち(?::(?P<moves>\d+)手)?|評価値=(?P<points>[+-]?\d+))`),              // ShogiHome
	regexp.MustCompile(`(?m)^\*?\*(?:解析|対局) .*?評価値 (?:(?P<winner>[+-])詰 *(?P<moves>\d*)|(?P<points>[+-]?\d+))`),             // ShogiGUI
	regexp.MustCompile(`(?m)^#(?:指し手|形勢)\[(?P<points>[+-]?\d+)\]`),                                                          // Piyo
	regexp.MustCompile(`(?m)^\*(?:詰み=(?P<winner>先手|後手|下手|上手)勝ち(?::(?P<moves>\d+)手)?|評価値=(?P<points>[+-]?\d+))`),             // ShogiHome, in play
	regexp.MustCompile(`(?m)^\* +(?P<points>[+-]?\d+)(?:\.\d+)?(?:$| +(?:[+-]\d{4}[A-Z]{2}|[%#\[]|\d[a-i]\d|[A-Z]\*\d|$))`), // floodgate
}

// Score returns the score that some program has left in the node's comment.
func (n *Node) Score() (s Score, found bool) {
	if !strings.ContainsAny(n.comment, "#*") {
		return s, false
	}
	for _, form := range scoreForms {
		match := form.FindStringSubmatch(n.comment)
		if match == nil {
			continue
		}
		if points := match[form.SubexpIndex("points")]; points != "" {
			number, _ := strconv.ParseInt(points, 10, 32) // One too large is read as the largest.
			return Score{Centipawns: int(number)}, true
		}
		if s.Wins = -1; slices.Contains([]string{"先手", "下手", "+"}, match[form.SubexpIndex("winner")]) {
			s.Wins = 1
		}
		moves, _ := strconv.ParseInt(match[form.SubexpIndex("moves")], 10, 32)
		s.MateIn = int(moves)
		return s, true
	}
	return s, false
}
