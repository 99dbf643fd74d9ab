package board

import (
	"errors"
	"fmt"
	"testing"
)

func reasonOf(err error) Reason {
	if refusal, ok := errors.AsType[*RefusedError](err); ok {
		return refusal.Reason
	}
	return ""
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		sfen, move string
		reason     Reason
		squares    string
	}{
		{evenStart, "5e5d", NotYourPiece, "[5e]"},
		{evenStart, "3c3d", NotYourPiece, "[3c]"},
		{evenStart, "P*5a", NotInHand, "[]"},
		{evenStart, "7g7e", CannotReach, "[7e 7g]"},
		{evenStart, "8h5e", CannotReach, "[7g]"},
		{evenStart, "8h7g+", Occupied, "[7g]"},
		{evenStart, "7g7f+", PromoteNotAllowed, "[7f 7g]"},
		{"4k4/9/G8/9/9/9/9/9/9 b - 1", "9c9b+", PromoteNotAllowed, "[9b 9c]"},
		{"4k4/P8/9/9/9/9/9/9/9 b - 1", "9b9a", PromoteRequired, "[9a]"},
		{"4k4/9/9/N8/9/9/9/9/9 b - 1", "9d8b", PromoteRequired, "[8b]"},
		{"4k4/9/9/9/9/l8/9/9/9 w - 1", "9f9i", PromoteRequired, "[9i]"},
		{"4k4/9/9/9/9/9/9/9/9 b P 1", "P*5a", Occupied, "[5a]"},
		{"4k4/9/9/9/9/9/P8/9/9 b P 1", "P*9a", DeadPiece, "[9a]"},
		{"4k4/9/9/9/9/9/9/9/9 w n 1", "N*1h", DeadPiece, "[1h]"},
		{"4k4/4r4/9/9/9/9/P8/9/4K4 b P 1", "P*9e", TwoPawns, "[9g]"},
		{"4k4/9/9/9/9/9/+P8/9/9 b P 1", "P*9e", "", ""},
		{"4k4/4r4/9/9/9/9/9/9/4K4 b P 1", "P*9e", InCheck, "[5i 5b]"},
		{"4k4/4r4/9/9/9/9/9/4K4/9 b - 1", "5h5i", InCheck, "[5i 5b]"},
		{"4k4/4r4/9/9/9/9/9/4G4/4K4 b - 1", "5h4h", InCheck, "[5i 5b]"},
		{"kl7/1p7/1S7/9/9/9/9/9/9 b P 1", "P*9b", PawnDropMate, "[9a 9b]"},
		{"6Rgk/9/8G/9/9/9/9/9/9 b P 1", "P*1b", PawnDropMate, "[1a 1b]"},
		{"7gk/9/8G/9/9/9/9/9/9 b P 1", "P*1b", "", ""},
		{"7nk/9/7GP/9/9/9/9/9/9 b - 1", "1c1b", "", ""},
	} {
		p := mustPosition(t, c.sfen)
		before := p
		m, _ := ParseMove(c.move)
		err := p.Play(m)
		if reasonOf(err) != c.reason {
			t.Errorf("%s in %s: got %v, want %q", c.move, c.sfen, err, c.reason)
		}
		if refusal, ok := errors.AsType[*RefusedError](err); ok && (fmt.Sprintf("%v", refusal.Squares) != c.squares || p != before) {
			t.Errorf("%s in %s: squares %v, want %s and no change", c.move, c.sfen, refusal.Squares, c.squares)
		}
	}
}

func TestTextThatIsNoMove(t *testing.T) {
	for _, text := range []string{"", "7g", "7g7j", "0a1a", "7g7f=", "K*5e", "P*5e+", "X*5e", "1a1a", "7g7f++"} {
		if _, err := ParseMove(text); reasonOf(err) != BadMove {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestPlayUSIStopsAtTheFirstBadMove(t *testing.T) {
	for _, bad := range []string{"7f7d", "resign"} {
		p := Even.Position()
		played, err := p.PlayUSI("7g7f", "3c3d", bad, "2g2f")
		refused, ok := errors.AsType[*ReplayError](err)
		if !ok || refused.Number != 3 || refused.Text != bad || FormatMoves(played) != "7g7f 3c3d" || p.MoveNumber() != 3 {
			t.Errorf("%s: played %v, then %v", bad, played, err)
		}
	}
}
