package coach

import (
	"context"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tsugiban/assets/translations"
	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/engine/mate"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

// position reads an SFEN, or "startpos", with any moves after " moves ".
func position(t testing.TB, text string) Position {
	t.Helper()
	sfen, played, _ := strings.Cut(text, " moves ")
	start, err := board.Even.Position(), error(nil)
	if sfen != "startpos" {
		start, err = board.ParseSFEN(sfen)
	}
	if err != nil {
		t.Fatal(err)
	}
	l := newLine(Position{Position: start}, moves(t, Position{Position: start}, played))
	return l.positions[len(l.moves)]
}

func moves(t testing.TB, p Position, text string) []board.Move {
	t.Helper()
	line, err := p.PlayUSI(strings.Fields(text)...)
	if err != nil {
		t.Fatal(text, err)
	}
	return line
}

func japaneseWording() Wording {
	return Wording{Text: translations.Load("ja").Get, Move: notation.Name.Japanese, Square: notation.SquareName, Piece: notation.KindName}
}

const (
	openBishops = "startpos moves 7g7f 3c3d"
	demonSlayer = openBishops + " 8i7g 8c8d 7g6e 7a6b 7f7e 6c6d 8h2b+ 3a2b B*5e 2b3c 5e6d"
)

func TestMistakesAreExplained(t *testing.T) {
	c := New()
	for _, x := range []struct {
		name, start, played, better string
		kind                        Kind
		text                        string
	}{
		{"a bishop for nothing", openBishops, "8h4d 2b4d", "2g2f", AllowsCapture, "This gives up too much: △同角 wins a bishop. Better was ▲２六歩."},
		{"a guard that leaves", openBishops, "7i7h 2b8h+", "2g2f", AllowsCapture, "The silver no longer guards ８八, so △８八角成 wins a bishop. Better was ▲２六歩."},
		{"a bishop left untaken", openBishops + " 7i7h", "8c8d", "2b8h+", MissesCapture, "Instead, △８八角成 wins a bishop."},
		{"an even exchange", openBishops, "8h2b+ 3a2b", "2g2f", "", ""},
		{"no material at all", "startpos", "1g1f 3c3d 9g9f", "7g7f 3c3d", "", ""},
		{"a fork", "k8/9/9/9/9/9/9/3R5/5K3 b n 1", "4i4h N*5f 4h5g 5f6h+ 5g6h", "6h6c+ 9a8a", AllowsCapture, "△５六桂 checks while attacking the rook, and wins a rook for a knight"},
		{"a rook thrown in as a check", "3gk4/9/9/9/9/9/9/9/K8 b R 1", "9i9h 5a4a R*5a 4a5a 9h9g", "9i8i 5a4a", "", ""},
		{"lost either way", "k8/9/9/9/4r4/9/9/4S4/8K b - 1", "1i1h 5e5h+ 1h1g 9a8a", "1i2i 5e5h+ 2i1i 9a8a", "", ""},
		{"a mate in one", "4k4/9/4P3n/8P/9/9/9/9/4K4 w G 1", "1c2e", "5a4b", AllowsMate, "This ignores a threat: ▲５二金 is mate."},
		{"a mate let go", "4k4/9/4P4/9/9/9/9/9/4K4 b Gr 1", "5i5h", "5i6h", MissesMate, "Instead, ▲５二金 is mate."},
		{"a brinkmate let go", "8k/9/9/7P1/9/9/9/PP7/KL7 b G 1", "9h9g 1a2b", "2d2c+", MissesBrinkmate, "▲２三歩成 is brinkmate"},
		{"too few guards", demonSlayer, "4a5b 7e7d 5b6c 2h7h 6c6d 7d7c+ 6b7c 6e7c", "B*7g 2h6h 5a4b 7e7d 6a7b", AllowsBreakthrough, "▲７四歩 breaks through on ７三, where the defenders are outnumbered"},
		{"too few guards, with another reply", demonSlayer, "4a5b 7e7d", "B*7g 2h6h 5a4b 7e7d 6a7b", AllowsBreakthrough, "７三"},
		{"too few guards, after a pause", demonSlayer, "4a5b 7e7d 5b6c 7d7c+ 8a7c 2h7h P*7g 6e7c+ 6c7c 6d7c+ 7g7h+", "B*7g 2h6h 5a4b 7e7d 6a7b", AllowsBreakthrough, "７三"},
		{"the rook's file left open", "startpos moves 2g2f 3c3d 2f2e 8c8d 2e2d", "8d8e 2d2c+", "2c2d", IgnoresThreat, "△同歩 would have taken that pawn first."},
	} {
		p := position(t, x.start)
		played := moves(t, p, x.played)
		r := c.Explain(t.Context(), Mistake{Before: p, Played: played[0], Reply: played[1:], Better: moves(t, p, x.better)})
		if text := English().Say(r.Text); r.Kind != x.kind || !strings.Contains(text, x.text) {
			t.Errorf("%s: got %s, %q", x.name, r.Kind, text)
		}
		answer := notation.Describe(&p.Position, r.Better[0], p.Previous).Japanese()
		if text := English().Say(r.Refutation); strings.Contains(text, answer) || r.Kind.IsAboutReply() && text == "" {
			t.Errorf("%s: refuted by %q", x.name, text)
		}
	}
}

func TestJapaneseTellsALossFromAGain(t *testing.T) {
	p := position(t, openBishops)
	lost := New().Judge(t.Context(), p, moves(t, p, "7i7h")[0], moves(t, p, "2g2f"))
	after := position(t, openBishops+" 7i7h")
	won := New().Praise(t.Context(), after, moves(t, after, "2b8h+"))
	if got := japaneseWording().Say(Sentences(lost.Text, won.Text)); got != "銀の利きが８八から外れるため、△８八角成で角損になります。▲２六歩が優りました。△８八角成で角得になります。" {
		t.Error(got)
	}
}

func TestAnyGoodMoveIsJudgedWell(t *testing.T) {
	p := position(t, openBishops)
	for text, right := range map[string]bool{"6i7h": true, "8h4d": false} {
		m := moves(t, p, text)[0]
		if v := New().Judge(t.Context(), p, m, nil); v.IsNearlyAsGood != right || !right && (v.Reply[0].To() != m.To() || !slices.Contains(v.Squares, m.To())) {
			t.Errorf("%s: %+v", text, v)
		}
	}
}

func TestTheUsualOpeningMovesAreFine(t *testing.T) {
	c, p := New(), position(t, openBishops+" 6g6f")
	for _, text := range []string{"8c8d", "7a6b", "8b3b"} {
		if v := c.Judge(t.Context(), p, moves(t, p, text)[0], nil); !v.IsNearlyAsGood {
			t.Errorf("%s: %+v", text, v)
		}
	}
}

func TestAPositionFromAFightIsNoOpeningWhateverItsNumber(t *testing.T) {
	for start, want := range map[string]bool{
		openBishops + " 8h2b+ 3a2b":                                        true,
		"lnsgkgsnl/9/ppppppppp/9/9/9/PPPPPPPPP/9/LNSGKGSNL b RBrb 1":       false,
		"lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 25": false,
	} {
		if p := position(t, start); isOpening(&p.Position) != want {
			t.Errorf("%s: want %v", start, want)
		}
	}
}

func TestAnExchangeGoesOnAfterACheckInBetween(t *testing.T) {
	p := position(t, demonSlayer+" 4a5b 7e7d 1c1d")
	x := findBreakthrough(newLine(p, moves(t, p, "7d7c+ B*9e 5i4h 8a7c 6e7c+ 8b8a 7c6b 6a6b")))
	if x == nil || x.blow != 0 || x.outcome.Key != "coach.outcome.breaks" {
		t.Errorf("got %+v", x)
	}
}

func TestThreatsAndHints(t *testing.T) {
	for _, x := range []struct{ start, threat, lookFor string }{
		{"startpos", "", "Look for a"},
		{"4k4/9/4P4/9/9/9/9/9/4K4 w Grb 1", "If it is ignored, ▲５二金 is mate.", ""},
		{"8k/9/7+P1/9/9/9/9/PP7/KL7 w G 1", "This is brinkmate", ""},
		{openBishops + " 7i7h", "", "You can win a piece."},
		{"4k4/9/4P4/9/9/9/9/9/4K4 b G 1", "", "You have a mate."},
	} {
		p := position(t, x.start)
		threat := English().Say(New().Threat(t.Context(), p).Text)
		lookFor, best := New().Hint(t.Context(), p)
		if !strings.Contains(threat, x.threat) || (threat == "") != (x.threat == "") || !strings.Contains(English().Say(lookFor), x.lookFor) || !p.IsLegal(best.Better[0]) {
			t.Errorf("%s: %q, %q", x.start, threat, English().Say(lookFor))
		}
	}
}

func TestGivesAway(t *testing.T) {
	p := position(t, openBishops)
	for played, want := range map[string]bool{"8h4d 2b4d 7i8h": true, "8h2b+ 3a2b 7i8h": false, "1g1f 2b8h+": false} {
		line := moves(t, p, played)
		if GivesAway(p.Position, line[0], line[1:], moves(t, p, "2g2f 8c8d")) != want {
			t.Errorf("%s: want %v", played, want)
		}
	}
}

func TestOnlyAHardMoveHasMerit(t *testing.T) {
	for _, x := range []struct {
		start, move string
		isGood      bool
	}{
		{"startpos", "7g7f", false},
		{openBishops + " 8h2b+", "3a2b", false},
		{openBishops + " 7i7h", "2b8h+", false},
		{"lns1kgsnl/9/pppppp1pp/9/9/9/PPPPPPPPP/9/LNSGKGSNL b Brbgp 1", "B*5b", false},
		{"+P1pRB1snl/2g1s1kp1/4ppg1p/p2p5/8P/P3s1P2/2P2NK2/4P2R1/L1bL1G1NL b GNPs4p 95", "G*4b", true},
	} {
		p := position(t, x.start)
		if merit := New().Merit(t.Context(), p, moves(t, p, x.move)[0]); (merit > 0) != x.isGood {
			t.Errorf("%s in %s: %d", x.move, x.start, merit)
		}
	}
}

func TestACancelledQuestionEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	p := position(t, openBishops)
	if v := New().Judge(ctx, p, moves(t, p, "8h4d")[0], nil); v.Kind == AllowsMate {
		t.Errorf("got %+v", v)
	}
	asked := 0
	if Each(ctx, 5, func(*Coach, int) { asked++ }); asked > 0 {
		t.Errorf("%d questions were asked", asked)
	}
}

