package kifio

import (
	"errors"
	"strings"
	"testing"

	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

const csaOpening = "V2\nPI\n+\n+7776FU\n-3334FU\n"

func TestCSAResultLines(t *testing.T) {
	const checked = "+8833UM\n"
	for _, c := range []struct{ lines, moves, comment string }{
		{"+0055FU\nT4\n'ILLEGAL_MOVE(+0055FU)\n#ILLEGAL_MOVE\n#GOTE_WIN", "P*5e! 反則勝ち", ""},
		{"+0055FU\n#ILLEGAL_MOVE\n#LOSE", "P*5e! 反則勝ち", ""},
		{"-8384FU\n#ILLEGAL_MOVE", "8c8d! 反則負け", ""},
		{"#ILLEGAL_MOVE\n#GOTE_WIN", "反則負け", ""},
		{"#ILLEGAL_MOVE\n#SENTE_WIN", "反則勝ち", ""},
		{"#RESIGN\n#GOTE_WIN", "投了", ""},
		{"%TORYO,T3\n#RESIGN\n#LOSE", "投了", ""},
		{"#TIME_UP,#WIN", "切れ負け", ""},
		{"#SENNICHITE\n#DRAW", "千日手", ""},
		{checked + "#OUTE_SENNICHITE", "8h3c+ 反則勝ち", "連続王手の千日手"},
		{"#OUTE_SENNICHITE", "反則負け", "連続王手の千日手"},
		{"%KACHI\n#JISHOGI\n#SENTE_WIN", "入玉勝ち", ""},
		{"#JISHOGI\n#DRAW", "持将棋", ""},
		{"#MAX_MOVES\n#CENSORED", "最大手数", ""},
		{"#CHUDAN", "中断", ""},
		{"#DRAW", "引き分け", ""},
		{"#GOTE_WIN", "投了", ""},
		{"#DISCONNECT\n#GOTE_WIN", "", "DISCONNECT\nGOTE_WIN"},
		{"#RESIGN\n#SENTE_WIN", "", "RESIGN\nSENTE_WIN"},
		{"%KACHI\n#ILLEGAL_MOVE", "入玉勝ち", "ILLEGAL_MOVE"},
		{"%NONSENSE,T9", "", "NONSENSE\nT9"},
	} {
		file := mustRead(t, csaOpening+c.lines)
		warned := c.comment != "" && c.comment != "連続王手の千日手"
		if moves(file.Record) != strings.TrimSpace("7g7f 3c3d "+c.moves) || file.Record.Root().Last().Comment() != c.comment ||
			hasTopic(file.Notes, report.UnknownEnding) != warned || hasTopic(file.Notes, SkippedLines) {
			t.Errorf("%q: got %v and\n%s", c.lines, file.Notes, dump(file.Record))
		}
	}
}

func TestCSADropsNoPositionOrMove(t *testing.T) {
	const rank = "P1-KY-KE-GI-KI-OU-KI-GI-KE * "
	for text, line := range map[string]int{
		"V2\nPI\n+\n7776FU": 4, "V2\nPI\n+\n1. +7776FU": 4, "V2\nPI\n+7776fu": 3, "V2\nPI\n+ 7776FU": 3, "V2\nPI\n+776": 3,
		"V2\npi82hi\n-": 2, "V2\nP I82HI\n-": 2, "V2 PI82HI\nV2\n-": 1, "V2\nPI\n82HI\n-": 3, "V2\nPI\n−": 3,
		"V2\nP-51OU\nP+00KI\n00GI\n+": 4, "V2\nP-51OU\np+00KI\n+": 3, "V2\nP-51OU\n先手の持駒：金\n+": 3,
		"V2\n" + strings.ToLower(rank): 2, "V2\n" + rank[2:]: 2, "V2\n" + evenSFEN: 2,
		"V2\n" + rank + "\nPI": 3, "V2\nPI82HI\nPI": 3, "V2\nP-51OU\nP+51KI": 3, "V2\nP+11KI\n" + rank: 3, "V2\nPI\n+\n-": 4,
		csaOpening + "Next +2726FU": 6, csaOpening + "$ +2726FU": 6, csaOpening + "▲２六歩": 6, csaOpening + "2g2f": 6,
		csaOpening + "%CHUDAN\n2726FU": 7, csaOpening + "%CHUDAN +2726FU": 6, csaOpening + "#3 +2726FU": 6,
	} {
		_, err := Read(strings.NewReader(text))
		if fault, ok := errors.AsType[*Error](err); !ok || fault.Line != line {
			t.Errorf("%q: got %v, want a fault on line %d", text, err, line)
		}
	}
	for text, want := range map[string]string{
		"Final round 2031, part 2\nP.S. to follow\n# title\n" + csaOpening + "%TORYO\n７六歩が敗着": evenSFEN,
		"V2\n-\nPI82HI":           "lnsgkgsnl/7b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1",
		"V2\nP+00HI\nPI82HI\n+":   "lnsgkgsnl/7b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b R 1",
		"V2\nPI82HI\nP-82RY\n+\n": "lnsgkgsnl/1+r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1",
	} {
		if got := mustRead(t, text).Record.Start().SFEN(); got != want {
			t.Errorf("%q: got %s", text, got)
		}
	}
}

func TestCSAHeaders(t *testing.T) {
	for _, c := range []struct {
		format                   Format
		key, value, line, topics string
	}{
		{CSA, "備考", "a", "", "lost_headers"},
		{CSA, "最大手数", "256", "", "lost_headers"},
		{CSA, "持将棋", "27", "", "lost_headers"},
		{CSA, "持ち時間", "600+0+5", "", "lost_headers"},
		{CSA, "先手持ち時間", "600+0+5", "", "lost_headers"},
		{CSA, "TIME", "x", "", "lost_headers"},
		{CSA, "持ち時間", "00:10+30", "$TIME_LIMIT:00:10+30", ""},
		{CSA3, "備考", "a\nb\\n", `$NOTE:a\nb\\n`, ""},
		{CSA, "開始日時", "2031/4/5(土) 9：05", "$START_TIME:2031/04/05 09:05:00", ""},
		{CSA, "終了日時", "２０３１年４月５日 10時30分", "$END_TIME:2031/04/05 10:30:00", ""},
		{CSA, "対局日", "2031-04-05", "$START_TIME:2031/04/05", ""},
		{CSA, "開始日時", "2031-04-05T10:30:07.250Z", "$START_TIME:2031/04/05 10:30:07", "changed_text"},
		{CSA, "開始日時", "2031/04/05-06", "$START_TIME:2031/04/05-06", ""},
		{CSA, "開始日時", "2031/04/05 3:00 PM", "$START_TIME:2031/04/05 3:00 PM", ""},
		{CSA, "開始日時", "2031/02/30", "$START_TIME:2031/02/30", ""},
		{CSA, "開始日時", "昭和の頃", "$START_TIME:昭和の頃", ""},
	} {
		r := mustRead(t, csaOpening).Record
		r.SetHeaders([]record.Header{{Key: c.key, Value: c.value}})
		text, notes := mustWrite(t, r, FileType{c.format, UTF8})
		line := ""
		if at := strings.Index(text, "$"); at >= 0 {
			line, _, _ = strings.Cut(text[at:], "\r")
		}
		if line != c.line || topics(notes) != c.topics {
			t.Errorf("%s %q: got %q and %v", c.key, c.value, line, notes)
		}
	}
	file := mustRead(t, "V2.2\n"+`$NOTE:a\nb\\n\c`)
	if got := file.Record.Header("備考"); got != "a\nb\\n\\c" || file.Type.Format != CSA3 {
		t.Errorf("got %q in %s", got, file.Type.Format)
	}
	text, notes := mustWrite(t, mustRead(t, "対局日：2031/04/05\n開始日時：2031/04/05 10:00").Record, FileType{CSA, UTF8})
	if !strings.Contains(text, "$START_TIME:2031/04/05 10:00:00") || topics(notes) != "lost_headers" {
		t.Errorf("got %v and %s", notes, text)
	}
}

func TestOnlyCSA2HasMatta(t *testing.T) {
	r := mustRead(t, csaOpening+"%MATTA").Record
	for format, want := range map[Format]string{CSA: "%MATTA\r\n", CSA3: "%CHUDAN\r\nlost_endings"} {
		if text, notes := mustWrite(t, r, FileType{format, UTF8}); !strings.HasSuffix(text+topics(notes), want) {
			t.Errorf("got %v and %s", notes, text)
		}
	}
}
