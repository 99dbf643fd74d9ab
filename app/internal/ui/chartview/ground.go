package chartview

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/boardview/artwork"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/surface"
)

// ground shows the bare chart: wood, camps, lines, joins and all their labels.
type ground struct {
	content fyne.Container
	chart   chart
	dark    bool
}

// A camp is washed with the colour of its side's pieces, and its ranks' numbers stand on it.
var (
	campWashes = [2]uint32{0xfff8e058, 0x4a241034}
	campBars   = [2]uint32{0xfdefc8ff, 0x573322ff}
)

// draw does nothing unless the chart or the theme has changed.
func (g *ground) draw(c chart) {
	if c == g.chart && look.IsDark() == g.dark {
		return
	}
	g.chart, g.dark, g.content.Objects = c, look.IsDark(), nil
	for pane := range c.panes {
		wood, at := canvas.NewRaster(func(width, height int) image.Image { return g.paint(pane, width, height) }), c.pane(pane)
		wood.ScaleMode = canvas.ImageScaleFastest
		look.Place(wood, float32(at.Min.X), float32(at.Min.Y), float32(at.Dx()), float32(at.Dy()))
		g.content.Objects = append(g.content.Objects, wood)
		g.labelPane(pane)
	}
	g.labelJoins()
	g.content.Refresh()
}

func (g *ground) paint(pane, width, height int) image.Image {
	c, wood := &g.chart, g.chart.pane(pane)
	scale := float64(width) / float64(wood.Dx())
	img := boardview.PaintSlab(width, height, scale, g.dark)
	pixel := func(p image.Point) image.Point {
		p = p.Sub(wood.Min)
		return image.Pt(int(math.Round(float64(p.X)*scale)), int(math.Round(float64(p.Y)*scale)))
	}
	fill := func(r image.Rectangle, ink color.Color) {
		draw.Draw(img, image.Rectangle{Min: pixel(r.Min), Max: pixel(r.Max)}, image.NewUniform(ink), image.Point{}, draw.Over)
	}
	for sq := range c.surface.Size() {
		if side, ok := c.campOf(sq); ok {
			fill(c.square(sq), look.RGBA(campWashes[side]))
			if sq%surface.Files == 0 {
				bar := c.rankLabel(sq)
				fill(image.Rect(bar.Min.X+2, bar.Min.Y, bar.Max.X-1, bar.Max.Y), look.RGBA(campBars[side]))
			}
		}
	}
	for _, e := range c.edges() {
		if e.to == surface.NoSquare {
			fill(c.strip(e, c.band.Div(3)), c.ink(e))
		} else {
			fill(c.strip(e, c.depthOf(e)), c.ink(e))
		}
	}
	grid, line := c.grid(pane), look.RGBA(artwork.GridInk)
	for x := grid.Min.X; x <= grid.Max.X; x += c.cell.X {
		fill(image.Rect(x, grid.Min.Y, x+1, grid.Max.Y), line)
	}
	for y := grid.Min.Y; y <= grid.Max.Y; y += c.cell.Y {
		fill(image.Rect(grid.Min.X, y, grid.Max.X, y+1), line)
	}
	return img
}

// depthOf returns the depth of an edge's band. A seam has no margin to lie in.
func (c *chart) depthOf(e edge) image.Point {
	switch thin := -max(3, c.cell.Y/12); {
	case !e.seam:
		return c.band
	case e.way.Right != 0:
		return image.Pt(thin, 0)
	default:
		return image.Pt(0, -max(10, c.cell.Y/4))
	}
}

func (c *chart) campOf(sq surface.Square) (board.Color, bool) {
	if c.surface.InCamp(board.White, sq) {
		return board.White, true
	}
	return board.Black, c.surface.InCamp(board.Black, sq)
}

// rankLabel returns the room for the number of a square's rank.
func (c *chart) rankLabel(sq surface.Square) image.Rectangle {
	left, square := c.pane(c.paneOf(sq)).Min.X, c.square(sq)
	return image.Rect(left, square.Min.Y, left+c.before.X, square.Max.Y)
}

func (g *ground) write(text string, style look.Style, at image.Rectangle) {
	t := &canvas.Text{}
	style.Align = fyne.TextAlignCenter
	style.Put(t, text, fyne.NewPos(float32(at.Min.X), float32(at.Min.Y)), fyne.NewSize(float32(at.Dx()), float32(at.Dy())))
	g.content.Objects = append(g.content.Objects, t)
}

func (g *ground) labelPane(pane int) {
	c, wood, first := &g.chart, g.chart.pane(pane), surface.Square(pane*g.chart.rows*surface.Files)
	style := look.Style{Size: float32(max(10, c.cell.Y*25/100)), Color: look.OnWood}
	for file := range surface.Square(surface.Files) {
		square := c.square(first + file)
		g.write(string(rune('a'+file)), style, image.Rect(square.Min.X, wood.Max.Y-c.after.Y, square.Max.X, wood.Max.Y))
	}
	lowest := c.surface.PlaceOf(first).Rank
	for row := range c.rows {
		sq, onBar := first+surface.Square(row*surface.Files), style
		if c.surface.InCamp(board.White, sq) {
			onBar.Color = look.OnStand
		}
		g.write(strconv.Itoa(lowest+row), onBar, c.rankLabel(sq))
	}
	title := words.Get("variant.ranks", lowest, lowest+c.rows-1)
	if sheet, _, named := strings.Cut(c.surface.Name(first), ":"); named {
		title = words.Get("variant.sheet", sheet)
	}
	style.Bold, style.Size = true, style.Size+1
	if c.panes > 1 {
		g.write(title, style, image.Rect(c.grid(pane).Min.X, wood.Min.Y, c.grid(pane).Max.X, wood.Min.Y+c.before.Y))
	}
}

// labelJoins writes on each edge the square that lies beyond it; its sheet only if that is the other.
// Small squares have no room for the sheet, nor for a label on the seam's upright stretches.
func (g *ground) labelJoins() {
	c, cramped := &g.chart, g.chart.cell.Y < 34
	style := look.Style{Size: float32(max(9, c.cell.Y*22/100)), Color: look.White}
	for _, e := range c.edges() {
		if e.to == surface.NoSquare {
			continue
		}
		name, at, style := c.surface.Name(e.to), c.strip(e, c.depthOf(e)), style
		switch {
		case e.seam && cramped && e.way.Right != 0:
			continue
		case !e.seam, cramped:
			name = name[strings.Index(name, ":")+1:]
		case e.way.Right != 0:
			at = g.tag(e, int(style.Width(name))+4)
		}
		g.write(name, style, at)
	}
}

// tag makes room for a label on an upright stretch of the seam, and returns it.
func (g *ground) tag(e edge, width int) image.Rectangle {
	c := &g.chart
	at, height := c.strip(e, image.Pt(-width, 0)), max(10, c.cell.Y/4)
	at.Min.Y += (c.cell.Y - height) / 2
	at.Max.Y = at.Min.Y + height
	back := canvas.NewRectangle(c.ink(e))
	look.Place(back, float32(at.Min.X), float32(at.Min.Y), float32(at.Dx()), float32(at.Dy()))
	g.content.Objects = append(g.content.Objects, back)
	return at
}
