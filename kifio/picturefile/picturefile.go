// Package picturefile takes a picture from a file, and completes the position that was read in it.
package picturefile

import (
	"image"
	"io"
	"os"

	"tsugiban/board"
	"tsugiban/kifio"
	"tsugiban/kifio/picture"
)

// HeadSize is how many bytes picture.Is needs.
const HeadSize = 16

// Extensions returns those of pictures, without the dot.
func Extensions() []string { return []string{"png", "jpg", "jpeg", "gif", "webp"} }

// Is reports whether a path names a regular file that begins as a picture does.
func Is(path string) bool { return picture.Is(kifio.Head(path, HeadSize)) }

// Open decodes the picture in a file.
func Open(path string) (image.Image, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return Decode(f)
}

// Decode is picture.Decode for a stream.
func Decode(r io.Reader) (image.Image, error) {
	const mostBytes = 256 << 20
	data, err := io.ReadAll(io.LimitReader(r, mostBytes))
	if err != nil {
		return nil, err
	}
	if len(data) == mostBytes {
		return nil, picture.ErrTooLarge
	}
	return picture.Decode(data)
}

// Complete returns what was read, with the rest of the set given to a problem's defender
// whose hand was not. Unknown lists the other hands that were not read and may hold something.
func Complete(r *picture.Reading) (s board.Setup, unknown []board.Color) {
	s = r.Setup
	defender, isProblem := s.Defender()
	for c := range board.White + 1 {
		switch {
		case r.HandsRead[c]:
		case isProblem && c == defender:
			s.GiveRest(c)
		case isProblem || !r.Setup.IsFullSet():
			unknown = append(unknown, c)
		}
	}
	return s, unknown
}
