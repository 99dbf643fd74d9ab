package linebreak

import (
	"strings"
	"testing"
)

func TestFind(t *testing.T) {
	// The line has room up to the bar.
	for _, c := range []struct{ text, line string }{
		{"銀を引|く", "銀を引"},
		{"これは【悪手|】です", "これは【悪"},
		{"これは【|悪手】です", "これは"},
		{"『定跡|』。", "『定"},
		{"ここでチ|ャンス", "ここで"},
		{"先手リ|ード", "先手"},
		{"難しい|……", "難し"},
		{"勝率は60|％", "勝率は"},
		{"ここでﾅｲｽ|｡", "ここでﾅｲ"},
		{"詳細URL：https://example.com/ki|fu/1", "詳細URL：https://example.com/"},
		{"詳細URL：htt|ps://example.com", "詳細URL："},
		{"評価はSuis|ho5による", "評価は"},
		{"bishop exch|ange", "bishop "},
		{"bishop exchange|  now", "bishop exchange  "},
		{"bishop exchange|, then", "bishop "},
		{"次は▲|７六歩", "次は"},
		{"次は☖|３四歩", "次は"},
		{"次は△同　|銀", "次は"},
		{"then P-|7f", "then "},
		{"try P\u00a0e3–|e4", "try "},
		{"abcd|efgh", "abcd"},
		{"cafe|\u0301s", "caf"},
		{"|e\u0301a", "e\u0301"},
		{"all of it|", "all of it"},
	} {
		room, rest, _ := strings.Cut(c.text, "|")
		runes := []rune(room + rest)
		if got := string(runes[:Find(runes, len([]rune(room)))]); got != c.line {
			t.Errorf("%s: got %q, want %q", c.text, got, c.line)
		}
	}
}
