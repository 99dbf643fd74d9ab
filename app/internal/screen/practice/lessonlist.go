package practice

import (
	"slices"
	"strconv"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
	"tsugiban/tsume/practice"
)

// lessonList lists the course. A click begins a lesson.
type lessonList struct {
	card    *look.Card
	list    *movelist.List
	learner *practice.Learner
	rows    []movelist.Row
}

func newLessonList(s *exercisePage) *lessonList {
	l := &lessonList{learner: s.host.Learner}
	l.list = movelist.New(func() int { return len(l.rows) }, func(i int) movelist.Row { return l.rows[i] })
	l.list.OnTapped = func(i int) { s.session.GoTo(i) }
	l.card = look.NewCard(l.list, 5)
	return l
}

func (l *lessonList) show(current int) {
	left := l.learner.LessonsLeft()
	l.rows = nil
	for i, lesson := range practice.Lessons() {
		row := movelist.Row{Number: strconv.Itoa(i + 1), Name: words.Get("course." + lesson.Name), Selected: i == current}
		if !slices.Contains(left, i) {
			row.Mark, row.MarkColor = "✓", look.Accent
		}
		l.rows = append(l.rows, row)
	}
	l.list.Update(current)
}
