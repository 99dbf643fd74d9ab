package boardview

import (
	"fyne.io/fyne/v2"

	"tsugiban/app/internal/ui/look"
	"tsugiban/board"
)

type box struct{ x, y, width, height float32 }

func (b box) contains(at fyne.Position) bool {
	return at.X >= b.x && at.X < b.x+b.width && at.Y >= b.y && at.Y < b.y+b.height
}

func (b box) place(o fyne.CanvasObject) { look.Place(o, b.x, b.y, b.width, b.height) }
func (b box) corner() fyne.Position     { return fyne.NewPos(b.x, b.y) }
func (b box) size() fyne.Size           { return fyne.NewSize(b.width, b.height) }

func (b box) inset(by float32) box { return box{b.x + by, b.y + by, b.width - 2*by, b.height - 2*by} }

// centred returns a box of the given size with the same centre.
func (b box) centred(width, height float32) box {
	return box{b.x + (b.width-width)/2, b.y + (b.height-height)/2, width, height}
}

// The proportions of the board, in heights of a square.
const (
	cellAspect  = 0.915
	marginShare = 0.33
	standShare  = 1.36
	heightShare = 9 + 2*marginShare
	widthShare  = 9*cellAspect + 2*marginShare + 2*standShare
)

// geometry places the board and the stands in a size, seen from one side.
type geometry struct {
	viewer        board.Color
	cell          fyne.Size
	margin, stand float32
	board         box
}

// truncate drops the fraction, so that edges fall on pixels.
func truncate(x float32) float32 { return float32(int(x)) }

// WidthFor returns the width at which a view fills a height.
func WidthFor(height float32) float32 { return truncate(height/heightShare*widthShare) + 2*look.Gap }

func newGeometry(size fyne.Size, viewer board.Color) geometry {
	unit := max(8, min(size.Height/heightShare, (size.Width-2*look.Gap+1)/widthShare))
	g := geometry{viewer: viewer, cell: fyne.NewSize(truncate(truncate(unit)*cellAspect+0.5), truncate(unit))}
	g.margin = truncate((unit*heightShare - 9*g.cell.Height) / 2)
	g.board = box{width: size.Width, height: size.Height}.centred(9*g.cell.Width+2*g.margin, 9*g.cell.Height+2*g.margin)
	g.board.x, g.board.y = truncate(g.board.x), truncate(g.board.y)
	g.stand = truncate(min(unit*standShare*1.05, g.board.x-look.Gap))
	return g
}

// cellAt returns the square in a column and a row of the screen, from 0.
func (g *geometry) cellAt(column, row int) box {
	return box{
		g.board.x + g.margin + float32(column)*g.cell.Width, g.board.y + g.margin + float32(row)*g.cell.Height,
		g.cell.Width, g.cell.Height,
	}
}

func (g *geometry) columnAndRow(s board.Square) (column, row int) {
	if g.viewer == board.White {
		return s.File() - 1, 9 - s.Rank()
	}
	return 9 - s.File(), s.Rank() - 1
}

func (g *geometry) square(s board.Square) box { return g.cellAt(g.columnAndRow(s)) }

func (g *geometry) squareAt(at fyne.Position) board.Square {
	for s := range board.NoSquare {
		if g.square(s).contains(at) {
			return s
		}
	}
	return board.NoSquare
}

// heldKinds lists the kinds that a hand holds, strongest first.
func heldKinds(hand board.Hand) (kinds []board.Kind) {
	for _, k := range board.HandKinds() {
		if hand.Count(k) > 0 {
			kinds = append(kinds, k)
		}
	}
	return kinds
}

// standOf returns a side's stand, which grows with the kinds on it.
func (g *geometry) standOf(c board.Color, kinds int) box {
	height := float32(max(kinds, 4))*g.cell.Height + 2*g.standPadding()
	if c == g.viewer {
		return box{g.board.x + g.board.width + look.Gap, g.board.y + g.board.height - height, g.stand, height}
	}
	return box{g.board.x - look.Gap - g.stand, g.board.y, g.stand, height}
}

func (g *geometry) standPadding() float32 { return truncate(g.cell.Height / 8) }

// slot returns the place of the i-th kind on a stand.
func (g *geometry) slot(stand box, i int) box {
	x := stand.x + truncate((stand.width-g.cell.Width)*0.3)
	return box{x, stand.y + g.standPadding() + float32(i)*g.cell.Height, g.cell.Width, g.cell.Height}
}

// choice is one face that the promotion chooser offers, with its label.
type choice struct{ area, face, label box }

// choices places the promoted face on the destination, and the plain one next
// to it. Both they and their labels lie towards the middle of the board.
func (g *geometry) choices(to board.Square) []choice {
	column, row := g.columnAndRow(to)
	return choicesFrom(g.cellAt(column, row), 2, truncate(2.1*g.cell.Width), row > 4, column > 4)
}

// choicesFrom places choices in a column, which begins on a square.
func choicesFrom(face box, count int, labelWidth float32, upwards, leftwards bool) []choice {
	choices := make([]choice, count)
	for i := range choices {
		label := box{face.x + face.width, face.y, labelWidth, face.height}
		if leftwards {
			label.x = face.x - label.width
		}
		choices[i] = choice{box{min(face.x, label.x), face.y, face.width + label.width, face.height}, face, label}
		if upwards {
			face.y -= face.height
		} else {
			face.y += face.height
		}
	}
	return choices
}
