package csa

import (
	"fmt"
	"strings"

	"tsugiban/board"
)

// diagram gathers the starting position from the P lines.
type diagram struct {
	setup board.Setup
	// line is the first P line, or 0.
	line int
	// ranks has a bit for each of P1 to P9 that was given.
	ranks     int
	holdsRest [2]bool
	hasTurn   bool
	// stated marks the squares on which a line has put a piece, or none.
	stated [board.NoSquare]bool
}

const allRanks = 1<<9 - 1

func sideOf(sign byte) (board.Color, bool) {
	if sign == '-' {
		return board.White, true
	}
	return board.Black, sign == '+'
}

func squareOf(text string) board.Square { return board.SquareAt(int(text[0])-'0', int(text[1])-'0') }

// read takes a P statement. Blanks in it do not count, since pasting loses them.
func (d *diagram) read(statement string) bool {
	if len(statement) > 1000 {
		return false
	}
	text := strings.Join(strings.Fields(statement), "")
	if len(text) < 2 {
		return false
	}
	if text[1] >= '1' && text[1] <= '9' {
		return d.readRank(int(text[1]-'0'), text[2:])
	}
	side, places := sideOf(text[1])
	if text[1] == 'I' {
		if !d.canBeEven() {
			return false
		}
		d.makeEven()
	} else if !places {
		return false
	}
	for text = text[2:]; len(text) >= 4; text = text[4:] {
		ok := d.readGroup(side, places, text[:4])
		if !ok {
			return false
		}
	}
	return text == ""
}

// canBeEven reports whether the even start agrees with the squares stated so far.
func (d *diagram) canBeEven() bool {
	even := board.Even.Position()
	for square, stated := range d.stated {
		if stated && d.setup.At(board.Square(square)) != even.At(board.Square(square)) {
			return false
		}
	}
	return true
}

// makeEven sets up the even board, and keeps the hands and the turn.
func (d *diagram) makeEven() {
	even := board.Even.Position()
	for square := range board.NoSquare {
		d.setup.Put(square, even.At(square))
	}
}

// setSquare puts a piece on a square, and reports whether earlier lines agree.
func (d *diagram) setSquare(square board.Square, piece board.Piece) bool {
	agrees := !d.stated[square] || d.setup.At(square) == piece
	d.stated[square] = true
	d.setup.Put(square, piece)
	return agrees
}

// readGroup places a piece such as "00KI", or else takes it off the even start.
func (d *diagram) readGroup(side board.Color, places bool, group string) bool {
	square, kind, hand := squareOf(group), KindNamed(group[2:]), d.setup.Hand(side)
	switch {
	case places && group == "00AL":
		d.holdsRest[side] = true
	case kind == board.NoKind:
		return false
	case places && group[:2] == "00" && kind <= board.Gold:
		d.setup.SetHand(side, hand.With(kind, hand.Count(kind)+1))
	case square == board.NoSquare:
		return false
	case places:
		d.stated[square] = d.setup.At(square) != board.NoPiece && d.stated[square] // An empty square may be filled.
		return d.setSquare(square, kind.Of(side))
	case d.setup.At(square).Kind() == kind:
		return d.setSquare(square, board.NoPiece)
	default:
		return false
	}
	return true
}

func (d *diagram) readRank(rank int, cells string) bool {
	d.ranks |= 1 << (rank - 1)
	for file := 9; file >= 1; file-- {
		piece := board.NoPiece
		if rest, empty := strings.CutPrefix(cells, "*"); empty {
			cells = rest
		} else {
			if len(cells) < 3 {
				return false
			}
			side, signed := sideOf(cells[0])
			piece, cells = KindNamed(cells[1:3]).Of(side), cells[3:]
			if !signed || piece.Kind() == board.NoKind {
				return false
			}
		}
		agrees := d.setSquare(board.SquareAt(file, rank), piece)
		if !agrees {
			return false
		}
	}
	return cells == ""
}

// position returns the start: the even one if there was no P line.
func (d *diagram) position() (board.Position, error) {
	if d.line == 0 {
		d.makeEven()
	}
	for c, holdsRest := range d.holdsRest {
		if holdsRest {
			d.setup.GiveRest(board.Color(c))
		}
	}
	return d.setup.LoosePosition()
}

func writePosition(out *strings.Builder, p *board.Position) {
	if *p == board.Even.Position() {
		out.WriteString("PI\n+\n")
		return
	}
	for rank := 1; rank <= 9; rank++ {
		fmt.Fprintf(out, "P%d", rank)
		for file := 9; file >= 1; file-- {
			if piece := p.At(board.SquareAt(file, rank)); piece != board.NoPiece {
				out.WriteString(sign(piece.Color()) + KindName(piece.Kind()))
			} else {
				out.WriteString(" * ")
			}
		}
		out.WriteByte('\n')
	}
	for c := range board.White + 1 {
		if p.Hand(c) == 0 {
			continue
		}
		out.WriteString("P" + sign(c))
		for _, k := range board.HandKinds() {
			out.WriteString(strings.Repeat("00"+KindName(k), p.Hand(c).Count(k)))
		}
		out.WriteByte('\n')
	}
	out.WriteString(sign(p.Turn()) + "\n")
}
