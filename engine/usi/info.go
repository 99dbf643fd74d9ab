package usi

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

// Line is a way that an engine expects play to go on.
type Line struct {
	// Moves are legal: a line is cut at its first move that is not.
	Moves []board.Move
	// Score is from Black's side, if Scored is set. A Bound is only a limit on it.
	Score         record.Score
	Scored, Bound bool
	Depth         int
}

// Thinking is what an engine has reported about one position.
type Thinking struct {
	// Lines begins with the best. A line that has not been reported yet has no moves.
	Lines []Line
	Nodes uint64
	// Remark is its latest "info string".
	Remark string

	// fullLines holds the latest line that began with each move, before any cut.
	fullLines map[board.Move]Line
	// lastComplete is the latest best line that has an exact score and is not truncated.
	lastComplete Line
}

const (
	maxLines = 32
	// maxTruncatedMoves is the length that engines cut a line to: their move and the reply to ponder on.
	maxTruncatedMoves = 2
	// mateCentipawns is beyond any evaluation. gpsusi writes a mate as more than that.
	mateCentipawns = 1e6
)

// bookInfoRE matches the "info" of a book move: it has no search, or gives the move's
// share of games. Its score of 0 means no score.
var bookInfoRE = regexp.MustCompile(`\b(depth|nodes) 0( |$)|%\)`)

// parseInfo takes in what follows "info".
func (t *Thinking) parseInfo(p *board.Position, text string) {
	var line Line
	rank, fields := 1, strings.Fields(text)
	for i := 0; i < len(fields); i++ {
		value := ""
		if i+1 < len(fields) {
			value = fields[i+1]
		}
		switch number, err := strconv.ParseInt(value, 10, 64); fields[i] {
		case "string":
			t.Remark, i = strings.Join(fields[i+1:], " "), len(fields)
		case "pv":
			line.Moves = legalLine(*p, fields[i+1:])
		case "lowerbound", "upperbound":
			line.Bound = true
		case "cp", "mate":
			line.Score, line.Scored = parseScore(p.Turn(), fields[i], value)
		case "depth":
			line.Depth = int(min(max(number, 0), 1<<20))
		case "multipv":
			rank = int(min(max(number, 1), maxLines+1))
		case "nodes":
			if err == nil && number >= 0 {
				t.Nodes = uint64(number)
			}
		}
	}
	if line.Score == (record.Score{}) && bookInfoRE.MatchString(text) {
		line.Scored = false
	}
	if rank <= maxLines && (line.Scored || line.Moves != nil) {
		t.update(rank-1, line)
	}
}

// update sets line i. A bound does not replace an exact score, and a truncated line
// does not replace a complete one.
func (t *Thinking) update(i int, line Line) {
	t.Lines = append(t.Lines, make([]Line, max(0, i+1-len(t.Lines)))...)
	old := t.Lines[i]
	line.Moves = t.restoreTruncated(line)
	if line.Bound && old.Scored && !old.Bound {
		return
	}
	if line.Moves == nil {
		line.Moves = old.Moves
	}
	if !line.Scored {
		line.Score, line.Scored, line.Bound = old.Score, old.Scored, old.Bound
	}
	t.Lines[i] = line
	if i == 0 && line.Scored && !line.Bound && len(line.Moves) > maxTruncatedMoves {
		t.lastComplete = line
	}
}

// restoreTruncated returns the moves of a line, or those of the earlier line that it was cut from.
func (t *Thinking) restoreTruncated(line Line) []board.Move {
	if line.Moves == nil {
		return nil
	}
	if earlier := t.fullLines[line.Moves[0]]; line.isTruncationOf(earlier) {
		return earlier.Moves
	}
	if t.fullLines == nil {
		t.fullLines = map[board.Move]Line{}
	}
	t.fullLines[line.Moves[0]] = line
	return line.Moves
}

// isTruncationOf reports whether l is only a shortened form of an earlier line with
// the same first move. It is not if it has a new mate, or a different reply with a
// different score.
func (l Line) isTruncationOf(earlier Line) bool {
	switch {
	case len(l.Moves) >= len(earlier.Moves), l.Score.Wins != 0 && l.Score != earlier.Score:
		return false
	case slices.Equal(l.Moves, earlier.Moves[:len(l.Moves)]):
		return true
	}
	return len(l.Moves) <= maxTruncatedMoves && l.agreesWith(earlier)
}

// agreesWith reports whether l has no score, or one close to the earlier line's.
func (l Line) agreesWith(earlier Line) bool {
	const tolerance = 0.05 // of win rate
	return !l.Scored || l.Score.Wins == 0 && math.Abs(l.Score.WinRate()-earlier.Score.WinRate()) < tolerance
}

// finalMove returns the move of a single-line analysis. An engine that is stopped in
// mid-iteration may choose a move with a truncated line. Unless its score differs
// clearly, the last complete line is used instead.
func (t *Thinking) finalMove(bestMove board.Move) board.Move {
	line, reported := t.fullLines[bestMove]
	switch {
	case !reported || len(t.Lines) != 1:
	case len(line.Moves) <= maxTruncatedMoves && t.lastComplete.Moves != nil && line.agreesWith(t.lastComplete):
		t.Lines[0] = t.lastComplete
		return t.lastComplete.Moves[0]
	default:
		t.Lines[0].Moves = line.Moves
	}
	return bestMove
}

func (t *Thinking) clone() Thinking {
	return Thinking{Lines: slices.Clone(t.Lines), Nodes: t.Nodes, Remark: t.Remark}
}

// parseScore reads a score for the side to move. A mate may be just "+" or "-".
func parseScore(mover board.Color, unit, text string) (record.Score, bool) {
	side := 1 - 2*int(mover)
	number, err := strconv.ParseFloat(text, 32)
	count := int(min(max(number, -mateCentipawns), mateCentipawns))
	switch {
	case unit == "mate" && text == "+":
		return record.Score{Wins: side}, true
	case unit == "mate" && text == "-":
		return record.Score{Wins: -side}, true
	case err != nil || strings.ContainsAny(text, "nN"): // NaN and Inf
		return record.Score{}, false
	case unit == "cp" && math.Abs(number) >= mateCentipawns:
		return record.Score{Wins: side * count / mateCentipawns}, true
	case unit == "cp":
		return record.Score{Centipawns: side * count}, true
	case count > 0 || text[0] == '+':
		return record.Score{Wins: side, MateIn: count}, true
	}
	return record.Score{Wins: -side, MateIn: -count}, true
}

// legalLine returns the moves before the first that is malformed or illegal.
func legalLine(p board.Position, words []string) []board.Move {
	line, _ := p.PlayUSI(words...)
	return line
}
