package record

import "testing"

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
		"* -7":                                       {Centipawns: -7},
		"* 3 ways to defend":                         nil,
		"評価値は 300 ほど":                                nil,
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
