package review

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"tsugiban/engine"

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

func TestMistakesAreExplainedByTheirLines(t *testing.T) {
	const even = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1"
	const open = "lnsgkgsnl/1r5b1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL b - 1"
	for name, c := range map[string]struct {
		sfen, played, better string
		want                 Explanation
	}{
		"a bishop for nothing":        {open, "8h4d 2b4d 7i8h", "2g2f 8c8d", Explanation{Cause: LosesPiece, Piece: board.Bishop}},
		"an even exchange":            {open, "8h2b+ 3a2b 7i8h 8c8d", "2g2f 8c8d", Explanation{}},
		"a line cut in the middle":    {open, "7i7h 2b8h+", "2g2f 8c8d", Explanation{Cause: LosesPiece, Piece: board.Bishop}},
		"a recapture that is cut":     {open, "1g1f 2b8h+", "2g2f 8c8d", Explanation{}},
		"no material at all":          {even, "1g1f 3c3d 9g9f", "7g7f 3c3d", Explanation{}},
		"a rook for a silver":         {"4k4/4g4/4s4/9/9/9/9/4R4/K8 b - 1", "5h5c+ 5b5c 9i9h", "9i9h 5a4a", Explanation{Cause: LosesPiece, Piece: board.Rook, Other: board.Silver}},
		"a fork":                      {"k8/9/9/9/9/9/9/3R5/5K3 b n 1", "4i4h N*5f 4h5g 5f6h+ 5g6h", "6h6c+ 9a8a", Explanation{Cause: AllowsFork, Piece: board.King, Other: board.Rook}},
		"a piece left untaken":        {"k8/9/4s4/9/9/9/9/4R4/8K b - 1", "1i1h 5c4d 1h1i", "5h5c+ 9a8a", Explanation{Cause: MissesPiece, Piece: board.Silver}},
		"a rook thrown in as a check": {"3gk4/9/9/9/9/9/9/9/K8 b R 1", "9i9h 5a4a R*5a 4a5a 9h9g", "9i8i 5a4a", Explanation{}},
		"a rook left to be taken":     {"k8/9/9/9/4g4/9/9/4R4/8K b p 1", "1i1h 5e5f 1h1g P*5g 1g1f 5g5h+ 1f1e", "1i2i 9a8a", Explanation{}},
		"lost either way":             {"k8/9/9/9/4r4/9/9/4S4/8K b - 1", "1i1h 5e5h+ 1h1g 9a8a", "1i2i 5e5h+ 2i1i 9a8a", Explanation{}},
	} {
		var lines [2][]board.Move
		for i, text := range []string{c.played, c.better} {
			p, err := board.ParseSFEN(c.sfen)
			if err == nil {
				lines[i], err = p.PlayUSI(strings.Fields(text)...)
			}
			if err != nil {
				t.Fatal(name, err)
			}
		}
		p, _ := board.ParseSFEN(c.sfen)
		if got := Explain(p, lines[0][0], lines[0][1:], lines[1]); got != c.want {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestAnyGoodMoveComparesWell(t *testing.T) {
	e, err := engine.StartBuiltin(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer e.Close()
	g := readGame(t, "startpos moves 7g7f 3c3d")
	best, _ := board.ParseMove("2g2f")
	for text, right := range map[string]bool{"6i7h": true, "8h4d": false} {
		m, _ := board.ParseMove(text)
		c, err := Compare(t.Context(), e, &g.positions[2], m, []board.Move{best}, 200*time.Millisecond)
		if err != nil || c.IsNearlyAsGood != right || !right && c.Reply[0].To() != m.To() {
			t.Errorf("%s: %+v, %v", text, c, err)
		}
	}
}
