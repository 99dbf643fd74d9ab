package practice

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"tsugiban/board"
	"tsugiban/tsume"
)

// Guide is how a lesson shows the move that it asks for.
type Guide int

// A lesson marks the square to move to, draws the whole move, or leaves it to be found.
const (
	MarkSquare Guide = iota
	DrawArrow
	NoGuide
)

// Lesson is a part of the course for beginners. Its texts are under "course." and its name.
type Lesson struct {
	Name, Chapter string
	// Problem is a mate, or of the kind GivenMoves.
	Problem *tsume.Problem
	Guide   Guide
	// ShowsZone is set if the promotion zone is marked.
	ShowsZone bool

	// advises is set if the moves are taught as good ones, and not only as legal ones.
	advises bool
	// lead holds the moves from the even start to the problem's, if it is an opening.
	lead []board.Move
	// steps holds how many moves have been played when each step but the first begins.
	steps []int
}

type chapter struct {
	name    string
	lessons []Lesson
}

// Lessons returns the course, in order.
var Lessons = sync.OnceValue(func() (lessons []Lesson) {
	for _, c := range chapters() {
		for _, l := range c.lessons {
			l.Chapter = c.name
			lessons = append(lessons, l)
		}
	}
	return lessons
})

// newLesson panics on a lesson that cannot be played, since the course is part of the program.
func newLesson(name string, kind tsume.Kind, sfen, lead, line string) Lesson {
	l := Lesson{Name: name}
	var moves []string
	for _, field := range strings.Fields(line) {
		if field == "|" {
			l.steps = append(l.steps, len(moves))
		} else {
			moves = append(moves, field)
		}
	}
	setup, unreadable := board.ParseSetup(sfen)
	if kind == tsume.Mate {
		setup.GiveRest(board.White)
	}
	start, invalid := setup.Position()
	var badLead, badLine error
	l.lead, badLead = start.PlayUSI(strings.Fields(lead)...)
	l.Problem, badLine = tsume.NewOfKind(kind, &start, strings.Join(moves, " "), board.NoMove)
	if err := cmp.Or(unreadable, invalid, badLead, badLine); err != nil {
		panic(name + ": " + err.Error())
	}
	return l
}

// rule returns a lesson whose moves show what is legal.
func rule(name, sfen, line string) Lesson { return newLesson(name, GivenMoves, sfen, "", line) }

// mateIn returns a lesson that accepts any mate.
func mateIn(name, sfen, line string) Lesson { return newLesson(name, tsume.Mate, sfen, "", line) }

// advice returns a lesson whose moves are good ones.
func advice(name, sfen, line string) Lesson {
	l := rule(name, sfen, line)
	l.advises = true
	return l
}

// openingAdvice is advice for the position after some moves from the even start.
func openingAdvice(name, lead, line string) Lesson {
	even := board.Even.Position()
	l := newLesson(name, GivenMoves, even.SFEN(), lead, line)
	l.advises, l.Guide = true, DrawArrow
	return l
}

func (l Lesson) with(guide Guide) Lesson {
	l.Guide = guide
	return l
}

func (l Lesson) withZone() Lesson {
	l.ShowsZone = true
	return l
}

// TaskKey returns the key of the text that says what to do after so many moves.
func (l Lesson) TaskKey(played int) string {
	if begun, _ := slices.BinarySearch(l.steps, played+1); begun > 0 {
		return "course." + l.Name + ".task" + strconv.Itoa(begun+1)
	}
	return "course." + l.Name + ".task"
}

// FirstGame returns the moves from the even start to the end of the last lesson. The learner plays on from there as Black.
func FirstGame() []board.Move {
	last := Lessons()[len(Lessons())-1]
	return slices.Concat(last.lead, last.Problem.Solution())
}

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
func (l Lesson) set() string { return "lesson:" + l.Name }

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

// nextLesson returns the index of the lesson to go on with. The stored place is the first lesson once the course
// has been finished, or if its position has left the course; any lessons that are not done then come first.
func (l *Learner) nextLesson() int {
	place := l.Progress.Place(string(Course), lessonProblems())
	if left := l.LessonsLeft(); place == 0 && len(left) > 0 {
		return left[0]
	}
	return place
}
