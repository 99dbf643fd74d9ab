package surface

import (
	"errors"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tsugiban/board"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

func TestMoveCounts(t *testing.T) {
	for s, want := range map[*Surface][3]uint64{Mobius: {35, 1224, 42637}, Klein: {45, 2025, 91503}, Genus2: {40, 1600, 62775}} {
		p := s.Start()
		if got := [3]uint64{p.Perft(1), p.Perft(2), p.Perft(3)}; got != want {
			t.Errorf("%v: got %v", s, got)
		}
	}
}

func TestEveryStepCanBeRetraced(t *testing.T) {
	// Only walls and the two ends of the seam refuse a step.
	for s, want := range map[*Surface]int{Mobius: 2 * 9 * 3, Klein: 0, Genus2: 16} {
		missing := 0
		for sq := range s.Size() {
			for _, d := range slices.Concat(orthogonal, diagonal) {
				to, ok := s.Step(Stop{sq, Up}, d)
				if back, backOK := s.Step(to, Direction{-d.Right, -d.Forward}); !ok {
					missing++
				} else if !backOK || back != (Stop{sq, Up}) {
					t.Errorf("%v: %v from %s leads to %s, and back to %v", s, d, s.Name(sq), s.Name(to.Square), back)
				}
			}
		}
		if missing != want {
			t.Errorf("%v lacks %d steps", s, missing)
		}
	}
}

func TestRandomGamesReadBack(t *testing.T) {
	_ = flag.Set("rapid.checks", "30")
	rapid.Check(t, func(t *rapid.T) {
		g := NewGame(rapid.SampledFrom(All()).Draw(t, "board").Start(), 0)
		for g.Len() < 80 && !g.Result().Over() {
			p := g.Position()
			legal := p.Legal()
			for _, m := range legal {
				if got, err := p.Read(p.Label(m)); got != m || err != nil {
					t.Fatalf("%s reads as %+v, %v", p.Label(m), got, err)
				}
			}
			// In check, the candidates are narrowed down to its answers.
			if p.InCheck() {
				checkAgainstValidate(t, p, legal)
			}
			// Captures bring drops and promotions into the game.
			if captures := slices.DeleteFunc(slices.Clone(legal), func(m Move) bool { return p.At(m.To) == Piece{} }); len(captures) > 0 {
				legal = captures
			}
			g, _ = g.Play(rapid.SampledFrom(legal).Draw(t, "move"))
		}
		again, err := ReadReplay(g.Replay())
		if err != nil || *again.Position() != *g.Position() || again.Result() != g.Result() {
			t.Fatalf("%v:\n%s", err, g.Replay())
		}
	})
}

// checkAgainstValidate fails unless legal has just the moves that Validate accepts.
func checkAgainstValidate(t *rapid.T, p *Position, legal []Move) {
	var all []Move
	for to := range p.surface.Size() {
		for _, k := range board.HandKinds() {
			all = append(all, p.Drop(k, to))
		}
		for from := range p.surface.Size() {
			for i := 0; i < 4 && p.hasOwnPiece(from); i++ {
				all = append(all, Move{From: from, To: to, Facing: Facing(i % 2), Promote: i > 1})
			}
		}
	}
	for _, m := range all {
		if err := p.Validate(m); (err == nil) != slices.Contains(legal, m) {
			t.Fatalf("%+v: %v", m, err)
		}
	}
}

func TestLessonLabels(t *testing.T) {
	var got []string
	for _, l := range Lessons() {
		for number := 1; number <= l.Game.Len(); number += 2 {
			got = append(got, l.Game.After(number-1).Label(l.Game.Move(number)))
		}
	}
	want := "P e3–e4|R e2×e5|P*c4|G i4–a8 ↓|G a8–b7|P e9–e10+|+P e10–d10|P*d4|G d2–e2|R e18–e1|R a5–a14= ↓|P I:a4–II:a4|G I:d4–I:e5|N I:a3–I:i5"
	if strings.Join(got, "|") != want {
		t.Errorf("got %q", got)
	}
	four := Lessons()[7].Game
	if moves, _ := four.After(0).Outcomes(four.Move(1).From, four.Move(1).To); len(moves) != 4 {
		t.Errorf("a5 to a14 is %v", moves)
	}
}

func game(t *testing.T, s *Surface, pieces, hands string, moveCap int) Game {
	t.Helper()
	p, err := startJSON{"b", strings.Split(pieces, ","), hands}.position(s)
	if err != nil {
		t.Fatal(err)
	}
	return NewGame(p, moveCap)
}

func TestRefusals(t *testing.T) {
	g := game(t, Mobius, "K e1 up,G e2 up,P c10 up,S g8 up,L h4 down,G b9 up,N a9 down,k a11 down,l b11 down,p b10 down,r e8 down", "PN", 0)
	for text, want := range map[string]board.Reason{
		"hello": board.BadMove, "e1e12": board.BadMove, "e8e7": board.NotYourPiece, "S e2-e3": board.NotYourPiece, "G*a5": board.NotInHand,
		"e2e4": board.CannotReach, "e2-e3 v": board.CannotReach, "e1e2": board.Occupied, "P*e8": board.Occupied, "e2e3+": board.PromoteNotAllowed,
		"c10c11=": board.PromoteRequired, "N*d10": board.DeadPiece, "h4h1": board.DeadPiece, "P*c4": board.TwoPawns, "e2d2": board.InCheck,
		"g8g9": board.Ambiguous, "ｅ２ｅ３": "", "▲S g8x g9 =": "",
	} {
		_, err := g.PlayText(text)
		if refusal, _ := errors.AsType[*RefusedError](err); (err == nil) != (want == "") || err != nil && refusal.Reason != want {
			t.Errorf("%s: got %v", text, err)
		}
	}
	cornered := game(t, Mobius, "K e1 up,G e9 up,k e11 down,l d11 down,l f11 down", "PG", 0)
	if _, err := cornered.PlayText("P*e10"); err == nil || !strings.HasPrefix(err.Error(), "pawn_drop_mate") {
		t.Errorf("got %v", err)
	}
	if mated, _ := cornered.PlayText("G*e10"); mated.Result().How() != board.Mate {
		t.Errorf("got %v", mated.Result())
	}
}

func TestEndings(t *testing.T) {
	const pieces = "K c1 up,R d5 up,k e11 down"
	for _, c := range []struct {
		cycle        string
		cycles, most int
		want         board.How
	}{
		{"c1c2 e11f11 c2c1 f11e11", 3, 0, board.Sennichite},
		{"d5e5 e11d11 e5d5 d11e11", 3, 0, board.PerpetualCheck},
		{"c1c2 e11f11", 1, 2, board.MoveCap},
	} {
		g := game(t, Mobius, pieces, "", c.most)
		for text := range strings.FieldsSeq(strings.Repeat(c.cycle+" ", c.cycles)) {
			var err error
			g, err = g.PlayText(text)
			if err != nil {
				t.Fatalf("%s: %s: %v", c.cycle, text, err)
			}
		}
		winner, won := g.Result().Winner()
		if g.Result().How() != c.want || won && winner != board.White || g.Until(g.Len()-1).Result().Over() {
			t.Errorf("%s: got %v", c.cycle, g.Result())
		}
	}
	// Round the middle rank and back, a rook stands where it stood, but turned.
	g := game(t, Mobius, "K c1 up,R d6 up,k g11 down", "", 0)
	for text := range strings.FieldsSeq("d6e6v g11h11 e6d6 h11g11") {
		g, _ = g.PlayText(text)
	}
	if g.Len() != 4 || g.moments[0] == g.moments[4] {
		t.Errorf("after %d moves the facing does not count", g.Len())
	}
}

func TestReplayOfVersion1(t *testing.T) {
	data, err := os.ReadFile("../../testdata/surface/v1.json")
	if err != nil {
		t.Fatal(err)
	}
	g, err := ReadReplay(data)
	if err != nil || !IsReplay(data) || g.Len() != 4 || g.Result().How() != board.Resignation || string(g.Replay()) != string(data) {
		t.Fatalf("got %d moves, %v", g.Len(), err)
	}
	for _, c := range [][3]string{
		{`"P e9–e8"`, `"P e9–e7"`, "move 2 (P e9–e7): cannot_reach"},
		{`"facing": "down"`, `"facing": "up"`, "move 2 (P e9–e8): its label"},
		{`"version": 1`, `"version": 2, "moves": 7`, "newer version"},
		{`"cap": 500`, `"cap": "x"`, "line 5: "},
		{`"cap": 500,`, `"cap": 500`, "line 6: "},
		{`"winner": "w"`, `"winner": "b"`, "the ending"},
		{`"K e1 up"`, `"K e12 up"`, "K e12 up"},
	} {
		if _, err := ReadReplay([]byte(strings.Replace(string(data), c[0], c[1], 1))); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v", c[1], err)
		}
	}
}

func FuzzReplay(f *testing.F) {
	for _, l := range Lessons() {
		f.Add(l.Game.Replay())
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if g, err := ReadReplay(data); err == nil {
			if again, err := ReadReplay(g.Replay()); err != nil || *again.Position() != *g.Position() {
				t.Errorf("does not read back: %v", err)
			}
		}
	})
}
