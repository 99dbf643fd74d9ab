package boardview

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/rand/v2"

	"tsugiban/app/internal/ui/boardview/artwork"
	"tsugiban/app/internal/ui/look"
)

// paintBoard draws the wood, the lines and the star points at a size in pixels.
func paintBoard(g *geometry, width, height int, dark bool) image.Image {
	scale := float64(width) / float64(g.board.width)
	img := PaintSlab(width, height, scale, dark)

	ink := image.NewUniform(look.RGBA(artwork.GridInk))
	thin := max(1, int(float64(g.cell.Height)*scale/75))
	lineAt := func(i int, cell float32) int { return int(math.Round(float64(g.margin+float32(i)*cell) * scale)) }
	left, right := lineAt(0, g.cell.Width), lineAt(9, g.cell.Width)
	top, bottom := lineAt(0, g.cell.Height), lineAt(9, g.cell.Height)
	for i := range 10 {
		before, after := thin/2, thin-thin/2
		switch i {
		case 0:
			before += thin
		case 9:
			after += thin
		}
		x, y, outer := lineAt(i, g.cell.Width), lineAt(i, g.cell.Height), thin/2+thin
		draw.Draw(img, image.Rect(x-before, top-outer, x+after, bottom+2*thin-thin/2), ink, image.Point{}, draw.Src)
		draw.Draw(img, image.Rect(left, y-before, right, y+after), ink, image.Point{}, draw.Src)
	}
	centre := float64(thin%2) / 2
	for _, i := range []int{3, 6} {
		for _, j := range []int{3, 6} {
			x, y := float64(lineAt(i, g.cell.Width))+centre, float64(lineAt(j, g.cell.Height))+centre
			paintDot(img, ink, x, y, float64(g.cell.Height)*scale/20)
		}
	}
	return img
}

// PaintSlab draws a bare board at a size in pixels. scale is the pixels in one of the toolkit's units.
func PaintSlab(width, height int, scale float64, dark bool) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, max(width, 1), max(height, 1)))
	paintWood(img, dark)
	roundCorners(img, 6*scale)
	return img
}

// paintWood draws straight grain (柾目), a little darker towards the bottom.
func paintWood(img *image.RGBA, dark bool) {
	const streaks, bands = 260, 48
	base := [3]float64{230, 184, 104}
	if dark {
		base = [3]float64{199, 155, 84}
	}
	random := rand.New(rand.NewPCG(9, 9))
	var grain [streaks + 1]float64
	for i := range grain {
		grain[i] = -9*math.Pow(random.Float64(), 3) + 2*math.Sin(float64(i)/11)
	}
	width, height := img.Rect.Dx(), img.Rect.Dy()
	for y := range height {
		row := img.Pix[y*img.Stride:][:4*width]
		band := y * bands / height
		if y > 0 && band == (y-1)*bands/height {
			copy(row, img.Pix[(y-1)*img.Stride:])
			continue
		}
		for x := range width {
			streak, part := math.Modf(float64(x) * streaks / float64(width))
			shade := grain[int(streak)]*(1-part) + grain[int(streak)+1]*part - 9*float64(band)/bands - 5*float64(x)/float64(width)
			row[4*x], row[4*x+1], row[4*x+2], row[4*x+3] =
				uint8(base[0]+shade*0.8), uint8(base[1]+shade*1.1), uint8(base[2]+shade*1.2), 0xff
		}
	}
}

// coverage returns how much of a pixel lies inside a circle.
func coverage(x, y int, centreX, centreY, radius float64) float64 {
	return min(1, max(0, radius+0.5-math.Hypot(float64(x)+0.5-centreX, float64(y)+0.5-centreY)))
}

func roundCorners(img *image.RGBA, radius float64) {
	right, bottom := img.Rect.Dx()-1, img.Rect.Dy()-1
	for x := range int(radius) {
		for y := range int(radius) {
			kept := coverage(x, y, radius, radius, radius)
			fade := func(v uint8) uint8 { return uint8(float64(v) * kept) }
			for _, at := range []image.Point{{x, y}, {right - x, y}, {x, bottom - y}, {right - x, bottom - y}} {
				c := img.RGBAAt(at.X, at.Y)
				img.SetRGBA(at.X, at.Y, color.RGBA{fade(c.R), fade(c.G), fade(c.B), fade(c.A)})
			}
		}
	}
}

func paintDot(img *image.RGBA, ink image.Image, centreX, centreY, radius float64) {
	mask := image.NewAlpha(image.Rect(int(centreX), int(centreY), int(centreX)+1, int(centreY)+1).Inset(-int(radius) - 2))
	for x := mask.Rect.Min.X; x < mask.Rect.Max.X; x++ {
		for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
			mask.SetAlpha(x, y, color.Alpha{uint8(255 * coverage(x, y, centreX, centreY, radius))})
		}
	}
	draw.DrawMask(img, mask.Rect, ink, image.Point{}, mask, mask.Rect.Min, draw.Over)
}
