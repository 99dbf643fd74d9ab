package surfaceview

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

// backdrop shows the chart without its pieces: wood, camps, lines, joins and all their labels.
type backdrop struct {
	content fyne.Container
	// seamLabels lie on squares, so they are drawn above the pieces and the arrows.
	seamLabels fyne.Container
	chart      chart
	dark       bool
}

// A camp is tinted in the colour of its side's pieces, and its ranks' numbers stand on a bar of that colour.
var (
	campTints = [2]uint32{0x4a241034, 0xfff8e058}
	campBars  = [2]uint32{0x573322ff, 0xfdefc8ff}
)

// draw does nothing unless the chart or the theme has changed.
func (b *backdrop) draw(c chart) {
	if c == b.chart && look.IsDark() == b.dark {
		return
	}
	b.chart, b.dark, b.content.Objects, b.seamLabels.Objects = c, look.IsDark(), nil, nil
	for pane := range c.panes {
		wood := canvas.NewRaster(func(width, height int) image.Image { return b.paint(pane, width, height) })
		wood.ScaleMode = canvas.ImageScaleFastest
		add(&b.content, wood, c.pane(pane))
		b.labelPane(pane)
	}
	b.labelJoins()
	b.content.Refresh()
	b.seamLabels.Refresh()
}

func add(to *fyne.Container, o fyne.CanvasObject, at image.Rectangle) {
	look.Place(o, float32(at.Min.X), float32(at.Min.Y), float32(at.Dx()), float32(at.Dy()))
	to.Objects = append(to.Objects, o)
}

func (b *backdrop) paint(pane, width, height int) image.Image {
	c, wood := &b.chart, b.chart.pane(pane)
	scale := float64(width) / float64(wood.Dx())
	img := boardview.PaintSlab(width, height, scale, b.dark)
	pixel := func(p image.Point) image.Point {
		p = p.Sub(wood.Min)
		return image.Pt(int(math.Round(float64(p.X)*scale)), int(math.Round(float64(p.Y)*scale)))
	}
	fill := func(r image.Rectangle, ink color.Color) {
		draw.Draw(img, image.Rectangle{Min: pixel(r.Min), Max: pixel(r.Max)}, image.NewUniform(ink), image.Point{}, draw.Over)
	}
	for sq := range c.surface.Size() {
		if side, ok := c.campOf(sq); ok {
			fill(c.square(sq), look.RGBA(campTints[side]))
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

// depthOf returns the depth of an edge's band. A seam lies between squares, so its
// band is inside them and has a negative depth.
func (c *chart) depthOf(e edge) image.Point {
	switch thin := -max(3, c.cell.Y/12); {
	case !e.seam:
		return c.band
	case e.direction.Right != 0:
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
	return image.Rect(left, square.Min.Y, left+c.marginMin.X, square.Max.Y)
}

func addLabel(to *fyne.Container, text string, style look.Style, at image.Rectangle) {
	t := &canvas.Text{}
	style.Align = fyne.TextAlignCenter
	style.Put(t, text, fyne.NewPos(float32(at.Min.X), float32(at.Min.Y)), fyne.NewSize(float32(at.Dx()), float32(at.Dy())))
	to.Objects = append(to.Objects, t)
}

func (b *backdrop) labelPane(pane int) {
	c, wood, first := &b.chart, b.chart.pane(pane), surface.Square(pane*b.chart.rows*surface.Files)
	style := look.Style{Size: float32(max(10, c.cell.Y*25/100)), Color: look.OnWood}
	for file := range surface.Square(surface.Files) {
		square := c.square(first + file)
		addLabel(&b.content, string(rune('a'+file)), style, image.Rect(square.Min.X, wood.Max.Y-c.marginMax.Y, square.Max.X, wood.Max.Y))
	}
	lowest := c.surface.PlaceOf(first).Rank
	for row := range c.rows {
		sq, onBar := first+surface.Square(row*surface.Files), style
		if c.surface.InCamp(board.Black, sq) {
			onBar.Color = look.OnStand
		}
		addLabel(&b.content, strconv.Itoa(lowest+row), onBar, c.rankLabel(sq))
	}
	title := words.Get("variant.ranks", lowest, lowest+c.rows-1)
	if sheet, _, named := strings.Cut(c.surface.Name(first), ":"); named {
		title = words.Get("variant.sheet", sheet)
	}
	style.Bold, style.Size = true, style.Size+1
	if c.panes > 1 {
		addLabel(&b.content, title, style, image.Rect(c.grid(pane).Min.X, wood.Min.Y, c.grid(pane).Max.X, wood.Min.Y+c.marginMin.Y))
	}
}

// labelJoins writes on each edge the name of the square beyond it. Only a seam
// leads to the other sheet, and small squares have no room to name that.
func (b *backdrop) labelJoins() {
	c, small := &b.chart, b.chart.cell.Y < 34
	style := look.Style{Size: float32(max(9, c.cell.Y*22/100)), Color: look.White}
	for _, e := range c.edges() {
		if e.to == surface.NoSquare {
			continue
		}
		name := c.surface.Name(e.to)
		if !e.seam || small {
			name = name[strings.Index(name, ":")+1:]
		}
		if !e.seam {
			addLabel(&b.content, name, style, c.strip(e, c.band))
			continue
		}
		at := c.seamLabelBox(e, int(style.Width(name))+4)
		add(&b.seamLabels, canvas.NewRectangle(c.ink(e)), at)
		addLabel(&b.seamLabels, name, style, at)
	}
}

// seamLabelBox returns the room for a label on the seam. On a vertical stretch
// it is at the end of the square that the horizontal stretch leaves free.
func (c *chart) seamLabelBox(e edge, width int) image.Rectangle {
	height := max(10, c.cell.Y/4)
	if e.direction.Right == 0 {
		at := c.strip(e, image.Pt(0, -height))
		at.Min.X += (c.cell.X - width) / 2
		at.Max.X = at.Min.X + width
		return at
	}
	at := c.strip(e, image.Pt(-width, 0))
	if c.offset(e.direction, surface.Up).X > 0 {
		at.Max.Y = at.Min.Y + height
	} else {
		at.Min.Y = at.Max.Y - height
	}
	return at
}
