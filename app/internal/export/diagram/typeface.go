package diagram

import (
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"tsugiban/app/internal/ui/boardview/artwork"
	"tsugiban/app/internal/ui/linebreak"
)

// typeface measures and outlines characters at a size of 1.
type typeface struct {
	name   string
	parsed func() *sfnt.Font
}

var (
	plainFace  = &typeface{"plain", artwork.TextFont}
	boldFace   = &typeface{"bold", artwork.BoldFont}
	brushFace  = &typeface{"brush", artwork.BrushFont}
	minchoFace = &typeface{"mincho", artwork.MinchoFont}
)

const (
	unitsPerEm = 1000
	// centreHeight is the height of a kanji's centre above the baseline.
	centreHeight = 0.38
)

func (f *typeface) width(text string) (width float32) {
	var buffer sfnt.Buffer
	for _, r := range text {
		index, _ := f.parsed().GlyphIndex(&buffer, r)
		advance, _ := f.parsed().GlyphAdvance(&buffer, index, fixed.I(unitsPerEm), font.HintingNone)
		width += float32(advance) / 64 / unitsPerEm
	}
	return width
}

// outline visits the segments of a text that is centred on the origin. One
// point is a line, or a move if starts is set; two or three are a curve.
func (f *typeface) outline(text string, visit func(starts bool, points []point)) {
	var buffer sfnt.Buffer
	x := -f.width(text) / 2
	for _, r := range text {
		index, _ := f.parsed().GlyphIndex(&buffer, r)
		segments, _ := f.parsed().LoadGlyph(&buffer, index, fixed.I(unitsPerEm), nil)
		for _, segment := range segments {
			points := make([]point, max(1, int(segment.Op)))
			for i := range points {
				points[i] = point{x + float32(segment.Args[i].X)/64/unitsPerEm, centreHeight + float32(segment.Args[i].Y)/64/unitsPerEm}
			}
			visit(segment.Op == sfnt.SegmentOpMoveTo, points)
		}
		x += f.width(string(r))
	}
}

// wrap breaks a text into lines of a width.
func (f *typeface) wrap(text string, width float32) (lines []string) {
	for paragraph := range strings.Lines(strings.TrimSpace(text)) {
		runes := []rune(strings.Join(strings.Fields(paragraph), " "))
		for {
			end := linebreak.Find(runes, f.countFitting(runes, width))
			lines, runes = append(lines, strings.TrimSpace(string(runes[:end]))), runes[end:]
			if len(runes) == 0 {
				break
			}
		}
	}
	return lines
}

// countFitting returns how many of the runes fit a width.
func (f *typeface) countFitting(runes []rune, width float32) int {
	for i, r := range runes {
		width -= f.width(string(r))
		if width < 0 {
			return i
		}
	}
	return len(runes)
}
