package guess

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"tsugiban/board"
	"tsugiban/engine/coach"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func begin(text string, from int, side board.Color) *Session {
	r := must(kifio.Read(strings.NewReader(text))).Record
	line := []*record.Node{r.Root()}
	for n := r.Root().Next(); n != nil; n = n.Next() {
		line = append(line, n)
	}
	return New(*r.Start(), line, from, side)
}

func TestWhereASessionBegins(t *testing.T) {
	const three, whiteFirst = "position startpos moves 7g7f 3c3d 2g2f resign", "position sfen lnsgkgsnl/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1 moves 3c3d"
	for _, c := range []struct {
		game string
		from int
		side board.Color
		want string
	}{
		{three, 0, board.Black, "0 true"}, {three, 0, board.White, "0 false"}, {three, 1, board.White, "1 true"}, {three, 2, board.Black, "2 true"},
		{three, 2, board.White, "none"}, {three, 3, board.Black, "0 true"}, {three, 4, board.White, "0 false"},
		{whiteFirst, 0, board.White, "0 true"}, {whiteFirst, 0, board.Black, "none"}, {"position startpos", 0, board.Black, "none"},
	} {
		got := "none"
		if s := begin(c.game, c.from, c.side); s != nil {
			got = fmt.Sprint(len(s.Moves()), s.AwaitsGuess())
		}
		if got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestAMoveHasOneGuessAndStaysHiddenUntilItIsPlayed(t *testing.T) {
	s := begin("1 ７六歩(77)\n*first\n2 ３四歩(33)\n*second\n", 0, board.Black)
	refusal := func(move string) board.Reason {
		_, err := s.Try(must(board.ParseMove(move)))
		refused, _ := errors.AsType[*board.RefusedError](err)
		return refused.Reason
	}
	if refusal("7g7e"); !s.AwaitsGuess() {
		t.Fatal("an illegal move has used up the guess")
	}
	g := must(s.Try(must(board.ParseMove("2g2f"))))
	if s.Advance(); len(s.Moves())+len(s.Comments()) > 0 || s.Pending() != g.Move || refusal("7g7f") != board.NotYourTurn {
		t.Fatal("the game has gone on before the verdict")
	}
	if s.Record(g); s.Pending() != board.NoMove || refusal("7g7f") != board.NotYourTurn {
		t.Fatal("there is a second guess")
	}
	if s.Advance(); fmt.Sprint(s.Moves(), s.Comments()) != "[7g7f] [first]" || refusal("3c3d") != board.NotYourTurn {
		t.Fatalf("got %v, %q", s.Moves(), s.Comments())
	}
	if s.Advance(); !s.IsOver() || refusal("2g2f") != board.GameOver {
		t.Error("it is not over")
	}
}

func TestGuessesAreScoredAgainstTheGameAndTheEngine(t *testing.T) {
	// White leaves a bishop to be taken, and Black takes it only at the second chance.
	s := begin("position startpos moves 7g7f 3c3d 2g2f 8c8d 2f2e 3a4b 1g1f 1c1d 8h2b+ 9c9d 2b2a", 0, board.Black)
	var grades []Grade
	for _, move := range []string{"7g7f", "8h3c+", "", "8h2b+", "9g9f", ""} {
		if move != "" {
			g := must(s.Try(must(board.ParseMove(move)))).Judge(t.Context())
			s.Record(g)
			grades = append(grades, g.Grade)
		}
		s.Advance()
		s.Advance()
	}
	sum := s.Summary()
	got := fmt.Sprint(grades, sum.Guessed, sum.Same, sum.AsGood, sum.Better, len(sum.Worst), s.IsOver())
	if want := fmt.Sprint([]Grade{Same, Worse, Better, Worse}, 4, 1, 2, 1, 2, true); got != want {
		t.Fatalf("got %s, not %s", got, want)
	}
	if a, b := sum.Worst[0].Verdict, sum.Worst[1].Verdict; a.Loss < b.Loss || a.Kind == "" || b.Kind == "" {
		t.Errorf("the worst are %+v", sum.Worst)
	}
}

func TestWithoutAKingOnlyTheGameCounts(t *testing.T) {
	for move, want := range map[string]Grade{"G*5b": Same, "G*4b": Different} {
		s := begin("position sfen 4k4/9/4P4/9/9/9/9/9/9 b G 1 moves G*5b", 0, board.Black)
		if g := must(s.Try(must(board.ParseMove(move)))).Judge(t.Context()); g.Grade != want || g.IsMistake() {
			t.Errorf("%s: got %+v", move, g)
		}
	}
}

func TestCompare(t *testing.T) {
	fine := func(loss float64) coach.Verdict { return coach.Verdict{Loss: loss, IsNearlyAsGood: true} }
	bad := func(loss float64) coach.Verdict { return coach.Verdict{Loss: loss} }
	for _, c := range []struct {
		guessed, played coach.Verdict
		want            Grade
	}{
		{fine(4), fine(0), AsGood}, {fine(4), bad(6), AsGood}, {fine(0), bad(5), Better}, {bad(20), bad(30), Better},
		{bad(33), bad(30), AsGood}, {bad(35), bad(30), Worse}, {bad(1), fine(0), Worse},
	} {
		if got := compare(c.guessed, c.played); got != c.want {
			t.Errorf("%v against %v: got %d", c.guessed.Loss, c.played.Loss, got)
		}
	}
}
