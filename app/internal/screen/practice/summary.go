package practice

import (
	"fmt"
	"slices"
	"strconv"

	"tsugiban/app/internal/screen/practice/home"
	"tsugiban/app/internal/words"
	"tsugiban/tsume/practice"
)

// summaryOf words how a finished session has gone. Most sets have no summary.
func summaryOf(session *practice.Session, learner *practice.Learner) (summary home.Summary, ok bool) {
	result, _ := session.Summary()
	switch set := session.Series().Set; {
	case set == practice.Today, set.IsDrill():
		return dailySummary(session.Series(), result, learner), true
	case set == practice.Rush:
		return rushSummary(result), true
	case set == practice.Course:
		return courseSummary(learner.LessonsLeft()), true
	default:
		return summary, false
	}
}

func dailySummary(series *practice.Series, result practice.Summary, learner *practice.Learner) home.Summary {
	now := learner.Progress.Snapshot()
	summary := home.Summary{
		Title: words.Get("practice.today.done"), Text: words.Get("practice.today.clean"),
		Figures: []home.Figure{
			{Value: strconv.Itoa(result.Solved), Label: words.Get("progress.clean")},
			{Value: strconv.Itoa(result.Hinted), Label: words.Get("progress.hinted")},
			{Value: strconv.Itoa(result.Failed), Label: words.Get("progress.failed")},
			{Value: fmt.Sprintf("%d (%+d)", now.Rating, now.Rating-result.Rating), Label: words.Get("progress.rating")},
			{Value: words.Get("progress.days", now.Streak), Label: words.Get("progress.streak")},
		},
		Next: series.Set, NextTitle: words.Get("practice.today.more"),
	}
	if series.Set.IsDrill() { // A drill does not move the rating.
		summary.Title, summary.NextTitle, summary.Figures = words.Get("drill.done"), words.Get("drill.more"), slices.Delete(summary.Figures, 3, 4)
	}
	if result.Attempts() == 0 {
		summary.Title, summary.Text = titleOf(series), words.Get("practice.today.skipped")
	} else if result.Failed > 0 {
		summary.Text = words.Get("practice.today.failed")
	}
	return summary
}

func rushSummary(result practice.Summary) home.Summary {
	title := "practice.rush.over"
	if result.Solved > result.BestRush {
		title = "practice.rush.record"
	}
	return home.Summary{
		Title: words.Get(title), Text: words.Get("practice.rush.uncounted"),
		Figures: []home.Figure{
			{Value: strconv.Itoa(result.Solved), Label: words.Get("progress.solved")},
			{Value: strconv.Itoa(result.Failed), Label: words.Get("progress.failed")},
			{Value: strconv.Itoa(max(result.BestRush, result.Solved)), Label: words.Get("practice.rush.best")},
		},
		Next: practice.Rush, NextTitle: words.Get("practice.rush.again"),
	}
}

// courseSummary leads on to the first game and to Today, or back to the first lesson that was skipped.
func courseSummary(left []int) home.Summary {
	if len(left) == 0 {
		return home.Summary{
			Title: words.Get("course.finished"), Text: words.Get("course.finished.detail"),
			Next: practice.Today, NextTitle: words.Get("course.finished.next"), Game: home.GameFirst,
		}
	}
	return home.Summary{
		Title: words.Get("course.unfinished", len(left)), Text: words.Get("course.unfinished.detail", words.Get("course."+practice.Lessons()[left[0]].Name)),
		Next: practice.Course, NextTitle: words.Get("course.unfinished.next"), Game: home.GameOffered,
	}
}
