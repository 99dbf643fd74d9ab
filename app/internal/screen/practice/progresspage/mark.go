package progresspage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tsugiban/app/internal/ui/look"
)

// mark is a kind of result. Each has a texture as well as a colour.
type mark int

const (
	solid   mark = iota // solved cleanly
	hollow              // solved with hints
	striped             // failed, or waiting for review
	blank               // untouched
)

var (
	small      = look.Style{Size: 12, Color: look.Muted}
	smallRight = look.Style{Size: 12, Color: look.Muted, Align: fyne.TextAlignTrailing}
)

func (m mark) draw(s *sheet, b box) {
	const radius = 2
	switch m {
	case solid:
		s.rectangle(b, radius, theme.Color(look.Accent), nil)
	case hollow:
		s.rectangle(b, radius, theme.Color(theme.ColorNameSelection), theme.Color(look.Accent))
	case striped:
		s.rectangle(b, radius, theme.Color(look.AlarmLight), theme.Color(look.Alarm))
		s.hatch(b, theme.Color(look.Alarm))
	case blank:
		s.rectangle(b, radius, theme.Color(theme.ColorNameButton), nil)
	}
}

// drawKey draws a sample of the mark and its name at the right end of a row,
// and cuts off the room that they take, with a gap before them.
func (m mark) drawKey(s *sheet, row *box, name string) box {
	const side, gap = 11, 18
	key := row.cutRight(gap + side + 5 + s.width(name, small))
	rest := key
	rest.cutLeft(gap)
	sample := rest.cutLeft(side)
	m.draw(s, sample.middle(side))
	s.text(rest, name, smallRight)
	return key
}

// shares divides a length among counts in proportion, but gives each count
// above 0 at least least, so that one problem in a thousand can be seen.
func shares(counts []int, length, least float32) []float32 {
	parts := make([]float32, len(counts))
	total := 0
	for _, n := range counts {
		total += n
	}
	spare, largest := length, 0
	for i, n := range counts {
		if n > 0 {
			parts[i] = max(least, length*float32(n)/float32(total))
			spare -= parts[i]
		}
		if n > counts[largest] {
			largest = i
		}
	}
	if total > 0 {
		parts[largest] = max(least, parts[largest]+spare)
	}
	return parts
}
