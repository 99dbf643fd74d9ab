package surfaceview

import (
	"image"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/ui/look"
	"tsugiban/board/surface"
)

// tallestPane is the most ranks in one pane; a longer sheet is cut in half.
const tallestPane = 11

// chart places a surface's squares in panes that stand side by side: its sheets,
// or the halves of a long one. Around each pane runs a band that shows its joins.
type chart struct {
	surface *surface.Surface
	// rows is the number of ranks in each pane.
	panes, rows int
	cell        image.Point
	// band is the width of the bands at the sides and the height of the others.
	band image.Point
	// marginMin and marginMax are the margins outside the bands: left and above, right and below.
	marginMin, marginMax image.Point
	stand                int
	// board holds all the panes.
	board image.Rectangle
	// flipped is set if it is seen from White's side.
	flipped bool
}

const paneGap = 6

// chartWith returns the chart whose squares have a height, at the origin.
func chartWith(s *surface.Surface, height int) chart {
	share := func(hundredths, least int) int { return max(least, (height*hundredths+50)/100) }
	c := chart{surface: s, panes: s.Sheets(), rows: s.Ranks(), cell: image.Pt(share(92, 1), height), stand: share(130, 52)}
	if c.rows > tallestPane {
		c.panes, c.rows = 2*c.panes, c.rows/2
	}
	c.band = image.Pt(share(52, 20), share(34, 13))
	c.marginMin, c.marginMax = image.Pt(share(44, 17), share(14, 4)), image.Pt(share(14, 4), share(38, 15))
	if c.panes > 1 {
		c.marginMin.Y = share(52, 20)
	}
	size := c.paneSize()
	c.board.Max = image.Pt(c.panes*(size.X+paneGap)-paneGap, size.Y)
	return c
}

func (c *chart) paneSize() image.Point {
	return image.Pt(surface.Files*c.cell.X, c.rows*c.cell.Y).Add(c.band.Mul(2)).Add(c.marginMin).Add(c.marginMax)
}

func (c *chart) widthWithStands() float32 { return float32(c.board.Dx()+2*c.stand) + 2*look.Gap }

// newChart returns the largest chart that fits, in the middle of a size.
func newChart(s *surface.Surface, size fyne.Size) chart {
	const smallest = 12
	c := chartWith(s, max(smallest, int(size.Height)/9))
	for c.cell.Y > smallest && (c.widthWithStands() > size.Width || float32(c.board.Dy()) > size.Height) {
		c = chartWith(s, c.cell.Y-1)
	}
	c.board = c.board.Add(image.Pt(int(size.Width), int(size.Height)).Sub(c.board.Max).Div(2))
	return c
}

// pane returns the whole of a pane, with its bands and margins.
func (c *chart) pane(i int) image.Rectangle {
	size := c.paneSize()
	if c.flipped {
		i = c.panes - 1 - i
	}
	return image.Rectangle{Max: size}.Add(c.board.Min).Add(image.Pt(i*(size.X+paneGap), 0))
}

// grid returns the squares of a pane.
func (c *chart) grid(pane int) image.Rectangle {
	wood := c.pane(pane)
	return image.Rectangle{Min: wood.Min.Add(c.marginMin).Add(c.band), Max: wood.Max.Sub(c.marginMax).Sub(c.band)}
}

func (c *chart) paneOf(sq surface.Square) int { return int(sq) / surface.Files / c.rows }

func (c *chart) square(sq surface.Square) image.Rectangle {
	column, row := int(sq)%surface.Files, c.rows-1-int(sq)/surface.Files%c.rows
	if c.flipped {
		column, row = surface.Files-1-column, c.rows-1-row
	}
	return image.Rectangle{Max: c.cell}.Add(c.grid(c.paneOf(sq)).Min).Add(image.Pt(column*c.cell.X, row*c.cell.Y))
}

func (c *chart) centre(sq surface.Square) image.Point { return c.square(sq).Min.Add(c.cell.Div(2)) }

func (c *chart) squareAt(at fyne.Position) surface.Square {
	for sq := range c.surface.Size() {
		if image.Pt(int(at.X), int(at.Y)).In(c.square(sq)) {
			return sq
		}
	}
	return surface.NoSquare
}

// offset returns the distance on the screen of one step, if it crosses no join.
func (c *chart) offset(d surface.Direction, facing surface.Facing) image.Point {
	if facing == surface.Up {
		d.Forward = -d.Forward
	}
	if c.flipped {
		d.Right, d.Forward = -d.Right, -d.Forward
	}
	return image.Pt(int(d.Right)*c.cell.X, int(d.Forward)*c.cell.Y)
}
