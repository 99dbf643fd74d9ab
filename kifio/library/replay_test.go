package library

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

// playOn adds random moves to a game from the even start, until it has a length or ends.
func playOn(random *rand.Rand, moves []board.Move, length int) []board.Move {
	p, moves := board.Even.Position(), slices.Clone(moves)
	for _, m := range moves {
		p.Make(m)
	}
	for legal := p.AppendLegal(nil); len(moves) < length && len(legal) > 0; legal = p.AppendLegal(legal[:0]) {
		moves = append(moves, legal[random.IntN(len(legal))])
		p.Make(moves[len(moves)-1])
	}
	return moves
}

func usiOf(moves []board.Move, ending string) string {
	return "position startpos moves " + board.FormatMoves(moves) + ending + "\n"
}

// drawGame keeps to few moves, so that games transpose and repeat positions.
func drawGame(t *rapid.T) string {
	p, favoured := board.Even.Position(), strings.Fields("7g7f 2g2f 3c3d 8c8d 2h3h 3h2h 8b7b 7b8b")
	var moves []board.Move
	for range rapid.IntRange(1, 9).Draw(t, "length") {
		legal := slices.DeleteFunc(p.AppendLegal(nil), func(m board.Move) bool { return !slices.Contains(favoured, m.String()) })
		moves = append(moves, rapid.SampledFrom(legal).Draw(t, "move"))
		p.Make(moves[len(moves)-1])
	}
	return usiOf(moves, rapid.SampledFrom([]string{"", " resign"}).Draw(t, "ending"))
}

// replayed is the answer for one position, by a plain replay of the files.
type replayed struct {
	position board.Position
	plies    map[string]int
	moves    map[board.Move]Counts
}

func replayFiles(r *rig) map[string]*replayed {
	paths, _ := filepath.Glob(filepath.Join(r.folder, "*"))
	winners := map[string]record.Result{}
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		line, resigned := strings.CutSuffix(strings.TrimSpace(strings.TrimPrefix(string(data), "position startpos moves")), " resign")
		winners[line] = max(winners[line], map[bool]record.Result{true: record.WhiteWins - record.Result(len(strings.Fields(line))%2)}[resigned])
	}
	answers := map[string]*replayed{}
	for line, result := range winners {
		p := board.Even.Position()
		moves, _ := new(p).PlayUSI(strings.Fields(line)...)
		for ply, m := range append(moves, board.NoMove) {
			sfen := strings.Join(strings.Fields(p.SFEN())[:3], " ")
			a := cmp.Or(answers[sfen], &replayed{p, map[string]int{}, map[board.Move]Counts{}})
			if _, seen := a.plies[line]; !seen {
				counts := a.moves[m]
				counts.add(result, 1)
				answers[sfen], a.plies[line], a.moves[m] = a, ply, counts
			}
			if m != board.NoMove {
				p.Make(m)
			}
		}
	}
	return answers
}

func (a *replayed) check(t *rapid.T, x *Index) {
	for _, filter := range []Filter{{}, {Side: new(board.Black)}} {
		explored := x.Explore(&a.position, filter)
		got := map[board.Move]Counts{board.NoMove: a.moves[board.NoMove]}
		for _, played := range explored.Moves {
			got[played.Move] = played.Counts
		}
		maps.DeleteFunc(got, func(_ board.Move, c Counts) bool { return c.Games == 0 })
		if explored.Games != len(a.plies) || !maps.Equal(got, a.moves) {
			t.Fatalf("%s: got %+v; want %v", a.position.SFEN(), explored, a.moves)
		}
	}
	matches := x.Search(context.Background(), Query{Position: &a.position})
	plies := map[string]int{}
	for m := range matches {
		plies[board.FormatMoves(m.Moves)] = m.Ply
	}
	if !maps.Equal(plies, a.plies) {
		t.Fatalf("%s: got %v; want %v", a.position.SFEN(), plies, a.plies)
	}
}

func TestAnswersEqualAPlainReplay(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		r := newRig(t)
		for range 3 {
			for _, name := range rapid.SliceOfN(rapid.IntRange(0, 24), 1, 20).Draw(rt, "files") {
				path := r.write(fmt.Sprint(name, ".usi"), drawGame(rt))
				r.must(os.Chtimes(path, time.Time{}, time.Unix(rand.Int64N(1e9), 0)))
			}
			_ = os.Remove(filepath.Join(r.folder, fmt.Sprint(rapid.IntRange(0, 24).Draw(rt, "deleted"), ".usi")))
			// The file of positions from before the scan must give the same answers as the new one.
			old := r.newestPositions()
			if old != nil {
				data, _ := os.ReadFile(old.path)
				old.path = filepath.Join(r.data, "old")
				r.must(os.WriteFile(old.path, data, 0o600))
			}
			_, x := r.scan()
			outdated := r.load()
			outdated.attach(old)
			answers, pattern := replayFiles(r), board.Pattern{{Piece: board.Rook.Of(board.Black), Square: board.SquareAt(3, 8)}}
			holding := map[string]bool{}
			for _, a := range answers {
				a.check(rt, x)
				a.check(rt, outdated)
				for line := range a.plies {
					holding[line] = holding[line] || pattern.Matches(&a.position)
				}
			}
			maps.DeleteFunc(holding, func(_ string, holds bool) bool { return !holds })
			if found := slices.Collect(x.Search(t.Context(), Query{Pieces: pattern})); len(found) != len(holding) {
				rt.Fatalf("%d games hold the pieces, not %d", len(holding), len(found))
			}
		}
	})
}
