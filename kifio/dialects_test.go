package kifio

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tsugiban/board"
	"tsugiban/kifio/internal/report"
)

const (
	emptyRank = "| ・ ・ ・ ・ ・ ・ ・ ・ ・|"
	frame     = "+---------------------------+\n"
	// cornerBoard has White's king on 1a, which a rook checks along the first rank.
	cornerBoard = "  ９ ８ ７ ６ ５ ４ ３ ２ １\n" + frame +
		"| ・ ・ ・ ・ ・ ・ ・ ・v玉|一\n" + emptyRank + "二\n| ・ ・ ・ ・ ・ ・ ・ ・ 歩|三\n" +
		emptyRank + "四\n" + emptyRank + "五\n" + emptyRank + "六\n" + emptyRank + "七\n" + emptyRank + "八\n" + emptyRank + "九\n" + frame
	cornerSFEN = "8k/9/8P/9/9/9/9/9/9"
	lowerRanks = "/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w "
)

func comments(file File) string {
	var all []string
	for n := range file.Record.All() {
		if n.Comment() != "" {
			all = append(all, n.Comment())
		}
	}
	return strings.Join(all, "|")
}

func TestMovesAmongOtherText(t *testing.T) {
	const four, two = "2g2f 8c8d 2f2e 8d8e", "2g2f 8c8d"
	for _, c := range []struct{ text, moves, comments, notes string }{
		// Books and blogs.
		{"初手より、▲２六歩△８四歩\n続いて▲２五歩\n△８五歩と進む。", four, "初手より、|と進む。", ""},
		{"初手からの指し手\n▲２六歩 △８四歩（１図）\n１図以下の指し手\n▲２五歩 △８五歩【途中図】", four, "（１図）\n１図以下の指し手|【途中図】", "skipped_lines"},
		{"手順：▲２六歩△８四歩\n第2譜：▲２五歩△８五歩", four, "手順|第2譜", ""},
		{"今日の将棋は ▲２六歩△８四歩＝第1図\n▲２五歩に△８五歩で互角。", four, "今日の将棋は|第1図|で互角。", ""},
		{"２六歩→８四歩→２五歩 ⇒ ８五歩", four, "", ""},
		{"「▲２六歩・△８四歩」", two, "", ""},
		{"【解答】２六歩、イ８四歩、①２五歩、※８五歩", four, "【解答】|イ|①|※", ""},
		{"▲２六歩△８四歩（注：△３四歩もある）\n▲２五歩△８五歩", four, "（注：△３四歩もある）", "moves_in_comment"},
		{"２六歩、(イ)８四歩、\n(ロ)２五歩、８五歩\n(イ)３四歩、７六歩\n４四歩", four, "(イ)|(ロ)|(イ)３四歩、７六歩\n４四歩", "moves_in_comment"},
		{"▲２六歩△８四歩（第１図）▲２五歩\n第1図から▲７六歩", "2g2f 8c8d 2f2e (3) 7g7f", "（第１図）\n第1図", ""},
		{"▲２六歩△８四歩\n変化：2手 △３四歩▲７六歩", "2g2f 8c8d (2) 3c3d 7g7f", "", ""},
		{"▲２六歩△８四歩\n変化 2手\n△３四歩", "2g2f 8c8d (2) 3c3d", "", ""},
		{"角換わり▲４五桂の研究\n先手：a\n▲２六歩△８四歩", two, "", "skipped_lines"},
		{"H29.4.1 例会\n▲２六歩△８四歩", two, "", "skipped_lines"},
		{cornerBoard + "持駒：金\n正解：１二金まで1手詰。初手２二金は同玉。", "G*1b 詰み", "正解|初手２二金は同玉。", "moves_in_comment"},
		{cornerBoard + "持駒：金\n答えは▲１二金で詰み", "G*1b 詰み", "答えは", ""},
		{cornerBoard + "持駒：金\n１二金まで\n1手詰", "G*1b 詰み", "", ""},
		{"【本譜】▲２六歩\n【本譜】△８四歩", two, "【本譜】|【本譜】", ""},
		{"1: ２六歩\n2: ８四歩", two, "1|2", ""},
		{"初手▲２六歩A、2手目△８四歩", two, "初手|A", ""},
		{cornerSFEN + " b G 1（1手詰）", "", "", "skipped_lines"},
		// Headers and comments are never moves.
		{"戦型：▲７八飛\n備考：▲７六歩△３四歩\n*初手から▲７六歩△３四歩\n▲２六歩△８四歩", two, "初手から▲７六歩△３四歩", ""},
		{"作意：▲２二金\n" + cornerBoard + "持駒：金\n▲１二金", "G*1b", "", ""},
		{"手合割：平手\n備考：" + cornerSFEN + " b G 1\n*" + cornerSFEN + " b G 1", "", cornerSFEN + " b G 1", ""},
		{"棋戦：例会\n手順：▲８六歩△８四歩\n先手：a\n\n▲２六歩△８四歩", two, "", ""},
		{"先手：a\n後手：b\n手順：２六歩８四歩\n\n▲２六歩△８四歩▲２五歩△８五歩", four, "", ""},
		{"先手：a\n手順：▲２六歩△８四歩\n1 ２六歩(27)\n2 ８四歩(83)", two, "", ""},
		{"先手：a\n手順：▲２六歩△８四歩\n▲２五歩△８五歩", four, "手順", ""},
		{"手順：▲２六歩△８四歩\n先手：a", two, "手順", ""},
		// A handicap with two meanings.
		{"手合割：三枚落ち\n△６二銀", "7a6b", "", "guessed_handicap"},
		{"手合割：七枚落ち\n△５二玉", "5a5b", "", "guessed_handicap"},
		{"手合割：三枚落ち\n△９二香", "9a9b", "", ""},
		{"手合割：三枚落ち\n△１二香", "1a1b", "", ""},
		{"手合割：三枚落ち\n場所：https://lishogi.org/abc\n△６二銀", "7a6b", "", ""},
		// Any block.
		{"後手の持駒：銀\n" + cornerBoard + "持駒：飛\n５一飛、２一合", "R*5a S*2a", "２一合", ""},
		{"後手の持駒：歩　銀\n" + cornerBoard + "持駒：飛\n５一飛、２一合", "R*5a P*2a", "２一合", "guessed_block"},
		{"後手の持駒：歩　香　銀　金\n" + cornerBoard + "持駒：飛\n５一飛、４一合、同飛成、２一合駒、２二銀",
			"R*5a S*4a 5a4a+ P*2a S*2b", "４一合|２一合駒", "guessed_block"},
		{cornerBoard + "持駒：飛\n1 ５一飛打\n2 ２一合\n3 同飛成\n4 同玉\n5 ３三桂", "R*5a N*2a 5a2a+ 1a2a N*3c", "２一合", ""},
		// Endings.
		{openingKIF + "*時間切れにて終局", "7g7f 3c3d 切れ負け", "時間切れにて終局", ""},
		{openingKIF + "*接続切れにて終局", "7g7f 3c3d", "接続切れにて終局", ""},
		{"手合割：六枚落ち\n1 ３四歩(33)\n2 ２六歩(27)\n3 投了\nまで2手で後手の勝ち", "3c3d 2g2f 投了", "", ""},
		{openingKIF + "3 相手の接続切れ ( 0:09/00:00:09)\nまで2手で後手の勝ち", "7g7f 3c3d", "相手の接続切れ\nまで2手で後手の勝ち", "unknown_ending"},
		{openingKIF + "3 Disconnected\n変化：2手\n2 ８四歩(83)", "7g7f 3c3d (2) 8c8d", "Disconnected", "unknown_ending"},
		{openingKIF + "3 ７五歩打\n4 二歩", "7g7f 3c3d P*7e!", "二歩", "unknown_ending"},
		{openingKIF + "3 256手到達", "7g7f 3c3d", "256手到達", "unknown_ending"},
		{openingKIF + "3 勝ち宣言", "7g7f 3c3d 入玉勝ち", "", ""},
		{"▲２六歩△８四歩▲トライ", two, "▲トライ", "unknown_ending"},
		{"▲２六歩△８四歩\nまで2手で接続切れにより後手の勝ち", two, "まで2手で接続切れにより後手の勝ち", "unknown_ending"},
		{"startpos moves 2g2f 8c8d time_up", two, "time_up", "unknown_ending"},
		{`{"moves":[{},` + jkfPawn + `},{"special":"TRY"}]}`, "7g7f", "TRY", "unknown_ending"},
		// Passes.
		{openingKIF + "3 パス\n4 ８四歩(83)\n変化：4手\n4 ４四歩(43)\n変化：2手\n2 ８四歩(83)", "7g7f 3c3d (2) 8c8d",
			"3 パス\n4 ８四歩(83)\n変化：4手\n4 ４四歩(43)", "pass"},
		{"▲２六歩 △パス ▲２五歩\n△３四歩", "2g2f", "△パス ▲２五歩\n△３四歩", "pass"},
		{"startpos moves 2g2f pass 2f2e", "2g2f", "pass 2f2e", "pass"},
		// PSN.
		{"{Start}\n1.P2g-2f {One: (a)\nSente: b\n1.P7g-7f} 2.P8c-8d\n0-1", two + " 投了", "Start|One: (a)\nSente: b\n1.P7g-7f", ""},
		{"[Result \"1-0\"]\n1.P2g-2f (1.P7g-7f 2.P3c-3d)", "2g2f 投了 (1) 7g7f 3c3d", "", ""},
		{"[Result \"0-1\"] 1.P2g-2f (00:03 / 00:00:03) {x}\n2.P8c-8d\n3.Resign 0-1", two + " 投了", "x", ""},
		{"1. P-2f P-8d 1/2-1/2", two + " 引き分け", "", ""},
		{"1.P2g-2f $1\n--Sente Won--", "2g2f 投了", "$1", ""},
		{"1. P-2f P-8d 1-0", two, "1-0", "unknown_ending"},
		{"[Result \"*\"]\n1. P-2f P-8d *", two, "", ""},
	} {
		file, err := Read(strings.NewReader(c.text))
		if err != nil {
			t.Errorf("%q: %v", c.text, err)
		} else if moves(file.Record) != c.moves || comments(file) != c.comments || topics(file.Notes) != c.notes {
			t.Errorf("%q: got %q, %q, %q", c.text, moves(file.Record), comments(file), topics(file.Notes))
		}
	}
}

