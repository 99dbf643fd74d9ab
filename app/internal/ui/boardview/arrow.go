package boardview

import (
	"image"
	"image/draw"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"golang.org/x/image/vector"

	"tsugiban/app/internal/ui/look"
	"tsugiban/board"
)

// brushInks holds each brush's fill and its darker edge.
var brushInks = [...]struct{ fill, edge uint32 }{
	Green: {0x1c8742ff, 0x0c5225ff}, Red: {0xd22f27ff, 0x85140fff}, Blue: {0x2f6fd0ff, 0x17428aff}, Yellow: {0xffd21fff, 0x8a5c00ff},
}

// shapeLayer shows shapes. Each has a picture of its own, no larger than
// itself, which is painted again only when that shape changes.
type shapeLayer struct {
	content fyne.Container
	slots   []*shapeDrawing
}

func (l *shapeLayer) draw(g *geometry, setup *board.Setup, shapes []Shape) {
	const mostShapes = 128 // a comment could ask for thousands
	var figures []figure
	for _, shape := range shapes[max(0, len(shapes)-mostShapes):] {
		if shape.isDrawable() {
			figures = append(figures, g.figureOf(setup, shape))
		}
	}
	l.show(figures)
}

func (l *shapeLayer) show(figures []figure) {
	for len(l.slots) < len(figures) {
		slot := newShapeDrawing()
		l.slots, l.content.Objects = append(l.slots, slot), append(l.content.Objects, slot.raster)
	}
	for i, slot := range l.slots {
		if i < len(figures) {
			slot.show(figures[i])
		} else {
			look.SetVisible(slot.raster, false)
		}
	}
}

func (s Shape) isDrawable() bool {
	return s.To < board.NoSquare && (s.From < board.NoSquare || s.Piece != board.NoPiece) && int(s.Brush) < len(brushInks)
}

// figure is a shape with its ends found in the view.
type figure struct {
	from, to point
	// cell is the height of a square.
	cell  float32
	brush Brush
	fade  float32
}

func (g *geometry) figureOf(setup *board.Setup, s Shape) figure {
	start := g.square(s.From)
	if s.From >= board.NoSquare {
		kinds := heldKinds(setup.Hand(s.Piece.Color()))
		start = g.standOf(s.Piece.Color(), len(kinds))
		if i := slices.Index(kinds, s.Piece.Kind()); i >= 0 {
			start = g.slot(start, i)
		}
	}
	from, to := start.middle(0, 0), g.square(s.To).middle(0, 0)
	return figure{point{from.x, from.y}, point{to.x, to.y}, g.cell.Height, s.Brush, min(max(s.Fade, 0), 1)}
}

func (f figure) bounds() box {
	left, top := min(f.from.x, f.to.x), min(f.from.y, f.to.y)
	b := box{left, top, max(f.from.x, f.to.x) - left, max(f.from.y, f.to.y) - top}.inset(-f.cell / 2)
	return box{whole(b.x), whole(b.y), whole(b.width) + 1, whole(b.height) + 1}
}

// paint draws the figure to fill its bounds, at a size in pixels.
func (f figure) paint(width, height int) image.Image {
	img, bounds := image.NewRGBA(image.Rect(0, 0, max(width, 1), max(height, 1))), f.bounds()
	scale := float32(width) / bounds.width
	p := pen{img.Rect.Max, point{f.from.x - bounds.x, f.from.y - bounds.y}.times(scale), point{f.cell * scale, 0}}
	lay := func(ink uint32, grow float32) {
		mask := p.mask(func(r *vector.Rasterizer) { f.trace(p, r, grow) })
		draw.DrawMask(img, img.Rect, image.NewUniform(look.RGBA(ink)), image.Point{}, mask, image.Point{}, draw.Over)
	}
	lay(brushInks[f.brush].edge, 0.013)
	lay(brushInks[f.brush].fill, 0)
	return img
}

// trace outlines a ring or an arrow, in heights of a square. Both keep off the
// middle of a square, so that its piece can be read.
func (f figure) trace(p pen, r *vector.Rasterizer, grow float32) {
	weight := 1 - 0.45*f.fade
	if f.from == f.to {
		const radius = 0.455
		p.circle(r, point{}, radius+grow, 1)
		p.circle(r, point{}, radius-0.06*weight-grow, -1)
		return
	}
	way := point{f.to.x - f.from.x, f.to.y - f.from.y}
	tail, tip := 0.24-grow, way.length()/f.cell-0.16
	neck, shaft, barb := tip-0.36*weight-grow, 0.07*weight+grow, 0.2*weight+1.8*grow
	p.heading(point{}, way).polygon(r, point{tail, -shaft}, point{neck, -shaft}, point{neck, -barb},
		point{tip + 2*grow, 0}, point{neck, barb}, point{neck, shaft}, point{tail, shaft})
}

type shapeDrawing struct {
	raster *canvas.Raster
	figure figure
}

func newShapeDrawing() *shapeDrawing {
	d := &shapeDrawing{}
	d.raster = canvas.NewRaster(func(width, height int) image.Image { return d.figure.paint(width, height) })
	d.raster.ScaleMode = canvas.ImageScaleFastest
	return d
}

func (d *shapeDrawing) show(f figure) {
	if f != d.figure || d.raster.Hidden {
		d.figure, d.raster.Hidden = f, false
		d.raster.Translucency = 0.18 + 0.5*float64(f.fade)
		f.bounds().place(d.raster)
		d.raster.Refresh()
	}
}
