package tsume

import (
	"fmt"
	"testing"

	"tsugiban/board"
)

func TestOtherDefences(t *testing.T) {
	for name, c := range map[string]struct{ sfen, played, want string }{
		"a shorter one":         {"6+Bk1/9/6+P2/9/9/9/9/9/9 w S2rb4g3s4n4l17p 1", "2a3a", "[{[2a1a 3a2b] yes false []} {[2a1b 3a2b] yes false []}]"},
		"blocks that are alike": {"k1+R6/9/NG7/9/9/9/9/9/9 w lp 1", "", "[{[P*8a 7a8a] yes true [lance]}]"},
		"an escape":             {"8k/8P/9/9/9/9/9/9/9 w - 1", "1a1b", "[{[1a2a] no false []} {[1a2b] no false []}]"},
	} {
		p, err := board.ParseSFEN(c.sfen)
		played, _ := board.ParseMove(c.played)
		if got := fmt.Sprint(NewJudge().OtherDefences(t.Context(), &p, played)); err != nil || got != c.want {
			t.Errorf("%s: got %s, %v", name, got, err)
		}
	}
}
