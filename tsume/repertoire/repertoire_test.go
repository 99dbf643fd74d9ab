package repertoire

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tsugiban/board"
	"tsugiban/kifio/record"
	"tsugiban/tsume/progress"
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

func TestNeedsAnswer(t *testing.T) {
	r := of(t, board.Black, "7g7f 3c3d 2g2f", "7g7f 8c8d")
	for line, want := range map[string]bool{"": false, "7g7f 3c3d": false, "7g7f 8c8d": true, "7g7f 1c1d": true, "7g7f 3c3d 2g2f": false} {
		at := r.Start()
		for _, m := range movesOf(t, line) {
			at.Make(m)
		}
		if r.NeedsAnswer(&at) != want {
			t.Errorf("%q: want %v", line, want)
		}
	}
}

func TestStandingsGoByPosition(t *testing.T) {
	r, history := of(t, board.Black, "7g7f 3c3d 2g2f"), progress.New(filepath.Join(t.TempDir(), "progress.json"), time.Now)
	history.Queue(r.Cards[1].Problem)
	standings := r.Standings(history)
	for i, c := range r.Cards {
		if standing, has := standings[c.Problem.Start().Key()]; !has || standing.IsDue(history.Today()+1) != (i == 1) {
			t.Errorf("card %d: got %+v", i, standing)
		}
	}
}

func TestOnlyALostFileIsMissing(t *testing.T) {
	lost := Read(filepath.Join(t.TempDir(), "lost.kifu"), board.Black)
	all := []*Repertoire{lost, of(t, board.Black, "7g7f"), {Path: "locked.kifu", Err: fs.ErrPermission}}
	for name, want := range map[string]*Repertoire{"lost.kifu": lost, "lost.kif": nil, "mine.kifu": nil, "locked.kifu": nil} {
		if got := FindMissing(all, filepath.Join("elsewhere", name)); got != want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
