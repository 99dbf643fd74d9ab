package search

import (
	"context"
	"errors"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tsugiban/board"
	"tsugiban/engine/internal/nnue"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

const (
	even       = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1"
	middlegame = "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1"
)

func request(t testing.TB, sfen, moves string) Request {
	t.Helper()
	start, err := board.ParseSFEN(sfen)
	if err != nil {
		t.Fatal(err)
	}
	r, at := Request{Start: &start, Nodes: 20_000}, start
	r.Moves, err = at.PlayUSI(strings.Fields(moves)...)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// best searches with the network that only counts material, so that tests hold for any later one.
func best(t *testing.T, r Request) Line {
	t.Helper()
	result, err := New(nnue.Material(), 1, 1).Search(t.Context(), r)
	if err != nil || len(result.Lines) == 0 {
		t.Fatalf("%+v, %v", result, err)
	}
	return result.Lines[0]
}

func TestBestMoves(t *testing.T) {
	for name, c := range map[string]struct {
		sfen, moves, want string
		mateIn            int
	}{
		"a free bishop":           {even, "7g7f 3c3d 2g2f 2b7g+", "8h7g 8i7g", 0},
		"mate in three":           {"7k1/5B3/6+P2/9/9/9/9/9/K8 b S2rb4g3s4n4l17p 1", "", "4b3a+ S*3b S*2b", 3},
		"no mate by a pawn drop":  {"7nk/9/7G1/9/9/9/9/9/K8 b PL 1", "", "L*1b", 1},
		"mate without promoting":  {"7nk/7bp/9/9/6N2/9/9/9/4K4 b 2rb4g4s2n4l17p 1", "", "3e2c", 1},
		"being mated":             {"8k/9/7+P1/9/9/9/9/9/K8 w 2G 1", "", "1a2a", -2},
		"one step from declaring": {"RBGGSS3/9/PPPP1K3/9/9/9/9/9/8k w RB 1", "", "1i1h 1i2h 1i2i", -2},
	} {
		line := best(t, request(t, c.sfen, c.moves))
		wins, plies := MateIn(line.Score)
		if !strings.Contains(c.want, line.Moves[0].String()) || wins*plies != c.mateIn {
			t.Errorf("%s: got %+v", name, line)
		}
	}
}

func TestPositionsWithoutASearch(t *testing.T) {
	e := New(nnue.Material(), 1, 1)
	if r, err := e.Search(t.Context(), request(t, "RBGGSS3/4K4/PPPP5/9/9/9/9/9/8k b RB 1", "")); !r.Declares || err != nil {
		t.Errorf("no declaration: %+v, %v", r, err)
	}
	if r, err := e.Search(t.Context(), request(t, "4k4/4G4/4P4/9/9/9/9/9/K8 w - 1", "")); r.Declares || r.Lines != nil || err != nil {
		t.Errorf("mated: %+v, %v", r, err)
	}
	if _, err := e.Search(t.Context(), request(t, "4k4/9/9/9/9/9/9/9/9 b G 1", "")); !errors.Is(err, ErrNoKing) {
		t.Errorf("one king: %v", err)
	}
}

func TestRepetition(t *testing.T) {
	// Black is a rook down, and the fourth time draws; the second does not.
	const behind, shuffle = "r7k/9/9/9/9/9/9/9/4K4 w - 1", " 1a1b 5i5h 1b1a 5h5i"
	if line := best(t, request(t, behind, shuffle+shuffle+" 1a1b 5i5h 1b1a")); line.Moves[0].String() != "5h5i" || line.Score != 0 {
		t.Errorf("the draw: %+v", line)
	}
	if line := best(t, request(t, behind, "1a1b 5i5h 1b1a")); line.Score > -500 {
		t.Errorf("too early for a draw: %+v", line)
	}
	// Checking for ever is no way out.
	const checked, checks = "8k/9/9/9/9/9/9/9/K7R w 2b4g 1", " 1a2a 1i2i 2a1a 2i1i"
	if line := best(t, request(t, checked, checks+checks+" 1a2a 1i2i 2a1a")); line.Moves[0].String() == "2i1i" || line.Score == 0 {
		t.Errorf("perpetual check: %+v", line)
	}
	if line := best(t, request(t, checked, checks+checks+" 1a2a 1i2i")); line.Score < 1000 {
		t.Errorf("the checked side: %+v", line)
	}
}

func TestAWorseHandIsNoRepetition(t *testing.T) {
	w, j := New(nnue.Material(), 1, 1).workers[0], &sharedState{ctx: t.Context(), maxNodes: 100}
	r := request(t, "8k/9/9/9/9/9/9/9/K8 b P 1", "P*1b 1a1b 9i9h 1b2a 9h8i 2a1a")
	j.root, j.game = *r.Start, appendPathEntry(nil, r.Start, false)
	w.reset(j)
	for ply, m := range r.Moves {
		w.play(ply, m)
	}
	if _, repeats := w.repetition(6); repeats {
		t.Error("the king is elsewhere")
	}
	w.undo(5)
	for i, m := range request(t, w.position.SFEN(), "2a2b 8i9i 2b1a").Moves {
		w.play(5+i, m)
	}
	if s, repeats := w.repetition(8); !repeats || s >= w.rootScore {
		t.Errorf("a pawn less scores %d, from %d", s, w.rootScore)
	}
}

func TestTheSolverFindsWhatIsTooDeep(t *testing.T) {
	r := request(t, "9/7P1/8k/6N2/7B+P/9/9/9/K8 b 2N2rb4g4sn4l16p 1", "")
	w, j := New(nnue.Material(), 1, 1), &sharedState{ctx: t.Context(), root: *r.Start, game: appendPathEntry(nil, r.Start, false)}
	w.workers[0].reset(j)
	w.workers[0].nodes = 1_000_000
	long := mateProbe{solver: w.solver}
	long.probe(w.workers[0])
	lines := long.merge(w.workers[0].lines(1))
	if wins, plies := MateIn(lines[0].Score); wins != 1 || plies != 5 || len(lines) != 1 || len(lines[0].Moves) != 5 {
		t.Errorf("got %+v", lines)
	}
}

// A change of this number is a change of play, which a match must justify.
func TestTheNodeCountIsPinned(t *testing.T) {
	r := request(t, middlegame, "")
	r.Nodes, r.Depth = 0, 9
	e := New(nnue.Material(), 4, 1)
	for range 2 {
		e.Clear()
		if result, _ := e.Search(t.Context(), r); result.Nodes != 9722 {
			t.Errorf("got %d nodes", result.Nodes)
		}
	}
}

func TestNodesDoNotAllocate(t *testing.T) {
	r := request(t, middlegame, "")
	w := New(nnue.Builtin(), 1, 1).workers[0]
	w.reset(&sharedState{ctx: t.Context(), root: *r.Start, game: appendPathEntry(nil, r.Start, false), maxNodes: 1 << 40})
	search := func() {
		w.depth++
		w.search(node{alpha: -infinite, beta: infinite, depth: 5 + w.depth})
	}
	if count := testing.AllocsPerRun(2, search); count != 0 || w.nodes < 1000 {
		t.Errorf("%v allocations in %d nodes", count, w.nodes)
	}
}

func TestLinesAreLegalDistinctAndInOrderOnThreads(t *testing.T) {
	engines := []*Engine{New(nnue.Builtin(), 1, 1), New(nnue.Builtin(), 1, 2)}
	starts := []string{even, middlegame, "R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p 1", "4k4/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1"}
	rapid.Check(t, func(t *rapid.T) {
		start, err := board.ParseSFEN(rapid.SampledFrom(starts).Draw(t, "start"))
		if err != nil {
			t.Fatal(err)
		}
		r, at := Request{Start: &start, Lines: rapid.IntRange(1, 4).Draw(t, "lines"), Depth: rapid.IntRange(1, 4).Draw(t, "depth")}, start
		for range rapid.IntRange(0, 80).Draw(t, "moves") {
			if moves := at.AppendLegal(nil); moves != nil {
				r.Moves = append(r.Moves, rapid.SampledFrom(moves).Draw(t, "move"))
				at.Make(r.Moves[len(r.Moves)-1])
			}
		}
		result, err := rapid.SampledFrom(engines).Draw(t, "engine").Search(context.Background(), r)
		if err != nil || len(result.Lines) > r.Lines || (result.Lines == nil) != (!at.HasLegalMove() || at.CanDeclare()) {
			t.Fatalf("%s: %+v, %v", at.SFEN(), result, err)
		}
		for i, line := range result.Lines {
			p := at
			for _, m := range line.Moves {
				if err := p.Play(m); err != nil {
					t.Fatalf("%s: %v is illegal", at.SFEN(), line.Moves)
				}
			}
			if slices.ContainsFunc(result.Lines[:i], func(l Line) bool { return l.Moves[0] == line.Moves[0] || l.Score < line.Score }) {
				t.Fatalf("%s: %+v", at.SFEN(), result.Lines)
			}
		}
	})
}

func TestASearchThatIsStoppedAtOnceHasAMove(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	r := request(t, middlegame, "")
	result, err := New(nnue.Builtin(), 1, 1).Search(ctx, r)
	if err != nil || !r.Start.IsLegal(result.Lines[0].Moves[0]) || result.Nodes > 2*nodesPerPoll {
		t.Errorf("%+v, %v", result, err)
	}
}

func BenchmarkSearch(b *testing.B) {
	e, nodes := New(nnue.Builtin(), 64, 1), uint64(0)
	for b.Loop() {
		for _, r := range []Request{request(b, middlegame, ""), request(b, even, "7g7f 3c3d 2g2f 8c8d 2f2e 8d8e 8h2b+ 3a2b")} {
			e.Clear()
			r.Nodes = 300_000
			result, _ := e.Search(b.Context(), r)
			nodes += result.Nodes
		}
	}
	b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
}

func TestAQuickGameIsLegalAndEndsInMate(t *testing.T) {
	g := New(nnue.Builtin(), 1, 1).NewQuickGame(request(t, middlegame, "").Start)
	for range 200 {
		m, score := g.Think(200)
		if m == board.NoMove {
			if g.Position().HasLegalMove() || !isLoss(score) {
				t.Errorf("%s ends the game with %d", g.Position().SFEN(), score)
			}
			return
		}
		if !slices.Contains(g.Position().AppendLegal(nil), m) {
			t.Fatalf("%v is illegal in %s", m, g.Position().SFEN())
		}
		g.Play(m)
	}
	t.Error("the game does not end")
}

// Only G*4b mates. Other moves let Black give golds away and reach the same board again.
func TestALesserLineDoesNotBorrowTheScoreOfTheBest(t *testing.T) {
	r := request(t, "+P1pRB1snl/2g1s1kp1/4ppg1p/p2p5/8P/P3s1P2/2P2NK2/4P2R1/L1bL1G1NL b GNPs4p 95", "")
	r.Lines, r.Nodes = 2, 100_000
	e := New(nnue.Builtin(), 1, 1)
	for range 4 {
		result, err := e.Search(t.Context(), r)
		if err != nil || !isWin(result.Lines[0].Score) || result.Lines[1].Score > 3000 {
			t.Errorf("got %v, %v", result.Lines, err)
		}
	}
}
