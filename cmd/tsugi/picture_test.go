package main

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

// The window exported this diagram.
const diagram = "../../testdata/pictures/mate-in-1.png"

func TestPictures(t *testing.T) {
	const sfen = "4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1"
	data, err := os.ReadFile(diagram)
	if err != nil {
		t.Fatal(err)
	}
	copied := filepath.Join(t.TempDir(), "a.png")
	if err := os.WriteFile(copied, data, 0o600); err != nil {
		t.Fatal(err)
	}
	var blank bytes.Buffer
	if err := png.Encode(&blank, image.NewGray(image.Rect(0, 0, 120, 120))); err != nil {
		t.Fatal(err)
	}
	check(t, []invocation{
		{"convert|-|--to|sfen", string(data), 0, sfen, ""},
		{"solve|" + diagram, "", 0, "５二金", ""},
		{"convert|" + copied + "|--to|sfen|-o|" + copied, "", 1, "", "not replaced"},
		{"convert|" + diagram + "|--game|2", "", 1, "", "one position"},
		{"convert|-", string(data[:len(data)/2]), 1, "", "damaged"},
		{"convert|-", blank.String(), 1, "", "board"},
	})
}
