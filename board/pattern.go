package board

import (
	"fmt"
	"strings"
)

// Pattern is some pieces on their squares, whatever stands elsewhere.
type Pattern []Placement

// Placement is a piece on a square.
type Placement struct {
	Piece  Piece
	Square Square
}

// ParsePattern reads pieces in SFEN's letters, each with its square: "K2h S3h +r8b".
func ParsePattern(text string) (pattern Pattern, err error) {
	for _, word := range strings.Fields(text) {
		name, promoted := strings.CutPrefix(word, "+")
		kind, square, side := NoKind, NoSquare, Black
		if len(name) == 3 {
			kind, square = KindOfLetter(name[0]&^0x20), SquareAt(int(name[1]-'0'), int(name[2]-'a')+1)
			side = Color(name[0] >> 5 & 1)
		}
		if kind == NoKind || square == NoSquare || promoted && !kind.CanPromote() {
			return nil, fmt.Errorf("%.20q is not a piece with its square, such as K2h or +r8b", word)
		}
		if promoted {
			kind = kind.Promoted()
		}
		pattern = append(pattern, Placement{kind.Of(side), square})
	}
	return pattern, nil
}

// Pattern returns all the pieces on the board.
func (s *Setup) Pattern() (pattern Pattern) {
	for sq := range NoSquare {
		if piece := s.At(sq); piece != NoPiece {
			pattern = append(pattern, Placement{piece, sq})
		}
	}
	return pattern
}

// Matches reports whether a position has all the pattern's pieces.
func (pattern Pattern) Matches(p *Position) bool {
	for _, placed := range pattern {
		if p.At(placed.Square) != placed.Piece {
			return false
		}
	}
	return true
}

// Turned returns the pattern as the other side would have it.
func (pattern Pattern) Turned() Pattern {
	turned := make(Pattern, len(pattern))
	for i, placed := range pattern {
		turned[i] = Placement{placed.Piece.turned(), placed.Square.Turned()}
	}
	return turned
}

func (p Piece) turned() Piece { return p.Kind().Of(p.Color().Other()) }

// Turned returns the square as it is seen from the other side.
func (s Square) Turned() Square { return SquareAt(10-s.File(), 10-s.Rank()) }

// Turned returns the move as the other side would play it.
func (m Move) Turned() Move {
	if m.IsDrop() {
		return NewDrop(m.Dropped(), m.To().Turned())
	}
	return NewMove(m.From().Turned(), m.To().Turned(), m.Promotes())
}

// Turned returns the position with the board turned round and the sides swapped.
func (p *Position) Turned() Position {
	turned := new(p.Setup()).Turned()
	position, _ := turned.LoosePosition() // It is as valid as p.
	return position
}
