package record_test

import (
	"strings"
	"testing"
	"time"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

func TestPlayerKey(t *testing.T) {
	for key, names := range map[string]string{
		"甲野太郎": "甲野　太郎|甲野太郎五段|五段　甲野　太郎(東町)|五段甲野太郎|甲野太郎竜王|甲野太郎 竜王・名人|名人 甲野太郎|甲野太郎アマ|甲野太郎アマ六段|" +
			"甲野太郎十七世名人|甲野太郎永世棋聖|甲野太郎七冠|甲野太郎（１５２０）|【五段】甲野太郎|甲野太郎〔三段〕|甲野太郎 R1520|甲野太郎R1520|▲甲野太郎 九段|" +
			"甲野太郎さん|甲野太郎ＮＨＫ杯|甲野太郎 十二級|甲野太郎 25級|甲野太郎 新四段|甲野太郎前名人|甲野太郎・五段|甲野太郎(東町(西))|甲野太郎 四段 (1520)|アマ五段 甲野太郎|" +
			"甲野太郎 六段 1520|甲野太郎：五段|甲野太郎二十世名人|甲野太郎挑戦者|甲野太郎(1500)*|竜王甲野太郎",
		"乙川さくら":   "乙川さくら女流二段|乙川さくら女流２級|乙川さくら 女流王位|乙川さくら倉敷藤花|女流初段 乙川さくら|乙川さくら女流三冠|乙川さくら清麗|乙川さくらアマ",
		"甲野健一":    "甲野健一|甲野健一四段|甲野健一1級|甲野健一二冠|甲野健一十段|甲野健一一級",
		"甲野一二三":   "甲野一二三|甲野一二三九段",
		"user_a":  "USER_A|ｕｓｅｒ＿ａ|user_a[4D]|user_a(1907)|user_a 二段|user_a 3-Dan|user_a 2 kyu|user_a 4d|[4D] user_a|(1500)user_a|BOT user_a|user_a<1500?>|4-dan user_a",
		"user12":  "user12|user12 3級|user124段|user12初段",
		"ゴトウ":     "ｺﾞﾄｳ|コ゛トウ|コ\u3099トウ|ゴ\u200bトウ",
		"甲野康":     "甲野(康)|甲野（康）九段",
		"甲野銀河":    "甲野銀河|甲野銀河四段",
		"甲野元":     "甲野元四段",
		"初段":      "初段",
		"アマ初段":    "アマ初段",
		"(名無し)":   "（名無し）",
		"王将太郎":    "王将太郎",
		"九段下":     "九段下",
		"おじさん":    "おじさん",
		"guest12": "guest 12",
		"r2d2":    "R2D2",
		"jordan":  "Jordan",
		"":        "　",
	} {
		for name := range strings.SplitSeq(names, "|") {
			if got := record.PlayerKey(name); got != key {
				t.Errorf("PlayerKey(%q) = %q, want %q", name, got, key)
			}
		}
	}
}

func FuzzHeaderText(f *testing.F) {
	for _, seed := range []string{"五段　甲野(1520)", "令和元年五月一日 午後三時", "まで5手で甲野の勝ち", "ｺﾞ\xff"} {
		f.Add(seed, seed)
	}
	f.Fuzz(func(t *testing.T, header, comment string) {
		r := record.New(board.Even.Position())
		r.SetHeaders([]record.Header{{Key: "先手", Value: header}, {Key: "開始日時", Value: header}, {Key: "結果", Value: comment}})
		r.Root().SetComment(comment)
		if _, err := time.Parse(time.DateOnly, r.Date()); err != nil && r.Date() != "" {
			t.Errorf("the date is %q", r.Date())
		}
		if record.Fold(header) != "" && record.PlayerKey(header) == "" {
			t.Error("the name is gone")
		}
		r.Result()
		if r.HideNames([2]string{"Black", "White"}); r.Player(board.Black) != "" {
			t.Error("the name is not hidden")
		}
	})
}
