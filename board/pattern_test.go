package board

import (
	"fmt"
	"testing"
)

func TestParsePattern(t *testing.T) {
	start := Even.Position()
	for text, want := range map[string]string{
		"K5i r8b P7g": "true", "K5i R8b": "false", "+P7g": "false", "K5": "error", "+G5i": "error", "X5i": "error", "K0i": "error", "K5j": "error", "玉": "error",
	} {
		pattern, err := ParsePattern(text)
		got := fmt.Sprint(pattern.Matches(&start) && pattern.Turned().Matches(&start))
		if err != nil {
			got = "error"
		}
		if got != want {
			t.Errorf("%q: got %s", text, got)
		}
	}
}

func TestATurnedPositionHasTheTurnedMoves(t *testing.T) {
	p := mustPosition(t, mostMoves)
	turned := p.Turned()
	for _, m := range p.AppendLegal(nil) {
		if err := turned.Validate(m.Turned()); err != nil {
			t.Errorf("%v: %v", m, err)
		}
	}
	if turned.Turned() != p {
		t.Errorf("twice turned, it is %s", new(turned.Turned()).SFEN())
	}
}
