package tsume

import (
	"fmt"
	"testing"

	"tsugiban/board"
)

func TestNetAround(t *testing.T) {
	for name, c := range map[string]struct{ sfen, want string }{
		"a guarded gold": {
			"8k/8G/8P/9/9/9/9/9/9 w - 1",
			"{1a [1b] [{2a false [1b]} {2b false [1b]} {1b false [1c]}] [] false false}",
		},
		"a rook sees through the king": {
			"R6k1/6ppp/9/9/9/9/9/9/9 w - 1",
			"{2a [9a] [{3a false [9a]} {1a false [9a]} {3b true []} {2b true []} {1b true []}] [] true false}",
		},
		"a pinned taker": {
			"R6gk/8G/8P/9/9/9/9/9/9 w p 1",
			"{1a [1b] [{2a true []} {2b false [1b]} {1b false [1c]}] [2a] false false}",
		},
		"the attacking king guards, and a block is possible": {
			"R7k/9/8K/9/9/9/9/9/9 w p 1",
			"{1a [9a] [{2a false [9a]} {2b false [1c]} {1b false [1c]}] [] true true}",
		},
		"a double check": {
			"R7k/7pp/7N1/9/9/9/9/9/9 w p 1",
			"{1a [2c 9a] [{2a false [9a]} {2b true []} {1b true []}] [] false false}",
		},
	} {
		p, err := board.ParseSFEN(c.sfen)
		if got := fmt.Sprint(NetAround(&p)); err != nil || got != c.want {
			t.Errorf("%s: got %s, %v", name, got, err)
		}
	}
}
