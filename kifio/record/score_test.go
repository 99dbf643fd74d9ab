package record

import (
	"slices"
	"testing"
)

func TestScoresOfOtherPrograms(t *testing.T) {
	for comment, want := range map[string]*Score{
		"good\n#評価値=-35\n#深さ=9": {Centipawns: -35},
		"*評価値=8\n#評価値=41":       {Centipawns: 41},
		"#詰み=後手勝ち:8手":           {Wins: -1, MateIn: 8},
		"*詰み=先手勝ち":              {Wins: 1},
		"*解析 0 時間 00:01.0 深さ 12/15 評価値 35↑ 読み筋 △８四歩": {Centipawns: 35},
		"*対局 深さ 2 評価値 -詰 5 読み筋 ▲同　玉(22)":             {Wins: -1, MateIn: 5},
		"#指し手[-120]▲７六歩":                             {Centipawns: -120},
		"* 30 -8384FU +2625FU #1234":                 {Centipawns: 30},
		"* Engine e Version 1 候補1 深さ 9/14 ノード数 5000 評価値 -52 読み筋 △８四歩(83)\n* Engine e Version 1 候補2 深さ 9 評価値 7": {Centipawns: -52},
		"* Engine e Version 1 候補1 深さ 9 評価値 +詰 7 読み筋 ▲５二金打":                                                     {Wins: 1, MateIn: 7},
		"* 64 △８四歩(83)▲２六歩(27)":           {Centipawns: 64},
		"*-64↓ ▲２六歩":                      {Centipawns: -64},
		"*評価値 12 読み筋 ▲２六歩":                {Centipawns: 12},
		"* 時間 00:01 深さ 8 評価値 -Mate:3":     {Wins: -1, MateIn: 3},
		"* ここは評価値 300 ほど":                 nil,
		"<analyze>-35 ▲５八飛</analyze>":     {Centipawns: -35},
		"<analyze>-99995 △５八金打</analyze>": {Wins: -1},
		"* -7":               {Centipawns: -7},
		"* 3 ways to defend": nil,
		"評価値は 300 ほど":        nil,
	} {
		var n Node
		n.SetComment(comment)
		if got, found := n.Score(); found != (want != nil) || found && got != *want {
			t.Errorf("%q: got %+v, %v", comment, got, found)
		}
		if want != nil {
			n.SetComment(Annotation{Prose: "a", Facts: []Fact{want.Fact()}}.Comment())
			if got, _ := n.Score(); got != *want || n.Annotation().Prose != "a" {
				t.Errorf("%q reads back as %+v", n.Comment(), got)
			}
		}
	}
}

func TestOpinionsHasOneScorePerEngine(t *testing.T) {
	var n Node
	n.SetComment("* 3\n【悪手】\n#評価値=1\n#エンジン=A\n\n#詰み=後手勝ち\n#読み筋=x\n#エンジン=B\n#検討=悪手:23%\n#評価値=2\n#エンジン=A")
	want := []Opinion{{"", Score{Centipawns: 3}}, {"B", Score{Wins: -1}}, {"A", Score{Centipawns: 2}}}
	if got := n.Opinions(); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
	if b := n.Annotation().AnalysisBy("B"); b.Fact(LineFact) != "x" || b.Fact(FindingFact) == "" || n.Annotation().AnalysisBy("C") != nil {
		t.Errorf("B has %v", b)
	}
}
