package words

import (
	"testing"

	"tsugiban/board"
	"tsugiban/board/notation"
)

func TestTheWaysToLeaveAKingInCheckAreToldApart(t *testing.T) {
	t.Cleanup(func() { Use("en") })
	Use("ja")
	const (
		ignored = "王手放置です。王手を防いでください。"
		stepped = "そのマスには相手の駒が利いているため、玉は動けません。"
		pinned  = "その金を動かすと、自玉を取られてしまいます。"
	)
	for _, c := range []struct{ sfen, move, want string }{
		{"4k4/4r4/9/9/9/9/9/9/4K4 b P 1", "P*9e", ignored},
		{"4k4/4r4/9/9/9/9/9/G8/4K4 b - 1", "９七金", ignored},
		{"4k4/4r4/9/9/9/9/4K4/4G4/9 b - 1", "5h4h", ignored},
		{"4k4/4r4/9/9/9/9/3n5/4G4/4K4 b - 1", "5h4h", ignored},
		{"4k4/4r4/9/9/9/9/3n5/4G4/4K4 b - 1", "5h6g", pinned},
		{"4k4/4r4/9/9/9/9/9/4G4/4K4 b - 1", "5h4h", pinned},
		{"4k4/9/9/9/b8/9/9/3G5/4K4 b - 1", "6h6g", pinned},
		{"4k4/5r3/9/9/9/9/9/9/4K4 b - 1", "5i4i", stepped},
		{"4k4/4r4/9/9/9/9/9/4K4/9 b - 1", "5h5i", stepped},
	} {
		p, err := board.ParseSFEN(c.sfen)
		if err != nil {
			t.Fatal(err)
		}
		_, err = notation.Read(&p, c.move, board.NoMove)
		if got := Error(err); got != c.want {
			t.Errorf("%s in %s: got %s", c.move, c.sfen, got)
		}
	}
}
