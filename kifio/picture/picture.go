// Package picture reads a position from a screenshot or a diagram.
package picture

import (
	"errors"
	"image"

	"tsugiban/board"
)

// The reasons for which a picture is refused.
var (
	ErrTooLarge = errors.New("the picture has more than 50 million pixels")
	ErrDamaged  = errors.New("the picture is damaged or cut short")
	ErrNoBoard  = errors.New("no whole board of nine by nine squares was found in the picture; a photograph taken at an angle cannot be read")
)

// Reading is what a picture shows.
type Reading struct {
	// Setup has the side at the bottom as Black, and to move.
	Setup board.Setup
	// Board is where the squares are in the picture.
	Board image.Rectangle
	// Doubts begins with the most doubtful square.
	Doubts []Doubt
	// HandsRead is set if both hands are known. Otherwise both are empty.
	HandsRead bool
}

// Doubt is a square that may have been misread.
type Doubt struct {
	Square board.Square
	// Others is what else may stand there, the likeliest first. It may hold NoPiece.
	Others []board.Piece
}

// Read reads the largest board within a part of a picture. Its hands may lie outside that part.
func Read(img image.Image, within image.Rectangle) (*Reading, error) {
	// With more, it is some other grid.
	const mostDoubts = 60
	for _, g := range findGrids(img, within.Intersect(img.Bounds())) {
		s := newScene(img, g)
		squares, isBoard := s.readSquares()
		if !isBoard {
			continue
		}
		r := &Reading{Board: g.bounds()}
		if r.Setup, r.Doubts = choosePosition(squares); len(r.Doubts) > mostDoubts {
			continue
		}
		r.HandsRead = s.readHands(&r.Setup)
		return r, nil
	}
	return nil, ErrNoBoard
}

// Complete returns the setup. If the hands were not read, it gives the rest of the set to
// a problem's defender, and lists in unknown the other hands that may hold something.
func (r *Reading) Complete() (s board.Setup, unknown []board.Color) {
	s = r.Setup
	switch defender, isProblem := s.Defender(); {
	case r.HandsRead:
	case isProblem:
		s.GiveRest(defender)
		unknown = []board.Color{defender.Other()}
	case !s.IsFullSet():
		unknown = []board.Color{board.Black, board.White}
	}
	return s, unknown
}
