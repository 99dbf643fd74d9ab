package words

import (
	"strings"
	"testing"

	"tsugiban/board"
	"tsugiban/kifio"
)

func TestErrorsAreTranslated(t *testing.T) {
	t.Cleanup(func() { Use("en") })
	_, err := kifio.Read(strings.NewReader("1 ７六歩(77)\n2 ５五角打"))
	for locale, want := range map[string]string{
		"en-GB": "Line 2: “５五角打” cannot be played. There is no bishop in hand.",
		"ja-JP": "2行目：「５五角打」は指せません。持駒に角がありません。",
	} {
		Use(locale)
		if Error(err) != want {
			t.Errorf("%s: got %s", locale, Error(err))
		}
	}
}

func TestArgumentsStayText(t *testing.T) {
	if got := Get("fault.line", "{1}%d", board.Black); got != "Line {1}%d: Black" {
		t.Errorf("got %s", got)
	}
}
