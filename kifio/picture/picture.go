// Package picture reads a position from a screenshot or a diagram.
package picture

import (
	"bytes"
	"errors"
	"image"
	_ "image/gif" // These register the formats that are read.
	_ "image/jpeg"
	_ "image/png"

	_ "golang.org/x/image/webp" // So does this.

	"tsugiban/board"
)

// MaxPixels is the size of the largest picture that is read.
const MaxPixels = 50_000_000

// The reasons for which a picture is refused.
var (
	ErrTooLarge = errors.New("the picture has more than 50 million pixels")
	ErrDamaged  = errors.New("the picture is damaged or cut short")
	ErrNoBoard  = errors.New("no whole board of nine by nine squares was found in the picture; a photograph taken at an angle cannot be read")
)

// Is reports whether some bytes begin as a PNG, JPEG, GIF or WebP does.
func Is(head []byte) bool {
	_, _, err := image.DecodeConfig(bytes.NewReader(head[:min(len(head), 16)]))
	return !errors.Is(err, image.ErrFormat)
}

// Decode refuses a picture that is too large from its header.
func Decode(data []byte) (image.Image, error) {
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err == nil && int64(config.Width)*int64(config.Height) > MaxPixels {
		return nil, ErrTooLarge
	}
	img, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, ErrDamaged
	}
	return img, nil
}

// Reading is what a picture shows.
type Reading struct {
	// Setup has the side at the bottom as Black, and to move. A hand is empty unless it was read.
	Setup board.Setup
	// Board is where the squares are in the picture.
	Board image.Rectangle
	// Doubts begins with the most doubtful square.
	Doubts    []Doubt
	HandsRead [2]bool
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
