package library

import (
	"fmt"
	"slices"
	"testing"

	"tsugiban/board"
	"tsugiban/board/opening"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

func TestResults(t *testing.T) {
	x := fiveGames(t)
	x.Games[0].Accuracies[board.Black], x.Games[2].Accuracies[board.Black] = [4]float32{90, 100, 80}, [4]float32{70, 60}
	for whose, want := range map[Whose]string{
		Mine:        "map[丙山:{1 1 0 0 0} 乙川:{3 1 1 80 2}] [2026-05 2026-04] [{4 2 1 80 2} {4 2 1 80 1} {4 2 1 0 0}] acd bc",
		MineAsBlack: "map[乙川:{2 1 1 80 2}] [2026-05 2026-04] [{2 1 1 80 2} {2 1 1 80 1} {2 1 1 0 0}] ac c",
		MineAsWhite: "map[丙山:{1 1 0 0 0} 乙川:{1 0 0 0 0}] [2026-04] [{2 1 0 0 0} {2 1 0 0 0} {2 1 0 0 0}] d b",
	} {
		r := x.Results(Filter{Players: kono}, whose)
		got := fmt.Sprintf("%v %v %v %s %s", r.ByOpponent.Groups, r.LatestMonths(5), r.ByPhase,
			listOf(t.Context(), x, r.ByOpponent.Query("乙川")), listOf(t.Context(), x, r.ByMonth.Query("2026-04")))
		if got != want {
			t.Errorf("%d: got %s", whose, got)
		}
		if r.BySide.Groups[board.White] != (Group{Games: 2, Wins: 1}) || listOf(t.Context(), x, r.BySide.Query(board.Black)) != "ac" {
			t.Errorf("%d: the sides are %v", whose, r.BySide.Groups)
		}
	}
	if got := x.FrequentPlayers(9); !slices.Equal(got, []string{"乙川", "甲野", "丙山", "KONO"}) {
		t.Errorf("the frequent players are %q", got)
	}
}

func TestResultsAndOrderByOpening(t *testing.T) {
	const start, rest = "7g7f 3c3d 2g2f 4c4d 3i4h ", " 5i6h 5a6b 6h7h 6b7b 4i5h 7b8b 5g5f 7a7b 9g9f 4a5b 3g3f 9c9d 2f2e 2b3c"
	r := newRig(t)
	for name, rook := range map[string]string{"a": "8b3b", "b": "8b4b", "c": "8b3b"} {
		game := record.New(board.Even.Position())
		game.SetHeaders([]record.Header{{Key: "先手", Value: name}, {Key: "後手", Value: "甲野"}})
		game.Root().AppendLine(*game.Start(), movesOf(t, start+rook+rest))
		text, _, err := kifio.Write(game, kifio.FileType{Format: kifio.KIF, Encoding: kifio.UTF8})
		r.must(err)
		r.write(name+".kifu", string(text))
	}
	_, x := r.scan()
	results, got := x.Results(Filter{Players: kono}, Mine), ""
	for _, own := range Commonest(results.With.Groups, 20) {
		if own.Group() != opening.Opening {
			continue
		}
		both := [2]opening.Name{own, x.Games[0].MainOpening(board.Black)[0]}
		got += fmt.Sprintln(own.Japanese(), results.ByOpenings.Groups[both].Games, listOf(t.Context(), x, results.With.Query(own)))
	}
	if got != "三間飛車 2 ac\n四間飛車 1 b\n" {
		t.Errorf("got %s", got)
	}
	static := x.Games[0].MainOpening(board.Black)[0]
	if results.Against.Groups[static].Games != 3 || results.With.Groups[static].Games != 0 {
		t.Errorf("against: %v", results.Against.Groups)
	}
	for want, queries := range map[string][]Query{
		"b": {{Text: "四間", User: kono, Names: UsersSide}, {Text: "四間", User: []string{"b"}, Names: OpponentsSide}, {Filter: Filter{Against: "四間飛車"}}},
		"":  {{Text: "四間", User: kono, Names: OpponentsSide}, {Filter: Filter{Players: kono, Against: "四間飛車"}}},
	} {
		for _, q := range queries {
			if got := listOf(t.Context(), x, q); got != want {
				t.Errorf("%+v: got %s", q, got)
			}
		}
	}
	if got := listOf(t.Context(), x, Query{Order: ByOpening}); got != "acb" {
		t.Errorf("sorted as %s", got)
	}
}

func TestWinRateCountsOnlyDecidedGames(t *testing.T) {
	for counts, want := range map[Counts]string{{9, 1, 2}: "67 true", {1, 1, 0}: "0 true", {8, 7, 1}: "13 true", {3, 0, 0}: "0 false"} {
		if got := fmt.Sprint(counts.For(board.White).WinRate()); got != want {
			t.Errorf("%v: got %s", counts, got)
		}
	}
}

func TestAGameForPracticeIsListedButIsNoResult(t *testing.T) {
	r := newRig(t)
	for i, event := range []string{"例会", PracticeEvents[0], PracticeEvents[1]} {
		r.write(fmt.Sprint(i, ".kifu"), fmt.Sprintf("棋戦：%s\n先手：甲野\n後手：乙川\n1 %d六歩(%[2]d7)\n2 投了\n", event, i+1))
	}
	_, x := r.scan()
	own := Filter{Players: kono}
	if wins := x.Results(own, Mine).BySide.Groups[board.Black].Wins; len(x.Games) != 3 || len(x.GamesOf(own)) != 1 || wins != 1 {
		t.Errorf("of %d games, %d are the user's, with %d wins", len(x.Games), len(x.GamesOf(own)), wins)
	}
}
