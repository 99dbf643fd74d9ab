package editor

import (
	"fmt"
	"testing"

	"tsugiban/board"
	"tsugiban/kifio/picture"
)

func TestCheckingAPicture(t *testing.T) {
	read, _ := board.ParseSetup("4k4/9/4P4/9/9/9/9/9/9 b - 1")
	at := board.SquareAt(5, 3)
	start := (&Picture{reading: &picture.Reading{Setup: read, Doubts: []picture.Doubt{{Square: at}}}}).start()
	rook, lance := board.Rook.Of(board.Black), board.Lance.Of(board.Black)
	for name, c := range map[string]struct {
		state state
		want  string
	}{
		"as read":              {start, "4k4/9/4P4/9/9/9/9/9/9 b 2r2b4g4s4n4l17p 1, 1"},
		"confirmed":            {start.mended(at, read.At(at)), "4k4/9/4P4/9/9/9/9/9/9 b 2r2b4g4s4n4l17p 1, 0"},
		"mended":               {start.mended(at, lance), "4k4/9/4L4/9/9/9/9/9/9 b 2r2b4g4s4n3l18p 1, 0"},
		"no problem after all": {start.mended(at, board.King.Of(board.Black)), "4k4/9/4K4/9/9/9/9/9/9 b - 1, 0"},
		"a problem again":      {start.mended(at, board.King.Of(board.Black)).mended(at, lance), "4k4/9/4L4/9/9/9/9/9/9 b 2r2b4g4s4n3l18p 1, 0"},
		"dealt too often":      {start.dealt(rook).dealt(rook).dealt(rook), "4k4/9/4P4/9/9/9/9/9/9 b 2R2b4g4s4n4l17p 1, 1"},
		"turned":               {start.turnedRound(), "9/9/9/9/9/9/4p4/9/4K4 w 2R2B4G4S4N4L17P 1, 1"},
		"turned and changed":   {start.turnedRound().mended(at, lance).dealt(rook), "9/9/9/9/9/9/4l4/9/4K4 w R2B4G4S4N3L18Pr 1, 0"},
	} {
		if got := fmt.Sprintf("%s, %d", c.state.setup.SFEN(), len(c.state.doubts())); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}
