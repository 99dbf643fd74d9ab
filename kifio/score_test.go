package kifio

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestScoresAreFromBlacksSide(t *testing.T) {
	played := strings.Fields("７六歩(77) ３四歩(33) ２六歩(27) ８四歩(83) ２五歩(26) ８五歩(84) ７八金(69)")
	rising, ownSides := []int{20, 30, 150, 200, 400, 700, 900}, []int{20, -30, 150, -200, 400, -700, 900}
	for name, c := range map[string]struct {
		form, ending  string
		written, want []int
	}{
		"Black's side":        {"** %d", "8 投了", rising, rising},
		"each engine's own":   {"** %d", "8 投了", ownSides, rising},
		"unfinished":          {"**対局 評価値 %d", "", ownSides, rising},
		"the side to move's":  {"** %d", "8 投了", []int{-20, 30, -150, 200, -400, 700, -900}, rising},
		"two hopeful engines": {"** %d", "", []int{60, -50, 70, -40, 90, -30, 80}, []int{60, -50, 70, -40, 90, -30, 80}},
		"a blunder each":      {"** %d", "", []int{200, 250, -500, 600, 700, 800, 900}, []int{200, 250, -500, 600, 700, 800, 900}},
		"a review":            {"*#評価値=%d", "", ownSides, ownSides},
	} {
		var text strings.Builder
		for i, move := range played {
			fmt.Fprintf(&text, "%d %s\n"+c.form+"\n", i+1, move, c.written[i])
		}
		var got []int
		for n := range mustRead(t, text.String()+c.ending).Record.Clone().All() {
			if score, found := n.Score(); found {
				got = append(got, score.Centipawns)
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
