package store

import "testing"

func TestTheUserIsKnownOnEverySite(t *testing.T) {
	s := Settings{Names: []string{"山田 太郎", "taro_7", " "}}
	for players, want := range map[[2]string]string{
		{"山田太郎 三段", "甲"}: "Black", {"甲", "ＴＡＲＯ＿７(1520)"}: "White", {"taro_7 12級", ""}: "Black", {"Tsugiban Lv2", "あなた"}: "White",
		{"taro_77", "山田"}: "", {"taro_7", "山田太郎"}: "", {"", "甲"}: "",
	} {
		got := ""
		if side, known := s.SideOf(players[0], players[1]); known {
			got = side.String()
		}
		if got != want {
			t.Errorf("%q: got %q", players, got)
		}
	}
}
