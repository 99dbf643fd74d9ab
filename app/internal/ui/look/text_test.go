package look

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2/test"
)

func TestWrap(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(Theme{})
	style := Style{Size: 14}
	for _, c := range []struct {
		text, room string
		want       []string
	}{
		{"本譜は【悪手】です", "本譜は【悪手", []string{"本譜は【悪", "手】です"}},
		{"詳細URL：https://a.example/", "詳細URL：https", []string{"詳細URL：", "https://", "a.example/"}},
		{"one two  \nsix", "one two", []string{"one two", "six"}},
	} {
		if got := style.Wrap(c.text, style.Width(c.room)+1, 9); !slices.Equal(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
