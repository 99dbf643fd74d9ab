package mate

import (
	"slices"
	"strconv"
	"testing"

	"tsugiban/board"
)

// TestOwnCases checks each expected answer by exhaustive search, and then the
// solver against it, for both colours. The exhaustive search proves the strict
// length and bounds the book length; the file gives the reason for the rest.
func TestOwnCases(t *testing.T) {
	for _, row := range readTSV(t, "../../testdata/mate/cases.tsv") {
		t.Run(row["name"], func(t *testing.T) {
			t.Parallel()
			p := position(t, row["sfen"])
			strict, book := caseLength(t, row["strict"]), caseLength(t, row["book"])
			checkCase(t, p, strict, book)
			for _, start := range []*board.Position{p, swapSides(t, p)} {
				for length, want := range map[Length]int{Strict: strict, Book: book} {
					r := New(4).Solve(t.Context(), start, Options{Length: length})
					if len(r.Line) != want || (r.Answer == No) != (want == 0) || r.Exact != (want > 0) {
						t.Errorf("%s, length %d: got %+v, want %d moves", start.SFEN(), length, r, want)
					}
					checkLine(t, *start, r, length)
				}
			}
		})
	}
}

// caseLength reads a number of moves, or "none" as 0.
func caseLength(t *testing.T, cell string) int {
	t.Helper()
	if cell == "none" {
		return 0
	}
	length, err := strconv.Atoi(cell)
	if err != nil {
		t.Fatal(err)
	}
	return length
}

// checkCase verifies a case's lengths without the solver.
func checkCase(t *testing.T, p *board.Position, strict, book int) {
	t.Helper()
	if strict == 0 {
		if !provesNoMate(t, *p) {
			t.Fatal("the case is not proved to have no mate")
		}
		return
	}
	if !matesWithin(p, strict, true) || matesWithin(p, strict-2, true) {
		t.Fatalf("the case's strict length is not %d", strict)
	}
	if book > strict || !matesWithoutBlocks(*p, book) {
		t.Fatalf("the case's book length cannot be %d", book)
	}
}

// matesWithoutBlocks reports whether the side to move mates within limit if the
// defender may never block. No book length is shorter than such a mate.
func matesWithoutBlocks(p board.Position, limit int) bool {
	return limit >= 1 && slices.ContainsFunc(successors(p, true), func(checked board.Position) bool {
		return !slices.ContainsFunc(checked.AppendLegal(nil), func(reply board.Move) bool {
			next := checked
			next.Make(reply)
			return !checked.IsBlock(reply) && !matesWithoutBlocks(next, limit-2)
		})
	})
}

// successors returns the positions after each of the attacker's checks. For the
// defender it returns those after each capture, or after each move if none captures.
func successors(p board.Position, attacking bool) (all []board.Position) {
	moves := p.AppendLegal(nil)
	if captures := p.AppendCaptures(nil); !attacking && len(captures) > 0 {
		moves = captures
	}
	for _, m := range moves {
		next := p
		next.Make(m)
		if !attacking || next.InCheck() {
			all = append(all, next)
		}
	}
	return all
}

// provesNoMate is retrograde analysis over the positions that checks and replies
// can reach; perpetual check never marks one as won. To keep them few, the
// defender must capture whenever it can, which only helps the attacker.
func provesNoMate(t *testing.T, start board.Position) bool {
	t.Helper()
	const maxPositions = 200_000
	positions, index := []board.Position{start}, map[uint64]int{start.Key(): 0}
	var children [][]int
	for i := 0; i < len(positions); i++ {
		if len(positions) > maxPositions {
			t.Fatal("too many positions for retrograde analysis")
		}
		children = append(children, nil)
		for _, next := range successors(positions[i], positions[i].Turn() == start.Turn()) {
			if _, seen := index[next.Key()]; !seen {
				index[next.Key()] = len(positions)
				positions = append(positions, next)
			}
			children[i] = append(children[i], index[next.Key()])
		}
	}
	won := make([]bool, len(positions))
	for changed := true; changed; {
		changed = false
		for i := range positions {
			wins := !slices.ContainsFunc(children[i], func(child int) bool { return !won[child] })
			if positions[i].Turn() == start.Turn() {
				wins = slices.ContainsFunc(children[i], func(child int) bool { return won[child] })
			}
			changed = changed || wins != won[i]
			won[i] = wins
		}
	}
	return !won[0]
}

