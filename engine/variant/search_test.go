package variant

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"tsugiban/board/surface"
)

// stripGame returns a game on the Möbius strip that Black begins. Each side's pieces face the usual way.
func stripGame(t *testing.T, pieces, hands, moves string, moveCap int) surface.Game {
	var placed []string
	for piece := range strings.SplitSeq(pieces, ",") {
		facing := " up"
		if piece == strings.ToLower(piece) {
			facing = " down"
		}
		placed = append(placed, piece+facing)
	}
	list, _ := json.Marshal(placed)
	g, err := surface.ReadReplay(fmt.Appendf(nil,
		`{"format":"tsugiban-surface","version":1,"board":"mobius","cap":%d,"start":{"turn":"b","pieces":%s,"hands":%q}}`, moveCap, list, hands))
	for move := range strings.FieldsSeq(moves) {
		if err == nil {
			g, err = g.PlayText(move)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestTheSearchKnowsTheEndings(t *testing.T) {
	const shuffle, checks = "e1d1 e11d11 d1e1 d11e11 ", "d5e5 e11d11 e5d5 d11e11 "
	for _, c := range []struct {
		name, pieces, hands, moves string
		moveCap                    int
		from                       Level
		// ending is what the chosen move leads to, or "" if the game must go on.
		ending string
	}{
		{"mate", "K e1,P e9,k e11", "G", "", 0, 1, "mate"},
		{"no mate by a dropped pawn", "K e9,k e11,p d11,p f11", "P", "", 0, 1, ""},
		{"no legal move", "K e8,N c9,N g9,k e11", "", "", 0, 2, "no_move"},
		{"the loser repeats", "K e1,k e11", "RB", strings.Repeat(shuffle, 2) + "e1d1 e11d11 d1e1", 0, 1, "sennichite"},
		{"the winner does not", "K e1,k e11", "rb", strings.Repeat(shuffle, 2) + "e1d1 e11d11 d1e1", 0, 1, ""},
		{"perpetual check is claimed", "K b1,R d5,k e11", "rb", strings.Repeat(checks, 2) + "d5e5 e11d11 e5d5", 0, 1, "perpetual_check"},
		{"a check puts off the cap", "K e1,k e11", "RB", "", 1, 1, ""},
	} {
		g := stripGame(t, c.pieces, c.hands, c.moves, c.moveCap)
		for level := c.from; level <= MaxLevel; level++ {
			for seed := range uint64(3) {
				m, _ := level.Choose(t.Context(), g, seed)
				if after, err := g.Play(m); err != nil || string(after.Result().How()) != c.ending {
					t.Errorf("%s, level %d: %s gives %q, %v", c.name, level, g.Position().Label(m), after.Result().How(), err)
				}
			}
		}
	}
}

func TestTheSeedDecidesTheMove(t *testing.T) {
	g := surface.NewGame(surface.Klein.Start(), 0)
	for level := Level(1); level <= MaxLevel; level++ {
		seen := map[surface.Move]bool{}
		for seed := range uint64(5) {
			m, _ := level.Choose(t.Context(), g, seed)
			if again, _ := level.Choose(t.Context(), g, seed); again != m {
				t.Errorf("level %d, seed %d: %v and %v", level, seed, m, again)
			}
			seen[m] = true
		}
		if len(seen) < 2 {
			t.Errorf("level %d always begins alike", level)
		}
	}
}

func TestNoMoveOnceCancelledOrOver(t *testing.T) {
	g := surface.NewGame(surface.Genus2.Start(), 0)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := MaxLevel.Choose(ctx, g, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
	g, _ = g.Resign()
	if _, err := MaxLevel.Choose(t.Context(), g, 1); err == nil {
		t.Error("it moves after a resignation")
	}
}
