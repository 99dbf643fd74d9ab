package editor

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"pgregory.net/rapid"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/screen/screentest"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/board"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	m.Run()
}

func parse(t *testing.T, sfen string) board.Setup {
	t.Helper()
	s, err := board.ParseSetup(sfen)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func onTopRank(file int) boardview.Place { return boardview.On(board.SquareAt(file, 1)) }

func TestEdits(t *testing.T) {
	start := parse(t, "7+Rk/9/9/9/9/9/9/9/9 b G 1")
	dragon, king, gold := board.Dragon.Of(board.Black), board.King.Of(board.White), board.Gold.Of(board.Black)
	black, white := boardview.HandOf(board.Black), boardview.HandOf(board.White)
	for want, got := range map[string]board.Setup{
		"7k+R/9/9/9/9/9/9/9/9 b G 1":               carried(start, dragon, onTopRank(2), onTopRank(1)),
		"8k/9/9/9/9/9/9/9/9 b Gr 1":                carried(start, dragon, onTopRank(2), white),
		"8k/9/9/9/9/9/9/9/9 b G 1":                 carried(start, dragon, onTopRank(2), boardview.Box),
		"7Gk/9/9/9/9/9/9/9/9 b - 1":                carried(start, gold, black, onTopRank(2)),
		"7+Rk/9/9/9/9/9/9/9/9 b 2G 1":              carried(start, gold, boardview.Box, black),
		"7+R1/9/9/9/9/9/9/9/9 b G 1":               carried(start, king, onTopRank(1), black),
		"7rk/9/9/9/9/9/9/9/9 b G 1":                turned(start, dragon, onTopRank(2)),
		"7+RK/9/9/9/9/9/9/9/9 b G 1":               turned(start, king, onTopRank(1)),
		"7+Rk/9/9/9/9/9/9/9/9 b g 1":               turned(start, gold, black),
		"7+Rk/9/9/9/9/9/9/9/9 b Gr2b3g4s4n4l18p 1": withRestToDefender(start),
		"7+Rk/9/9/9/9/9/9/9/9 w R2B4G4S4N4L18P 1":  withRestToDefender(withTurnPassed(start)),
		"7+rk/9/9/9/9/9/9/9/9 b G 1":               turned(start, board.Rook.Of(board.White), onTopRank(2)),
	} {
		if got.SFEN() != want {
			t.Errorf("got %s, want %s", got.SFEN(), want)
		}
	}
}

func TestFlawsAreExplainedAndLit(t *testing.T) {
	for _, c := range []struct {
		sfen, says, lit string
		usable          bool
	}{
		{"9/9/9/9/9/9/9/9/9 b - 1", "", "[]", false},
		{"8k/9/9/9/9/9/9/9/9 b - 1", "", "[]", true},
		{"k7k/9/9/9/9/9/9/9/K8 b - 1", "second king", "[1a 9a]", false},
		{"R7k/9/9/9/9/9/9/9/9 b - 1", "Change the side to move", "[9a 1a]", false},
		{"7Kk/9/9/9/9/9/9/9/9 b - 1", "in check", "[2a 1a]", false},
		{"8k/9/P8/p8/P8/9/9/9/9 b - 1", "you may use it", "[9c 9e]", true},
		{"8k/N8/9/9/9/9/9/9/9 b - 1", "could never move", "[9b]", true},
		{"8k/9/9/9/9/9/9/9/9 b 3R 1", "back in the box", "[]", false},
	} {
		got := judge(parse(t, c.sfen))
		if got.usable != c.usable || !strings.Contains(got.flaw, c.says) || (got.flaw == "") != (c.says == "") || fmt.Sprintf("%v", got.cause) != c.lit {
			t.Errorf("%s: got %+v", c.sfen, got)
		}
	}
}

func TestAnyEditsStayWithinOneSetAndCanBeUndone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start := setupOf(board.Even.Position())
		d := newDraft(start)
		for range 40 {
			s := d.setup()
			from := boardview.Place(rapid.IntRange(0, int(boardview.Box)).Draw(t, "from"))
			to := boardview.Place(rapid.IntRange(0, int(boardview.Box)).Draw(t, "to"))
			kind := board.Kind(rapid.IntRange(int(board.Pawn), int(board.King)).Draw(t, "kind"))
			c, fromHand := from.Hand()
			piece := board.NoPiece
			switch {
			case from.Square() != board.NoSquare:
				piece = s.At(from.Square())
			case fromHand && s.Hand(c).Count(kind) > 0, !fromHand && boardview.Spare(&s, kind.Of(c)) > 0:
				piece = kind.Of(c)
			}
			if piece != board.NoPiece && from != to {
				d.set(carried(s, piece, from, to))
			} else if piece != board.NoPiece && from != boardview.Box {
				d.set(turned(s, piece, from))
			}
			if v := judge(d.setup()); v.flaw != "" && len(v.cause) == 0 {
				t.Fatalf("%s, with nothing lit", v.flaw)
			}
		}
		end := d.setup()
		for d.canUndo() {
			d.undo()
		}
		undone := d.setup()
		for d.canRedo() {
			d.redo()
		}
		if undone != start || d.setup() != end {
			t.Fatalf("undone to %s", undone.SFEN())
		}
	})
}

func TestWorkIsNotLostToEscNorToAKill(t *testing.T) {
	host, shell, _ := screentest.NewHost(t)
	e := newEditor(host, board.Setup{}, nil, false)
	e.finish() // an empty board starts nothing
	e.presets().Items[1].Action()
	e.escape()
	host.Dialogs.TypedKey(fyne.KeyEscape)
	if len(shell.Removed)+len(shell.Opened) > 0 {
		t.Fatal("the editor has gone")
	}
	test.Tap(e.page.rest)
	e = Kind.Open(host, e.State(), nil).(*Editor)
	e.escape()
	host.Dialogs.TypedKey(fyne.KeyReturn)
	if got := shell.Opened[0].(document.Record).Position().SFEN(); got != "7k1/9/9/9/9/9/9/9/9 b 2r2b4g4s4n4l18p 1" || len(shell.Removed) != 1 {
		t.Errorf("got %s", got)
	}
}
