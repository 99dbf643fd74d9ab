package progresspage

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/tsume/progress"
)

// drawRating draws the rating at the end of each day, from the first.
func drawRating(s *sheet, area box, snapshot progress.Snapshot) {
	inner := s.frame(area)
	head, title := inner.cutTop(titleHeight), words.Get("progress.rating")
	s.text(head.cutLeft(s.width(title, look.Heading)+14), title, look.Heading)
	s.text(head, words.Get("progress.rating.estimate"), smallRight)
	days := snapshot.Ratings
	if len(days) == 0 {
		s.text(inner.middle(20), words.Get("progress.rating.none"), look.Style{Size: 12, Color: look.Muted, Align: fyne.TextAlignCenter})
		return
	}
	byRating := func(a, b progress.DayRating) int { return a.Rating - b.Rating }
	low, high := slices.MinFunc(days, byRating).Rating/100*100, (slices.MaxFunc(days, byRating).Rating/100+1)*100
	first, last := days[0].Day, max(snapshot.Today, days[len(days)-1].Day)
	first = min(first, last-7)
	inner.cutBottom(4)
	dates, labels := inner.cutBottom(22), inner.cutLeft(38)
	inner.cutTop(6)
	inner.cutRight(6)
	y := func(rating int) float32 { return inner.y + inner.h*float32(high-rating)/float32(high-low) }
	for _, rating := range []int{low, high} {
		s.rectangle(box{inner.x, y(rating), inner.w, 1}, 0, theme.Color(theme.ColorNameSeparator), nil)
		s.text(box{labels.x, y(rating) - 8, labels.w, 16}, strconv.Itoa(rating), small)
	}
	dates.cutLeft(labels.w)
	s.text(dates, dateText(first), small)
	s.text(dates, words.Get("progress.today"), smallRight)
	var previous box
	for i, day := range days {
		at := box{x: inner.x + inner.w*float32(day.Day-first)/float32(last-first), y: y(day.Rating)}
		if i > 0 {
			s.line(previous, at, theme.Color(look.Accent))
		}
		if len(days) < 30 || i == len(days)-1 {
			s.rectangle(box{at.x - 3, at.y - 3, 6, 6}, 3, theme.Color(look.Accent), nil)
		}
		previous = at
	}
}
