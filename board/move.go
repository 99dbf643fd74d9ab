package board

import "strings"

// Move is a move on the board or a drop. It means nothing without a position.
type Move uint16

// NoMove is the zero Move; it is never legal.
const NoMove Move = 0

// Bits 0–6 hold the destination, 7–13 the origin (above NoSquare, the dropped
// kind) and bit 14 the promotion.
const (
	originShift       = 7
	promotionBit Move = 1 << 14
)

// NewMove returns the move of a piece on the board.
func NewMove(from, to Square, promote bool) Move {
	if promote {
		return packMove(from, to) | promotionBit
	}
	return packMove(from, to)
}

// NewDrop returns the drop of a piece from the hand.
func NewDrop(k Kind, to Square) Move { return packMove(NoSquare+Square(k), to) }

func packMove(from, to Square) Move { return Move(from)<<originShift | Move(to) }

// Source is From, but for a drop it adds the kind to NoSquare. It is below 128.
func (m Move) Source() Square { return Square(m >> originShift & 127) }

// From returns the origin, or NoSquare for a drop.
func (m Move) From() Square { return min(m.Source(), NoSquare) }

// To returns the destination.
func (m Move) To() Square { return Square(m & 127) }

// IsDrop reports whether the piece comes from the hand.
func (m Move) IsDrop() bool { return m.Source() >= NoSquare }

// Dropped returns the kind that a drop places, or NoKind for a board move.
func (m Move) Dropped() Kind { return Kind(max(m.Source(), NoSquare) - NoSquare) }

// Promotes reports whether the piece promotes.
func (m Move) Promotes() bool { return m&promotionBit != 0 }

func (m Move) wellFormed() bool {
	if m.To() >= NoSquare || m >= promotionBit<<1 {
		return false
	}
	if m.IsDrop() {
		return m.Dropped() >= Pawn && m.Dropped() <= Gold && !m.Promotes()
	}
	return m != NoMove
}

// String returns the move in USI: "7g7f", "8h2b+" or "P*5e".
func (m Move) String() string {
	switch {
	case !m.wellFormed():
		return "none"
	case m.IsDrop():
		return m.Dropped().Letter() + "*" + m.To().String()
	case m.Promotes():
		return m.From().String() + m.To().String() + "+"
	}
	return m.From().String() + m.To().String()
}

// FormatMoves returns the moves in USI, separated by spaces.
func FormatMoves(moves []Move) string {
	texts := make([]string, len(moves))
	for i, m := range moves {
		texts[i] = m.String()
	}
	return strings.Join(texts, " ")
}

// ParseMove reads a move in USI. Other text is refused as BadMove.
func ParseMove(text string) (Move, error) {
	m := NoMove
	switch {
	case len(text) == 4 && text[1] == '*':
		m = NewDrop(KindOfLetter(text[0]), parseSquare(text[2:]))
	case len(text) == 4, len(text) == 5 && text[4] == '+':
		m = NewMove(parseSquare(text), parseSquare(text[2:]), len(text) == 5)
	}
	if !m.wellFormed() {
		return NoMove, &RefusedError{Reason: BadMove}
	}
	return m, nil
}
