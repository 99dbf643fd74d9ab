package boardview

import (
	"image"
	"image/draw"

	"fyne.io/fyne/v2/canvas"

	"tsugiban/app/internal/ui/boardview/artwork"
	"tsugiban/app/internal/ui/look"
	"tsugiban/board"
)

// Thumbnail is a small picture of a board, without its hands.
type Thumbnail struct {
	*canvas.Raster
	setup board.Setup
}

// NewThumbnail returns the picture of an empty board.
func NewThumbnail() *Thumbnail {
	t := &Thumbnail{}
	t.Raster = canvas.NewRaster(t.paint)
	return t
}

// Set shows a position. If its pieces fit in a corner at the top right, only that is shown.
func (t *Thumbnail) Set(p *board.Position) {
	if setup := p.Setup(); setup != t.setup {
		t.setup = setup
		t.Refresh()
	}
}

// span returns how many files and ranks are shown.
func (t *Thumbnail) span() int {
	span := 5
	for sq := range board.NoSquare {
		if t.setup.At(sq) != board.NoPiece {
			span = max(span, sq.File(), sq.Rank())
		}
	}
	return span
}

func (t *Thumbnail) paint(width, height int) image.Image {
	const wood, darkWood = 0xe3b565ff, 0xc99d52ff
	picture, span := image.NewRGBA(image.Rect(0, 0, width, height)), t.span()
	cell := image.Pt(max(1, (width-1)/span), max(1, (height-1)/span))
	grid := image.Rectangle{Max: cell.Mul(span).Add(image.Pt(1, 1))}
	grid = grid.Add(picture.Rect.Max.Sub(grid.Max).Div(2))
	fill := func(r image.Rectangle, ink uint32) {
		draw.Draw(picture, r, image.NewUniform(look.RGBA(ink)), image.Point{}, draw.Src)
	}
	if look.IsDark() {
		fill(grid, darkWood)
	} else {
		fill(grid, wood)
	}
	for i := range span + 1 {
		x, y := grid.Max.X-1-i*cell.X, grid.Min.Y+i*cell.Y
		if i < span || span == 9 { // A side at which the board goes on stays open.
			fill(image.Rect(x, grid.Min.Y, x+1, grid.Max.Y), artwork.GridInk)
			fill(image.Rect(grid.Min.X, y, grid.Max.X, y+1), artwork.GridInk)
		}
	}
	for sq := range board.NoSquare {
		if piece := t.setup.At(sq); piece != board.NoPiece {
			corner := grid.Min.Add(image.Pt((span-sq.File())*cell.X+1, (sq.Rank()-1)*cell.Y+1))
			draw.Draw(picture, image.Rectangle{Max: cell}.Add(corner), pictureOf(FaceOf(piece, board.Black), cell.X, cell.Y), image.Point{}, draw.Over)
		}
	}
	return picture
}