func TestStartsAsPeopleGiveThem(t *testing.T) {
	const gold, sfen = cornerSFEN + " b Gs 1", cornerSFEN + "_b_Gs_1"
	for text, want := range map[string]string{
		"後手の持駒：銀\n" + cornerBoard + "持駒：金":        gold,
		"持ち駒 金将１枚\n玉方持駒：銀\n" + cornerBoard:        gold,
		"持駒：銀\n" + cornerBoard + "持駒：金":           gold,
		"受方の持駒＝銀\n" + cornerBoard + "攻め方の持ち駒: 金":  gold,
		"☖銀\n" + cornerBoard + "☗金":               gold,
		"△持駒 銀\n" + cornerBoard + "【持駒】金":         gold,
		strings.ReplaceAll(cornerBoard, "|", "｜"): cornerSFEN + " b - 1",
		cornerBoard + "手番：後手":                     cornerSFEN + " w - 1",
		"第3問（後手番）\n" + cornerBoard:                cornerSFEN + " w - 1",
		cornerBoard + "手数＝1 ▲１三歩 まで":              cornerSFEN + " w - 2",
		"手合割：平手\n後手番\n△３四歩":                       strings.Replace(evenSFEN, " b ", " w ", 1),
		sfen:                                          gold,
		"SFEN: " + gold:                               gold,
		"第1問　sfen " + gold:                            gold,
		"局面：" + sfen + "\n▲１二金":                       gold,
		"先手：a\nSFEN：" + gold:                          gold,
		`[FEN "` + cornerSFEN + ` b Gs"]`:             gold,
		"https://lishogi.org/analysis/" + sfen:        gold,
		"lishogi.org/editor/standard/" + sfen + "#0":  gold,
		"https://lishogi.org/editor/" + sfen + "?a=b": gold,
		"https://example.com/?sfen=" + strings.ReplaceAll(cornerSFEN, "/", "%2F") + "%20b%20Gs%201&x=y": gold,
		"https://lishogi.org/analysis/8k/9/8%2BP/9/9/9/9/9/9_w":                                         "8k/9/8+P/9/9/9/9/9/9 w - 1",

		"手合割：トンボ＋桂香":                           "ln2k2nl/1r5b1/ppppppppp" + lowerRanks + "- 1",
		"手合割：裸玉":                               "4k4/9/9" + lowerRanks + "- 1",
		"手合割：兩香得":                              "1nsgkgsn1/1r5b1/ppppppppp" + lowerRanks + "2L 1",
		"手合割：２枚落ち":                             "lnsgkgsnl/9/ppppppppp" + lowerRanks + "- 1",
		`[Handicap "Rook and Lance"]`:          "lnsgkgsn1/7b1/ppppppppp" + lowerRanks + "- 1",
		"手合割：三枚落ち\n△６二銀":                       "lnsgkgsn1/9/ppppppppp" + lowerRanks + "- 1",
		"手合割：三枚落ち\n△６二銀▲７六歩△１二香":               "1nsgkgsnl/9/ppppppppp" + lowerRanks + "- 1",
		"手合割：三枚落ち\n場所：https://lishogi.org/abc": "1nsgkgsnl/9/ppppppppp" + lowerRanks + "- 1",
	} {
		if file, err := Read(strings.NewReader(text)); err != nil {
			t.Errorf("%q: %v", text, err)
		} else if got := file.Record.Start().SFEN(); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestPlayersAsProgramsGiveThem(t *testing.T) {
	for _, text := range []string{
		"先手: a b / 後手: c", "先手：a b　後手：c", "上手：c／下手：a b", "▲a b △c", "☗先手 a b vs ☖後手 c", "▲先手：a b\n△後手：c",
		`[Black "a b"] [White "c"]`,
	} {
		r := mustRead(t, text+"\n▲７六歩").Record
		if r.Player(board.Black) != "a b" || r.Player(board.White) != "c" || moves(r) != "7g7f" {
			t.Errorf("%q: got %q", text, r.Headers())
		}
	}
}

func TestTheFirstOfTwoTimesCounts(t *testing.T) {
	clock, _ := mustRead(t, "1 ７六歩(77) ( 0:04/00:00:05) ( 0:09/00:00:09)+").Record.Root().Next().Time()
	if clock.Spent != 4*time.Second || clock.Total != 5*time.Second {
		t.Errorf("got %v", clock)
	}
}

func TestWhatCannotBeReadIsRefusedWithItsLine(t *testing.T) {
	for _, c := range []struct {
		text  string
		fault Fault
		line  int
	}{
		{cornerBoard + "持駒：金犬", report.BadDiagram, 13},
		{cornerBoard + "持駒 きん", report.BadDiagram, 13},
		{cornerBoard + "持駒\n金二", report.BadDiagram, 14},
		{cornerBoard + "Black's hand: 2G", report.BadDiagram, 13},
		{"先手の持駒：金\n攻方持駒：銀\n" + cornerBoard, report.BadDiagram, 2},
		{cornerBoard + "１二歩成\n持駒：金", report.BadDiagram, 14},
		{strings.Replace(cornerBoard, "|三", "|三　持駒 金", 1), report.BadDiagram, 5},
		{strings.Replace(cornerBoard, "|一", "|九", 1), report.BadDiagram, 3},
		{strings.Replace(cornerBoard, "９ ８ ７ ６ ５ ４ ３ ２ １", "１ ２ ３ ４ ５ ６ ７ ８ ９", 1), report.BadDiagram, 1},
		{strings.ReplaceAll(cornerBoard, "|", "") + "▲７六歩", report.BadDiagram, 3},
		{"| wL| wN| wS| wG| wK| wG| wS| wN| wL|a\n1. P-7f", report.BadDiagram, 1},
		{"SFEN: 8k/9/8X/9/9/9/9/9/9 b - 1\n▲７六歩", BadPosition, 1},
		{"https://lishogi.org/analysis/annanshogi/" + cornerSFEN + "_b_-_1", BadPosition, 1},
		{"まず▲５六歩と突けば△５四歩\n▲９六歩△９四歩", UnreadableMove, 1},
		{"▲７六歩△３四歩\nここで▲２六歩もある。\n▲６六歩", UnreadableMove, 2},
		{"▲７六歩△３四歩\n代えて▲２六歩△８四歩", UnreadableMove, 2},
		{"▲７六歩△３四歩\n（▲２六歩△８四歩）\n▲６六歩", UnreadableMove, 2},
		{"▲７六歩△３四歩\n７五ふ △８四歩▲２六歩", UnreadableMove, 2},
		{"▲７六歩△３四歩▲２二角（成）", UnreadableMove, 1},
		{"▲７六歩△３四歩\n変化図\n▲２六歩", BadVariation, 2},
		{"▲７六歩△３四歩\n中盤：▲２六歩△８四歩\n▲６六歩", UnreadableMove, 2},
		{"▲７六歩△５五合", IllegalMove, 1},
		{"1.P7g-7f {never closed\n2.P3c-3d", UnreadableMove, 1},
		{openingKIF + "3 接続切れ\n4 ２六歩(27)", UnreadableMove, 3},
		{openingKIF + "3 歩", UnreadableMove, 3},
		{openingKIF + "手合割：香落ち", report.UnreadableLine, 3},
		{"startpos moves 7g7f oops 3c3d", UnreadableMove, 1},
		{"先手：a\n手合割：飛銀落ち\n1 ３四歩(33)", report.UnknownHandicap, 2},
		{"先手：a\n手合割：その他\n1 ３四歩(33)", report.UnknownHandicap, 2},
		{"[Variant \"minishogi\"]", report.UnknownHandicap, 1},
	} {
		_, err := Read(strings.NewReader(c.text))
		if got, ok := errors.AsType[*Error](err); !ok || got.Fault != c.fault || got.Line != c.line {
			t.Errorf("%q: got %v, want %s on line %d", c.text, err, c.fault, c.line)
		}
	}
}

func TestGamesAreTheSameTogetherAsAlone(t *testing.T) {
	const heading = "手数----指手---------消費時間--\n"
	for _, games := range [][]string{
		{sample(t, "annotated.kifu"), sample(t, "mate-in-3.kifu"), sample(t, "annotated.kifu")},
		{"先手：a\n" + heading + openingKIF + "*先手：b\n", "第2局\n先手：c\n*x\n" + heading + "1 ２六歩(27)\n", "先手：d\n"},
		{openingKIF + "まで2手で後手の勝ち\n", openingKIF},
		{"▲７六歩△３四歩\nまで2手で後手の勝ち\n", "▲２六歩△投了\n", "初手から▲５六歩\n"},
		{"先手：a\n▲７六歩△３四歩\n", "先手：b / 後手：c\n▲２六歩\n"},
		{"[Sente \"a\"]\n1.P7g-7f {\n[Sente \"x\"]\n1.P2g-2f}\n", "[Sente \"b\"]\n1.P2g-2f 1-0\n", "1.P5g-5f\n"},
		{"第1問\n" + cornerBoard + "持駒：金\n", "第2問\n" + cornerBoard + "持駒：銀\n１二銀\n", "第3問\n" + cornerBoard + "持駒：飛\n"},
		{"持駒：金\n" + cornerBoard, "持駒：銀\n" + cornerBoard},
		{"持駒：歩\n" + cornerBoard + "持駒：金\n", "持駒：香\n" + cornerBoard + "持駒：銀\n", "持駒：桂\n" + cornerBoard + "持駒：飛\n"},
		{"後手の持駒：歩\n" + cornerBoard + "先手の持駒：金\n後手番\n", "後手の持駒：香\n" + cornerBoard + "先手の持駒：銀\n"},
		{"第1問\n" + cornerSFEN + "_b_G_1\n", "第2問\nSFEN: " + cornerSFEN + " b S 1\n"},
		{"第1問：" + cornerSFEN + " b G 1\n▲１二金\n", "第2問：" + cornerSFEN + " b S 1\n▲１二銀\n"},
	} {
		text := strings.Join(games, "")
		file, err := Read(strings.NewReader(text))
		if err != nil || len(file.Games) != len(games) || !strings.Contains(topics(file.Notes), "more_games") {
			t.Errorf("%q: got %d games, %v", text, len(file.Games), err)
			continue
		}
		for i, game := range file.Games {
			if got, err := game.Read(); err != nil || dump(got.Record) != dump(mustRead(t, games[i]).Record) {
				t.Errorf("%q: game %d is %q, %v", text, i+1, game.text, err)
			}
		}
	}
}

func TestALaterGameHasItsLines(t *testing.T) {
	games := mustRead(t, "先手：a\n▲７六歩\n\n先手：b\n後手：c\n▲７五歩").Games
	_, err := games[1].Read()
	if got, ok := errors.AsType[*Error](err); !ok || got.Line != 6 {
		t.Errorf("got %v", err)
	}
}

func TestABooksAnswerCanBePasted(t *testing.T) {
	p, _ := board.ParseSFEN(cornerSFEN + " b Rs 1")
	for _, text := range []string{"解答：５一飛・２一合", "正解は▲５一飛△２一銀（結果図）"} {
		if file, err := ReadMoves(text, &p, board.NoMove); err != nil || moves(file.Record) != "R*5a S*2a" {
			t.Errorf("%q: got %+v, %v", text, file, err)
		}
	}
}

// Whatever stands around a line, the record is the same or the line is refused.
func TestNoLineOfAPositionOrOfMovesIsDropped(t *testing.T) {
	around := rapid.SampledFrom([]string{
		"", " ", "図から", "以下、", "そして", "ちなみに ", "> ", "・", "■", "【１図】", "（第２図）", "(イ)", "→", "です", "。", " note ", "※", "- ", "「", "）",
	})
	texts := []string{
		"▲７六歩△３四歩\n▲２六歩△８四歩\n▲１六歩△１四歩\n▲９六歩△９四歩",
		"1. P-7f P-3d\n2. P-2f P-8d\n3. P-1f P-1d",
		openingKIF + "3 ２六歩(27)\n4 ８四歩(83)",
		"後手の持駒：銀\n" + cornerBoard + "持駒：金二\n後手番",
		"持駒 飛\n" + cornerBoard + "５一飛、２一合\n同飛成、同玉",
		cornerSFEN + " b 2G 1\n▲２三金△２一玉",
	}
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.SampledFrom(texts).Draw(t, "text")
		want, lines := mustRead(t, text).Record, strings.Split(text, "\n")
		for range 20 {
			changed, i := slices.Clone(lines), rapid.IntRange(0, len(lines)-1).Draw(t, "line")
			changed[i] = around.Draw(t, "before") + lines[i] + around.Draw(t, "after")
			file, err := Read(strings.NewReader(strings.Join(changed, "\n")))
			if fault, refused := errors.AsType[*Error](err); refused && fault.Line > 0 {
				continue
			}
			if err != nil || *file.Record.Start() != *want.Start() || moves(file.Record) != moves(want) {
				t.Fatalf("%q: got %+v, %v", changed[i], file.Notes, err)
			}
		}
	})
}
