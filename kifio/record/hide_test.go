package record_test

import (
	"slices"
	"testing"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

func TestNameHider(t *testing.T) {
	for _, c := range []struct{ black, white, text, want string }{
		{"甲野太郎竜王", "乙川　さくら 女流二段", "甲野竜王は７六歩。乙川さくら女流二段と甲野　太郎、さくらさん、太郎。", "先手は７六歩。後手と先手、後手、先手。"},
		{"森一郎", "金 次郎", "森は３二金。金さんは森九段と森林へ。金を打つ。", "先手は３二金。後手は先手と森林へ。金を打つ。"},
		{"甲野太郎", "甲野次郎", "甲野太郎と甲野次郎。甲野の勝ち", "先手と後手。○○の勝ち"},
		{"user_a(1500)", "Ann Marlow", "ＵＳＥＲ＿Ａ(1500) beat Marlow's plan; Ann cannot.", "先手 beat 後手's plan; 後手 cannot."},
		{"ｺﾞﾄｳ", "", "ゴトウとｺﾞﾄｳ\nと\xff", "先手と先手\nと\xff"},
		{"高田明", "大川太郎", "高い玉に大きな手。高田と大川。", "高い玉に大きな手。先手と後手。"},
		{"", "", "７六歩", "７六歩"},
	} {
		if got := record.NameHider([2][]string{{c.black}, {c.white}}, [2]string{"先手", "後手"})(c.text); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestHideNames(t *testing.T) {
	r := record.New(board.Even.Position())
	r.SetHeaders([]record.Header{
		{Key: "先手", Value: "甲野太郎 五段"}, {Key: "後手", Value: "otsu"}, {Key: "後手省略名", Value: "おつ丸"}, {Key: "携帯先手", Value: "x"}, {Key: "表題", Value: "甲野の名局"}, {Key: "棋戦", Value: "club+OTSU+1"}, {Key: "場所", Value: "東町"},
	})
	r.SetRemarks([]string{"'summary:toryo:otsu win"})
	r.Root().SetComment("まで0手でおつ丸の勝ち\n#評価値=3")
	r.Root().SetBookmarks([]string{"甲野五段の誤算"})
	hidden := r.Clone()
	hidden.HideNames([2]string{"先手", "後手"})
	if root := hidden.Root(); !slices.Equal(hidden.Headers(), []record.Header{{Key: "場所", Value: "東町"}}) || hidden.Remarks() != nil ||
		root.Comment() != "まで0手で後手の勝ち\n#評価値=3" || root.Bookmarks()[0] != "先手の誤算" {
		t.Errorf("got %v, %q, %q", hidden.Headers(), root.Comment(), root.Bookmarks())
	}
	if r.Root().Bookmarks()[0] != "甲野五段の誤算" || r.Player(board.White) != "otsu" {
		t.Error("the original has changed")
	}
}
