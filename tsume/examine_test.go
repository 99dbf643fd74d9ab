package tsume

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/engine/mate"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "40")
	m.Run()
}

func examined(t testing.TB, sfen, line string) Report {
	t.Helper()
	setup, _ := board.ParseSetup(sfen)
	giveRest(&setup)
	start, _ := setup.Position()
	p, err := NewProblemWithLine(&start, line)
	if err != nil {
		t.Fatal(err)
	}
	return NewExaminer(8).Examine(t.Context(), p)
}

func summary(findings []Finding) string {
	var all []string
	for _, f := range findings {
		all = append(all, fmt.Sprint(f.Kind, ":", f.Ply))
	}
	return strings.Join(slices.Compact(all), " ")
}

func TestExamine(t *testing.T) {
	for _, c := range []struct{ sfen, line, flaws, remarks string }{
		{"4k4/9/4P4/9/9/9/9/9/9 b G", "G*5b", "", ""},
		{"4k4/9/4P4/9/9/9/9/9/9 b 2G", "", "spare_piece:1", ""},
		{"4k4/9/4P4/9/9/9/9/p8/9 b G", "", "", "needless_piece:0"},
		{"4k4/9/9/9/9/9/9/9/9 b G", "", "no_mate:1", ""},
		{"4k4/9/4P4/9/9/9/9/9/9 b G", "G*4b", "unfinished:1 no_mate:2", ""},
		{"4k4/9/4P4/9/9/9/9/9/9 b G", "G*1e", "unfinished:1", ""},
		{"8k/9/7+P1/9/9/9/9/9/9 b G", "G*1b", "cook:1", ""},
		{"8k/9/7+P1/9/9/9/9/9/9 b GP", "P*1b 1a2a G*2b", "shorter:1", "last_move_dual:3"},
		{"3sks3/9/4S4/9/9/8B/9/9/9 b S", "1f5b+ 4a5b S*4b", "", "equal_defence:2"},
		{"3sks3/9/4S4/9/9/8B/9/9/9 b S", "1f5b+ 4a5b", "unfinished:2", ""},
		{"7lk/7p1/7+P1/9/4R4/9/9/9/9 b -", "5e1e", "", "needless_piece:0 futile_block:2"},
		{"9/7Pk/7R1/9/9/9/9/9/9 b N", "N*2d 1b1a 2b2a+", "no_mate:2", "last_move_dual:3"},
		{"7gk/8p/5P2s/7P1/9/9/9/9/9 b BSN", "B*3c P*2b N*2c", "longer_defence:2 spare_piece:3", ""},
		{"9/4k4/9/9/3N1N3/9/9/9/9 b G", "4e5c+ 5b4a G*4b", "", "mirror:1 equal_defence:2"},
		{"9/4k4/9/9/3N1N3/9/9/8p/9 b G", "4e5c+ 5b4a G*4b", "cook:1", "equal_defence:2"},
		{"4k4/9/9/3N1N3/9/9/9/9/9 b -", "4d5b+", "", "mirror:1"},
	} {
		r := examined(t, c.sfen, c.line)
		if summary(r.Flaws) != c.flaws || summary(r.Remarks) != c.remarks || (r.Verdict == Sound) != (c.flaws == "") {
			t.Errorf("%s, %s: %s, flaws %q, remarks %q", c.sfen, c.line, r.Verdict, summary(r.Flaws), summary(r.Remarks))
		}
	}
}

func TestADetourIsARemarkAndIsShownComingBack(t *testing.T) {
	for _, c := range []struct{ sfen, line, remarks, shown string }{
		// The longest defence to this one leads elsewhere.
		{"9/5S1pk/5+B3/9/9/9/9/9/9 b L 1", "L*1e 1b2c 4c3c", "detour:1 unspecified:1", "4c3d 1b2a 3d4c 2a1b L*1"},
		{"9/6+B1k/9/9/7+P1/9/9/9/9 b N 1", "N*2d 1b1a 3b3c 1a2a 2d3b+ 2a1b 3c2b", "detour:5 last_move_dual:7", "N*2d 1b1a 3b3c 1a2a 3c"},
	} {
		start, _ := board.ParseSFEN(c.sfen)
		p, err := NewProblemWithLine(&start, c.line)
		if err != nil {
			t.Fatal(err)
		}
		r := NewExaminer(8).Examine(t.Context(), p)
		if r.Verdict != Sound || summary(r.Remarks) != c.remarks || !strings.HasPrefix(board.FormatMoves(r.Remarks[0].Line), c.shown) {
			t.Errorf("%s: %s, flaws %v, remarks %v", c.sfen, r.Verdict, r.Flaws, r.Remarks)
		}
	}
}

