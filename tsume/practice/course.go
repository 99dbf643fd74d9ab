package practice

import (
	"cmp"
	"strings"
	"sync"

	"tsugiban/board"
	"tsugiban/tsume"
)

// Lesson is a step of the course for beginners. Its texts are under "course." and its name.
type Lesson struct {
	Name string
	// Problem is a mate, or of the kind GivenMoves.
	Problem *tsume.Problem
	// Reads is set if the move is to be found from its name, with no square marked.
	Reads bool
}

// Lessons returns the course, in order.
var Lessons = sync.OnceValue(func() []Lesson {
	lesson := func(name, sfen, line string, kind tsume.Kind) Lesson {
		setup, err := board.ParseSetup(sfen)
		if kind == tsume.Mate {
			setup.GiveRest(board.White)
		}
		start, invalid := setup.Position()
		problem, illegal := tsume.NewOfKind(kind, &start, line, board.NoMove)
		if err := cmp.Or(err, invalid, illegal); err != nil {
			panic(name + ": " + err.Error())
		}
		return Lesson{Name: name, Problem: problem, Reads: strings.HasPrefix(name, "read_")}
	}
	move := func(name, sfen, line string) Lesson { return lesson(name, sfen, line, GivenMoves) }
	mate := func(name, sfen, line string) Lesson { return lesson(name, sfen, line, tsume.Mate) }
	return []Lesson{
		move("pawn", "8k/9/9/9/4p4/4P4/9/9/9 b -", "5f5e"),
		move("lance", "8k/9/9/4p4/9/9/9/9/4L4 b -", "5i5d"),
		move("knight", "8k/9/9/9/5p3/3PPP3/4N4/9/9 b -", "5g4e"),
		move("silver", "8k/9/9/9/4S4/3p5/9/9/9 b -", "5e6f"),
		move("gold", "8k/9/9/9/4Gp3/9/9/9/9 b -", "5e4e"),
		move("bishop", "8k/9/9/4p4/9/9/1B7/9/9 b -", "8g5d"),
		move("rook", "8k/9/9/9/9/1p5R1/9/9/9 b -", "2f8f"),
		move("king", "8k/9/9/9/9/9/5p3/4K4/9 b -", "5h4g"),
		move("promotion", "8k/9/3p5/4P4/9/9/9/9/9 b -", "5d5c+ 1a1b 5c6c"),
		move("dragon", "8k/9/9/9/4+R4/3p5/9/9/9 b -", "5e6f"),
		move("drop", "8k/9/9/9/4s4/4P4/9/9/9 b -", "5f5e 1a1b S*3e"),
		move("check", "4k4/9/9/9/9/9/7P1/7R1/9 b -", "2h5h 5a4b"),
		mate("head_gold", "4k4/9/4P4/9/9/9/9/9/9 b G", "G*5b"),
		mate("rules", "9/4k4/9/4P4/9/9/9/9/9 b 2G", "G*5c 5b5a G*5b"),
		mate("side_gold", "8k/6S1l/9/9/9/9/9/9/9 b G", "G*2a"),
		mate("back_gold", "6R2/7pk/7np/9/9/9/9/9/9 b G", "G*1a"),
		move("side_silver", "9/6+P1k/7p1/8p/9/9/9/9/9 b GS", "S*2b 1d1e G*1c"),
		mate("knight_mate", "7nk/7bl/9/9/9/9/9/9/9 b N", "N*2c"),
		mate("pawn_drop", "7nk/9/7+P1/9/9/9/9/9/9 b GP", "G*1b"),
		mate("futile", "7lk/7p1/7+P1/9/4R4/9/9/9/9 b -", "5e1e"),
		move("read_square", "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b -", "7g7f"),
		move("read_same", "lnsgkgsnl/1r5b1/pppppp1pp/6p2/9/2P4P1/PP1PPPP1P/1B5R1/LNSGKGSNL w -", "2b8h+ 7i8h"),
	}
})

func lessonExercises() (exercises []Exercise) {
	for i, l := range Lessons() {
		exercises = append(exercises, Exercise{Problem: l.Problem, Lesson: &Lessons()[i]})
	}
	return exercises
}

func lessonProblems() (problems []*tsume.Problem) {
	for _, l := range Lessons() {
		problems = append(problems, l.Problem)
	}
	return problems
}

// set returns the name under which a lesson has a place in the progress once it is done.
func (l *Lesson) set() string { return "lesson:" + l.Name }

// finishLesson notes that a lesson has been played to its end. That counts as no attempt.
func (l *Learner) finishLesson(lesson *Lesson) { l.Progress.SetPlace(lesson.set(), lesson.Problem) }

// LessonsLeft returns the indices of the lessons that are not done, in order.
func (l *Learner) LessonsLeft() (left []int) {
	for i, lesson := range Lessons() {
		if !l.Progress.HasPlace(lesson.set()) {
			left = append(left, i)
		}
	}
	return left
}
