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

// shapeLayer shows shapes. Each has its own raster, just large enough for it,
// which is painted again only when that shape changes.
type shapeLayer struct {
	content fyne.Container
	slots   []*shapeDrawing
}

func (l *shapeLayer) draw(g *geometry, setup *board.Setup, shapes []Shape) {
	const mostShapes = 128 // a comment could ask for thousands
	var placed []placedShape
	for _, shape := range shapes[max(0, len(shapes)-mostShapes):] {
		if shape.isDrawable() {
			placed = append(placed, g.placeShape(setup, shape))
		}
	}
	l.show(placed)
}

func (l *shapeLayer) show(placed []placedShape) {
	for len(l.slots) < len(placed) {
		slot := newShapeDrawing()
		l.slots, l.content.Objects = append(l.slots, slot), append(l.content.Objects, slot.raster)
	}
	for i, slot := range l.slots {
		if i < len(placed) {
			slot.show(placed[i])
		} else {
			look.SetVisible(slot.raster, false)
		}
	}
}

func (s Shape) isDrawable() bool {
	return s.To < board.NoSquare && (s.From < board.NoSquare || s.Piece != board.NoPiece) && int(s.Brush) < len(brushInks)
}

// placedShape is a shape with its ends in the view's coordinates.
type placedShape struct {
	from, to point
	// cell is the height of a square.
	cell  float32
	brush Brush
	fade  float32
}

func (g *geometry) placeShape(setup *board.Setup, s Shape) placedShape {
	start := g.square(s.From)
	if s.From >= board.NoSquare {
		kinds := heldKinds(setup.Hand(s.Piece.Color()))
		start = g.standOf(s.Piece.Color(), len(kinds))
		if i := slices.Index(kinds, s.Piece.Kind()); i >= 0 {
			start = g.slot(start, i)
		}
	}
	from, to := start.centred(0, 0), g.square(s.To).centred(0, 0)
	return placedShape{point{from.x, from.y}, point{to.x, to.y}, g.cell.Height, s.Brush, min(max(s.Fade, 0), 1)}
}

func (s placedShape) bounds() box {
	left, top := min(s.from.x, s.to.x), min(s.from.y, s.to.y)
	b := box{left, top, max(s.from.x, s.to.x) - left, max(s.from.y, s.to.y) - top}.inset(-s.cell / 2)
	return box{truncate(b.x), truncate(b.y), truncate(b.width) + 1, truncate(b.height) + 1}
}

// paint draws the shape to fill its bounds, at a size in pixels.
func (s placedShape) paint(width, height int) image.Image {
	img, bounds := image.NewRGBA(image.Rect(0, 0, max(width, 1), max(height, 1))), s.bounds()
	scale := float32(width) / bounds.width
	t := transform{img.Rect.Max, point{s.from.x - bounds.x, s.from.y - bounds.y}.times(scale), point{s.cell * scale, 0}}
	fill := func(ink uint32, outset float32) {
		mask := t.mask(func(r *vector.Rasterizer) { s.trace(t, r, outset) })
		draw.DrawMask(img, img.Rect, image.NewUniform(look.RGBA(ink)), image.Point{}, mask, image.Point{}, draw.Over)
	}
	fill(brushInks[s.brush].edge, 0.013)
	fill(brushInks[s.brush].fill, 0)
	return img
}

// trace outlines a ring or an arrow, in heights of a square. Neither covers the
// middle of its first or last square, so that the pieces there can be read.
func (s placedShape) trace(t transform, r *vector.Rasterizer, outset float32) {
	weight := 1 - 0.45*s.fade
	if s.from == s.to {
		const radius = 0.455
		t.circle(r, point{}, radius+outset, 1)
		t.circle(r, point{}, radius-0.06*weight-outset, -1)
		return
	}
	direction := point{s.to.x - s.from.x, s.to.y - s.from.y}
	tail, tip := 0.24-outset, direction.length()/s.cell-0.16
	neck, shaftWidth, headWidth := tip-0.36*weight-outset, 0.07*weight+outset, 0.2*weight+1.8*outset
	t.rotated(point{}, direction).polygon(r, point{tail, -shaftWidth}, point{neck, -shaftWidth}, point{neck, -headWidth},
		point{tip + 2*outset, 0}, point{neck, headWidth}, point{neck, shaftWidth}, point{tail, shaftWidth})
}

type shapeDrawing struct {
	raster *canvas.Raster
	shape  placedShape
}

func newShapeDrawing() *shapeDrawing {
	d := &shapeDrawing{}
	d.raster = canvas.NewRaster(func(width, height int) image.Image { return d.shape.paint(width, height) })
	d.raster.ScaleMode = canvas.ImageScaleFastest
	return d
}

func (d *shapeDrawing) show(s placedShape) {
	if s != d.shape || d.raster.Hidden {
		d.shape, d.raster.Hidden = s, false
		d.raster.Translucency = 0.18 + 0.5*float64(s.fade)
		s.bounds().place(d.raster)
		d.raster.Refresh()
	}
}
