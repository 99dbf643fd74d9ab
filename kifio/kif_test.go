package kifio

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

func TestReadsEveryPartOfKIF(t *testing.T) {
	r := mustRead(t, sample(t, "annotated.kifu")).Record
	const tree = "7g7f 3c3d 8h2b+ 3a2b B*4e 投了 (4) 8b2b B*6e (5) 中断 (3) 8h2b (3) 2g2f (2) 8c8d"
	if got := moves(r); got != tree {
		t.Errorf("got %s", got)
	}
	line := slices.Collect(r.Root().Line())
	clock, _ := line[3].Time()
	for _, c := range [][2]any{
		{line[0].Comment(), "開始局面のコメント\n\n  空行と字下げも残る"},
		{line[3].Comment(), "変化：3手"},
		{line[6].Comment(), "終局のコメント"},
		{line[2].Bookmarks()[0], "角道"},
		{clock, record.Time{Spent: 61 * time.Minute, Total: 61*time.Minute + 3*time.Second}},
		{r.Header("研究メモ"), "角換わりの入口"},
		{r.Player(0), "先手の人"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestSamplesAreWrittenAsTheyWereRead(t *testing.T) {
	for _, name := range []string{"annotated.kifu", "mate-in-3.kifu"} {
		file := mustRead(t, sample(t, name))
		if got, notes := mustWrite(t, file.Record, file.Type); got != sample(t, name) || len(notes) > 0 {
			t.Errorf("%s became, with notes %v:\n%s", name, notes, got)
		}
	}
}

const openingKIF = "1 ７六歩(77)\n2 ３四歩(33)\n"

func TestKIFDialects(t *testing.T) {
	for text, want := range map[string]string{
		"1 76歩(77)\r2 3四歩(33)": "7g7f 3c3d",
		"１　▲７六歩（７７）　（０：０１／００：００：０１）":                        "7g7f",
		"1. ７六歩 (0:4/0:0:4)\n2 ３四歩 ( 0:05/) # remark":       "7g7f 3c3d",
		openingKIF + "3 ２二角成(88)\n4 ２二銀(31)\n5 ５五角打(00)":    "7g7f 3c3d 8h2b+ 3a2b B*5e",
		openingKIF + "3 Time-up (0:1/0:0:1)":                "7g7f 3c3d 切れ負け",
		openingKIF + "3 封じ手\nまで2手で先手の勝ち":                    "7g7f 3c3d 中断",
		openingKIF + "まで2手で後手の勝ち":                           "7g7f 3c3d 投了",
		openingKIF + "3 中断\n3 ２六歩(27)":                      "7g7f 3c3d 2g2f (3) 中断",
		openingKIF + "3 投了\n変化:3手\n3 ２六歩(27)\n変化： 1手\n1 投了": "7g7f 3c3d 投了 (3) 2g2f (1) 投了",
		openingKIF + "3 ３三角成(88)\n4 ８四歩(83)\n5 反則勝ち":        "7g7f 3c3d 8h3c+ 8c8d! 反則勝ち",
		openingKIF + "3 ５五金打\n4 反則負け":                       "7g7f 3c3d G*5e! 反則負け",
		openingKIF + "3 ７四歩(76)\n*反則手にて終局":                  "7g7f 3c3d 7f7d!",
		"変化：2手\n手合割：二枚落ち　\n1 ６二銀(71)":                       "7a6b",
		openingKIF + "変化：1手\n1 ２六歩(27)\n変化：3手\n3 ６六歩(67)":   "7g7f 3c3d 6g6f (1) 2g2f",
		"31 ７六歩(77)\n32 ３四歩(33)\n変化：32手\n32 ８四歩(83)\n\x1a":  "7g7f 3c3d (2) 8c8d",
	} {
		if got := moves(mustRead(t, text).Record); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestDiagrams(t *testing.T) {
	diagram, _, _ := strings.Cut(sample(t, "mate-in-3.kifu"), "先手番")
	const board = "7k1/5B3/6+P2/9/9/9/9/9/9 "
	for text, want := range map[string]string{
		diagram:                              board + "b S2rb4g3s4n4l17p 1",
		strings.ReplaceAll(diagram, " ", ""): board + "b S2rb4g3s4n4l17p 1",
		strings.ReplaceAll(diagram, "飛二　角　金四　銀三　桂四　香四　歩十七　", "残り全部"): board + "b S2rb4g3s4n4l17p 1",
		strings.ReplaceAll(diagram, "飛二　角　金四　銀三　桂四　香四　歩十七　", "金2歩十"): board + "b S2g10p 1",
		"手合割：平手\n" + diagram + "手数＝8\n上手番":                           board + "w S2rb4g3s4n4l17p 9",
		diagram + "1 １二玉(21)": board + "w S2rb4g3s4n4l17p 1",
	} {
		if got := mustRead(t, text).Record.Start().SFEN(); got != want {
			t.Errorf("got %s, want %s, from\n%s", got, want, text)
		}
	}
}

func TestFaultsNameTheLineAndKeepWhatCameBefore(t *testing.T) {
	problem := sample(t, "mate-in-3.kifu")
	for _, c := range []struct {
		text  string
		fault Fault
		line  int
		kept  string
	}{
		{"", report.NotARecord, 0, "-"},
		{"PK\x03\x04\x00\n1 ７六歩(77)", report.NotARecord, 0, "-"},
		{"Dear all,\nnote: milk", report.NotARecord, 0, "-"},
		{openingKIF + "3 ２六歩(2", UnreadableMove, 3, "7g7f 3c3d"},
		{openingKIF + "3 ２六歩(27) ( 0:0", UnreadableMove, 3, "7g7f 3c3d"},
		{openingKIF + "3 ２六犬(27)", UnreadableMove, 3, "7g7f 3c3d"},
		{openingKIF + "3 ２五歩(27)\n4 投了", IllegalMove, 3, "7g7f 3c3d"},
		{openingKIF + "3 ２五歩(27)", IllegalMove, 3, "7g7f 3c3d"},
		{openingKIF + "3 ５八金", IllegalMove, 3, "7g7f 3c3d"},
		{openingKIF + "変化：2手\n2 ３五歩(33)\n変化：1手\n1 投了", IllegalMove, 4, "7g7f 3c3d"},
		{openingKIF + "変化：9手", BadVariation, 3, "7g7f 3c3d"},
		{openingKIF + "3 投了\n" + openingKIF, MoveOutOfOrder, 4, "7g7f 3c3d 投了"},
		{"先手：a\n手合割：5五将棋\n" + openingKIF, report.UnknownHandicap, 2, "-"},
		{strings.Replace(problem, "v玉", "v犬", 1), report.BadDiagram, 5, "-"},
		{strings.Replace(problem, "飛二", "飛三", 1), BadPosition, 5, "-"},
		{strings.Replace(problem, "| ・ ・ ・ ・ ・ ・ ・ ・ ・|九", "", 1), report.MissingRanks, 5, "-"},
	} {
		file, err := Read(strings.NewReader(c.text))
		kept := "-"
		if file.Record != nil {
			kept = moves(file.Record)
		}
		if got, ok := errors.AsType[*Error](err); !ok || got.Fault != c.fault || got.Line != c.line || kept != c.kept {
			t.Errorf("%q: got %v and %q, want %s on line %d and %q", c.text, err, kept, c.fault, c.line, c.kept)
		}
	}
}

func TestOdditiesAreNoted(t *testing.T) {
	for text, want := range map[string]string{
		"今日の一局\n" + openingKIF:             "skipped_lines",
		"手合割：handicap\n" + openingKIF:      "assumed_even",
		openingKIF + "4 ２六歩(27)":           "odd_numbering",
		openingKIF + "*途切れた\xe3\x81":       "bad_bytes",
		openingKIF + "*傷\xffあり\n3 ２六歩(27)": "bad_bytes",
	} {
		if got := topics(mustRead(t, text).Notes); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