// swapSides returns p turned round, with each piece given to the other side.
func swapSides(t *testing.T, p *board.Position) *board.Position {
	t.Helper()
	var setup board.Setup
	setup.SetTurn(p.Turn().Other())
	for c := range board.White + 1 {
		setup.SetHand(c.Other(), p.Hand(c))
	}
	for sq := range board.NoSquare {
		if piece := p.At(sq); piece != board.NoPiece {
			setup.Put(board.NoSquare-1-sq, piece.Kind().Of(piece.Color().Other()))
		}
	}
	return position(t, setup.SFEN())
}

func TestRetrogradeAnalysisFindsAMate(t *testing.T) {
	if provesNoMate(t, *position(t, "7lk/7p1/9/9/9/9/8p/9/9 b Lp 1")) {
		t.Error("L*1c was missed")
	}
}

// A change of these numbers is a change of the search, which a benchmark must justify.
func TestTheNodeCountIsPinned(t *testing.T) {
	p := position(t, "9/6pls/6kNG/5P3/7B1/2+R4p1/9/9/9 b rb3g3s3n3l15p 1")
	for length, want := range map[Length]uint64{Any: 103, Strict: 437, Book: 1962} {
		r := New(4).Solve(t.Context(), p, Options{Length: length, Threads: 1})
		if r.Answer != Yes || r.Nodes != want {
			t.Errorf("length %d: got %v in %d nodes, want %d", length, r.Answer, r.Nodes, want)
		}
	}
}

// The king runs into the open from these checks, and the attacker keeps a rook or bishop to chase it with.
func TestLooseChecksAreRefutedOnABudget(t *testing.T) {
	for _, sfen := range []string{
		"3+Rl1l1k/8B/6+B2/9/9/3n5/9/9/9 w LPr4g4s3nl17p 2",
		"9/5+pp2/5gkn1/4gGN2/9/7+R1/9/9/9 w BSrbg3s2n4l16p 2",
		"8k/7P+B/6+PbN/5l1p1/8S/6g1R/9/9/9 w Pr3g3s3n3l14p 4",
	} {
		p := position(t, sfen)
		for _, start := range []*board.Position{p, swapSides(t, p)} {
			if r := New(8).Defend(t.Context(), start, Options{Nodes: 120_000, Within: MaxLength}); r.Answer != No {
				t.Errorf("%s: got %+v", start.SFEN(), r)
			}
		}
	}
}

// With one block at a time, each of these takes over a million nodes.
func TestAnotherBlockEndsALongChase(t *testing.T) {
	for _, sfen := range []string{
		"4l4/3+R3k1/9/7+BP/9/9/9/9/9 w rb4g4s4n3l17p 2",
		"7p1/5k2R/2+BB5/5l3/6n2/9/9/9/9 w Sr4g3s3n3l17p 2",
	} {
		if r := New(8).Defend(t.Context(), position(t, sfen), Options{Nodes: 120_000, Within: MaxLength, ExpectsNo: true}); r.Answer != No {
			t.Errorf("%s: got %+v", sfen, r)
		}
	}
}

func TestIsMatedWithinCountsNoFutileBlock(t *testing.T) {
	for _, c := range []struct {
		sfen  string
		limit int
		nodes uint64
		want  Answer
	}{
		{"7lk/7p1/7+P1/9/8R/9/9/9/9 w g 2", 0, 0, Yes},
		{"3k5/3S5/3P5/9/9/9/9/9/9 w G 2", 0, 0, No},
		{"3k5/3G5/3P5/9/9/9/9/9/9 w - 2", 0, 0, Yes},
		{"9/3k5/3G5/3P5/9/9/9/9/9 w G 2", 2, 0, Yes},
		{"9/3k5/3G5/3P5/9/9/9/9/9 w G 2", 0, 0, No},
		{"9/3k5/3G5/3P5/9/9/9/9/9 w G 2", 2, 1, Unknown},
	} {
		p, err := board.ParseSFEN(c.sfen)
		if got := New(1).IsMatedWithin(t.Context(), &p, c.limit, c.nodes); got != c.want || err != nil {
			t.Errorf("%+v: got %v, %v", c, got, err)
		}
	}
}
