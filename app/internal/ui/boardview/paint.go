package boardview

import (
	"image"
	"image/color"
	"image/draw"

	"golang.org/x/image/vector"

	"tsugiban/app/internal/ui/boardview/artwork"
	"tsugiban/app/internal/ui/look"
)

// piecePalette holds the colours of a piece.
type piecePalette struct{ side, edge, bevel, top, bottom, ink, promotedInk uint32 }

var (
	boxwood  = piecePalette{0x9c7436ff, artwork.PieceEdge, 0xfff6dcff, 0xfdefc8ff, 0xf0cf8aff, artwork.PieceInk, artwork.PromotedInk}
	rosewood = piecePalette{0x1e0f08ff, 0x1a0d07ff, 0x8d6247ff, 0x573322ff, 0x341c12ff, 0xfff3d8ff, 0xff9478ff}
)

// outline returns the mask of a piece, inset by some pixels. The transform's
// origin is the centre of the piece, and its unit the piece's height.
func (t transform) outline(inset float32) *image.Alpha {
	t.unit = t.unit.times(1 - 2.15*inset/t.unit.length())
	var corners []point
	for _, corner := range artwork.PieceOutline {
		corners = append(corners, point{corner.X, corner.Y})
	}
	return t.mask(func(r *vector.Rasterizer) { t.polygon(r, corners...) })
}

// Paint draws the piece to fill a square of the board, of a size in pixels.
// The light comes from the top left, whichever way the piece points.
func (f Face) Paint(width, height int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	h := float32(height)
	right := [...]point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}[f.Turns%4]
	t := transform{img.Rect.Max, point{float32(width)/2 - 0.004*h, 0.48 * h}, right.times(0.86 * h * f.Scale)}
	fill := func(source image.Image, mask *image.Alpha) {
		draw.DrawMask(img, img.Rect, source, image.Point{}, mask, image.Point{}, draw.Over)
	}
	solid := func(c uint32) image.Image { return image.NewUniform(look.RGBA(c)) }
	line := max(0.8, h/90)

	fill(solid(0x2e1a0578), blurred(t.shifted(0.014*h, 0.042*h).outline(0), max(1, height/55)))
	wood := boxwood
	if f.Dark {
		wood = rosewood
	}
	fill(solid(wood.side), t.shifted(0.006*h, 0.026*h).outline(0))
	fill(solid(wood.edge), t.outline(0))
	fill(solid(wood.bevel), t.outline(line))
	fill(gradient(img.Rect, look.RGBA(wood.top), look.RGBA(wood.bottom)), t.shifted(0.3*line, 0.5*line).outline(1.6*line))

	if strokes := f.lettering(t); f.Promoted {
		fill(solid(wood.promotedInk), strokes)
	} else {
		fill(solid(wood.ink), strokes)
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
