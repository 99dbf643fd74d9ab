package boardview

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"sync"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"tsugiban/app/internal/look"
	"tsugiban/assets"
	"tsugiban/board"
	"tsugiban/board/notation"
)

// Face is a piece as it is seen.
type Face struct {
	Glyph    rune
	Promoted bool
	// Scale is the size of the piece beside that of a king.
	Scale      float32
	UpsideDown bool
}

var pieceScales = [...]float32{
	board.Pawn: 0.83, board.Lance: 0.86, board.Knight: 0.89, board.Silver: 0.93,
	board.Gold: 0.93, board.Bishop: 0.97, board.Rook: 0.97, board.King: 1,
}

// FaceOf returns a piece in the current style, as it is seen from one side of the board.
func FaceOf(piece board.Piece, viewer board.Color) Face {
	kind := piece.Kind()
	face := Face{notation.KindGlyph(kind), kind.IsPromoted(), pieceScales[kind.Base()], piece.Color() != viewer}
	if piece == board.King.Of(board.White) {
		face.Glyph = '王'
	}
	return face
}

var pieceFont = sync.OnceValue(func() *sfnt.Font {
	font, err := sfnt.Parse(assets.PieceFont)
	if err != nil {
		panic(err)
	}
	return font
})

// pen draws in a piece's own units: the origin is its centre, and a king is 1 high.
type pen struct {
	size       image.Point
	x, y, unit float32
}

func (p pen) shifted(dx, dy float32) pen {
	p.x, p.y = p.x+dx, p.y+dy
	return p
}

func (p pen) at(x, y float32) (float32, float32) { return p.x + x*p.unit, p.y + y*p.unit }

func (p pen) mask(trace func(*vector.Rasterizer)) *image.Alpha {
	r := vector.NewRasterizer(p.size.X, p.size.Y)
	trace(r)
	mask := image.NewAlpha(image.Rectangle{Max: p.size})
	r.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}

// outline returns the five-sided shape, drawn in by some pixels.
func (p pen) outline(inset float32) *image.Alpha {
	p.unit *= 1 - 2.15*inset/float32(math.Abs(float64(p.unit)))
	return p.mask(func(r *vector.Rasterizer) {
		r.MoveTo(p.at(0, -0.5))
		for _, corner := range [][2]float32{{0.335, -0.375}, {0.45, 0.5}, {-0.45, 0.5}, {-0.335, -0.375}} {
			r.LineTo(p.at(corner[0], corner[1]))
		}
		r.ClosePath()
	})
}

// glyph returns a character, centred a little below the middle of the piece.
func (p pen) glyph(character rune) *image.Alpha {
	const em, height, drop = 1024, 0.655, 0.055
	var buffer sfnt.Buffer
	index, _ := pieceFont().GlyphIndex(&buffer, character)
	segments, _ := pieceFont().LoadGlyph(&buffer, index, fixed.I(em), nil)
	bounds := segments.Bounds()
	centre := bounds.Min.Add(bounds.Max).Div(fixed.I(2))
	return p.mask(func(r *vector.Rasterizer) {
		for _, segment := range segments {
			var x, y [3]float32
			for i, point := range segment.Args {
				x[i], y[i] = p.at(float32(point.X-centre.X)/64/em*height, float32(point.Y-centre.Y)/64/em*height+drop)
			}
			switch segment.Op {
			case sfnt.SegmentOpMoveTo:
				r.MoveTo(x[0], y[0])
			case sfnt.SegmentOpLineTo:
				r.LineTo(x[0], y[0])
			case sfnt.SegmentOpQuadTo:
				r.QuadTo(x[0], y[0], x[1], y[1])
			case sfnt.SegmentOpCubeTo:
				r.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
			}
		}
	})
}

// Paint draws the piece to fill a square of the board, of a size in pixels.
// The light comes from the top left, whichever way the piece points.
func (f Face) Paint(width, height int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	h := float32(height)
	p := pen{img.Rect.Max, float32(width)/2 - 0.004*h, 0.48 * h, 0.86 * h * f.Scale}
	if f.UpsideDown {
		p.unit = -p.unit
	}
	fill := func(source image.Image, mask *image.Alpha) {
		draw.DrawMask(img, img.Rect, source, image.Point{}, mask, image.Point{}, draw.Over)
	}
	solid := func(c uint32) image.Image { return image.NewUniform(look.RGBA(c)) }
	line := max(0.8, h/90)

	fill(solid(0x2e1a0578), blurred(p.shifted(0.014*h, 0.042*h).outline(0), max(1, height/55)))
	fill(solid(0x9c7436ff), p.shifted(0.006*h, 0.026*h).outline(0))
	fill(solid(0x8b672fff), p.outline(0))
	fill(solid(0xfff6dcff), p.outline(line))
	fill(gradient(img.Rect, look.RGBA(0xfdefc8ff), look.RGBA(0xf0cf8aff)), p.shifted(0.3*line, 0.5*line).outline(1.6*line))

	// The brush font is thin, so the glyph is laid down a few times, slightly apart.
	spread := 0.0075 * h
	strokes := p.shifted(-spread, -spread).glyph(f.Glyph)
	for _, offset := range [][2]float32{{1, -1}, {-1, 1}, {1, 1}} {
		for i, a := range p.shifted(offset[0]*spread, offset[1]*spread).glyph(f.Glyph).Pix {
			strokes.Pix[i] = max(strokes.Pix[i], a)
		}
	}
	if f.Promoted {
		fill(solid(0xb5170fff), strokes)
	} else {
		fill(solid(0x1b140bff), strokes)
	}
	return img
}

func gradient(bounds image.Rectangle, top, bottom color.NRGBA) *image.RGBA {
	img := image.NewRGBA(bounds)
	for y := range bounds.Dy() {
		mix := func(a, b uint8) uint8 { return uint8(int(a) + (int(b)-int(a))*y/bounds.Dy()) }
		row := color.RGBA{mix(top.R, bottom.R), mix(top.G, bottom.G), mix(top.B, bottom.B), 0xff}
		draw.Draw(img, image.Rect(0, y, bounds.Dx(), y+1), image.NewUniform(row), image.Point{}, draw.Src)
	}
	return img
}

// blurred averages each pixel with its neighbours, along rows and then columns.
func blurred(mask *image.Alpha, radius int) *image.Alpha {
	for _, stride := range []int{1, mask.Stride} {
		out := image.NewAlpha(mask.Rect)
		for i := range mask.Pix {
			sum := 0
			for at := i - radius*stride; at <= i+radius*stride; at += stride {
				if at >= 0 && at < len(mask.Pix) {
					sum += int(mask.Pix[at])
				}
			}
			out.Pix[i] = uint8(sum / (2*radius + 1))
		}
		mask = out
	}
	return mask
}
