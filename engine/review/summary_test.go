package review

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tsugiban/board"
	"tsugiban/kifio"
)

func readGame(t *testing.T, text string) *Game {
	t.Helper()
	file, err := kifio.Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return GameTo(file.Record, file.Record.Root().Last())
}

func TestASummaryOfStoredScores(t *testing.T) {
	// The win rates are 50, 50, 73, 27, 27 and 12 percent.
	s := readGame(t, `*#評価値=0
*#読み筋=▲７六歩
1 ７六歩(77)
*#評価値=0
*#読み筋=△３四歩
2 ４四歩(43)
*#評価値=600
*#読み筋=▲同角
*#検討=悪手:23%
3 １六歩(17)
*#評価値=-600
*#検討=大悪手:46%
4 ３四歩(33)
*#評価値=-600
5 ９六歩(97)
*【疑問手】
*#評価値=-1200
`).Summary("")
	var got []string
	for _, side := range s.Sides {
		got = append(got, fmt.Sprintf("%.0f of %d, %.0f%% of %d, turning at %d, %d mistakes from %d",
			side.Accuracy, side.Scored, side.Match, side.Compared, side.TurningPoint, len(side.Mistakes), side.Mistakes[0].Node.Ply()))
	}
	want := []string{"46 of 3, 50% of 2, turning at 3, 2 mistakes from 3", "60 of 2, 0% of 1, turning at 0, 1 mistakes from 2"}
	if !slices.Equal(got, want) || s.Sides[board.Black].Counts[Inaccuracy] != 1 || s.Moves[2].Best.String() != "8h4d" {
		t.Errorf("got %q, %+v", got, s.Moves[2])
	}
}

func TestStoredLinesOfOtherProgramsAreRead(t *testing.T) {
	for comment, want := range map[string]string{
		"#評価値=5\n*#読み筋=△３四歩▲２二角成△同　銀":                                   "3c3d 8h2b+ 3a2b",
		"*解析 0 ○ 候補1 時間 00:01.0 深さ 9/12 評価値 35 読み筋 △８四歩(83) ▲６八銀(79) 謎": "8c8d 7i6h",
		"この読み筋 △３四歩 は見事":                                                "",
	} {
		g := readGame(t, "1 ７六歩(77)\n*"+comment+"\n")
		if got := board.FormatMoves(LineBy(g.nodes[1], g.positions[1], "")); got != want {
			t.Errorf("%s: got %q", comment, got)
		}
	}
}

func TestTheLastMoveMadeWhileWinning(t *testing.T) {
	for scores, want := range map[[5]int][2]int{
		{0, 1100, 1100, 1100, 0}: {4, 0}, {0, 1100, 1100, 1000, -1100}: {2, 0}, {1100, 0, -1100, 0, 0}: {0, 3}, {0, 0, 0, 0, 0}: {0, 0},
	} {
		text := ""
		for i, move := range []string{"７六歩(77)", "３四歩(33)", "２六歩(27)", "８四歩(83)", "２五歩(26)"} {
			text += fmt.Sprintf("%d %s\n*#評価値=%d\n", i+1, move, scores[i])
		}
		if sides := readGame(t, text).Summary("").Sides; [2]int{sides[0].LastWinning, sides[1].LastWinning} != want {
			t.Errorf("%v: got %d and %d", scores, sides[0].LastWinning, sides[1].LastWinning)
		}
	}
}
