package document

import (
	"testing"

	"tsugiban/app/internal/doc/study"
)

func TestAGameIsNamedByItsDateAndPlayers(t *testing.T) {
	for headers, want := range map[string][2]string{
		"開始日時：2024/1/5 10:00\n先手：甲\n後手：乙": {"2024-01-05 甲 vs 乙", "2024-01-05 甲 vs 乙"},
		"対局日：２０２３年１２月２４日(日)":              {"2023-12-24", "2023-12-24"},
		"先手：../a:b\n後手：C. D.":             {"../a:b vs C. D.", "_a_b vs C. D"},
		"後手：乙":                            {"乙", "乙"},
		"棋戦：名人戦":                          {"", "_"},
	} {
		name := GameName(ReadText(headers + "\n1 ７六歩(77)\n").Record)
		if got := [2]string{name, FileStem(study.Origin{}, name)}; got != want {
			t.Errorf("%q: got %q", headers, got)
		}
	}
}
