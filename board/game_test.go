package board

import (
	"errors"
	"strings"
	"testing"
)

func gameAfter(t *testing.T, sfen string, moveCap int, moves string) *Game {
	t.Helper()
	g, err := NewGame(Options{SFEN: sfen, Cap: moveCap})
	if err != nil {
		t.Fatal(err)
	}
	for text := range strings.FieldsSeq(moves) {
		m, _ := ParseMove(text)
		if err := g.Play(m); err != nil {
			t.Fatal(text, err)
		}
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
			if g.Result() != c.want || len(g.Legal()) != 0 || FormatMoves(g.Moves()) != strings.TrimSpace(c.moves) {
				t.Fatalf("got %+v, want %+v", g.Result(), c.want)
			}
			last := g.Moves()[len(g.Moves())-1]
			playErr, resignErr := g.Play(last), g.Resign(Black)
			if reasonOf(playErr) != GameOver || reasonOf(resignErr) != GameOver {
				t.Error("play went on")
			}
		})
	}
}

func TestResignation(t *testing.T) {
	g := gameAfter(t, evenStart, 0, "")
	whiteErr, blackErr := g.Resign(White), g.Resign(Black)
	if reasonOf(whiteErr) != NotYourTurn || blackErr != nil {
		t.Fatal("only Black may resign")
	}
	winner, won := g.Result().Winner()
	if !won || winner != White || reasonOf(g.Resign(Black)) != GameOver {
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
