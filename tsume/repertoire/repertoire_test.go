package repertoire

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

func movesOf(t *testing.T, line string) []board.Move {
	moves, err := new(board.Even.Position()).PlayUSI(strings.Fields(line)...)
	if err != nil {
		t.Fatal(err)
	}
	return moves
}

func of(t *testing.T, side board.Color, lines ...string) *Repertoire {
	r := record.New(board.Even.Position())
	for _, line := range lines {
		r.Root().AppendLine(*r.Start(), movesOf(t, line))
	}
	return New(r, "mine.kifu", side)
}

func TestEachPositionIsOneCard(t *testing.T) {
	r := of(t, board.Black, "7g7f 3c3d 2g2f 8c8d 2f2e", "2g2f 3c3d 7g7f 8c8d 6i7h", "7g7f 8c8d")
	var got []string
	for _, c := range r.Cards {
		got = append(got, board.FormatMoves(append(c.Lead(), c.Answer())))
	}
	if want := []string{"7g7f", "7g7f 3c3d 2g2f", "7g7f 3c3d 2g2f 8c8d 2f2e", "2g2f 3c3d 7g7f"}; !slices.Equal(got, want) {
		t.Fatalf("got %q", got)
	}
	if _, accepted := r.Cards[2].Accepts(movesOf(t, "6i7h")[0]); !accepted {
		t.Error("the move of the other order is refused")
	}
	if !r.Cards[2].Follows(r.Cards[3]) || r.Cards[3].Follows(r.Cards[0]) || r.Cards[0].Follows(nil) {
		t.Error("the lines are wrong")
	}
	if branch := r.CardsFrom(r.Cards[3].Problem.Start()); !slices.Equal(branch, []*Card{r.Cards[3], r.Cards[2]}) {
		t.Errorf("the branch has %d cards", len(branch))
	}
}

func TestALineThatRepeatsEnds(t *testing.T) {
	r := of(t, board.Black, "2h3h 8b7b 3h2h 7b8b 2h3h 8b7b")
	if cards := r.CardsFrom(new(r.Start())); len(cards) != 2 {
		t.Errorf("got %d cards", len(cards))
	}
}

func TestDepartures(t *testing.T) {
	all := []*Repertoire{
		of(t, board.Black, "7g7f 3c3d 2g2f 8c8d 2f2e", "7g7f 8c8d"), of(t, board.Black, "5g5f 3c3d 2h5h"), of(t, board.White, "7g7f 8c8d"),
	}
	for line, want := range map[string]string{
		"7g7f 3c3d 2g2f":                "",
		"7g7f 3c3d 6g6f 8c8d":           "2 forgot 2g2f",
		"1g1f 1c1d":                     "0 forgot 7g7f",
		"7g7f 3c3d 2g2f 4c4d 2f2e":      "3 true 7g7f 3c3d 2g2f 4c4d",
		"2g2f 8c8d 7g7f 3c3d 6i7h":      "4 forgot 2f2e",
		"7g7f 8c8d 7i6h":                "2 false 7g7f 8c8d",
		"5g5f 3c3d 2h5h 8c8d":           "3 true 5g5f 3c3d 2h5h 8c8d",
		"2g2f 3c3d 7g7f 8c8d 2f2e 8d8e": "5 true 7g7f 3c3d 2g2f 8c8d 2f2e 8d8e",
	} {
		got := ""
		if d := FindDeparture(all, board.Black, board.Even.Position(), movesOf(t, line)); d != nil && d.Forgotten != nil {
			got = fmt.Sprint(d.Ply, " forgot ", d.Forgotten.Answer())
		} else if d != nil {
			got = fmt.Sprint(d.Ply, d.ByOpponent, " ", board.FormatMoves(d.Unanswered))
		}
		if got != want {
			t.Errorf("%s: got %q", line, got)
		}
	}
	if FindDeparture(all, board.Black, board.Handicaps()[1].Position(), nil) != nil {
		t.Error("a handicap game has left an even repertoire")
	}
}
