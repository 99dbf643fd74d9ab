package kifio

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

// movesOnly lists only the moves, of the whole tree or of the main line.
func movesOnly(r *record.Record, variations bool) string {
	nodes := r.Root().Line()
	if variations {
		nodes = r.All()
	}
	var text strings.Builder
	for n := range nodes {
		if n.Move() != board.NoMove {
			text.WriteString(n.Move().String() + " ")
		}
	}
	return text.String()
}

// fuzzReader insists on a typed error or none, and that whatever was read can
// be written in every format and read again with the same moves.
func fuzzReader(f *testing.F, formats []Format, seeds ...string) {
	for _, name := range []string{"annotated.kifu", "mate-in-3.kifu"} {
		for _, format := range formats {
			text, _ := mustWrite(f, mustRead(f, sample(f, name)).Record, FileType{format, UTF8})
			f.Add([]byte(text))
		}
	}
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := Read(bytes.NewReader(data))
		if _, typed := errors.AsType[*Error](err); err != nil && !typed || err == nil && file.Record == nil {
			t.Fatalf("got %+v, %v", file, err)
		}
		if file.Record == nil {
			return
		}
		for format := range formatFeatures {
			text, _ := mustWrite(t, file.Record, FileType{format, UTF8})
			again, variations := mustRead(t, text).Record, format.HoldsVariations()
			if format.HoldsMoves() && movesOnly(again, variations) != movesOnly(file.Record, variations) {
				t.Fatalf("%s became %s through\n%s", moves(file.Record), moves(again), text)
			}
		}
	})
}

func FuzzKIF(f *testing.F) {
	fuzzReader(f, []Format{KIF}, openingKIF+"3 ５五角打\n4 反則勝ち", "手合割：二枚落ち\n1 62銀(71) (0:1/)", "\x90\xe6\x8e\xe8\x81\x46a", "\xff\xfe1\x00")
}

func FuzzKI2(f *testing.F) {
	fuzzReader(f, []Format{KI2, BOD}, "1. P-7f P-3d 2. Bx2b+!", "76歩、34歩、33角成、84歩まで4手で先手の反則勝ち", "▲５八金右△５二金左上")
}

func FuzzCSA(f *testing.F) {
	fuzzReader(f, []Format{CSA, CSA3}, "PI82HI\n-\n-7162GI,T1.5\n/\nP-51OU\nP+00KI\nP-00AL\n+", "+7776FU\n+0055FU\n%+ILLEGAL_ACTION")
}

func FuzzJKF(f *testing.F) {
	fuzzReader(f, []Format{JKF}, `{"moves":[{},{"move":{"to":{"x":5,"y":8},"piece":"KI","relative":"R"}},{"special":"ILLEGAL_MOVE"}]}`)
}

func FuzzUSI(f *testing.F) {
	fuzzReader(f, []Format{USI, SFEN}, "startpos moves 7g7f 3c3d 8h3c+ 8c8d resign\nstartpos")
}
