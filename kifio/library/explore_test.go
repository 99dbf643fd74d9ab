package library

import (
	"testing"

	"tsugiban/board"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

func TestFirstNewMove(t *testing.T) {
	x, unknown := fiveGames(t), record.New(board.Even.Position())
	a, err := kifio.ReadFile(x.Games[0].Sources[0].Path)
	if err != nil {
		t.Fatal(err)
	}
	asWhite := Filter{Players: kono, Side: new(board.White)}
	for name, c := range map[string]struct {
		record *record.Record
		line   string
		filter Filter
		// want is -1 where there is no new move.
		want int
	}{
		"it leaves":                   {unknown, "7g7f 3c3d 1g1f 1c1d", Filter{}, 2},
		"it never leaves":             {unknown, "7g7f 3c3d 2h6h", Filter{}, -1},
		"it never meets a game":       {unknown, "1g1f 1c1d", Filter{}, -1},
		"it comes back":               {unknown, "2g2f 8c8d 7g7f 3c3d 1g1f", Filter{}, 4},
		"its own copy does not count": {a.Record, "7g7f 3c3d 2h6h", Filter{}, 2},
		"its copy is filtered out":    {a.Record, "7g7f 3c3d 2g2f 8c8d", asWhite, 3},
	} {
		if ply, found := x.FirstNewMove(t.Context(), c.record, movesOf(t, c.line), c.filter); found != (c.want >= 0) || found && ply != c.want {
			t.Errorf("%s: got %d, %v", name, ply, found)
		}
	}
}
