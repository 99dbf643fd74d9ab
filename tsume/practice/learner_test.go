package practice

import (
	"slices"
	"testing"
	"time"

	"tsugiban/tsume"
	"tsugiban/tsume/progress"
	"tsugiban/tsume/repertoire"
)

func newLearner(t *testing.T, repertoires ...*repertoire.Repertoire) *Learner {
	return NewLearner(progress.New(t.TempDir(), time.Now), func() []*repertoire.Repertoire { return repertoires })
}

func TestTodayGivesTheReviewsAndThenFollowsTheLevel(t *testing.T) {
	l, due := newLearner(t), tsume.Bundled(9)[0]
	l.Progress.Queue(due)
	series := l.Open(t.Context(), Today)
	if len(series.Exercises) != 1+newEachDay || series.Exercises[0].Problem != due || len(series.Exercises[1].Problem.Solution()) != 1 {
		t.Fatalf("got %d problems, from %s", len(series.Exercises), series.Exercises[0].Problem.ID())
	}
	seen, planned := map[*tsume.Problem]bool{}, series.Exercises[newEachDay].Problem
	for i := range series.Exercises {
		l.adapt(&series, i)
		p := series.Exercises[i].Problem
		if seen[p] || i > 0 && !p.Offered() {
			t.Errorf("%s comes twice, or is not offered", p.ID())
		}
		seen[p] = true
		l.Progress.Record(p, progress.Solved, time.Second)
	}
	if last := series.Exercises[newEachDay].Problem; last.Difficulty() < planned.Difficulty()+200 {
		t.Errorf("ten successes led from %d only to %d", planned.Difficulty(), last.Difficulty())
	}
}

func TestARushGrowsHarder(t *testing.T) {
	problems := rushProblems()
	if slices.Contains(problems, nil) || len(problems[0].Solution()) != 1 || len(problems[70].Solution()) < 5 ||
		!slices.ContainsFunc(problems, func(p *tsume.Problem) bool { return p.Kind() == tsume.Brinkmate }) {
		t.Errorf("got %v", problems)
	}
}

func TestTheCoursesMatesAreSolvedByTheirLines(t *testing.T) {
	judge := tsume.NewJudge()
	for _, l := range slices.DeleteFunc(slices.Clone(Lessons()), func(l Lesson) bool { return l.Problem.Kind() != tsume.Mate }) {
		attempt := judge.Attempt(l.Problem)
		for i := 0; i < len(l.Problem.Solution()); i += 2 {
			ruling, err := attempt.Play(t.Context(), l.Problem.Solution()[i])
			if err != nil || ruling.Verdict != tsume.Best || ruling.Futile != (l.Name == "futile") {
				t.Errorf("%s: %+v, %v", l.Name, ruling, err)
			}
		}
		if !attempt.Solved() {
			t.Errorf("%s is not solved", l.Name)
		}
	}
}

func TestFilters(t *testing.T) {
	l := newLearner(t)
	retired := tsume.Bundled(5)[slices.IndexFunc(tsume.Bundled(5), func(p *tsume.Problem) bool { return !p.Offered() })]
	l.Progress.Record(retired, progress.Failed, time.Second)
	l.Progress.SetFavourite(tsume.FromGames()[3], true)
	listings, exercises := l.Listings(), 0
	for _, kind := range tsume.ExerciseKinds() {
		exercises += len(tsume.Exercises(kind))
	}
	for filter, want := range map[Filter]int{
		{}: 4901 + exercises, {Group: OfKind(tsume.MeetThreat)}: len(tsume.Exercises(tsume.MeetThreat)),
		{Group: OfLength(5)}: 1001, {Group: RealPlay}: 500, {Result: ToReview}: 1, {Result: Solved}: 0,
		{Favourites: true}: 1, {Group: OfLength(1), Theme: OfTheme(tsume.Sacrifice)}: 0,
	} {
		if got := len(filter.Apply(listings)); got != want {
			t.Errorf("%+v: got %d, want %d", filter, got, want)
		}
	}
}

func TestTheFirstProblemsSuitTheStrength(t *testing.T) {
	for strength, lengths := range map[Strength][2]int{NewToShogi: {1, 1}, Unsaid: {1, 1}, KyuPlayer: {3, 5}, DanPlayer: {5, 9}} {
		folder := t.TempDir()
		l := NewLearner(progress.New(folder, time.Now), func() []*repertoire.Repertoire { return nil })
		l.SetStrength(strength)
		for range 2 { // The second time is after a restart.
			if _, err := l.Progress.Sync(); err != nil {
				t.Fatal(err)
			}
			got := len(l.Open(t.Context(), Today).Exercises[0].Problem.Solution())
			if got < lengths[0] || got > lengths[1] || l.Overview().IsNew != (lengths[0] == 1) {
				t.Errorf("%s begins with a mate in %d", strength, got)
			}
			l.Progress = progress.New(folder, time.Now)
		}
	}
}
