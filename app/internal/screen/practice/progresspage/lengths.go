package progresspage

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/tsume/progress"
)

// drawLengths draws a table with a bar for each length. Its headings are the
// key to the bars.
func drawLengths(s *sheet, area box, snapshot progress.Snapshot) {
	inner := s.frame(area)
	inner.cutBottom(8)
	head := inner.cutTop(titleHeight)
	times := head.cutRight(100)
	s.text(times, words.Get("progress.typical_short"), smallRight)
	var columns [blank + 1]box
	names := [...]string{"progress.clean", "progress.hinted", "progress.to_review", "progress.untouched"}
	for m := blank; m >= solid; m-- {
		columns[m] = m.drawKey(s, &head, words.Get(names[m]))
	}
	s.text(head, words.Get("progress.by_length"), look.Heading)

	groups := snapshot.Lengths
	if snapshot.Own.Total > 0 {
		groups = append(slices.Clone(groups), snapshot.Own)
	}
	height := inner.h / float32(max(1, len(groups)))
	for _, group := range groups {
		row := inner.cutTop(height)
		cell := func(column box, text string, isZero bool) {
			style := look.Style{Size: 14, Color: look.Ink, Align: fyne.TextAlignTrailing}
			if isZero {
				style.Color = look.Muted
			}
			s.text(box{column.x, row.y, column.w, row.h}, text, style)
		}
		row.w = head.w
		s.text(row.cutLeft(90), groupName(group), look.Style{Size: 14, Color: look.Ink, Bold: true})
		s.text(row.cutRight(100), fmt.Sprint(group.Clean+group.WithHints, " / ", group.Total), smallRight)
		counts := []int{solid: group.Clean, hollow: group.WithHints, striped: group.ToReview, blank: group.Untouched()}
		bar := row.middle(min(18, height-10))
		for m, width := range shares(counts, bar.w, 6) {
			if part := bar.cutLeft(width); width > 0 {
				part.w--
				mark(m).draw(s, part)
			}
			cell(columns[m], strconv.Itoa(counts[m]), counts[m] == 0)
		}
		cell(times, duration(group.Typical), group.Typical == 0)
	}
}

func groupName(group progress.Group) string {
	if group.Length == 0 {
		return words.Get("progress.own")
	}
	return words.Get("progress.length", group.Length)
}
