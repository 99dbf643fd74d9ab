package tsume

import (
	"fmt"
	"strconv"
	"strings"

	"tsugiban/board"
)

// The kinds of bundled exercise.
const (
	// Brinkmate asks for a brinkmate (必至) in one move or in three.
	Brinkmate Kind = "brinkmate"
	// MateOrNot asks whether there is a mate. The solution is empty if there is none.
	MateOrNot Kind = "mate_or_not"
	// MeetThreat asks for a move that meets a threat of mate and keeps the game (受け).
	MeetThreat Kind = "defence"
	// BestMove asks for the one good move (次の一手), and for the follow-up where that is forced.
	BestMove Kind = "best_move"
)

// Exercise is a row of a file of bundled exercises.
type Exercise struct {
	ID       string
	Start    board.Position
	Solution []board.Move
	// Theme is a technique of the coach's, or a word for what the solution does.
	Theme      string
	Difficulty int
	// Previous is the move from Before that led to the start. Before is nil for a composed position.
	Before   *board.Position
	Previous board.Move
}

const exerciseHeader = setHeader + "\ttheme\tdifficulty\tbefore\tprevious"

// FormatExercises writes exercises as TSV.
func FormatExercises(set []Exercise) string {
	var text strings.Builder
	text.WriteString(exerciseHeader + "\n")
	for _, e := range set {
		before, previous := "", ""
		if e.Before != nil {
			before, previous = e.Before.SFEN(), e.Previous.String()
		}
		fmt.Fprintf(&text, "%s\t%s\t%d\t%s\t%s\t%d\t%s\t%s\n", e.ID, e.Start.SFEN(), len(e.Solution), board.FormatMoves(e.Solution), e.Theme, e.Difficulty, before, previous)
	}
	return text.String()
}

// ParseExercises reads what FormatExercises writes.
func ParseExercises(text string) (set []Exercise, err error) {
	for row := range strings.Lines(strings.TrimPrefix(text, exerciseHeader+"\n")) {
		cells := strings.Split(strings.TrimSuffix(row, "\n"), "\t")
		if len(cells) != 8 {
			return nil, fmt.Errorf("%.40q has %d columns", row, len(cells))
		}
		e := Exercise{ID: cells[0], Theme: cells[4]}
		if e.Start, err = board.ParseSFEN(cells[1]); err == nil {
			e.Solution, err = e.Start.After().PlayUSI(strings.Fields(cells[3])...)
		}
		if err == nil {
			e.Difficulty, err = strconv.Atoi(cells[5])
		}
		if err == nil && cells[6] != "" {
			e.Before = &board.Position{}
			if *e.Before, err = board.ParseSFEN(cells[6]); err == nil {
				e.Previous, err = board.ParseMove(cells[7])
			}
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", e.ID, err)
		}
		set = append(set, e)
	}
	return set, nil
}
