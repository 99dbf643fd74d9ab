package practice

import (
	"slices"
	"strconv"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
	"tsugiban/tsume/practice"
)

// lessonList lists the course by chapters. A click begins a lesson.
type lessonList struct {
	box     *look.Box
	list    *movelist.List
	learner *practice.Learner
	rows    []movelist.Row
	// lessons holds the index of the lesson that each row begins.
	lessons []int
}

func newLessonList(s *exercisePage) *lessonList {
	l := &lessonList{learner: s.host.Learner}
	l.list = movelist.New(func() int { return len(l.rows) }, func(i int) movelist.Row { return l.rows[i] })
	l.list.OnTapped = func(i int) { s.session.GoTo(l.lessons[i]) }
	l.box = look.NewBox(l.list, 5)
	return l
}

func (l *lessonList) show(current int) {
	left := l.learner.LessonsLeft()
	l.rows, l.lessons = nil, nil
	chapter := ""
	for i, lesson := range practice.Lessons() {
		if lesson.Chapter != chapter {
			chapter = lesson.Chapter
			l.rows, l.lessons = append(l.rows, movelist.Row{Name: words.Get("course.chapter." + chapter), IsHeading: true}), append(l.lessons, i)
		}
		row := movelist.Row{Number: strconv.Itoa(i + 1), Name: words.Get("course." + lesson.Name), Selected: i == current}
		if !slices.Contains(left, i) {
			row.Mark, row.MarkColor = "✓", look.Accent
		}
		l.rows, l.lessons = append(l.rows, row), append(l.lessons, i)
	}
	l.list.Update(slices.IndexFunc(l.rows, func(row movelist.Row) bool { return row.Selected }))
}
