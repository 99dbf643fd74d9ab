// Package diagram draws a position for print and for the web, as PNG or SVG.
package diagram

import (
	"image/color"
	"strconv"

	"tsugiban/app/internal/ui/boardview/artwork"
	"tsugiban/app/internal/ui/look"
	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/kifio/record"
)

// Style is how diagrams are drawn.
type Style struct {
	// Book is black and white, with Mincho characters for pieces.
	Book bool
	// Viewer is the side at the bottom.
	Viewer board.Color
}

// Diagram is a position with its hands, players, shapes and caption.
type Diagram struct {
	Style
	Position board.Position
	LastMove board.Move
	Shapes   []record.Shape
	// Sides label the hands. Players may be empty.
	Sides, Players [2]string
	// HoldsRest marks the hands that are written as 残り全部.
	HoldsRest [2]bool
	Caption   string
}

// WithoutNames returns the diagram with no players, and with their sides in place of their names in the caption.
func (d *Diagram) WithoutNames() Diagram {
	hide := record.NameHider([2][]string{{d.Players[board.Black]}, {d.Players[board.White]}}, d.Sides)
	hidden := *d
	hidden.Caption, hidden.Players = hide(d.Caption), [2]string{}
	return hidden
}

// At returns the diagram of a node, without a caption; p is the position there.
func At(r *record.Record, n *record.Node, p *board.Position, style Style) *Diagram {
	d := &Diagram{Style: style, Position: *p, LastMove: n.Move(), Shapes: n.Annotation().Shapes}
	if n.Ending() != record.NoEnding {
		d.LastMove = n.Parent().Move()
	}
	for c := range board.White + 1 {
		d.Sides[c], d.Players[c] = record.SideName(c, r.IsHandicap()), r.Player(c)
		rest := p.Setup()
		rest.GiveRest(c)
		d.HoldsRest[c] = p.King(c.Other()) == board.NoSquare && p.King(c) != board.NoSquare && (r.HandUnstated(c) || rest.Hand(c) == p.Hand(c))
	}
	return d
}

// The layout, in units of the SVG file.
const (
	cellWidth, cellHeight = 46, 50
	gridWidth, gridHeight = 9 * cellWidth, 9 * cellHeight
	margin, handWidth     = 20, 63
	width                 = gridWidth + 2*margin + 2*handWidth
	lineHeight, textSize  = 24, 16
)

var (
	black, white  = look.RGBA(0x000000ff), look.RGBA(0xffffffff)
	wood, woodInk = look.RGBA(0xe6b868ff), look.RGBA(artwork.GridInk)
	brushes       = map[record.Brush]color.NRGBA{
		record.Green: look.RGBA(0x15781bb8), record.Red: look.RGBA(0xc81e14b8),
		record.Blue: look.RGBA(0x1f5fc4b8), record.Yellow: look.RGBA(0xe07000c8),
	}
)

// drawing is the state of laying out a diagram as a picture.
type drawing struct {
	*Diagram
	picture
	// corner is the grid's top left.
	corner point
	// held is where each piece in hand has been drawn.
	held map[board.Piece]point
}

func (d *Diagram) draw() *picture {
	w := &drawing{Diagram: d, picture: picture{width: width, height: 10}, held: map[board.Piece]point{}}
	w.addPlayer(d.Viewer.Other())
	w.corner = point{handWidth + margin, w.height + margin}
	w.drawGrid()
	for s := range board.NoSquare {
		if piece := d.Position.At(s); piece != board.NoPiece {
			w.drawPiece(piece, w.centre(s), 1, d.LastMove != board.NoMove && d.LastMove.To() == s)
		}
	}
	w.drawHand(board.Black)
	w.drawHand(board.White)
	w.drawShapes()
	w.height += gridHeight + 2*margin + 6
	w.addPlayer(d.Viewer)
	w.addLines(d.Caption)
	w.height += 8
	w.elements = append([]element{{colour: white, contours: [][]point{rectangle(point{}, width, w.height)}}}, w.elements...)
	return &w.picture
}

func (w *drawing) addPlayer(c board.Color) {
	if w.Players[c] != "" {
		w.addLines(artwork.SideMark(c) + " " + w.Players[c])
	}
}

