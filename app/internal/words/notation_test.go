package words

import (
	"regexp"
	"sync"
	"testing"

	"tsugiban/app/internal/background/backgroundtest"
	"tsugiban/board"
	"tsugiban/board/notation"
)

func TestMovesAndSquaresFollowTheNotation(t *testing.T) {
	t.Cleanup(func() { UseNotation(Notation{}) })
	p := board.Even.Position()
	m, _ := board.ParseMove("4i5h")
	for n, want := range map[Notation][2]string{
		{}:                                       {"▲５八金右", "5八"},
		{PieceMarks: true, RankDigits: true}:     {"☗５八金右", "5八"},
		{Script: WesternMoves}:                   {"▲G4i-5h", "5h"},
		{Script: WesternMoves, RankDigits: true}: {"▲G49-58", "58"},
		{Script: BothMoves}:                      {"▲５八金右 G4i-5h", "5八"},
	} {
		UseNotation(n)
		text := Move(notation.Describe(&p, m, board.NoMove))
		if got := [2]string{text, Square(m.To())}; got != want {
			t.Errorf("%+v: got %v", n, got)
		}
		if typed, err := notation.Read(&p, text, board.NoMove); n.Script != BothMoves && typed != m {
			t.Errorf("%s cannot be typed: %v", text, err)
		}
	}
}

func TestWordsMayChangeWhileAnotherGoroutineSpeaks(t *testing.T) {
	var speaker sync.WaitGroup
	speaker.Go(func() {
		for range 100 {
			if text := Get("side.black") + " " + Square(0); !regexp.MustCompile(`^(Sente \(Black\)|先手) (1a|[1１]一)$`).MatchString(text) {
				t.Errorf("got %s", text)
			}
		}
	})
	for i := range 101 {
		Use([]string{"en", "ja"}[i%2])
		UseNotation(Notation{Script: Script(i % 2)})
	}
	backgroundtest.Group(t, &speaker)
}
