package boardview

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/board"
)

// boxKinds are the rows of the piece box. Each offers a kind to both sides.
var boxKinds = [...]board.Kind{board.King, board.Rook, board.Bishop, board.Gold, board.Silver, board.Knight, board.Lance, board.Pawn}

// boxShare is the width of the box, in heights of a square.
const boxShare = 2*cellAspect + 0.75

// setupGeometry places the box to the right of the board and its stands.
type setupGeometry struct {
	geometry
	box box
}

// SetupWidthFor returns the width at which a SetupView fills a height.
func SetupWidthFor(height float32) float32 {
	return truncate(height/heightShare*(widthShare+boxShare)) + 4*look.Gap
}

func newSetupGeometry(size fyne.Size, viewer board.Color) setupGeometry {
	const gaps = 4 * look.Gap
	unit := min(size.Height/heightShare, (size.Width-gaps)/(widthShare+boxShare))
	width := truncate(unit * boxShare)
	g := newGeometry(size.SubtractWidthHeight(width+2*look.Gap, 0), viewer)
	return setupGeometry{g, box{g.board.x + g.board.width + g.stand + 3*look.Gap, g.board.y, width, g.board.height}}
}

// boxSlot returns the place of a side's piece in a row of the box: the viewer's on the right.
func (g *setupGeometry) boxSlot(row int, c board.Color) box {
	pitch := truncate((g.box.height - g.cell.Height*0.75) / float32(len(boxKinds)))
	slot := box{g.box.x + g.standPadding(), g.box.y + truncate(g.cell.Height*0.7) + float32(row)*pitch, g.cell.Width, g.cell.Height}
	if c == g.viewer {
		slot.x = g.box.x + g.box.width - g.standPadding() - slot.width
	}
	return slot
}

// Spare returns how many of a piece the box holds. The sides share all but the kings.
func Spare(setup *board.Setup, piece board.Piece) int {
	if piece.Kind() != board.King {
		complete := *setup
		complete.GiveRest(board.Black)
		return complete.Hand(board.Black).Without(setup.Hand(board.Black)).Count(piece.Kind())
	}
	for s := range board.NoSquare {
		if setup.At(s) == piece {
			return 0
		}
	}
	return 1
}

// boxDrawing shows the pieces that are not in play, and how many there are.
type boxDrawing struct {
	parts      []fyne.CanvasObject
	tray, held canvas.Rectangle
	title      canvas.Text
	pieces     [len(boxKinds)][2]*sprite
	counts     [len(boxKinds)]canvas.Text
}

func newBoxDrawing() *boxDrawing {
	d := &boxDrawing{}
	d.parts = []fyne.CanvasObject{&d.tray, &d.held, &d.title}
	for row := range d.pieces {
		d.pieces[row] = [2]*sprite{newSprite(), newSprite()}
		d.parts = append(d.parts, d.pieces[row][0].raster, d.pieces[row][1].raster, &d.counts[row])
	}
	return d
}

func (d *boxDrawing) draw(g *setupGeometry, state *boardState) {
	rectStyle{fill: 0x3d4a42ff, radius: 6}.draw(&d.tray, g.box)
	style := look.Style{Size: truncate(max(12, g.cell.Height*0.23)), Color: look.OnStand, Bold: true, Align: fyne.TextAlignCenter}
	style.Put(&d.title, words.Get("editor.box"), g.box.corner(), fyne.NewSize(g.box.width, truncate(g.cell.Height*0.7)))
	held, heldAt := rectStyle{}, box{}
	for row, kind := range boxKinds {
		for c := range board.White + 1 {
			slot, sprite := g.boxSlot(row, c), d.pieces[row][c]
			if state.selection.Is(placedPiece{kind.Of(c), Box}) {
				held, heldAt = heldOnStand, slot.inset(-1)
			}
			sprite.show(FaceOf(kind.Of(c), g.viewer), slot)
			sprite.dim(Spare(&state.setup, kind.Of(c)) == 0)
		}
		count, line := "", g.boxSlot(row, board.Black)
		if n := Spare(&state.setup, kind.Of(board.Black)); n > 0 && kind != board.King {
			count = strconv.Itoa(n)
		}
		style.Put(&d.counts[row], count, fyne.NewPos(g.box.x, line.y), fyne.NewSize(g.box.width, line.height))
	}
	held.draw(&d.held, heldAt)
}