// Random play gives loose positions, in which every kind of reason comes up.
func TestAnyMoveGetsLegalLinesWholeWordsAndTrueMates(t *testing.T) {
	_ = flag.Set("rapid.checks", "25")
	c, solver, japanese := New(), mate.New(8), japaneseWording()
	rapid.Check(t, func(rt *rapid.T) {
		p := Position{Position: board.Even.Position()}
		for range rapid.IntRange(30, 140).Draw(rt, "moves") {
			if next := p.after(rapid.SampledFrom(p.AppendLegal(nil)).Draw(rt, "move")); next.HasLegalMove() {
				p = next
			}
		}
		m := rapid.SampledFrom(p.AppendLegal(nil)).Draw(rt, "played")
		r := c.Explain(t.Context(), Mistake{Before: p, Played: m})
		reply, better := newLine(p.after(m), r.Reply), newLine(p, r.Better)
		text := English().Say(r.Text) + japanese.Say(r.Text)
		if len(reply.moves) != len(r.Reply) || len(better.moves) != len(r.Better) || (text == "") != (r.Kind == "") || strings.Contains(text, "coach.") || strings.Contains(text, "{") {
			rt.Fatalf("%s, %v: %+v, %s", p.SFEN(), m, r, text)
		}
		end := better.at(len(better.moves))
		if r.Kind.IsAboutReply() {
			end = reply.at(len(reply.moves))
		}
		isTrue := true
		switch r.Kind {
		case AllowsMate, MissesMate:
			isTrue = solver.Defend(t.Context(), end, mate.Options{Nodes: MateNodes}).Answer == mate.Yes
		case AllowsThreat, MissesThreat, AllowsBrinkmate, MissesBrinkmate:
			isTrue = solver.Threat(t.Context(), end, mate.Options{Nodes: MateNodes}).Answer == mate.Yes
		default:
		}
		if !isTrue {
			rt.Fatalf("%s, %v: %s", p.SFEN(), m, text)
		}
	})
}

