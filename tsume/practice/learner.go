package practice

import (
	"context"
	"sync"
	"time"

	"tsugiban/engine/review/weakness"
	"tsugiban/tsume"
	"tsugiban/tsume/progress"
	"tsugiban/tsume/repertoire"
)

// Learner chooses exercises by a user's progress. It is safe for use by several goroutines.
type Learner struct {
	Progress *progress.Store
	// Repertoires reads the user's repertoires from their files. It is slow.
	Repertoires func() []*repertoire.Repertoire
	// Mistakes, if set, returns those of the user's reviewed games, in the order in which Today is to take them. It is slow.
	Mistakes func() []weakness.Mistake
	// Language returns that of the starter repertoires' comments, such as "en".
	Language func() string
	// Judge returns the one judge of all sessions, which keeps what it has proved.
	Judge func() *tsume.Judge
	// ReplyPause lets the learner see their own move before it is answered, and LinePause before a drill goes on.
	ReplyPause, LinePause time.Duration
}

// NewLearner returns the learner who has this progress and these repertoires.
func NewLearner(store *progress.Store, repertoires func() []*repertoire.Repertoire) *Learner {
	return &Learner{
		Progress: store, Repertoires: repertoires, Language: func() string { return "en" },
		Judge: sync.OnceValue(tsume.NewJudge), ReplyPause: 350 * time.Millisecond, LinePause: 600 * time.Millisecond,
	}
}

// Open gathers a set's exercises, and finds where the learner stopped. It is slow.
func (l *Learner) Open(ctx context.Context, set Set) Series {
	series := Series{Set: set}
	switch {
	case set.Path() != "":
		series.Exercises = ReadFiles(ctx, set.Path())
	case set == Today:
		series = l.today()
	case set == Repertoire:
		series.Exercises = l.drillAll()
	case set.Plan() != "":
		series.Exercises = l.drillPlan(set.Plan())
	case set == Rush:
		series.Exercises = exercisesOf(rushProblems())
	case set == Course:
		return Series{Set: set, Exercises: lessonExercises(), First: l.nextLesson()}
	default:
		series.Exercises = exercisesOf(bundledSets()[set])
	}
	var problems []*tsume.Problem
	var places []int
	for i, e := range series.Exercises {
		if e.Err == nil {
			problems, places = append(problems, e.Problem), append(places, i)
		}
	}
	if len(places) > 0 && set.keepsPlace() {
		series.First = places[l.Progress.Place(string(set), problems)]
	}
	return series
}

// Queue makes the new exercises of a series that JoinsReviews due, if they suit the learner. The others keep their schedule.
func (l *Learner) Queue(s Series) {
	for _, e := range s.Exercises {
		if s.JoinsReviews && e.Err == nil && l.Progress.Standing(e.Problem).State == progress.Untouched && Suits(e.Problem, l.Progress.Rating()) {
			l.Progress.Queue(e.Problem)
		}
	}
}

// Suits reports whether a problem from a game is worth coming back to for a learner of a rating.
// A mate is not if it is longer than they can be expected to read.
func Suits(p *tsume.Problem, rating int) bool {
	// A beginner starts at 400 with mates in three, and every 200 points add two moves.
	longest := max(3, 3+2*((rating-400)/200))
	return p.Kind() != tsume.Mate || len(p.Solution()) <= longest
}

// mark notes the exercise at which to resume a series, if it is one that can be resumed.
// The place in a plan's drill only tells that it has been begun.
func (l *Learner) mark(s *Series, i int) {
	if s.Set.keepsPlace() || s.Set.Plan() != "" {
		l.Progress.SetPlace(string(s.Set), s.Exercises[i].Problem)
	}
}
