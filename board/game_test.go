package board

import (
	"errors"
	"reflect"
	"strings"
	"testing"
)

func gameAfter(t *testing.T, sfen string, moveCap int, moves string) *Game {
	t.Helper()
	g, err := Log{Start: sfen, Cap: moveCap, Moves: strings.Fields(moves)}.Replay()
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestEndings(t *testing.T) {
	const rookAndKing = "8k/9/9/9/9/9/9/9/K6R1 b - 1"
	for name, c := range map[string]struct {
		sfen  string
		cap   int
		moves string
		want  Result
	}{
		"mate":                {"4k4/9/4P4/9/9/9/9/9/9 b G 1", 0, "G*5b", Result{Mate, Black}},
		"mate on the cap":     {"4k4/9/4P4/9/9/9/9/9/9 b G 1", 1, "G*5b", Result{Mate, Black}},
		"no move":             {"8k/9/9/6G1G/9/9/9/9/9 b G 1", 0, "G*3b 1a1b 1d2d 1b1a 2d2c", Result{NoLegalMove, Black}},
		"sennichite":          {evenStart, 0, strings.Repeat("2h3h 8b7b 3h2h 7b8b ", 3), Result{how: Sennichite}},
		"perpetual, checker":  {rookAndKing, 0, strings.Repeat("2i1i 1a2a 1i2i 2a1a ", 3), Result{PerpetualCheck, White}},
		"perpetual, in check": {"8k/9/9/9/9/9/9/9/K7R w - 1", 0, strings.Repeat("1a2a 1i2i 2a1a 2i1i ", 3), Result{PerpetualCheck, White}},
		"one quiet move":      {rookAndKing, 0, "2i3i 1a1b 3i2i 1b1a " + strings.Repeat("2i1i 1a2a 1i2i 2a1a ", 2), Result{how: Sennichite}},
		"cap":                 {evenStart, 2, "7g7f 3c3d", Result{how: MoveCap}},
		"cap after checks":    {rookAndKing, 1, "2i1i 1a2a 1i2i 2a3a 2i2h", Result{how: MoveCap}},
	} {
		t.Run(name, func(t *testing.T) {
			g := gameAfter(t, c.sfen, c.cap, c.moves)
			if g.Result() != c.want || len(g.Legal()) != 0 || len(g.Keys()) != len(g.Moves()) {
				t.Fatalf("got %+v, want %+v", g.Result(), c.want)
			}
			last := g.Moves()[len(g.Moves())-1]
			playErr, resignErr := g.Play(last), g.Resign(Black)
			if reasonOf(playErr) != GameOver || reasonOf(resignErr) != GameOver {
				t.Error("play went on")
			}
			undoErr := g.Undo()
			undone := g.Result()
			playErr = g.Play(last)
			if undoErr != nil || undone.Over() || playErr != nil || g.Result() != c.want {
				t.Error("undo did not restore the game")
			}
		})
	}
}

func TestResignation(t *testing.T) {
	g := gameAfter(t, evenStart, 0, "")
	undoErr, whiteErr, blackErr := g.Undo(), g.Resign(White), g.Resign(Black)
	if reasonOf(undoErr) != NothingToUndo || reasonOf(whiteErr) != NotYourTurn || blackErr != nil {
		t.Fatal("only Black may resign, and nothing can be undone")
	}
	winner, won := g.Result().Winner()
	undoErr = g.Undo()
	if !won || winner != White || reasonOf(undoErr) != GameOver {
		t.Errorf("got %+v", g.Result())
	}
}

func TestDeclaration(t *testing.T) {
	for sfen, want := range map[string]Shortfall{
		"RBGGSS3/4K4/PPPP5/9/9/9/9/9/8k b RB 1":  {},
		"RBGGSS3/4K4/PPPP5/9/9/9/9/9/8k b R4P 1": {EnoughPoints, 27, 28},
		"K8/9/9/9/9/9/5pppp/4k4/3ssggbr w r4p 1": {},
		"K8/9/9/9/9/9/5pppp/4k4/3ssggbr w r3p 1": {EnoughPoints, 26, 27},
		// White gave two pieces, which count for White alone; three missing golds are no handicap.
		"4K4/+P+P+P+P+P+P+P+P+P/RB2GG1SS/9/9/9/+p+p+p+p+p4/ggss+p4/4k4 w 4n4l3p 1":  {},
		"4K4/+P+P+P+P+P+P+P+P+P/RB2GG1SS/9/9/9/+p+p+p+p+p4/ggss+p4/4k4 w 4N2P4lp 1": {EnoughPoints, 25, 27},
		"4K4/+P+P+P+P+P+P+P+P+P/RB2GG1SS/9/9/9/+p+p+p+p+p4/ggss+p4/4k4 b 4n4l3p 1":  {EnoughPoints, 23, 28},
		"4K4/+P+P+P+P+P+P+P+P+P/RB5SS/9/9/9/+p+p+p+p+p4/g+lss+p4/4k4 w 4n3l3p 1":    {EnoughPoints, 20, 27},
		"RBGGSS3/4K4/PPP6/3P5/9/9/9/9/8k b RBG 1":                                   {TenInCamp, 9, 10},
		"RBGGSS3/9/PPPP5/4K4/9/9/9/9/8k b RB 1":                                     {Condition: KingInCamp},
		"RBGGSS3/4K3r/PPPP5/9/9/9/9/9/8k b B9P 1":                                   {Condition: NotInCheck},
	} {
		g := gameAfter(t, sfen, 0, "")
		can, mover := g.CanDeclare(), g.Position().Turn()
		var got Shortfall
		declareErr := g.Declare()
		if refusal, ok := errors.AsType[*RefusedError](declareErr); ok {
			got = refusal.Shortfall
		}
		if got != want || can != (want == Shortfall{}) || can != (g.Result() == Result{ImpasseDeclared, mover}) {
			t.Errorf("%s: got %+v, want %+v", sfen, got, want)
		}
	}
}

func TestBadOptions(t *testing.T) {
	for options, want := range map[Options]string{
		{Handicap: "rook", SFEN: evenStart}:  "not both",
		{Handicap: "queen"}:                  `unknown handicap "queen"`,
		{SFEN: "4k3k/9/9/9/9/9/9/9/9 b - 1"}: "second king",
		{Cap: -1}:                            "cap",
	} {
		if _, err := NewGame(options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", options, err, want)
		}
	}
}

func TestTextForm(t *testing.T) {
	const text = "handicap bishop\nstart lnsgkgsnl/1r7/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1\n" +
		"cap 300\nmoves 7a6b 7g7f\nend resign\n"
	var g Game
	if err := g.UnmarshalText([]byte(text)); err != nil {
		t.Fatal(err)
	}
	if got, _ := g.MarshalText(); string(got) != text || g.Result() != (Result{Resignation, Black}) {
		t.Errorf("got %s", got)
	}
	if rebuilt, err := g.Log().Replay(); err != nil || !reflect.DeepEqual(rebuilt.Log(), g.Log()) {
		t.Errorf("the log does not rebuild the game: %v", err)
	}
	for bad, want := range map[string]string{
		strings.Replace(text, "7g7f", "7g7e", 1):               "move 2 (7g7e): cannot_reach",
		strings.Replace(text, "bishop", "rook", 1):             "not both",
		strings.Replace(text, "300", "many", 1):                "line 3",
		strings.Replace(text, "resign", "impasse_declared", 1): "cannot_declare",
		text + "colour red":                                    "line 6: unknown key",
		text + "cap 3":                                         "line 6: a second",
		"":                                                     "no start",
	} {
		if err := g.UnmarshalText([]byte(bad)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzGameText(f *testing.F) {
	f.Add([]byte("handicap even\ncap 9\nmoves 7g7f 3c3d 8h2b+\nend resign"))
	f.Fuzz(func(t *testing.T, text []byte) {
		var g, again Game
		if g.UnmarshalText(text) != nil {
			return
		}
		written, _ := g.MarshalText()
		if err := again.UnmarshalText(written); err != nil || again.position != g.position || again.result != g.result {
			t.Fatalf("%q: %v", written, err)
		}
	})
}
