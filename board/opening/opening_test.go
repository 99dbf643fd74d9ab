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
		"7g7f 3c3d 2g2f 4c4d 3i4h 8b4b 5i6h 5a6b 6h7h 6b7b 4i5h 7b8b 5g5f 7a7b 9g9f 4a5b 3g3f 9c9d 2f2e 2b3c": "対抗形|居飛車 舟囲い|四間飛車 美濃囲い",
		// The rook only passes the fourth file.
		"7g7f 3c3d 6g6f 3d3e 8h7g 8b3b 2h6h 3b3d 6h8h 5a6b 5i4h 6b7b 4h3h 7b8b 4i4h 9a9b 6i5h 8b9a 9g9f 7a8b":                      "相振り飛車|向かい飛車 金無双|三間飛車 石田流 早石田 穴熊",
		"7g7f 8c8d 2g2f 8d8e 8h7g 3c3d 7i8h 4a3b 6i7h 2b7g+ 8h7g 3a2b 2f2e 2b3c 3i3h 7a6b 3h2g 6c6d 2g2f 6b6c 5i6h 6c5d 6h7i 5a4b": "相居飛車 角換わり|居飛車 棒銀|居飛車 腰掛け銀",
		"7g7f 3c3d 2g2f 8c8d 2f2e 8d8e 6i7h 4a3b 2e2d 2c2d 2h2d 8e8f 8g8f 8b8f 2d3d 2b3c 3d3f 8f8d 3f2f 3a2b":                      "相居飛車 横歩取り|居飛車|居飛車",
		"2g2f 8c8d 2f2e 8d8e 6i7h 4a3b 2e2d 2c2d 2h2d P*2c 2d2f 7a7b 3i3h 9c9d 1g1f 5a4b 5i6h 7c7d 3g3f 6c6d":                      "相居飛車 相掛かり|居飛車|居飛車",
		"7g7f 3c3d 2g2f 5c5d 2f2e 8b5b 3i4h 5d5e 5i6h 2b3c":                                                                        "||中飛車 ゴキゲン中飛車",
	} {
		if got := text(namesOf(t, line)); got != want {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
}

func TestANameStandsAtTheMoveThatMakesIt(t *testing.T) {
	names := namesOf(t, "7g7f 3c3d 2g2f 4c4d 3i4h 8b4b 5i6h 5a6b 6h7h 6b7b 4i5h 7b8b 5g5f 7a7b 9g9f 4a5b 3g3f 9c9d 2f2e 2b3c")
	for ply, want := range map[int][]Name{0: {named("対抗形")}, 5: nil, 6: {named("四間飛車")}} {
		if got := names.At(ply); !slices.Equal(got, want) {
			t.Errorf("%d: got %v, want %v", ply, got, want)
		}
	}
}

func TestAHandicapGameHasNoNames(t *testing.T) {
	start := board.Handicaps()[3].Position()
	if got := Of(&start, start.AppendLegal(nil)[:1]); text(got) != "||" {
		t.Errorf("got %s", text(got))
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
