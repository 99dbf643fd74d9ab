package words

import (
	"flag"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tsugiban/board"
	"tsugiban/board/notation"
)

const even = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1"

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

// explained plays moves in any notation, and explains the last.
func explained(t *testing.T, sfen, moves string) (text, lit string) {
	t.Helper()
	p, err := board.ParseSFEN(sfen)
	if err != nil {
		t.Fatal(err)
	}
	previous := board.NoMove
	for written := range strings.FieldsSeq(moves) {
		m, err := notation.Read(&p, written, previous)
		if err != nil {
			t.Fatalf("%s: %v", written, err)
		}
		said, squares := ExplainMove(&p, notation.Describe(&p, m, previous), SidesOf(false)[p.Turn()])
		names := make([]string, len(squares))
		for i, s := range squares {
			names[i] = s.String()
		}
		text, lit, previous = said, strings.Join(names, " "), m
		p.Make(m)
	}
	return text, lit
}

func TestExplanations(t *testing.T) {
	t.Cleanup(func() { Use("en") })
	for _, c := range []struct{ sfen, moves, lit, english, japanese string }{
		{even, "７六歩", "", "７六 = file 7, rank 6. 歩 = pawn.", "「７六」は7筋の6段目。"},
		{even, "７六歩 ３四歩 ２二角成", "", "成 = promotes to horse (馬).", "「成」は成る手で、馬になります。"},
		{even, "７六歩 ３四歩 ２二角不成", "", "不成 = could promote to horse (馬), but stays a bishop.", "「不成」は成らずに角のままでいる手。"},
		{even, "７六歩 ３四歩 ２二角成 同銀", "2b", "同 = same square as the last move, 2二. 銀 = silver.", "「同」は直前の手と同じ２二。"},
		{even, "７六歩 ３四歩 ２二角成 同銀 ４五角", "", "so it must be a drop, and 打 (drop) is left out.", "「打」は書きません。"},
		{even, "５八金右", "6i", "右 = the right one as Sente (Black) sees it (file 1 side). The gold on 6九 reaches it too.", "先手から見て右（1筋側）の駒。６九の金も利いています。"},
		{even, "７六歩 ５二金左", "6a", "左 = the left one as Gote (White) sees it (file 1 side). The gold on 6一 reaches it too.", "後手から見て左（1筋側）の駒。６一の金も利いています。"},
		{"4k4/9/9/9/9/9/9/9/3G5 b G 1", "５八金打", "6i", "打 = drop, written because the gold on 6九 reaches it too.", "６九の金も利いているため「打」と書きます。"},
		{"4k4/9/9/9/9/9/9/9/3G5 b G 1", "５八金", "", "No 打 (drop), so it is the gold on the board, not the one in hand.", "持駒ではなく盤上の金です。"},
		{"4k4/9/9/9/9/9/9/9/3GGG3 b - 1", "５八金直", "4i 6i", "直 = the one going straight ahead. The golds on 4九, 6九 reach it too.", "まっすぐ上がる動き。４九、６九の金も利いています。"},
		{"4k4/9/9/9/9/9/4G4/3G5/5G3 b - 1", "５八金引", "4i 6h", "引 = moving back. The golds on 4九, 6八 reach it too.", "後ろへ下がる動き。４九、６八の金も利いています。"},
		{"4k4/9/9/9/9/9/4G4/3G5/5G3 b - 1", "５八金寄", "4i 5g", "寄 = moving sideways. The golds on 4九, 5七 reach it too.", "横への動き。４九、５七の金も利いています。"},
		{"4k4/9/9/9/9/9/9/3G5/3G1G3 b - 1", "５八金左上", "4i 6h", "(file 9 side). 上 = moving forward. The golds on 4九, 6八 reach it too.", "（9筋側）の駒。「上」は前へ進む動き。４九、６八の金も利いています。"},
		{"k8/9/9/9/9/9/9/9/4+R+R3 b - 1", "５八龍左", "4i", "the left one as Sente (Black) sees it (file 9 side). The dragon on 4九 reaches it too.", "４九の龍も利いています。"},
		{"4k4/8P/9/9/9/9/9/9/9 b - 1", "１一歩成", "", "it must, or the pawn could never move again.", "歩のままでは行き所がないため、必ず成ってと金になります。"},
		{"4k4/9/9/9/9/9/9/9/r2GKG3 b - 1", "５八金右", "6i", "(6九 is pinned, but still counts.)", "（６九は動くと玉を取られますが、表記では区別します）"},
	} {
		for language, want := range map[string]string{"en": c.english, "ja": c.japanese} {
			Use(language)
			if text, lit := explained(t, c.sfen, c.moves); !strings.HasSuffix(text, want) || lit != c.lit {
				t.Errorf("%s: %q, lighting %q", c.moves, text, lit)
			}
		}
	}
}

func TestSquaresFollowTheNotation(t *testing.T) {
	t.Cleanup(func() { UseNotation(Notation{}) })
	for digits, want := range map[bool][2]string{false: {"５八 = 5h.", "on 6i "}, true: {"５八 = 58.", "on 69 "}} {
		UseNotation(Notation{Script: WesternMoves, RankDigits: digits})
		if text, _ := explained(t, even, "５八金右"); !strings.HasPrefix(text, want[0]) || !strings.Contains(text, want[1]) {
			t.Errorf("got %s", text)
		}
	}
}

func TestEveryCharacterOfANameIsExplained(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, previous := board.Even.Position(), board.NoMove
		for _, choice := range rapid.SliceOfN(rapid.IntRange(0, board.MaxMoves), 80, 80).Draw(t, "choices") {
			legal := p.AppendLegal(nil)
			if len(legal) == 0 {
				return
			}
			m := legal[choice%len(legal)]
			name := notation.Describe(&p, m, previous)
			text, _ := ExplainMove(&p, name, "")
			for _, character := range []rune(name.Japanese())[1:] {
				if !strings.ContainsRune(text, character) || strings.Contains(text, "{") || strings.Contains(text, "explain.") {
					t.Fatalf("%s in %s: %s", name.Japanese(), p.SFEN(), text)
				}
			}
			p.Make(m)
			previous = m
		}
	})
}
