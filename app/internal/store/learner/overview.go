package learner

import "tsugiban/tsume/progress"

// Overview is what a learner needs to choose a set.
type Overview struct {
	progress.Snapshot
	// Counts holds each bundled set that has problems, and the repertoires.
	Counts map[Set]Count
	// Last is the set to resume, or "".
	Last Set
	// Lesson is the index of the course's next lesson, and IsNew is set for someone who has
	// neither tried a problem nor finished the course.
	Lesson int
	IsNew  bool
}

// Count is how far a learner has come in a set.
type Count struct {
	Solved, Total int
	// Place is the index of the problem to resume with.
	Place int
}

// Overview works out the overview. It is slow.
func (m *Memory) Overview() Overview {
	o := Overview{Snapshot: m.Progress.Snapshot(), Counts: map[Set]Count{}}
	for set, problems := range bundledSets() {
		count := Count{Total: len(problems), Place: m.Progress.Place(string(set), problems)}
		for _, p := range problems {
			if state := m.Progress.Standing(p).State; state == progress.Clean || state == progress.WithHints {
				count.Solved++
			}
		}
		o.Counts[set] = count
	}
	cards := openingCards(m.Repertoires())
	known, due := m.CountKnown(cards)
	o.Counts[Repertoire], o.Due = Count{Solved: known, Total: len(cards)}, o.Due+due
	o.Lesson = m.Progress.Place(string(Course), lessonProblems())
	last := Set(m.Progress.LastSet())
	o.IsNew = len(o.Days) == 0 && (last == "" || (last == Course || o.Lesson > 0) && len(m.LessonsLeft()) > 0)
	if last.Path() != "" || o.Counts[last].Total > 0 {
		o.Last = last
	}
	return o
}
