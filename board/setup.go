package board

import (
	"fmt"
	"slices"
)

// Setup is an editable arrangement of pieces, which may be nonsense. The zero
// value is an empty board with Black to make move 1.
type Setup struct {
	squares [squareCount]Piece
	hands   [2]Hand
	turn    Color
	played  int
}

// At returns the piece on sq, or NoPiece.
func (s *Setup) At(sq Square) Piece { return s.squares[sq] }

// Put places a piece on sq; NoPiece empties it.
func (s *Setup) Put(sq Square, piece Piece) { s.squares[sq] = piece }

// Hand returns the pieces that c holds.
func (s *Setup) Hand(c Color) Hand { return s.hands[c] }

// SetHand replaces the pieces that c holds.
func (s *Setup) SetHand(c Color, h Hand) { s.hands[c] = h }

// Turn returns the side to move.
func (s *Setup) Turn() Color { return s.turn }

// SetTurn gives c the move.
func (s *Setup) SetTurn(c Color) { s.turn = c }

// SetMoveNumber sets the number of the next move, at least 1.
func (s *Setup) SetMoveNumber(n int) { s.played = max(n, 1) - 1 }

// GiveRest adds to c's hand every piece of the set, kings aside, that is
// neither on the board nor in a hand (残り全部).
func (s *Setup) GiveRest(c Color) {
	used := s.countPieces()
	for _, k := range HandKinds() {
		s.hands[c] = s.hands[c].With(k, s.hands[c].Count(k)+max(0, fullSet.Count(k)-used[k]))
	}
}

// IsFullSet reports whether no piece, kings aside, is left over.
func (s *Setup) IsFullSet() bool {
	full := *s
	full.GiveRest(Black)
	return full == *s
}

// Defender returns the side that has a king, if the other has none, as in a mating problem.
func (s *Setup) Defender() (c Color, isProblem bool) {
	black, white := slices.Contains(s.squares[:], King.Of(Black)), slices.Contains(s.squares[:], King.Of(White))
	if white {
		c = White
	}
	return c, black != white
}

// Turned returns the setup with the board turned round and the sides exchanged.
func (s *Setup) Turned() Setup {
	turned := *s
	for square, piece := range &s.squares {
		if piece != NoPiece {
			piece = piece.Kind().Of(piece.Color().Other())
		}
		turned.Put(Square(square).Turned(), piece)
	}
	turned.hands[Black], turned.hands[White] = s.hands[White], s.hands[Black]
	turned.SetTurn(s.Turn().Other())
	return turned
}

// countPieces counts the pieces of each unpromoted kind, on the board and in hand.
func (s *Setup) countPieces() (used [King + 1]int) {
	for _, piece := range &s.squares {
		used[piece.Kind().Base()]++
	}
	for _, k := range HandKinds() {
		used[k] += s.hands[Black].Count(k) + s.hands[White].Count(k)
	}
	return used
}

// Position validates the setup. An impossible one gives a *SetupError.
func (s *Setup) Position() (Position, error) {
	p, err := s.LoosePosition()
	if err != nil {
		return Position{}, err
	}
	for sq := range NoSquare {
		piece := s.squares[sq]
		if piece != NoPiece && !canMoveFrom[piece].has(sq) {
			return Position{}, &SetupError{Flaw: StuckPiece, Kind: piece.Kind(), Square: sq}
		}
		if piece.Kind() == Pawn && p.pieces(piece.Color(), Pawn).and(squareMask[sq].wholeFiles()).moreThanOne() {
			return Position{}, &SetupError{Flaw: DoubledPawns, Kind: Pawn, Square: sq}
		}
	}
	return p, nil
}

// LoosePosition is Position, but allows DoubledPawns and StuckPiece: composed
// problems have them, and play can go on regardless.
func (s *Setup) LoosePosition() (Position, error) {
	used := s.countPieces()
	for _, k := range HandKinds() {
		if used[k] > fullSet.Count(k) {
			return Position{}, &SetupError{Flaw: TooManyPieces, Kind: k, Square: NoSquare}
		}
	}
	p := Position{
		squares: s.squares, hands: s.hands, turn: s.turn, number: s.played + 1,
		kings: [2]Square{NoSquare, NoSquare}, boardKey: uint64(s.turn) * whiteToMoveKey,
	}
	for sq := range NoSquare {
		piece := s.squares[sq]
		if piece == NoPiece {
			continue
		}
		if piece.Kind() == King {
			if p.kings[piece.Color()] != NoSquare {
				return Position{}, &SetupError{Flaw: TwoKings, Kind: King, Square: sq}
			}
			p.kings[piece.Color()] = sq
		}
		p.toggle(piece, sq)
		p.boardKey ^= pieceKeys[piece][sq]
	}
	if waiting := p.turn.Other(); p.checksAgainst(waiting).any() {
		return Position{}, &SetupError{Flaw: KingExposed, Kind: King, Square: p.kings[waiting]}
	}
	p.checkers = p.checksAgainst(p.turn)
	return p, nil
}

// Flaw says why a setup is impossible. The values are stable.
type Flaw string

// The flaws of a setup.
const (
	TooManyPieces Flaw = "too_many_pieces"
	TwoKings      Flaw = "two_kings"
	KingExposed   Flaw = "king_exposed"
	StuckPiece    Flaw = "stuck_piece"
	DoubledPawns  Flaw = "doubled_pawns"
)

// SetupError describes an impossible setup. Square may be NoSquare.
type SetupError struct {
	Flaw   Flaw
	Kind   Kind
	Square Square
}

// Error explains the flaw in English.
func (e *SetupError) Error() string {
	var cause string
	switch e.Flaw {
	case TooManyPieces:
		cause = fmt.Sprintf("a set has only %d %vs", fullSet.Count(e.Kind), e.Kind)
	case TwoKings:
		cause = fmt.Sprintf("one side has a second king on %v", e.Square)
	case KingExposed:
		cause = fmt.Sprintf("the king on %v is in check, but it is the other side's turn", e.Square)
	case StuckPiece:
		cause = fmt.Sprintf("the %v on %v could never move", e.Kind, e.Square)
	case DoubledPawns:
		cause = fmt.Sprintf("one side has two unpromoted pawns on file %d", e.Square.File())
	}
	return "impossible position: " + cause
}
