// Package progresspage draws a learner's progress by length and by day.
package progresspage

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/tsume/progress"
)

// Lengths are in units of the sheet, which grow with the page.
const (
	leastWidth, leastHeight = 800, 430
	mostWidth, mostHeight   = 1100, 640
	inset                   = 14 // within a frame
	titleHeight             = 34
)

// Page is the picture of a snapshot. It has no margin of its own.
type Page struct {
	widget.BaseWidget
	snapshot progress.Snapshot
}

// New returns the page for a snapshot.
func New(snapshot progress.Snapshot) *Page {
	p := &Page{snapshot: snapshot}
	p.ExtendBaseWidget(p)
	return p
}

// Set shows another snapshot.
func (p *Page) Set(snapshot progress.Snapshot) {
	p.snapshot = snapshot
	p.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (p *Page) CreateRenderer() fyne.WidgetRenderer {
	s := &sheet{}
	d := &look.Drawing{Widget: p, Min: look.Fixed(leastWidth, leastHeight)}
	d.Draw = func(size fyne.Size) {
		size = size.Max(d.Min())
		s.begin(max(1, min(size.Width/mostWidth, size.Height/mostHeight)))
		width, height := size.Width/s.unit, size.Height/s.unit
		page := box{w: min(width, 1.25*mostWidth), h: min(height, 1.25*mostHeight)}
		page.x = (width - page.w) / 2

		drawFigures(s, page.cutTop(min(88, page.h*0.15)), p.snapshot)
		page.cutTop(look.Gap)
		drawLengths(s, page.cutTop(min(270, page.h*0.52)), p.snapshot)
		page.cutTop(look.Gap)
		drawRating(s, page.cutRight(page.w*0.33), p.snapshot)
		page.cutRight(look.Gap)
		drawDays(s, page, p.snapshot)
		d.Parts = s.drawn
	}
	return d
}

// drawFigures draws the row of headline numbers.
func drawFigures(s *sheet, row box, snapshot progress.Snapshot) {
	solved := snapshot.Own.Clean + snapshot.Own.WithHints
	for _, group := range snapshot.Lengths {
		solved += group.Clean + group.WithHints
	}
	figures := []struct{ title, value string }{
		{words.Get("progress.rating"), strconv.Itoa(snapshot.Rating)},
		{words.Get("progress.streak"), words.Get("progress.days", snapshot.Streak)},
		{words.Get("progress.due"), words.Get("progress.problems", snapshot.Due)},
		{words.Get("progress.solved"), words.Get("progress.problems", solved)},
		{words.Get("progress.typical"), duration(snapshot.Typical)},
	}
	width := (row.w+look.Gap)/float32(len(figures)) - look.Gap
	for _, figure := range figures {
		inner := s.frame(row.cutLeft(width))
		row.cutLeft(look.Gap)
		inner.cutTop((inner.h - 52) / 2)
		s.text(inner.cutTop(20), figure.title, look.Heading)
		s.text(inner.cutTop(32), figure.value, look.Style{Size: 22, Color: look.Ink, Bold: true})
	}
}

// duration names a time to the second, or from an hour up to the minute.
func duration(d time.Duration) string {
	seconds := max(1, int(d.Round(time.Second).Seconds()))
	switch {
	case d == 0:
		return "–"
	case seconds < 60:
		return words.Get("progress.seconds", seconds)
	case seconds < 3600:
		return words.Get("progress.minutes", seconds/60, seconds%60)
	}
	return words.Get("progress.hours", seconds/3600, seconds/60%60)
}