// addLines adds centred lines at the bottom.
func (w *drawing) addLines(text string) {
	const mostLines = 40
	for i, line := range plainFace.wrap(text, (width-3*margin)/float32(textSize)) {
		if i == mostLines {
			line = "…"
		}
		if i <= mostLines {
			w.label(line, point{width / 2, w.height + lineHeight/2}, textSize, black)
			w.height += lineHeight
		}
	}
}

func (w *drawing) label(text string, at point, size float32, colour color.NRGBA) {
	if text != "" {
		w.elements = append(w.elements, element{text: text, font: plainFace, at: at, size: size, colour: colour})
	}
}

func (w *drawing) centre(s board.Square) point {
	if w.Viewer == board.White {
		s = board.NoSquare - 1 - s
	}
	return w.corner.plus((9.5-float32(s.File()))*cellWidth, (float32(s.Rank())-0.5)*cellHeight)
}

func (w *drawing) drawGrid() {
	ink, font := black, minchoFace
	if !w.Book {
		ink, font = woodInk, plainFace
		w.fill(wood, rectangle(w.corner.plus(-margin, -margin), gridWidth+2*margin, gridHeight+2*margin))
		if w.LastMove != board.NoMove {
			w.fill(look.RGBA(artwork.LastMoveTint), rectangle(w.centre(w.LastMove.To()).plus(-cellWidth/2, -cellHeight/2), cellWidth, cellHeight))
		}
	}
	var lines [][]point
	for i := float32(0); i <= 9; i++ {
		half := float32(0.5)
		if i == 0 || i == 9 {
			half = 1
		}
		lines = append(lines, rectangle(w.corner.plus(i*cellWidth-half, -1), 2*half, gridHeight+2),
			rectangle(w.corner.plus(0, i*cellHeight-half), gridWidth, 2*half))
	}
	w.fill(ink, lines...)
	for _, star := range []point{{3, 3}, {3, 6}, {6, 3}, {6, 6}} {
		w.fill(ink, circle(w.corner.plus(star.x*cellWidth, star.y*cellHeight), 2.5))
	}
	for n := 1; n <= 9; n++ {
		at := w.centre(board.SquareAt(n, n))
		w.glyph(font, strconv.Itoa(n), point{at.x, w.corner.y - margin/2}, 12, ink, false)
		w.glyph(font, notation.Numeral(n), point{w.corner.x + gridWidth + margin/2, at.y}, 12, ink, false)
	}
}

func (w *drawing) glyph(font *typeface, text string, at point, size float32, colour color.NRGBA, upsideDown bool) {
	w.elements = append(w.elements, element{text: text, font: font, at: at, size: size, colour: colour, upsideDown: upsideDown, glyph: true})
}

// drawPiece draws a piece; a book sets the one that has just moved in bold Gothic. Both kings are 玉.
func (w *drawing) drawPiece(piece board.Piece, at point, scale float32, moved bool) {
	character, turned := string(notation.KindGlyph(piece.Kind())), piece.Color() != w.Viewer
	if w.Book {
		font := minchoFace
		if moved {
			font = boldFace
		}
		w.glyph(font, character, at, 35*scale, black, turned)
		return
	}
	unit := 43 * scale
	if turned {
		unit = -unit
	}
	outline := func(at point, unit float32) (corners []point) {
		for _, corner := range artwork.PieceOutline {
			corners = append(corners, at.plus(corner.X*unit, corner.Y*unit))
		}
		return corners
	}
	w.fill(look.RGBA(artwork.PieceEdge), outline(at.plus(0.2, 0.4), unit))
	w.fill(look.RGBA(0xfbe9bcff), outline(at.plus(0, -0.4), 0.95*unit))
	ink := look.RGBA(artwork.PieceInk)
	if piece.Kind().IsPromoted() {
		ink = look.RGBA(artwork.PromotedInk)
	}
	w.glyph(brushFace, character, at.plus(0, 0.04*unit), 28*scale, ink, turned)
}

func (w *drawing) drawShapes() {
	for _, s := range w.Shapes {
		colour, to := brushes[s.Brush], w.centre(s.To)
		if w.Book {
			colour = look.RGBA(0x00000070)
		}
		if s.From == s.To {
			w.fill(colour, circle(to, cellWidth/2-1), circle(to, 4-cellWidth/2))
		} else if s.From != board.NoSquare {
			w.fill(colour, arrow(w.centre(s.From), to, 8))
		} else if from, shown := w.held[s.Held]; shown {
			w.fill(colour, arrow(from, to, 8))
		}
	}
}