func TestJoiningTheLineFurtherOnIsACookUnlessItTakesLonger(t *testing.T) {
	for _, c := range []struct{ sfen, line, flaws string }{
		{"8k/9/5+R3/5S3/7l1/9/9/9/9 b N 1", "4c1c 1a2a N*3c 2a3a 1c1a 3a3b 1a2a 3b4b 2a4a", ""},
		{"9/7k1/9/6G2/6+R2/9/9/9/9 b - 1", "3d3c 2b1a 3e1e 1a2a 1e2d 2a3a 2d2b 3a4a 2b4b", "cook:5"},
	} {
		start, _ := board.ParseSFEN(c.sfen)
		p, err := NewProblemWithLine(&start, c.line)
		if err != nil {
			t.Fatal(err)
		}
		if r := NewExaminer(8).Examine(t.Context(), p); summary(r.Flaws) != c.flaws || c.flaws == "" && !strings.Contains(summary(r.Remarks), "detour:7") {
			t.Errorf("%s: flaws %v, remarks %v", c.sfen, r.Flaws, r.Remarks)
		}
	}
}

func TestHardChecksAreSettledInFewRounds(t *testing.T) {
	for _, c := range []struct {
		name, sfen, line string
		want             Soundness
	}{
		{"R*5d is hard to settle, but counts as R*2d and is no shorter", "9/8s/9/8k/8B/7G1/8b/9/9 b RLr3g3s4n3l18p 1", "R*2d 1d1c L*1d", Sound},
		{"6e7e is a long cook, and no detour", "2G6/5k3/2+B6/9/2r+B5/9/9/9/9 b R3g4s4n4l18p 1", "R*3b 4b4a 7c6c 4a5a 3b5b+", Flawed},
	} {
		start, _ := board.ParseSFEN(c.sfen)
		p, err := NewProblemWithLine(&start, c.line)
		if err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithCancel(t.Context())
		e, rounds := NewExaminer(64), 0
		e.Progress = func(Report) {
			if rounds++; rounds > 5 {
				cancel()
			}
		}
		if r := e.Examine(ctx, p); r.Verdict != c.want {
			t.Errorf("%s: got %s after %d rounds", c.name, r.Verdict, rounds)
		}
		cancel()
	}
}

func TestWhatIsNotSettledIsNeverSound(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if r := NewExaminer(1).Examine(ctx, Bundled(9)[0]); r.Verdict != Unsettled || r.Open == 0 {
		t.Errorf("got %+v", r)
	}
}

func TestTheSolutionIsWrittenWithLetteredBranches(t *testing.T) {
	r := examined(t, "9/4k4/9/4P4/9/9/9/9/9 b 2G", "G*5c 5b5a G*5b")
	got := r.Solution(Wording{notation.Name.Japanese, func(n int) string { return fmt.Sprint("まで", n, "手詰") }, "で不詰", "変化", "紛れ"})
	want := "▲５三金 (イ)(ロ)△５一玉 ▲５二金打 まで3手詰\n\n変化\n(イ) △４一玉 ▲４二金打 まで3手詰\n(ロ) △６一玉 ▲６二金打 まで3手詰\n"
	if got != want {
		t.Errorf("got %q", got)
	}
}

// "tsugi problems | tsugi examine -" does the same for all of them.
func TestSampleOfBundledProblemsIsExaminedSound(t *testing.T) {
	examiner, all := NewExaminer(16), Bundled(0)
	for i := 0; i < len(all); i += 60 {
		if r := examiner.Examine(t.Context(), all[i]); r.Verdict != Sound {
			t.Errorf("%s: %s %s", all[i].id, r.Verdict, summary(r.Flaws))
		}
	}
}

