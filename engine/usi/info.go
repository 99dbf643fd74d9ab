package usi

import (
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

// Thinking is what an engine has told of one position.
type Thinking struct {
	// Lines begins with the best. One that has not been told yet has no moves.
	Lines []Line
	Nodes uint64
	// Remark is its latest "info string".
	Remark string
}

const mostLines = 32

// hear takes in what follows "info".
func (t *Thinking) hear(p *board.Position, text string) {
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
			rank = int(min(max(number, 1), mostLines+1))
		case "nodes":
			if err == nil && number >= 0 {
				t.Nodes = uint64(number)
			}
		}
	}
	if rank <= mostLines && (line.Scored || line.Moves != nil) {
		t.update(rank-1, line)
	}
}

// update lets neither a bound replace a true score, nor half a line a whole one.
func (t *Thinking) update(i int, line Line) {
	t.Lines = append(t.Lines, make([]Line, max(0, i+1-len(t.Lines)))...)
	old := t.Lines[i]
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
}

func (t *Thinking) clone() Thinking { return Thinking{slices.Clone(t.Lines), t.Nodes, t.Remark} }

// parseScore reads a score for the side to move. A mate may be just "+" or "-".
func parseScore(mover board.Color, unit, text string) (record.Score, bool) {
	side := 1 - 2*int(mover)
	number, err := strconv.ParseFloat(text, 32)
	count := int(min(max(number, -1e6), 1e6))
	switch {
	case unit == "mate" && text == "+":
		return record.Score{Wins: side}, true
	case unit == "mate" && text == "-":
		return record.Score{Wins: -side}, true
	case err != nil || strings.ContainsAny(text, "nN"): // NaN and Inf
		return record.Score{}, false
	case unit == "cp":
		return record.Score{Centipawns: side * count}, true
	case count > 0 || text[0] == '+':
		return record.Score{Wins: side, MateIn: count}, true
	}
	return record.Score{Wins: -side, MateIn: -count}, true
}

func legalLine(p board.Position, words []string) (line []board.Move) {
	for _, word := range words {
		m, err := board.ParseMove(word)
		if err != nil || p.Play(m) != nil {
			break
		}
		line = append(line, m)
	}
	return line
}
