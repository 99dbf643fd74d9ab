package board

import (
	"errors"
	"testing"
)

func TestImpossiblePositions(t *testing.T) {
	for sfen, want := range map[string]Flaw{
		"4k4/9/9/9/9/9/9/9/9 b 19P 1":       TooManyPieces,
		"4k4/9/9/9/+R8/9/9/9/9 b Rr 1":      TooManyPieces,
		"4k3k/9/9/9/9/9/9/9/9 b - 1":        TwoKings,
		"4k4/4G4/9/9/9/9/9/9/9 b - 1":       KingExposed,
		"4k4/N8/9/9/9/9/9/9/9 b - 1":        StuckPiece,
		"4k4/9/p8/9/p8/9/9/9/9 b - 1":       DoubledPawns,
		"4k4/4K4/9/9/9/9/9/9/9 w - 1":       KingExposed,
		"4k4/9/9/9/9/9/9/9/9 b 99P99P99P 1": TooManyPieces,
	} {
		s, _ := ParseSetup(sfen)
		_, err := s.Position()
		if got, ok := errors.AsType[*SetupError](err); !ok || got.Flaw != want {
			t.Errorf("%s: got %v, want %s", sfen, err, want)
		}
		if _, err := s.LoosePosition(); (err == nil) != (want == StuckPiece || want == DoubledPawns) {
			t.Errorf("%s, loose: got %v", sfen, err)
		}
	}
}

func TestBadSFEN(t *testing.T) {
	for sfen, want := range map[string]string{
		"":                            "fields",
		"9/9 b - 1":                   "board",
		"4k5/9/9/9/9/9/9/9/9 b - 1":   "board",
		"4+k4/9/9/9/9/9/9/9/9 b - 1":  "board",
		"4k4+/9/9/9/9/9/9/9/9 b - 1":  "board",
		"4k4/9/9/9/9/9/9/9/9 x - 1":   "turn",
		"4k4/9/9/9/9/9/9/9/9 b K 1":   "hands",
		"4k4/9/9/9/9/9/9/9/9 b 2 1":   "hands",
		"4k4/9/9/9/9/9/9/9/9 b - one": "number",
	} {
		_, err := ParseSFEN(sfen)
		if got, ok := errors.AsType[*SFENError](err); !ok || got.Field != want {
			t.Errorf("%q: got %v, want a fault in %s", sfen, err, want)
		}
	}
}

func TestUnorderedHandsAndGiveRest(t *testing.T) {
	s, _ := ParseSetup("2k6/9/2+P6/9/9/9/9/9/6K2 w PsP13pGbs")
	if got, want := s.SFEN(), "2k6/9/2+P6/9/9/9/9/9/6K2 w G2Pb2s13p 1"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	s.GiveRest(White)
	if got, want := s.SFEN(), "2k6/9/2+P6/9/9/9/9/9/6K2 w G2P2r2b3g4s4n4l15p 1"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestHandicaps(t *testing.T) {
	missing := []int{0, 1, 1, 1, 1, 2, 2, 3, 4, 5, 5, 6, 7, 7, 8, 10}
	for i, h := range Handicaps() {
		p := h.Position()
		byEnglish, _ := ParseHandicap(h.String())
		byJapanese, _ := ParseHandicap(h.Japanese())
		found, ok := p.Handicap()
		if byEnglish != h || byJapanese != h || !ok || found != h || (p.Turn() == Black) != (h == Even) {
			t.Errorf("%v is not found again", h)
		}
		if got := 40 - len(p.occupied().appendSquares(nil)); got != missing[i] {
			t.Errorf("%v lacks %d pieces, want %d", h, got, missing[i])
		}
	}
	lance, _ := ParseHandicap("香落ち")
	if p := lance.Position(); p.At(SquareAt(1, 1)) != NoPiece {
		t.Error("香落ち must remove the lance on 1a")
	}
}

func FuzzSFEN(f *testing.F) {
	f.Add(crowded)
	f.Add(mostMoves)
	f.Fuzz(func(t *testing.T, text string) {
		p, err := ParseSFEN(text)
		if err != nil {
			return
		}
		if again, err := ParseSFEN(p.SFEN()); err != nil || again != p || p.Perft(1) > MaxMoves {
			t.Fatalf("%q became %q: %v", text, p.SFEN(), err)
		}
	})
}

func TestParseLooseSFEN(t *testing.T) {
	const doubledPawns = "4k4/9/9/4P4/4P4/9/9/9/9 b - 1"
	if p, err := ParseLooseSFEN(doubledPawns); err != nil || p.SFEN() != doubledPawns || p.HasBothKings() {
		t.Errorf("got %s, %v", p.SFEN(), err)
	}
	for _, bad := range []string{"4k4 b - 1", "4k4/9/9/9/9/9/9/9/9 b 3R 1"} {
		if _, err := ParseLooseSFEN(bad); err == nil {
			t.Errorf("%s was accepted", bad)
		}
	}
	if p := Even.Position(); !p.HasBothKings() {
		t.Error("the even start lacks a king")
	}
}