// A problem has one king or none, and a move may end the game.
func TestEveryQuestionIsAnsweredInOddPositions(t *testing.T) {
	c := New()
	for _, sfen := range []string{
		"7nl/7k1/6ppp/9/9/9/9/9/9 b RGS2b3g3s3n3l15p 1",
		"7nl/5R1k1/6ppp/9/9/9/9/9/9 w GSb3g3s3n3l15p 1",
		"8k/9/7+P1/9/9/9/9/9/9 w Gp 1",
		"9/9/4p4/9/4S4/9/9/9/9 b Pg 1",
		"4k4/9/4P4/9/9/9/9/9/4K4 b G 1",
		"4k4/4G4/4P4/9/9/9/9/9/4K4 w - 1",
	} {
		start, err := board.ParseLooseSFEN(sfen)
		if err != nil {
			t.Fatal(err)
		}
		p, legal := Position{Position: start}, start.AppendLegal(nil)
		_, best := c.Hint(t.Context(), p)
		if threat := c.Threat(t.Context(), p); len(newLine(p, best.Better).moves) != len(best.Better) || p.InCheck() && threat.Kind != "" {
			t.Errorf("%s: %+v, %+v", sfen, best, threat)
		}
		for i := 0; i < len(legal); i += 1 + len(legal)/6 {
			v := c.Judge(t.Context(), p, legal[i], legal[len(legal)-1:])
			if len(newLine(p.after(legal[i]), v.Reply).moves) != len(v.Reply) || c.Merit(t.Context(), p, legal[i]) < 0 {
				t.Errorf("%s, %v: %+v", sfen, legal[i], v)
			}
		}
	}
}
