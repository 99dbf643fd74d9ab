package boardview

import (
	"image"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tsugiban/app/internal/look"
	"tsugiban/board"
	"tsugiban/board/notation"
)

// The marks on the board, the same in both themes.
const (
	lastFromTint = 0x3f7d4e38
	lastToTint   = 0x3f7d4e80
	heldTint     = 0xfffbe0b0
	checkTint    = 0xe0281860
	alarmLine    = 0xc81e14ff
	hintLine     = 0x1f5fc4ff
	dotTint      = 0x1f5c3cc8
	rayTint      = 0x1f5fc4b0
	ownBlockTint = 0x5c5348ff
)

type renderer struct {
	look.Drawing
	view *View

	wood     *canvas.Raster
	woodDark bool
	// woodGeometry is what the wood was last laid out for.
	woodGeometry geometry
	coordinates  [18]canvas.Text
	tints, dots  [board.NoSquare]canvas.Rectangle
	pieces       [board.NoSquare]*sprite
	stands       [2]*standDrawing
	covers       [8]coverDrawing
	chooser      *chooserDrawing
	dragged      *sprite
	// beacon asks for a repaint, which a part that has never been shown cannot.
	beacon canvas.Rectangle
}

func newRenderer(v *View) *renderer {
	r := &renderer{view: v, chooser: newChooserDrawing(), dragged: newSprite()}
	r.wood = canvas.NewRaster(func(width, height int) image.Image {
		return paintBoard(&r.woodGeometry, width, height, r.woodDark)
	})
	r.wood.ScaleMode = canvas.ImageScaleFastest
	parts := []fyne.CanvasObject{r.wood}
	for i := range r.coordinates {
		parts = append(parts, &r.coordinates[i])
	}
	for s := range r.pieces {
		r.pieces[s] = newSprite()
		parts = append(parts, &r.tints[s], r.pieces[s].raster, &r.dots[s])
	}
	for i := range r.covers {
		parts = append(parts, r.covers[i].parts()...)
	}
	for c := range r.stands {
		r.stands[c] = newStandDrawing()
		parts = append(parts, r.stands[c].parts...)
	}
	parts = append(append(parts, r.chooser.parts...), r.dragged.raster, &r.beacon)
	r.Drawing = look.Drawing{Widget: v, Parts: parts, Min: look.Fixed(400, 320), Draw: r.draw}
	showing[r] = true
	return r
}

// Destroy implements fyne.WidgetRenderer.
func (r *renderer) Destroy() { delete(showing, r) }

func (r *renderer) draw(size fyne.Size) {
	v := r.view
	g := newGeometry(size, v.viewer)
	if g != r.woodGeometry || look.IsDark() != r.woodDark {
		r.drawWood(g)
	}
	destinations := v.destinations()
	for s := range board.NoSquare {
		r.drawSquare(&g, s, destinations[s])
	}
	for c, stand := range r.stands {
		stand.draw(&g, v, board.Color(c))
	}
	for i := range r.covers {
		r.covers[i].draw(&g, &v.scene, i)
	}
	r.chooser.draw(&g, v)
	if v.grip.dragging {
		under := box{x: v.grip.pointer.X, y: v.grip.pointer.Y}.middle(g.cell.Width, g.cell.Height)
		r.dragged.show(FaceOf(v.grip.kind.Of(v.scene.Position.Turn()), g.viewer), under)
	} else {
		r.dragged.hide()
	}
	r.beacon.Refresh()
}

func (r *renderer) drawWood(g geometry) {
	r.woodGeometry, r.woodDark = g, look.IsDark()
	g.board.place(r.wood)
	r.wood.Refresh()
	style := look.Style{Size: whole(max(10, g.cell.Height*0.2)), Color: look.OnWood, Align: fyne.TextAlignCenter}
	for n := 1; n <= 9; n++ {
		cell := g.square(board.SquareAt(n, n))
		above := box{cell.x, g.board.y, cell.width, g.margin}
		beside := box{g.board.x + g.board.width - g.margin + 1, cell.y, g.margin - 1, cell.height}
		style.Put(&r.coordinates[n-1], strconv.Itoa(n), above.corner(), above.size())
		style.Put(&r.coordinates[n+8], notation.Numeral(n), beside.corner(), beside.size())
	}
}

func (r *renderer) drawSquare(g *geometry, s board.Square, reachable bool) {
	v, cell := r.view, g.square(s)
	piece := v.scene.Position.At(s)
	lifted := v.grip.dragging && v.grip.from == s || v.choosing != board.NoMove && v.choosing.From() == s
	if piece == board.NoPiece || lifted {
		r.pieces[s].hide()
	} else {
		r.pieces[s].show(FaceOf(piece, g.viewer), cell)
	}

	tint := v.tintOf(s)
	tint.width = max(2, g.cell.Height/24)
	tint.draw(&r.tints[s], box{cell.x + 1, cell.y + 1, cell.width - 1, cell.height - 1})

	switch diameter := whole(g.cell.Height * 0.24); {
	case !reachable:
		mark{}.draw(&r.dots[s], cell)
	case piece == board.NoPiece:
		mark{fill: dotTint, radius: diameter / 2}.draw(&r.dots[s], cell.middle(diameter, diameter))
	default:
		mark{line: dotTint, width: diameter / 4, radius: diameter / 2}.draw(&r.dots[s], cell.inset(2))
	}
}

func (v *View) tintOf(s board.Square) (m mark) {
	scene, p := &v.scene, &v.scene.Position
	switch {
	case v.grip.holds(p.At(s).Kind(), s):
		m = mark{fill: heldTint, line: dotTint}
	case p.InCheck() && p.King(p.Turn()) == s:
		m = mark{fill: checkTint, line: alarmLine, radius: 12}
	case scene.LastMove == board.NoMove:
	case scene.LastMove.To() == s:
		m.fill = lastToTint
	case scene.LastMove.From() == s:
		m.fill = lastFromTint
	}
	if slices.Contains(scene.Lit, s) {
		if m.line = hintLine; scene.Alarm {
			m.line = alarmLine
		}
	}
	return m
}

// mark is a rectangle's look, with colours as 0xRRGGBBAA. The zero value is none.
type mark struct {
	fill, line    uint32
	width, radius float32
}

func (m mark) draw(r *canvas.Rectangle, at box) {
	if look.SetVisible(r, m.fill != 0 || m.line != 0); r.Hidden {
		return
	}
	if m.line == 0 {
		m.width = 0
	}
	at.place(r)
	if fill, line := look.RGBA(m.fill), look.RGBA(m.line); r.FillColor != fill || r.StrokeColor != line ||
		r.StrokeWidth != m.width || r.CornerRadius != m.radius {
		r.FillColor, r.StrokeColor, r.StrokeWidth, r.CornerRadius = fill, line, m.width, m.radius
		r.Refresh()
	}
}
