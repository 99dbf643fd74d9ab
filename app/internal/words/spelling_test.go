package words

import (
	"regexp"
	"testing"
)

func TestJapaneseHasOneSpellingOfEachWord(t *testing.T) {
	texts := load(Japanese)
	for wrong, right := range map[string]string{
		`フォルダ([^ー]|$)`: "フォルダー", `コンピュータ([^ー]|$)`: "コンピューター", `ブラウザ([^ー]|$)`: "ブラウザー",
		`ユーザ([^ー]|$)`: "ユーザー", `持ち駒`: "持駒", `合い駒`: "合駒", `詰め将棋`: "詰将棋", `手詰め`: "手詰",
		`竜`: "龍", `升`: "マス", `ただで`: "タダで", `～`: "〜",
		`ソルバ`: "詰み探索", `個の棋譜`: "局", `\}に成り`: "成って…になり",
	} {
		pattern := regexp.MustCompile(wrong)
		for key, text := range texts {
			if pattern.MatchString(text) {
				t.Errorf("%s: write %s in %s", key, right, text)
			}
		}
	}
}
