package practice

import (
	"tsugiban/tsume"
	"tsugiban/tsume/progress"
)

// Agenda is what a learner has to do next.
type Agenda struct {
	// Due counts the reviews that are due, of openings too.
	Due int
	// Lesson is the index of the course's next lesson, and IsNew is set for someone who has
	// neither tried a problem, nor finished the course, nor said that they know the rules.
	Lesson int
	IsNew  bool
}

// Overview is what a learner needs to choose a set.
type Overview struct {
	Agenda
	Totals progress.Snapshot
	// Counts holds each bundled set that has problems, and the repertoires.
	Counts map[Set]Count
	// Samples holds a problem to illustrate each bundled set, the course, a rush and Today: where
	// the set has a fixed order, the one that comes next.
	Samples map[Set]*tsume.Problem
	// Last is the set to resume, or "".
	Last Set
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

// Agenda works out the agenda. It is slow, but reads no exercises that the learner has not met.
func (l *Learner) Agenda() Agenda {
	a := Agenda{Due: l.Due(), Lesson: l.nextLesson()}
	last := Set(l.Progress.LastSet())
	a.IsNew = !l.Progress.HasPractised() && !l.Progress.HasFirstRating() && (last == "" || (last == Course || a.Lesson > 0) && len(l.LessonsLeft()) > 0)
	return a
}

// Overview works out the overview. It is slow.
func (l *Learner) Overview() Overview {
	o := Overview{Agenda: l.Agenda(), Totals: l.Progress.Snapshot(), Counts: map[Set]Count{}, Samples: map[Set]*tsume.Problem{}}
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
	cards := openingCards(l.Repertoires())
	known, _ := l.CountKnown(cards)
	o.Counts[Repertoire] = Count{Solved: known, Total: len(cards)}
	mates := byDifficulty()[tsume.Mate]
	o.Samples[Course], o.Samples[Rush], o.Samples[Today] = Lessons()[o.Lesson].Problem, mates[len(mates)/4], l.newProblem(tsume.Mate, needs{}, nil)
	if reviews := l.Progress.Reviews(); len(reviews) > 0 {
		o.Samples[Today] = reviews[0]
	}
	if last := Set(l.Progress.LastSet()); last.Path() != "" || last.Plan() != "" || o.Counts[last].Total > 0 {
		o.Last = last
	}
	return o
}
