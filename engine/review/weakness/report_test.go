package weakness

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"tsugiban/board"
	"tsugiban/engine/coach"
	"tsugiban/engine/review"
	"tsugiban/kifio/library"
	"tsugiban/kifio/record"
)

// career is a player's games, the newest first.
type career struct {
	games   []*library.Game
	digests map[*library.Game]*review.Digest
}

func (c *career) add(t *testing.T, side board.Color, moves string, result record.Result, d *review.Digest) {
	t.Helper()
	r := record.New(board.Even.Position())
	r.SetHeaders([]record.Header{{Key: record.SideName(side, false), Value: "甲野"}})
	line, err := new(*r.Start()).PlayUSI(strings.Fields(moves)...)
	if err != nil {
		t.Fatal(err)
	}
	r.Root().AppendLine(*r.Start(), line)
	g := library.Describe(r)
	if g.Result = result; c.digests == nil {
		c.digests = map[*library.Game]*review.Digest{}
	}
	c.games, c.digests[g] = append(c.games, g), d
}

func (c *career) report() *Report {
	return Of(c.games, []string{"甲野"}, func(g *library.Game) *review.Digest { return c.digests[g] })
}

func TestAReportSetsThePlayerBesideTheOpponents(t *testing.T) {
	const usual, transposed = "7g7f 3c3d 2g2f 8c8d 8h4d", "2g2f 3c3d 7g7f 8c8d 8h5e"
	better := review.Line{must(board.ParseMove("2f2e"))}
	var c career
	c.add(t, board.Black, usual, record.WhiteWins, &review.Digest{Peaks: [2]int{85, 99}, IsTimed: true, Faults: []review.Fault{
		{Ply: 1, Kind: coach.AllowsThreat, Loss: 10}, {Ply: 2, Kind: coach.AllowsMate, Loss: 70}, {Ply: 3, Kind: coach.AllowsBrinkmate, Loss: 10, Better: better},
		{Ply: 5, Kind: coach.AllowsMate, Loss: 50, Better: better, InTimeTrouble: true},
	}})
	c.add(t, board.Black, transposed, record.BlackWins, &review.Digest{Peaks: [2]int{99, 84}, Faults: []review.Fault{{Ply: 5, Loss: 15, Better: better}}})
	c.add(t, board.Black, usual, record.BlackWins, &review.Digest{})
	c.add(t, board.White, usual, record.WhiteWins, &review.Digest{Peaks: [2]int{90, 90}, Faults: []review.Fault{{Ply: 5, Kind: coach.AllowsMate, Loss: 30, Better: better}}})
	c.add(t, board.Black, usual, record.WhiteWins, nil)
	r := c.report()
	got := fmt.Sprintln(r.Reviewed, r.Phases, r.WonThenLost, r.Saved, r.Timed, r.TimeTrouble)
	for _, h := range r.Habits {
		got += fmt.Sprintln(h.Kind, h.Pair, h.IsWeakness, h.Trend.Direction, r.Cost(h.Own))
	}
	for _, p := range r.Openings {
		got += fmt.Sprintln(p.Played(), p.Wrong, p.Reached)
	}
	for _, m := range r.ByFrequency() {
		got += fmt.Sprint(m.Ply)
	}
	const want = `4 [{{4 2 85} {2 2 100}} {{0 0 0} {0 0 0}} {{0 0 0} {0 0 0}}] {{1 3} {1 2}} {{1 2} {1 3}} 1 {{1 1 50} {0 0 0}}
allows_mate {{1 1 50} {2 2 100}} false unknown 12.5
allows_attack {{2 1 20} {0 0 0}} false unknown 5
8h4d 2 3
2g2f 1 2
135`
	if got != want {
		t.Errorf("got %s", got)
	}
	if got := coach.English().Say(r.Headline(r.Habits[0])); got != "You allowed a mate in 1 of 4 games; your opponents in 2." {
		t.Error(got)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestChanceMakesNoWeakness(t *testing.T) {
	const players, games = 400, 60
	random := rand.New(rand.NewPCG(1, 2))
	flagged := func(habits int, ownRate float64) (count int) {
		for range players {
			isTold := false
			for range habits {
				counts := make([]Pair[int], games)
				for i := range counts {
					if random.Float64() < ownRate {
						counts[i].Own = 1 + random.IntN(3)
					}
					if random.Float64() < 0.2 {
						counts[i].Opponents = 1 + random.IntN(3)
					}
				}
				isTold = isTold || exceedsChance(counts)
			}
			if isTold {
				count++
			}
		}
		return count
	}
	if equal, worse := flagged(len(groups), 0.2), flagged(1, 0.6); equal > players/20 || worse < players*9/10 {
		t.Errorf("of %d, %d like their opponents are told of a weakness, and %d three times as bad", players, equal, worse)
	}
}

func TestTrend(t *testing.T) {
	for games, want := range map[string]Trend{
		"111111111": {TooFewGames, 0, 0, 0}, "00000111111": {Better, 5, 0, 5}, "1111100000": {Worse, 5, 5, 0},
		"11000000001111100000": {Steady, 10, 2, 5}, "10000000001111111000": {Better, 10, 1, 7}, "0000000000": {Steady, 5, 0, 0},
	} {
		var counts []Pair[int]
		for _, digit := range games {
			counts = append(counts, Pair[int]{Own: int(digit - '0')})
		}
		if got := trendOf(counts); got != want {
			t.Errorf("%s: got %v", games, got)
		}
	}
}

func TestOnlyThePlayersLossesAreOfferedAsWonPositions(t *testing.T) {
	const moves = "7g7f 3c3d 2g2f 8c8d 2f2e"
	var c career
	for _, result := range []record.Result{record.BlackWins, record.WhiteWins, record.Undecided} {
		c.add(t, board.White, moves, result, &review.Digest{LastWinning: [2]int{4, 3}})
		c.add(t, board.Black, moves, result, &review.Digest{LastWinning: [2]int{0, 3}})
	}
	if got := c.report().WonPositions; len(got) != 1 || got[0] != (WonPosition{c.games[0], 3}) {
		t.Errorf("got %v", got)
	}
}
