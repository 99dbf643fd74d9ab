package surface

import (
	"hash/maphash"

	"tsugiban/board"
)

// Piece is a piece with its facing. The zero value is an empty square.
type Piece struct {
	board.Piece
	Facing Facing
}

// Position is an arrangement on a board, with the side to move. Positions are
// values: a copy is independent, and == compares everything.
type Position struct {
	surface *Surface
	squares [maxSquares]Piece
	hands   [2]board.Hand
	turn    board.Color
}

// Move is a move or a drop, with the facing in which the piece ends.
type Move struct {
	// From is NoSquare for a drop, and Dropped is set only then.
	From, To Square
	Dropped  board.Kind
	Facing   Facing
	Promote  bool
}

// IsDrop reports whether the piece comes from the hand.
func (m Move) IsDrop() bool { return m.From == NoSquare }

// Start returns the position in which a game begins.
func (s *Surface) Start() Position {
	p := Position{surface: s}
	for c := range board.White + 1 {
		put := func(kind board.Kind, file, ahead int) {
			if c == board.White {
				file = Files - 1 - file
			}
			at := s.camps[c]
			at.File, at.Rank = file, at.Rank+ahead*int(facingOf(c).forward())
			p.squares[s.SquareAt(at)] = Piece{kind.Of(c), facingOf(c)}
		}
		for file, letter := range []byte("LNSGKGSNL") {
			put(board.KindOfLetter(letter), file, 0)
			// Across a mirrored join the rooks would otherwise face each other.
			if s.mirrored && (file == 0 || file == Files-1) {
				put(board.Pawn, file, 1)
			} else {
				put(board.Pawn, file, 2)
			}
		}
		put(board.Bishop, 1, 1)
		put(board.Rook, 7, 1)
	}
	return p
}

// Surface returns the board.
func (p *Position) Surface() *Surface { return p.surface }

// At returns the piece on a square.
func (p *Position) At(sq Square) Piece {
	if sq >= NoSquare {
		return Piece{}
	}
	return p.squares[sq]
}

// Hand returns the pieces that c holds.
func (p *Position) Hand(c board.Color) board.Hand { return p.hands[c] }

// Turn returns the side to move.
func (p *Position) Turn() board.Color { return p.turn }

// King returns the square of c's king, or NoSquare.
func (p *Position) King(c board.Color) Square {
	for sq := range p.surface.Size() {
		if p.squares[sq].Piece == board.King.Of(c) {
			return sq
		}
	}
	return NoSquare
}

// Drop returns the mover's drop of a kind on a square.
func (p *Position) Drop(k board.Kind, to Square) Move {
	return Move{From: NoSquare, To: to, Dropped: k, Facing: facingOf(p.turn)}
}

// Moved returns the kind that m moves or drops, before any promotion.
func (p *Position) Moved(m Move) board.Kind {
	if m.IsDrop() {
		return m.Dropped
	}
	return p.At(m.From).Kind()
}

// InCheck reports whether the side to move is in check.
func (p *Position) InCheck() bool { return p.checkOn(p.turn) != nil }

// checkOn returns c's king and a piece that attacks it, or nil.
func (p *Position) checkOn(c board.Color) []Square {
	king, routes := p.King(c), p.surface.routeTable()
	misses := func(route []Stop) bool { return route[len(route)-1].Square != king }
	for from := range p.surface.Size() {
		if piece := p.squares[from]; piece.Piece != board.NoPiece && piece.Color() != c &&
			routes[from][piece.Facing][piece.Kind()].squares.has(king) && !p.eachRoute(from, misses) {
			return []Square{king, from}
		}
	}
	return nil
}

// after returns the position after a move that can be carried out.
func (p *Position) after(m Move) Position {
	next, kind := *p, p.Moved(m)
	addToHand := func(k board.Kind, more int) {
		next.hands[p.turn] = next.hands[p.turn].With(k, next.hands[p.turn].Count(k)+more)
	}
	if m.IsDrop() {
		addToHand(kind, -1)
	} else {
		addToHand(p.squares[m.To].Kind().Base(), 1)
		next.squares[m.From] = Piece{}
	}
	if m.Promote {
		kind = kind.Promoted()
	}
	next.squares[m.To], next.turn = Piece{kind.Of(p.turn), m.Facing}, p.turn.Other()
	return next
}

var keySeed = maphash.MakeSeed()

// Moment returns what the rules of repetition need to know of the position.
func (p *Position) Moment() board.Moment {
	return board.Moment{Key: maphash.Comparable(keySeed, *p), InCheck: p.InCheck()}
}
