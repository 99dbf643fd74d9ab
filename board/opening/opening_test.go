package opening

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"tsugiban/board"
)

func namesOf(t testing.TB, line string) Names {
	start := board.Even.Position()
	moves, err := new(start).PlayUSI(strings.Fields(line)...)
	if err != nil {
		t.Fatal(err)
	}
	return Of(&start, moves)
}

func text(names Names) string {
	var parts []string
	for _, list := range [][]Found{names.Game, names.Sides[0], names.Sides[1]} {
		var words []string
		for _, f := range list {
			words = append(words, f.Name.Japanese())
		}
		parts = append(parts, strings.Join(words, " "))
	}
	return strings.Join(parts, "|")
}

func TestNames(t *testing.T) {
	for line, want := range map[string]string{
		"7g7f 3c3d": "||",
		// A rook pawn that is traded behind a closed diagonal makes no Double Wing Attack.
		"7g7f 8c8d 6g6f 8d8e 8h7g 4a3b 6i7h 7a6b 2g2f 5a4a 2f2e 6a5b 2e2d 2c2d 2h2d P*2c 2d2h 9c9d 3i4h 1c1d": "相居飛車|居飛車|居飛車",
		// The rook trades its pawn at once, and stays on the file.
		"7g7f 3c3d 7f7e 8c8d 2h7h 7a6b 7e7d 7c7d 7h7d P*7c 7d7f 5a4b": "|三間飛車 早石田|",
		// The silver goes on before the bishop steps back.
		"7i6h 8c8d 5g5f 3c3d 6h5g 7a6b 6i7h 4a3b 8h7i 5a4a 2g2f 6a5b 5i6i 5c5d 2f2e 9c9d 3i4h 1c1d 9g9f 7c7d": "相居飛車|居飛車 嬉野流 引き角|居飛車",
		"7g7f 3c3d 2g2f 4c4d 3i4h 8b4b 5i6h 5a6b 6h7h 6b7b 4i5h 7b8b 5g5f 7a7b 9g9f 4a5b 3g3f 9c9d 2f2e 2b3c": "対抗形|居飛車 舟囲い|四間飛車 ノーマル四間飛車 美濃囲い",
		// The rook only passes the fourth file.
		"7g7f 3c3d 6g6f 3d3e 8h7g 8b3b 2h6h 3b3d 6h8h 5a6b 5i4h 6b7b 4h3h 7b8b 4i4h 9a9b 6i5h 8b9a 9g9f 7a8b":                      "相振り飛車|向かい飛車 金無双|三間飛車 早石田 石田流 穴熊",
		"7g7f 8c8d 2g2f 8d8e 8h7g 3c3d 7i8h 4a3b 6i7h 2b7g+ 8h7g 3a2b 2f2e 2b3c 3i3h 7a6b 3h2g 6c6d 2g2f 6b6c 5i6h 6c5d 6h7i 5a4b": "相居飛車 角換わり|居飛車 棒銀|居飛車 腰掛け銀",
		"7g7f 3c3d 2g2f 8c8d 2f2e 8d8e 6i7h 4a3b 2e2d 2c2d 2h2d 8e8f 8g8f 8b8f 2d3d 2b3c 3d3f 8f8d 3f2f 3a2b":                      "相居飛車 横歩取り|居飛車|居飛車",
		"2g2f 8c8d 2f2e 8d8e 6i7h 4a3b 2e2d 2c2d 2h2d P*2c 2d2f 7a7b 3i3h 9c9d 1g1f 5a4b 5i6h 7c7d 3g3f 6c6d":                      "相居飛車 相掛かり|居飛車|居飛車",
		"7g7f 3c3d 2g2f 5c5d 2f2e 8b5b 3i4h 5d5e 5i6h 2b3c":                                                                        "||中飛車 ゴキゲン中飛車 5筋位取り中飛車",
	} {
		if got := text(namesOf(t, line)); got != want {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
}

func TestANameStandsAtTheMoveThatMakesIt(t *testing.T) {
	names := namesOf(t, "7g7f 3c3d 2g2f 4c4d 3i4h 8b4b 5i6h 5a6b 6h7h 6b7b 4i5h 7b8b 5g5f 7a7b 9g9f 4a5b 3g3f 9c9d 2f2e 2b3c")
	for ply, want := range map[int][]Name{0: {named("対抗形")}, 5: nil, 6: {named("四間飛車"), named("ノーマル四間飛車")}} {
		if got := names.At(ply); !slices.Equal(got, want) {
			t.Errorf("%d: got %v, want %v", ply, got, want)
		}
	}
}

func TestEachNameIsExplainedAndItsExampleGetsIt(t *testing.T) {
	if len(table) > 256 {
		t.Fatal("a Name is one byte")
	}
	english := map[string]bool{}
	for _, name := range All() {
		t.Run(name.Japanese(), func(t *testing.T) {
			if ja, en := name.Explanation(); ja == "" || en == "" || english[name.English()] {
				t.Error("it lacks an explanation, or an English name of its own")
			}
			english[name.English()] = true
			start, moves := name.Example()
			if got := Of(&start, moves); !slices.ContainsFunc(got.All(), func(f Found) bool { return f.Name == name }) {
				t.Errorf("its example gets %s", text(got))
			}
		})
	}
}

func TestEveryNeedIsAKnownWord(t *testing.T) {
	for _, e := range table {
		for _, word := range strings.Fields(strings.NewReplacer("!", " ", "|", " ", "vs:", " ").Replace(e.needs)) {
			_, err := board.ParseHandicap(word)
			if err != nil && word != ranging && word != "後手" && !slices.ContainsFunc(table, func(e entry) bool { return e.japanese == word }) {
				t.Errorf("%s needs %s", e.japanese, word)
			}
		}
	}
}

// Users pass these to --opening.
func TestNamesOfEarlierReleasesRemain(t *testing.T) {
	for pair := range strings.SplitSeq(releasedNames, ",") {
		japanese, english, _ := strings.Cut(strings.TrimSpace(pair), " ")
		if !slices.ContainsFunc(All(), func(n Name) bool { return n.Japanese() == japanese && n.English() == english }) {
			t.Errorf("%s is gone", pair)
		}
	}
}

const releasedNames = `相居飛車 Double Static Rook, 対抗形 Static against Ranging Rook, 相振り飛車 Double Ranging Rook, 居飛車 Static Rook, 向かい飛車 Opposing Rook,
	三間飛車 Third File Rook, 四間飛車 Fourth File Rook, 中飛車 Central Rook, 右四間飛車 Right Fourth File Rook, 袖飛車 Sleeve Rook,
	ひねり飛車 Twisting Rook, 棒銀 Climbing Silver, 早繰り銀 Rapid Advancing Silver, 腰掛け銀 Reclining Silver, 嬉野流 Ureshino,
	筋違い角 Wrong Diagonal Bishop, 鬼殺し Demon Slayer, 石田流 Ishida, 早石田 Quick Ishida, ゴキゲン中飛車 Cheerful Central Rook,
	角交換振り飛車 Bishop Exchange Ranging Rook, 藤井システム Fujii System, 片美濃 Half Mino, 美濃囲い Mino, 高美濃 High Mino,
	銀冠 Silver Crown, 木村美濃 Kimura Mino, 穴熊 Anaguma, 金無双 Peerless Golds, 右玉 Right King,
	舟囲い Boat, 左美濃 Left Mino, エルモ囲い Elmo, ミレニアム Millennium, カニ囲い Crab,
	矢倉 Yagura, 雁木 Gangi, 中住まい Central House, 横歩取り Side Pawn Picker, 角換わり Bishop Exchange,
	相掛かり Double Wing Attack`

func TestASideWithoutARookHasNoNames(t *testing.T) {
	start, moves := named("銀多伝").Example()
	if got := text(Of(&start, moves)); got != "駒落ち|中飛車 二歩突き切り 銀多伝|" {
		t.Errorf("got %s", got)
	}
}

// With -v it lists how often each name is given.
func TestRealGamesGetOpenings(t *testing.T) {
	for _, file := range []string{"amateur", "professional"} {
		data, err := os.ReadFile("../../../shared/games/" + file + ".usi")
		if err != nil {
			t.Skip(err)
		}
		counts, long, named := map[Name]int{}, 0, 0
		for line := range strings.Lines(string(data)) {
			moves := strings.TrimSuffix(strings.TrimSpace(strings.TrimPrefix(line, "position startpos moves")), "resign")
			names := namesOf(t, moves)
			for _, f := range slices.Concat(names.Game, names.Sides[0], names.Sides[1]) {
				counts[f.Name]++
			}
			if len(strings.Fields(moves)) >= 50 {
				long, named = long+1, named+min(1, len(names.Game))
			}
		}
		var report []string
		for _, name := range All() {
			report = append(report, fmt.Sprint(name.Japanese(), counts[name]))
		}
		t.Log(file, named, "of", long, report)
		if 10*named < 9*long {
			t.Errorf("%s: %d of %d games have openings", file, named, long)
		}
	}
}
