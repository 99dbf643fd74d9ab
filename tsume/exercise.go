package tsume

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"tsugiban/assets/problems"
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

// ExerciseKinds lists them.
func ExerciseKinds() []Kind { return []Kind{Brinkmate, MateOrNot, MeetThreat, BestMove} }

// exercises reads each kind's file when it is first needed.
var exercises = func() map[Kind]func() []*Problem {
	byKind := map[Kind]func() []*Problem{}
	for _, kind := range ExerciseKinds() {
		byKind[kind] = sync.OnceValue(func() (set []*Problem) {
			for _, e := range exerciseRows(kind) {
				p := &Problem{kind: kind, id: e.ID, start: e.Start, line: e.Solution, difficulty: e.Difficulty, offered: true, theme: Theme(e.Theme)}
				if e.Before != nil {
					p.origin = &Origin{Before: *e.Before, Previous: e.Previous}
				}
				set = append(set, p)
			}
			return set
		})
	}
	return byKind
}()

func exerciseRows(kind Kind) []Exercise {
	rows, err := ParseExercises(problems.OfKind(string(kind)))
	if err != nil {
		panic(err)
	}
	return rows
}

// Exercises returns the built-in problems of one of the ExerciseKinds, from easy to hard.
func Exercises(kind Kind) []*Problem { return slices.Clone(exercises[kind]()) }

// ListExercises writes those as TSV with the columns of FormatSet, and then theme and difficulty.
func ListExercises(kind Kind) string {
	return formatRows(setHeader+"\ttheme\tdifficulty", Exercises(kind), func(p *Problem) string {
		return fmt.Sprintf("%s\t%s\t%d", p.row(), p.theme, p.difficulty)
	})
}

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
