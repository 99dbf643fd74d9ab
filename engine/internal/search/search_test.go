package search

import (
	"testing"

	"tsugiban/board"
)

func position(t testing.TB, sfen string) *board.Position {
	t.Helper()
	p, err := board.ParseSFEN(sfen)
	if err != nil {
		t.Fatal(err)
	}
	return &p
}
