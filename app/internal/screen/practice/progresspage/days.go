package progresspage

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/tsume/progress"
)

const (
	weeks     = 4
	daysShown = 7 * weeks
	dateWidth = 54
)

// drawDays draws a column of attempts for each of the last days.
func drawDays(s *sheet, area box, snapshot progress.Snapshot) {
	inner := s.frame(area)
	head := inner.cutTop(titleHeight)
	first := snapshot.Today - daysShown + 1
	most, attempts, spent := 0, 0, time.Duration(0)
	for day := first; day <= snapshot.Today; day++ {
		tally := snapshot.Days[day]
		most, attempts, spent = max(most, tally.Attempts()), attempts+tally.Attempts(), spent+tally.Time
	}
	title := words.Get("progress.by_day")
	s.text(head.cutLeft(s.width(title, look.Heading)+14), title, look.Heading)
	if attempts == 0 {
		drawInvitation(s, inner, len(snapshot.Days) > 0)
		return
	}
	striped.drawKey(s, &head, words.Get("progress.failed"))
	hollow.drawKey(s, &head, words.Get("progress.hinted"))
	solid.drawKey(s, &head, words.Get("progress.clean"))
	s.text(inner.cutTop(14), words.Get("progress.lately", attempts, duration(spent), weeks), small)

	inner.cutBottom(4)
	dates := inner.cutBottom(22)
	s.rectangle(box{inner.x, dates.y, inner.w, 1}, 0, theme.Color(theme.ColorNameSeparator), nil)
	width := inner.w / daysShown
	for day := first; day <= snapshot.Today; day++ {
		column := inner.cutLeft(width)
		// A few attempts should not look like a full day.
		drawColumn(s, column, snapshot.Days[day], max(most, 10))
		drawDate(s, box{column.x + (width-dateWidth)/2, dates.y + 2, dateWidth, dates.h - 2}, day, snapshot.Today)
	}
}

// drawColumn draws a day's attempts under their number; most would fill it.
func drawColumn(s *sheet, column box, tally progress.Tally, most int) {
	const least, numberHeight = 4, 16
	if tally.Attempts() == 0 {
		return
	}
	height := (column.h - numberHeight) * float32(tally.Attempts()) / float32(most)
	for m, share := range shares([]int{solid: tally.Solved, hollow: tally.Hinted, striped: tally.Failed}, height, least) {
		if part := column.cutBottom(share); share > 0 {
			mark(m).draw(s, box{part.x + part.w*0.18, part.y, part.w * 0.64, part.h - 1})
		}
	}
	number := column.cutBottom(numberHeight)
	number.x, number.w = number.x-4, number.w+8
	s.text(number, strconv.Itoa(tally.Attempts()), look.Style{Size: 11, Color: look.Muted, Align: fyne.TextAlignCenter})
}

// drawDate names today, and the same day of each earlier week.
func drawDate(s *sheet, b box, day, today progress.Day) {
	style := look.Style{Size: 12, Color: look.Muted, Align: fyne.TextAlignCenter}
	switch {
	case day == today:
		style.Color, style.Bold = look.Ink, true
		s.text(b, words.Get("progress.today"), style)
	case (today-day)%7 == 0:
		s.text(b, dateText(day), style)
	}
}

func dateText(day progress.Day) string {
	date := day.Time()
	return words.Get("progress.date", date.Day(), int(date.Month()), date.Format("Jan"))
}

// drawInvitation takes the place of a chart with nothing in it.
func drawInvitation(s *sheet, area box, hasPractised bool) {
	title, detail := words.Get("progress.empty"), words.Get("progress.empty.detail")
	if hasPractised {
		title, detail = words.Get("progress.idle"), words.Get("progress.idle.detail", weeks)
	}
	area.cutBottom(titleHeight / 2)
	area = area.middle(56)
	s.text(area.cutTop(32), title, look.Style{Size: 18, Color: look.Ink, Bold: true, Align: fyne.TextAlignCenter})
	s.text(area, detail, look.Style{Size: 14, Color: look.Muted, Align: fyne.TextAlignCenter})
}
