package look

import (
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"tsugiban/app/internal/ui/linebreak"
)

// Style is how a text is set.
type Style struct {
	Size  float32
	Color fyne.ThemeColorName
	Bold  bool
	Align fyne.TextAlign
}

// Width returns the width of text in this style.
func (s Style) Width(text string) float32 {
	return fyne.MeasureText(text, s.Size, fyne.TextStyle{Bold: s.Bold}).Width
}

// Put shows text in t, centred from top to bottom in a box. It redraws t only
// if it has changed.
func (s Style) Put(t *canvas.Text, text string, at fyne.Position, box fyne.Size) {
	ink := theme.Color(s.Color)
	changed := t.Text != text || t.Color != ink || t.TextSize != s.Size || t.TextStyle.Bold != s.Bold
	t.Text, t.Color, t.TextSize, t.TextStyle.Bold, t.Alignment = text, ink, s.Size, s.Bold, s.Align
	t.Move(at)
	t.Resize(box)
	if changed {
		t.Refresh()
	}
}

// fitting returns how many of the runes fit a width, with a suffix after them.
func (s Style) fitting(runes []rune, suffix string, width float32) int {
	// The toolkit remembers the widths of single runes, so their sum is a cheap first guess.
	n, room := 0, width-s.Width(suffix)
	for ; n < len(runes); n++ {
		room -= max(s.Width(string(runes[n])), s.Size/5)
		if room < 0 {
			break
		}
	}
	fits := func(n int) bool { return s.Width(string(runes[:n])+suffix) <= width }
	for most := min(len(runes), int(max(width, 0)*5/s.Size)+1); n < most && fits(n+1); {
		n++
	}
	for n > 0 && !fits(n) {
		n--
	}
	return n
}

// Shorten returns the first line of text, cut with an ellipsis to fit a width.
func (s Style) Shorten(text string, width float32) string {
	// Measuring is slow, and a text is at least an eighth of its size wide for each byte.
	longest := utf8.UTFMax + int(max(width, 0)*8/s.Size)
	text, _, _ = strings.Cut(text[:min(len(text), longest)], "\n")
	text = strings.ReplaceAll(text, "\t", " ")
	if s.Width(text) <= width {
		return text
	}
	runes := []rune(text)
	if n := s.fitting(runes, "…", width); n > 0 {
		return strings.TrimSpace(string(runes[:n])) + "…"
	}
	return ""
}

// Wrap breaks text into at most so many lines of a width. The last line is shortened.
func (s Style) Wrap(text string, width float32, most int) []string {
	var lines []string
	for text != "" && len(lines) < most-1 {
		paragraph, rest, _ := strings.Cut(text, "\n")
		if s.Width(paragraph) <= width {
			lines, text = append(lines, paragraph), rest
			continue
		}
		runes := []rune(paragraph)
		end := linebreak.Find(runes, s.fitting(runes, "", width))
		lines = append(lines, strings.TrimRight(string(runes[:end]), " "))
		if end < len(runes) {
			rest = string(runes[end:]) + text[len(paragraph):]
		}
		text = rest
	}
	if text != "" {
		lines = append(lines, s.Shorten(text, width))
	}
	return lines
}

// Height returns the height of text when it is wrapped to a width.
func (s Style) Height(text string, width float32) float32 {
	const mostLines = 24
	return s.leading() * float32(len(s.Wrap(text, width, mostLines)))
}

func (s Style) leading() float32 { return float32(int(s.Size * 1.45)) }
