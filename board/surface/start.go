package surface

import (
	"errors"
	"fmt"
	"strings"

	"tsugiban/board"
)

// startJSON is a position as a replay holds it.
type startJSON struct {
	// Turn is "b" or "w".
	Turn string `json:"turn"`
	// Pieces are such as "+P e10 up" and "k II:e9 down"; White's are in lower case.
	Pieces []string `json:"pieces"`
	// Hands has a letter for each piece in either hand.
	Hands string `json:"hands"`
}

const sideLetters = "bw"

func (p *Position) toJSON() startJSON {
	t := startJSON{Turn: sideLetters[p.turn : p.turn+1]}
	for sq := range p.surface.Size() {
		if piece := p.squares[sq]; piece.Piece != board.NoPiece {
			t.Pieces = append(t.Pieces, fmt.Sprint(piece.Piece, " ", p.surface.Name(sq), " ", piece.Facing))
		}
	}
	for c, hand := range p.hands {
		for _, k := range board.HandKinds() {
			t.Hands += strings.Repeat(k.Of(board.Color(c)).String(), hand.Count(k))
		}
	}
	return t
}

func pieceNamed(name string) board.Piece {
	for c := range board.White + 1 {
		for k := board.Pawn; k <= board.Dragon; k++ {
			if k.Of(c).String() == name {
				return k.Of(c)
			}
		}
	}
	return board.NoPiece
}

func (t startJSON) position(s *Surface) (Position, error) {
	p := Position{surface: s}
	if t.Turn == "w" {
		p.turn = board.White
	} else if t.Turn != "b" {
		return p, fmt.Errorf("the turn is %.20q", t.Turn)
	}
	var counts [board.King + 1]int
	for _, text := range t.Pieces {
		name, rest, _ := strings.Cut(text, " ")
		square, facing, _ := strings.Cut(rest, " ")
		piece, sq := Piece{Piece: pieceNamed(name)}, s.squareNamed(square)
		if facing == Down.String() {
			piece.Facing = Down
		}
		if piece.Piece == board.NoPiece || sq == NoSquare || facing != piece.Facing.String() || p.squares[sq].Piece != board.NoPiece {
			return p, fmt.Errorf("%.30q is not a piece on a free square", text)
		}
		p.squares[sq] = piece
		counts[piece.Kind().Base()]++
	}
	for _, letter := range t.Hands {
		piece := pieceNamed(string(letter))
		if piece == board.NoPiece || piece.Kind() == board.King {
			return p, fmt.Errorf("%q cannot be in a hand", letter)
		}
		hand := &p.hands[piece.Color()]
		*hand = hand.With(piece.Kind(), hand.Count(piece.Kind())+1)
		counts[piece.Kind()]++
	}
	for _, piece := range s.Start().squares {
		counts[piece.Kind()]--
	}
	for k := board.Pawn; k <= board.King; k++ {
		if counts[k] > 0 {
			return p, fmt.Errorf("there are more %vs than a set has", k)
		}
	}
	if p.King(board.Black) == NoSquare || p.King(board.White) == NoSquare || p.checkOn(p.turn.Other()) != nil {
		return p, errors.New("a king is missing, or can be taken")
	}
	return p, nil
}
