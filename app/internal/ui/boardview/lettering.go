package boardview

import (
	"image"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/vector"

	"tsugiban/app/internal/ui/boardview/artwork"
	"tsugiban/board"
)

// lettering returns the mask of the text and the hint on the face.
func (f Face) lettering(t transform) *image.Alpha {
	text := []rune(f.Text)
	if f.Hint != board.NoKind {
		return t.mask(func(r *vector.Rasterizer) {
			upright := t
			if f.Turns == 2 {
				upright = t.rotated(point{0, 2 * letterOffset}, point{-1, 0})
			}
			traceLetters(upright, r, text)
			traceHint(t, r, f.Hint)
		})
	}
	// Thin strokes would fade, so the text is drawn four times, slightly apart.
	font, em, thickening := f.Style.font()
	spread := float32(t.size.Y) * thickening / float32(len(text)*len(text))
	strokes := image.NewAlpha(image.Rectangle{Max: t.size})
	for _, offset := range []point{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
		layer := t.mask(func(r *vector.Rasterizer) { traceKanji(t.shifted(offset.x*spread, offset.y*spread), r, font, em, text) })
		for i, a := range layer.Pix {
			strokes.Pix[i] = max(strokes.Pix[i], a)
		}
	}
	return strokes
}

// font returns a style's kanji font, with the size of a single character and how much its
// strokes are thickened, both as parts of a piece's height.
func (s PieceStyle) font() (font *sfnt.Font, em, thickening float32) {
	switch s {
	case Mincho:
		return artwork.MinchoFont(), 0.62, 0.005
	case Rounded:
		return artwork.RoundedFont(), 0.61, 0.001
	default:
		return artwork.BrushFont(), 0.655, 0.0075
	}
}

func traceKanji(t transform, r *vector.Rasterizer, font *sfnt.Font, em float32, text []rune) {
	if len(text) == 1 {
		t.glyph(r, font, text[0], point{0, 0.055}, point{em, em})
		return
	}
	t.glyph(r, font, text[0], point{0, -0.165}, point{0.53, 0.45})
	t.glyph(r, font, text[1], point{0, 0.245}, point{0.58, 0.45})
}

// letterOffset is how far below the middle of a piece its letter stands.
const letterOffset = 0.07

func traceLetters(t transform, r *vector.Rasterizer, text []rune) {
	if len(text) == 1 {
		t.glyph(r, artwork.BoldFont(), text[0], point{0, letterOffset}, point{0.46, 0.48})
		return
	}
	t.glyph(r, artwork.BoldFont(), text[0], point{-0.135, letterOffset}, point{0.25, 0.29})
	t.glyph(r, artwork.BoldFont(), text[1], point{0.085, letterOffset}, point{0.36, 0.44})
}

// traceHint puts a dot where a piece steps, an arrowhead where it slides, and a fork where it jumps.
func traceHint(t transform, r *vector.Rasterizer, kind board.Kind) {
	const dot = 0.048
	for _, d := range DirectionsOf(kind) {
		x, y := float32(d.Right), float32(d.Down)
		// The ring of marks narrows towards the tip, as the piece does.
		at := point{x * (0.285 + 0.045*y), letterOffset + y*(0.33-0.02*x*x)}
		switch {
		case d.Down == -2:
			at = point{x * 0.19, -0.29}
			branch := point{at.x, at.y + 0.17}
			t.rotated(point{0, -0.17}, branch).polygon(r,
				point{0, -0.016}, point{branch.length(), -0.016}, point{branch.length(), 0.016}, point{0, 0.016})
			t.circle(r, at, dot, 1)
		case d.Slides:
			t.rotated(at, point{x, y}).polygon(r, point{-0.055, -0.075}, point{0.08, 0}, point{-0.055, 0.075}, point{-0.03, 0})
		default:
			t.circle(r, at, dot, 1)
		}
	}
}

// Direction is a step of one of Black's pieces, in squares.
type Direction struct {
	Right, Down int
	Slides      bool
}

// DirectionsOf asks the rules how a kind moves from the middle of an empty board.
func DirectionsOf(kind board.Kind) (directions []Direction) {
	var setup board.Setup
	from := board.SquareAt(5, 5)
	setup.Put(from, kind.Of(board.Black))
	p, _ := setup.Position()
	reaches := func(right, down int) bool {
		return len(p.Attackers(board.Black, board.SquareAt(5-right, 5+down))) > 0
	}
	for right := -1; right <= 1; right++ {
		for down := -2; down <= 1; down++ {
			if reaches(right, down) && (down > -2 || right != 0) {
				directions = append(directions, Direction{right, down, reaches(2*right, 2*down)})
			}
		}
	}
	return directions
}
