package kifio

import (
	"testing"

	"tsugiban/kifio/record"
)

func TestWhoWon(t *testing.T) {
	const (
		names      = "先手：甲野太郎 五段\n後手：乙川花子\n"
		kif        = names + "1 ７六歩(77)\n2 ３四歩(33)\n3 ２六歩(27)\n" // White is to move.
		csa        = "V2\nN+a\nN-b\nPI\n+\n+7776FU\n-3334FU\n+2726FU\n"
		repetition = " 2h3h 8b7b 3h2h 7b8b"
		checks     = " 4c5c 5a4a 5c4c 4a5a"
	)
	for want, texts := range map[record.Result][]string{
		record.BlackWins: {
			kif + "4 投了", kif + "4 投了\nまで3手で先手の勝ち", kif + "*時間切れにて終局", kif + "*Time-up", kif + "4 接続切れ\nまで3手で先手の勝ち",
			kif + "4 中断\nまで3手で甲野五段の勝ち", kif + "まで3手で接続切れにより先手の勝ち", kif + "*後手の時間切れ負け", kif + "*後手勝ち\n4 投了",
			"結末：時間切れ\n" + kif, "勝者：甲野太郎\n" + kif, "敗者：後手\n" + kif, "結果：先手勝ち\n" + kif, "勝者：▲甲野\n" + kif,
			csa + "%KACHI\n'summary:illegal kachi:a win:b lose", csa + "'summary:abnormal:b lose:a win", csa + "#TIME_UP",
			"position sfen 4k4/9/4P4/9/9/9/9/9/4K4 b G 1 moves G*5b",
		},
		record.WhiteWins: {
			kif + "4 投了\nまで3手で後手の勝ち", kif + "4 切れ負け\nまで3手で時間切れにより後手の勝ち", kif + "まで3手で時間切れにより後手の勝ち", kif + "まで3手で後手の勝ち",
			kif + "4 投了\nまで３手で先手の反則負け", kif + "*反則手にて終局", "勝者：△\n" + kif + "4 中断", "勝者：△\n" + kif + "4 投了", "結果：0-1\n" + kif,
			kif + "4 ８四歩(83)\n5 ５五歩打\n*反則手にて終局", kif + "4 ８四歩(83)\n5 ５五歩打\n6 反則負け",
			csa + "%TORYO\n'summary:toryo:a lose:b win", csa + "#RESIGN\n#GOTE_WIN", csa + "-8384FU\n+0055FU\n%ILLEGAL_MOVE", csa + "%+ILLEGAL_ACTION",
			"position sfen 4k4/9/5R3/9/9/9/9/9/K8 b - 1 moves" + checks + checks + checks + " rep_draw",
		},
		record.Draw: {
			kif + "4 千日手", kif + "*千日手にて終局", "結果：持将棋\n" + kif, csa + "'summary:max_moves:a draw:b draw",
			"position startpos moves" + repetition + repetition + repetition,
		},
		record.Undecided: {kif, kif + "4 中断", kif + "*接続切れにて終局", kif + "*これで先手の勝ち筋。", kif + "*時間切れが心配", "勝者：\n" + kif, "勝者：なし\n" + kif},
	} {
		for _, text := range texts {
			r := mustRead(t, text).Record
			if got := r.Result(); got != want {
				t.Errorf("result %d, want %d, of\n%s", got, want, text)
			}
			for _, format := range []Format{KIF, KI2, JKF} {
				if written, _ := mustWrite(t, r, FileType{format, UTF8}); mustRead(t, written).Record.Result() != want {
					t.Errorf("the result is not %d when written as\n%s", want, written)
				}
			}
		}
	}
}

func TestALineThatOnlyACommentEndsCanBeWritten(t *testing.T) {
	r := mustRead(t, openingKIF).Record
	r.Root().Last().SetComment("時間切れにて終局")
	if text, _ := mustWrite(t, r, FileType{KIF, UTF8}); mustRead(t, text).Record.Root().Last().Ending() != record.TimeUp {
		t.Errorf("no loss on time in\n%s", text)
	}
}
