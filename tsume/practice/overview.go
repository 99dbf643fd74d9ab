package practice

import (
	"tsugiban/tsume"
	"tsugiban/tsume/progress"
)

// Overview is what a learner needs to choose a set.
type Overview struct {
	progress.Snapshot
	// Counts holds each bundled set that has problems, and the repertoires.
	Counts map[Set]Count
	// Samples holds a problem to illustrate each bundled set, the course, a rush and Today: where
	// the set has a fixed order, the one that comes next.
	Samples map[Set]*tsume.Problem
	// Last is the set to resume, or "".
	Last Set
	// Lesson is the index of the course's next lesson, and IsNew is set for someone who has
	// neither tried a problem, nor finished the course, nor said that they know the rules.
	Lesson int
	IsNew  bool
}

// Count is how far a learner has come in a set.
type Count struct {
	Solved, Total int
	// Place is the index of the problem to resume with.
	Place int
}

// Due counts the reviews that are due today, of problems and of openings. It reads the repertoires.
func (l *Learner) Due() int {
	_, openings := l.CountKnown(openingCards(l.withBegunStarters(l.Repertoires())))
	return len(l.Progress.Reviews()) + openings
}

// Overview works out the overview. It is slow.
func (l *Learner) Overview() Overview {
	o := Overview{Snapshot: l.Progress.Snapshot(), Counts: map[Set]Count{}, Samples: map[Set]*tsume.Problem{}}
	for set, problems := range bundledSets() {
		count := Count{Total: len(problems), Place: l.Progress.Place(string(set), problems)}
		for _, p := range problems {
			if state := l.Progress.Standing(p).State; state == progress.Clean || state == progress.WithHints {
				count.Solved++
			}
		}
		o.Counts[set] = count
		if count.Place < len(problems) {
			o.Samples[set] = problems[count.Place]
		}
	}
	own := l.Repertoires()
	cards := openingCards(own)
	known, _ := l.CountKnown(cards)
	_, due := l.CountKnown(openingCards(l.withBegunStarters(own)))
	o.Counts[Repertoire], o.Due = Count{Solved: known, Total: len(cards)}, o.Due+due
	o.Lesson = l.nextLesson()
	mates := byDifficulty()[tsume.Mate]
	o.Samples[Course], o.Samples[Rush], o.Samples[Today] = Lessons()[o.Lesson].Problem, mates[len(mates)/4], l.newProblem(tsume.Mate, leaning{}, nil)
	if reviews := l.Progress.Reviews(); len(reviews) > 0 {
		o.Samples[Today] = reviews[0]
	}
	last := Set(l.Progress.LastSet())
	o.IsNew = len(o.Days) == 0 && !l.Progress.HasFirstRating() && (last == "" || (last == Course || o.Lesson > 0) && len(l.LessonsLeft()) > 0)
	if last.Path() != "" || last.Plan() != "" || o.Counts[last].Total > 0 {
		o.Last = last
	}
	return o
}
