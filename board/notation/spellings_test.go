package notation

import (
	"testing"

	"tsugiban/board"
)

func TestSpellingsOfBooksAndSites(t *testing.T) {
	p, err := board.ParseSFEN("4k4/9/1+R3S1+P1/2B6/9/6+B2/P8/2R3G2/L2NK4 b S 1")
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		"６八飛車": "7h6h", "９六歩兵": "9g9f", "９八香車": "9i9h", "７七桂馬": "6i7g", "３七金将": "3h3g", "５八王将": "5i5h",
		"２ニと金": "2c2b", "８ー竜王": "8c8a", "３五龍馬": "3f3e", "５ハ玉": "5i5h", "▲９六　歩": "9g9f",
		"３二銀将成り": "4c3b+", "３二銀成らず": "4c3b", "３七金上がる": "3h3g", "１五銀打ち": "S*1e",
		"８五角行": "7d8e", "６三角行成": "7d6c+",
		"H-35": "3f3e", "D-8b": "8c8b", "T2c-2b": "2c2b",
	} {
		if m, err := Read(&p, text, board.NoMove); err != nil || m.String() != want {
			t.Errorf("%s: got %v, %v, want %s", text, m, err, want)
		}
	}
	rivals, _ := board.ParseSFEN("4k4/9/9/3B5/9/3B5/9/9/4K4 b - 1")
	if m, err := Read(&rivals, "５五角行", board.NoMove); err != nil || m.String() != "6f5e" {
		t.Errorf("角行 among rivals: got %v, %v", m, err)
	}
}

func TestCutPlainKIFAgreesWithTheFullParser(t *testing.T) {
	texts := []string{""}
	for _, parts := range [][]string{
		{"７六", "１一", "９九", "０六", "：六", "７十", "７ニ", "７６", "同　", "同", "同　７六"},
		{"歩", "金", "成銀", "成金", "龍", "竜", "王", "と", "角行", "龍馬", "・", ""},
		{"", "成", "打", "不成", "成る", "打つ", "右"},
		{"", " ", "(77)", "(19)+", "(00)", "(70)", "(7:)", "(77", "(七七)", "   ( 0:07/00:01:30)"},
	} {
		var longer []string
		for _, text := range texts {
			for _, part := range parts {
				longer = append(longer, text+part)
			}
		}
		texts = longer
	}
	quick := 0
	for _, text := range texts {
		if got, rest, ok := cutPlainKIF(text); ok {
			quick++
			if want, wantRest, ok := cutAny(text); !ok || got != want || rest != wantRest {
				t.Errorf("%s: got %+v and %q, want %+v and %q", text, got, rest, want, wantRest)
			}
		}
	}
	if quick == 0 {
		t.Error("no move took the quick way")
	}
}
