package board

import "strings"

// Kind is a kind of piece, promoted or not.
type Kind uint8

// The kinds. Those from Pawn to Gold can be held in hand.
const (
	NoKind Kind = iota
	Pawn
	Lance
	Knight
	Silver
	Bishop
	Rook
	Gold
	King
	PromotedPawn
	PromotedLance
	PromotedKnight
	PromotedSilver
	Horse
	Dragon
)

const (
	promotionStep = PromotedPawn - Pawn
	kindLetters   = " PLNSBRGK"
)

// CanPromote reports whether k has a promoted side that it is not yet showing.
func (k Kind) CanPromote() bool { return k >= Pawn && k <= Rook }

// IsPromoted reports whether k is a promoted kind.
func (k Kind) IsPromoted() bool { return k > King }

// Promoted returns the promoted side of k, or k if it cannot promote.
func (k Kind) Promoted() Kind {
	if k.CanPromote() {
		return k + promotionStep
	}
	return k
}

// Base returns the unpromoted side of k.
func (k Kind) Base() Kind {
	if k.IsPromoted() {
		return k - promotionStep
	}
	return k
}

// Letter returns the Western letter, after a "+" if k is promoted.
func (k Kind) Letter() string {
	letter := kindLetters[k.Base() : k.Base()+1]
	if k.IsPromoted() {
		return "+" + letter
	}
	return letter
}

// KindOfLetter returns the unpromoted kind with a Western letter, in either
// case, or NoKind.
func KindOfLetter(letter byte) Kind {
	if letter >= 'a' && letter <= 'z' {
		letter -= 'a' - 'A'
	}
	return Kind(max(0, strings.IndexByte(kindLetters, letter)))
}

// String returns the English name, such as "promoted silver".
func (k Kind) String() string {
	return [16]string{
		"piece", "pawn", "lance", "knight", "silver", "bishop", "rook", "gold", "king",
		"promoted pawn", "promoted lance", "promoted knight", "promoted silver", "horse", "dragon",
	}[k&15]
}

// Piece is a kind with its owner, or NoPiece.
type Piece uint8

// NoPiece is the content of an empty square.
const NoPiece Piece = 0

// Of returns the piece of kind k that c owns.
func (k Kind) Of(c Color) Piece { return Piece(k) | Piece(c)<<4 }

// Kind returns the piece's kind.
func (p Piece) Kind() Kind { return Kind(p & 15) }

// Color returns the piece's owner.
func (p Piece) Color() Color { return Color(p >> 4 & 1) }

// String returns the SFEN letter: upper case for Black, lower case for White.
func (p Piece) String() string {
	if p.Color() == White {
		return strings.ToLower(p.Kind().Letter())
	}
	return p.Kind().Letter()
}
