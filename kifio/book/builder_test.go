package book

import (
	"errors"
	"io"
	"strings"
	"testing"

	"tsugiban/kifio"
)

func addTexts(t *testing.T, b *Builder, texts ...string) (leftOut int) {
	t.Helper()
	for _, text := range texts {
		file, err := kifio.Read(strings.NewReader(text))
		faults, err := b.AddFile(t.Context(), file, err)
		if err != nil {
			t.Fatal(err)
		}
		leftOut += len(faults)
	}
	return leftOut
}

func TestWhatCountsInRecords(t *testing.T) {
	const (
		game      = "先手：甲野\n後手：乙川\n1 ７六歩(77)\n2 ３四歩(33)\n"
		asCSA     = "N+甲野\nN-乙川\nPI\n+\n+7776FU\n-3334FU\n"
		variation = "\n変化：1手\n1 ２六歩(27)\n"
	)
	for name, c := range map[string]struct {
		player  string
		texts   []string
		want    string
		leftOut int
	}{
		"a copy":                   {"", []string{game, asCSA}, "7g7f:1", 0},
		"another day":              {"", []string{"開始日時：2031/01/10\n" + game, "開始日時：2031/06/20\n" + game}, "7g7f:2", 0},
		"a copy's variation":       {"", []string{asCSA, game + variation, game + variation}, "7g7f:1 2g2f:1", 0},
		"a player's variation":     {"甲野", []string{game + variation}, "7g7f:1", 0},
		"the other player":         {"乙川", []string{game}, "", 0},
		"a bad game among several": {"", []string{"startpos moves 5g5f 5g5f\nstartpos moves 7g7f\nstartpos moves 2g2f 2g2f\nstartpos moves 9g9f"}, "7g7f:1 9g9f:1", 2},
	} {
		b := NewBuilder()
		b.Player = c.player
		leftOut := addTexts(t, b, c.texts...)
		if got := told(t, b.Book(), after(t, "")); got != c.want || leftOut != c.leftOut {
			t.Errorf("%s: got %q, with %d left out", name, got, leftOut)
		}
	}
}

func TestGamesGiveTheCommonestReplyAndADepthButNoScore(t *testing.T) {
	b := NewBuilder()
	b.Plies = 1
	addTexts(t, b, "startpos moves 7g7f 8c8d\nstartpos moves 7g7f 3c3d\nstartpos moves 7g7f 3c3d 2g2f\nstartpos moves 7g7f 5c5d\nstartpos moves 2g2f")
	if got := string(dbOf(t, b)); got != dbHeader+"\n"+startLine+" 1\n7g7f 3c3d none 32 4\n2g2f none none 32 1\n" {
		t.Errorf("got %q", got)
	}
}

func TestABookKeepsItsRepliesAndDepths(t *testing.T) {
	b, other := NewBuilder(), bookOf(t, []byte(startLine+" 1\n7g7f 3c3d 40 9 4\n2g2f 2g2f 30 0 3\n5g5f 5c5d 20 none 2\n1g1f none none 0 1\n"))
	if err := b.AddBook(t.Context(), other); err != nil {
		t.Fatal(err)
	}
	if got := string(dbOf(t, b)); !strings.HasSuffix(got, " 1\n7g7f 3c3d 40 9 4\n2g2f none 30 0 3\n5g5f 5c5d 20 32 2\n1g1f none none 32 1\n") {
		t.Errorf("got %q", got)
	}
	turned := after(t, "").Turned()
	if e, _ := other.Find(t.Context(), &turned); e.Moves[0].Reply.String() != "7g7f" {
		t.Errorf("with the colours swapped: %+v", e)
	}
}

func TestABookOverItsLimitIsRefused(t *testing.T) {
	for _, limits := range [][2]int{{2, 9}, {9, 2}} {
		b := NewBuilder()
		b.gathered.positionLimit, b.gathered.moveLimit = limits[0], limits[1]
		file, err := kifio.Read(strings.NewReader("startpos moves 7g7f 3c3d 2g2f"))
		_, err = b.AddFile(t.Context(), file, err)
		if fault, is := errors.AsType[*Error](err); !is || fault.Fault != TooMany || b.WriteDB(io.Discard) == nil {
			t.Errorf("%v: %v", limits, err)
		}
	}
}
