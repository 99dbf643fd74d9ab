package book

import (
	"slices"

	"tsugiban/board"
)

// packed is a position in 256 bits, the lowest first, with the place of the next bit.
type packed struct {
	bytes [32]byte
	at    int
}

// code is a value in so many bits.
type code struct{ value, bits int }

// boardCodes and boxCodes are those of a piece on the board and out of play, in the order of binaryKinds.
var (
	boardCodes = [...]code{{0, 1}, {1, 2}, {3, 4}, {11, 4}, {7, 4}, {31, 6}, {63, 6}, {15, 5}}
	boxCodes   = [...]code{1: {2, 2}, {9, 4}, {13, 4}, {11, 4}, {47, 6}, {63, 6}, {27, 5}}
	// packingOrder is that of the hands and the box, as places in binaryKinds.
	packingOrder = []int{1, 2, 3, 4, 7, 5, 6}
)

const packedBits = 256

func (p *packed) put(c code) {
	for i := range c.bits {
		if p.at < packedBits {
			p.bytes[p.at/8] |= byte(c.value>>i&1) << (p.at % 8)
		}
		p.at++
	}
}

// putPiece follows a kind's code with whether it is promoted, which a gold never is.
func (p *packed) putPiece(c code, kind board.Kind) {
	p.put(c)
	switch {
	case kind.IsPromoted():
		p.put(code{1, 1})
	case kind != board.Gold:
		p.put(code{0, 1})
	}
}

func numberOf(s board.Square) int { return (s.File()-1)*9 + s.Rank() - 1 }

func binaryKindOf(kind board.Kind) int { return slices.Index(binaryKinds[:], kind.Base()) }

// pack reports false for a position that the format cannot hold.
func pack(position *board.Position) (key [32]byte, fits bool) {
	var p packed
	p.put(code{int(position.Turn()), 1})
	p.put(code{numberOf(position.King(board.Black)), 7})
	p.put(code{numberOf(position.King(board.White)), 7})
	for number := range 81 {
		switch piece := position.At(squareOf(number)); {
		case piece == board.NoPiece:
			p.put(boardCodes[0])
		case piece.Kind() != board.King:
			p.putPiece(boardCodes[binaryKindOf(piece.Kind())], piece.Kind())
			p.put(code{int(piece.Color()), 1})
		}
	}
	for c := range board.White + 1 {
		for _, k := range packingOrder {
			for range position.Hand(c).Count(binaryKinds[k]) {
				p.putPiece(code{boardCodes[k].value >> 1, boardCodes[k].bits - 1}, binaryKinds[k])
				p.put(code{int(c), 1})
			}
		}
	}
	rest := position.Setup()
	rest.GiveRest(board.White)
	for _, k := range packingOrder {
		for range rest.Hand(board.White).Without(position.Hand(board.White)).Count(binaryKinds[k]) {
			p.putPiece(boxCodes[k], binaryKinds[k])
		}
	}
	return p.bytes, p.at == packedBits && position.HasBothKings()
}

// take reads zeros past the end.
func (p *packed) take(bits int) (value int) {
	for i := range bits {
		if p.at < packedBits {
			value |= int(p.bytes[p.at/8]>>(p.at%8)&1) << i
		}
		p.at++
	}
	return value
}

// takePiece reads a square's content or, with the codes' lowest bit dropped, a piece off the board.
func (p *packed) takePiece(dropped int) (piece board.Piece, isPromoted bool) {
	read := code{dropped, dropped}
	for !slices.Contains(boardCodes[:], read) {
		read = code{read.value | p.take(1)<<read.bits, read.bits + 1}
	}
	kind := binaryKinds[slices.Index(boardCodes[:], read)]
	if kind == board.NoKind {
		return board.NoPiece, false
	}
	isPromoted = kind != board.Gold && p.take(1) == 1
	return kind.Of(board.Color(p.take(1))), isPromoted
}

func unpack(key [32]byte, ply int) (board.Position, error) {
	var setup board.Setup
	p := packed{bytes: key}
	setup.SetMoveNumber(max(1, ply))
	setup.SetTurn(board.Color(p.take(1)))
	for c := range board.White + 1 {
		if king := squareOf(p.take(7)); king != board.NoSquare {
			setup.Put(king, board.King.Of(c))
		}
	}
	for number := range 81 {
		if setup.At(squareOf(number)) != board.NoPiece {
			continue
		}
		piece, isPromoted := p.takePiece(0)
		if isPromoted {
			piece = piece.Kind().Promoted().Of(piece.Color())
		}
		setup.Put(squareOf(number), piece)
	}
	for p.at < packedBits {
		// A piece out of play reads as a promoted one in hand.
		piece, isOutOfPlay := p.takePiece(1)
		if hand := setup.Hand(piece.Color()); !isOutOfPlay && hand.Count(piece.Kind()) <= 18 {
			setup.SetHand(piece.Color(), hand.With(piece.Kind(), hand.Count(piece.Kind())+1))
		}
	}
	return setup.LoosePosition()
}
