package picture

import (
	"bytes"
	"errors"
	"image"
	_ "image/gif" // These register the formats that are read.
	_ "image/jpeg"
	_ "image/png"
	"io"
	"os"

	_ "golang.org/x/image/webp" // So does this.

	"tsugiban/kifio"
)

const (
	// MaxPixels is the size of the largest picture that is read.
	MaxPixels = 50_000_000
	// HeadSize is how many bytes Is needs.
	HeadSize = 16
)

// Extensions returns those of pictures, without the dot.
func Extensions() []string { return []string{"png", "jpg", "jpeg", "gif", "webp"} }

// Is reports whether some bytes begin as a PNG, JPEG, GIF or WebP does.
func Is(head []byte) bool {
	_, _, err := image.DecodeConfig(bytes.NewReader(head[:min(len(head), HeadSize)]))
	return !errors.Is(err, image.ErrFormat)
}

// IsFile reports whether a path names a regular file that begins as a picture does.
func IsFile(path string) bool { return Is(kifio.Head(path, HeadSize)) }

// Open decodes the picture in a file.
func Open(path string) (image.Image, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return Decode(f)
}

// Decode reads a picture. It refuses one whose header says that it is too large.
func Decode(r io.Reader) (image.Image, error) {
	const mostBytes = 256 << 20
	data, err := io.ReadAll(io.LimitReader(r, mostBytes))
	if err != nil {
		return nil, err
	}
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if len(data) == mostBytes || err == nil && int64(config.Width)*int64(config.Height) > MaxPixels {
		return nil, ErrTooLarge
	}
	img, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, ErrDamaged
	}
	return img, nil
}