// Each spoiler changes a sound problem so that it must have a flaw of its kind, or returns nil if it cannot.
var spoilers = map[FindingKind]func(t *rapid.T, p *Problem) *Problem{
	Unfinished: func(t *rapid.T, p *Problem) *Problem {
		return &Problem{start: p.start, line: p.line[:rapid.IntRange(1, len(p.line)-1).Draw(t, "cut")]}
	},
	SparePiece: func(t *rapid.T, p *Problem) *Problem {
		kinds := board.HandKinds()
		kind := rapid.SampledFrom(kinds[:]).Draw(t, "spare")
		return edited(p, func(setup *board.Setup) { *setup = withInHand(*setup, attacker, kind, 1) })
	},
	NoMate: func(_ *rapid.T, p *Problem) *Problem {
		return withOtherMove(p, 1, func(r mate.Result) bool { return r.Answer == mate.No })
	},
	LongerDefence: func(_ *rapid.T, p *Problem) (spoilt *Problem) {
		for ply := 2; ply < len(p.line)-1 && spoilt == nil; ply += 2 {
			spoilt = withOtherMove(p, ply, func(r mate.Result) bool { return r.Exact && len(r.Line) < len(p.line)-ply })
		}
		return spoilt
	},
	Cook:    withPieceThatMates(func(length, intended int) bool { return length >= intended }),
	Shorter: withPieceThatMates(func(length, intended int) bool { return length < intended }),
}

func edited(p *Problem, edit func(*board.Setup)) *Problem {
	setup := p.start.Setup()
	edit(&setup)
	giveRest(&setup)
	start, err := setup.Position()
	if err != nil {
		return nil
	}
	changed, _ := NewProblemWithLine(&start, board.FormatMoves(p.line))
	if changed == nil {
		return nil
	}
	if _, err := playOut(&setup, p.line); errors.Is(err, errIllegal) {
		return nil
	}
	return changed
}

// withOtherMove intends another move at a ply, whose search is of some kind, and then the solver's line.
func withOtherMove(p *Problem, ply int, wanted func(mate.Result) bool) *Problem {
	x := &examination{ctx: context.Background(), solver: mate.New(4), Report: Report{Start: p.start, Line: p.line}}
	at := x.Start.After(p.line[:ply-1]...)
	for _, m := range at.AppendLegal(nil) {
		if m == p.line[ply-1] || ply == 1 && !at.GivesCheck(m) {
			continue
		}
		r := x.search(x.instead(ply, m), mate.Book, remarkNodes)
		line := r.Line
		r.Line = r.Line[ply:]
		if wanted(r) {
			return &Problem{start: p.start, line: line[:len(line)-1+len(line)%2]}
		}
	}
	return nil
}

// withPieceThatMates gives the attacker a piece whose drop is another key.
func withPieceThatMates(wanted func(length, intended int) bool) func(*rapid.T, *Problem) *Problem {
	return func(_ *rapid.T, p *Problem) *Problem {
		solver := mate.New(4)
		for _, kind := range board.HandKinds() {
			spoilt := edited(p, func(setup *board.Setup) { *setup = withInHand(*setup, attacker, kind, 1) })
			if spoilt == nil || kind == p.line[0].Dropped() {
				continue
			}
			for _, m := range spoilt.start.AppendChecks(nil) {
				after := spoilt.start
				after.Make(m)
				r := solver.Defend(context.Background(), &after, mate.Options{Length: mate.Book, Nodes: 1 << 12})
				if m.Dropped() == kind && r.Exact && wanted(1+len(r.Line), len(p.line)) {
					return spoilt
				}
			}
		}
		return nil
	}
}

func TestASpoiltProblemHasItsFlawNamed(t *testing.T) {
	examiner, pool := NewExaminer(8), slices.Concat(Bundled(3), Bundled(5), Bundled(7))
	for kind, spoil := range spoilers {
		t.Run(string(kind), func(t *testing.T) {
			tried := 0
			rapid.Check(t, func(t *rapid.T) {
				spoilt := spoil(t, pool[rapid.IntRange(0, len(pool)-1).Draw(t, "problem")*997%len(pool)])
				if spoilt == nil {
					return
				}
				tried++
				ctx, cancel := context.WithCancel(context.Background())
				defer cancel()
				examiner.Progress = func(r Report) {
					if r.Has(kind) {
						cancel()
					}
				}
				r := examiner.Examine(ctx, spoilt)
				if r.Verdict != Flawed || !r.Has(kind) {
					t.Fatalf("%s: %s %s", spoilt.row(), r.Verdict, summary(r.Flaws))
				}
				for _, f := range r.Flaws {
					if _, err := NewProblemWithLine(&r.Start, board.FormatMoves(f.Line)); err != nil {
						t.Fatalf("%s: %+v: %v", spoilt.row(), f, err)
					}
				}
			})
			if tried < 5 {
				t.Errorf("only %d problems could be spoilt", tried)
			}
		})
	}
}
