package review

import (
	"fmt"
	"slices"
	"testing"

	"tsugiban/engine/coach"
)

func TestEachEnginesScoresHaveTheirOwnMistakes(t *testing.T) {
	const latest = "\n#評価値=700\n#エンジン=Mock\n#検討=頓死:3手\n#検討=悪手:25%"
	for earlier, want := range map[string]string{
		"":          "[頓死:3手]",
		"*##評価値 55": "[頓死:3手]",
		"【疑問手】\n**解析 0 評価値 55": "[頓死:3手 疑問手:0%]",
		"#評価値=55\n#検討=疑問手:11%": "[疑問手:11% 頓死:3手]",
	} {
		n := read(t, shortGame).Root().Last()
		n.SetComment(earlier + latest)
		if got := fmt.Sprint(FindingsBy(n, "")); got != want {
			t.Errorf("after %q, the other scores have %s", earlier, got)
		}
		if got := fmt.Sprint(FindingsBy(n, "Mock"), FindingsAt(n)); got != "[頓死:3手 悪手:25%] [頓死:3手 悪手:25%]" {
			t.Errorf("after %q, the latest have %s", earlier, got)
		}
	}
}

func TestTheMainEngineHasScoredMostOrLast(t *testing.T) {
	const a, b = "*#評価値=1\n*#エンジン=A\n", "*#評価値=1\n*#エンジン=B\n"
	for comments, want := range map[[2]string]string{{}: `[] ""`, {a + b, a}: `["A" "B"] "A"`, {a + b, a + b}: `["A" "B"] "B"`, {a, "*#評価値=1\n"}: `["A" ""] ""`} {
		r := read(t, "1 ７六歩(77)\n"+comments[0]+"2 ４四歩(43)\n"+comments[1])
		if names, main := Engines(slices.Collect(r.Root().Line())); fmt.Sprintf("%q %q", names, main) != want {
			t.Errorf("got %q and %q, want %s", names, main, want)
		}
	}
}

func TestThePlayedLineLeavesOutSuggestions(t *testing.T) {
	r := read(t, shortGame)
	reviewInto(t, r, mock(scoredAnswer("3c3d", 700)))
	played := slices.Collect(r.Root().Line())
	line := slices.AppendSeq(played[:2:2], played[2].Siblings()[1].Line())
	if got, fork := PlayedLine(line); !slices.Equal(got, played) || fork != 2 {
		t.Errorf("a suggestion gives %d nodes, and a fork at %d", len(got), fork)
	}
	line[2].SetComment("mine")
	if got, fork := PlayedLine(line); !slices.Equal(got, line) || fork != len(line) {
		t.Errorf("the user's variation gives %d nodes, and a fork at %d", len(got), fork)
	}
}

func TestAMistakeHasItsLinesAndItsCause(t *testing.T) {
	mates := read(t, missedMateGame)
	reviewInto(t, mates, Options{})
	bishop := read(t, "1 ７六歩(77)\n2 ３四歩(33)\n*#評価値=0\n*#読み筋=▲２六歩\n3 ４四角(88)\n*#評価値=-1800\n*#読み筋=△同　角▲８八銀\n*#検討=大悪手:45%\n")
	for g, want := range map[*Game][]string{
		GameTo(mates, mates.Root().Last()):   {"2 [] [G*5b] false allows_mate", "3 [G*5b] [] true misses_mate"},
		GameTo(bishop, bishop.Root().Last()): {"3 [2g2f] [2b4d 7i8h] false allows_capture"},
	} {
		var got []string
		for ply, n := range g.nodes {
			if IsMistake(n, "") {
				q, _ := QuestionAt(n, g.positions[ply-1], "")
				got = append(got, fmt.Sprint(ply, q.Better, q.Reply, q.MissesMate, " ", q.Ask(t.Context(), coach.New()).Kind))
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
