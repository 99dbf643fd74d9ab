package notation

import (
	"errors"
	"flag"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tsugiban/board"
)

const even = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1"

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

func position(t *testing.T, sfen string) *board.Position {
	t.Helper()
	p, err := board.ParseSFEN(sfen)
	if err != nil {
		t.Fatal(err)
	}
	return &p
}

// checkNames takes an SFEN, a move, the previous move and both names.
func checkNames(t *testing.T, row []string) {
	t.Helper()
	p := position(t, row[0])
	m, _ := board.ParseMove(row[1])
	previous, _ := board.ParseMove(row[2])
	if n := Describe(p, m, previous); n.Japanese() != row[3] || n.Western() != row[4] {
		t.Errorf("%v: got %s and %s", row, n.Japanese(), n.Western())
	}
	for _, text := range row[3:] {
		if got, err := Read(p, text, previous); got != m {
			t.Errorf("%v: %s reads as %v, %v", row, text, got, err)
		}
	}
}

func TestNames(t *testing.T) {
	const (
		silvers = "8k/9/9/9/3S1S3/9/3SS4/9/K8 b - 1"
		dragons = "8k/9/9/9/9/9/2+R+R5/9/K8 b - 1"
	)
	for _, row := range [][]string{
		{even, "2g2f", "-", "▲２六歩", "P-2f"},
		{even, "4i4h", "-", "▲４八金", "G-4h"},
		{even, "6i5h", "-", "▲５八金左", "G6i-5h"},
		{silvers, "5g5f", "-", "▲５六銀直", "S5g-5f"},
		{silvers, "6g5f", "-", "▲５六銀左上", "S6g-5f"},
		{silvers, "6e5f", "-", "▲５六銀左引", "S6e-5f"},
		{silvers, "4e5f", "-", "▲５六銀右", "S4e-5f"},
		{dragons, "7g7f", "-", "▲７六龍左", "+R7g-7f"},
		{dragons, "6g7f", "-", "▲７六龍右", "+R6g-7f"},
		{"k8/9/9/9/9/9/2g6/9/8K w g 1", "G*7h", "-", "△７八金打", "G*7h"},
		{"k8/9/9/9/9/9/2g6/9/8K w g 1", "G*7e", "-", "△７五金", "G*7e"},
		{"k8/9/9/9/2n6/9/3P5/9/8K w - 1", "7e6g", "6h6g", "△同桂不成", "Nx6g="},
	} {
		checkNames(t, row)
	}
}

// checkFile runs checkNames on each row of a TSV file.
func checkFile(t *testing.T, path string) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		checkNames(t, strings.Split(strings.TrimSpace(line), "\t"))
	}
}

// The names follow from the Japan Shogi Association's rules. Each case is there
// for Black, and with the board turned round for White.
func TestOwnCases(t *testing.T) { checkFile(t, "../../testdata/notation/cases.tsv") }

func TestSharedCases(t *testing.T) {
	const path = "../../../shared/spec/notation-cases.tsv"
	if _, err := os.Stat(path); err != nil {
		t.Skip(err)
	}
	checkFile(t, path)
}

func TestSpellings(t *testing.T) {
	const open = "lnsgkgsnl/1r5b1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL b - 1"
	for _, c := range []struct{ sfen, want, texts string }{
		{even, "7g7f", "☗７六歩|76歩|7六歩|七六歩|▲ ７６歩|７六歩(77)|７六歩直|p-7f|P76|P7g-7f|P77-76|Ｐ－７ｆ| 7g7f |７ｇ７ｆ"},
		{even, "4i5h", "５八金右|５八金右上|５八金上右|５八金右行|G4i5h"},
		{even, "5i5h", "５八王|K-5h"},
		{open, "8h2b", "２二角不成|２二角生|２二角|Bx2b=|Bx2b"},
		{open, "8h2b+", "２二角成(88)|B8hx2b+"},
		{"4k4/9/9/9/9/9/9/9/9 b G 1", "G*5e", "５五金|５五金打|５五金打(00)|５五金(00)|５五金合|G'55|g*5e"},
		{"k8/4r4/9/9/9/9/9/4G1G2/4K4 b - 1", "3h4h", "４八金|G-4h"},
		{"k8/9/9/9/4+S4/9/9/9/9 b - 1", "5e5d", "５四全|５四成銀|+S-5d"},
	} {
		for text := range strings.SplitSeq(c.texts, "|") {
			if m, err := Read(position(t, c.sfen), text, board.NoMove); m.String() != c.want {
				t.Errorf("%q: got %v, %v; want %s", text, m, err, c.want)
			}
		}
	}
}

func TestRefusedNames(t *testing.T) {
	const lone = "4k4/P8/9/9/9/9/9/9/9 b GP 1"
	for _, c := range []struct {
		sfen, text string
		want       board.Reason
	}{
		{even, "", board.BadMove},
		{even, "７六歩です", board.BadMove},
		{even, "同歩", board.BadMove},
		{even, "+G-5h", board.BadMove},
		{even, "△３四歩", board.NotYourTurn},
		{even, "５八金", board.Ambiguous},
		{even, "５八金上", board.Ambiguous},
		{even, "４八金左", board.CannotReach},
		{even, "５五角", board.CannotReach},
		{even, "７七角", board.Occupied},
		{even, "７六銀(77)", board.NotYourPiece},
		{even, "５五馬", board.NotYourPiece},
		{even, "５五歩打", board.NotInHand},
		{even, "７六歩成", board.PromoteNotAllowed},
		{lone, "５五銀", board.NotInHand},
		{lone, "G-5e", board.NotYourPiece},
		{lone, "９一歩", board.PromoteRequired},
		{lone, "９五歩", board.TwoPawns},
		{lone, "５五と打", board.NotInHand},
	} {
		_, err := Read(position(t, c.sfen), c.text, board.NoMove)
		if refusal, ok := errors.AsType[*board.RefusedError](err); !ok || refusal.Reason != c.want {
			t.Errorf("%q: got %v, want %s", c.text, err, c.want)
		}
	}
}

func TestEveryLegalNameReadsBack(t *testing.T) {
	starts := []string{
		even,
		"k8/9/2+P+P+P4/2+P1+P4/9/4+p+p+p2/4+p1+p2/9/8K b 2R2B4G4S4N4L 1",
		"k8/2+R1+B4/5+R3/4+B4/9/9/9/9/8K b 4g4s4n 1",
		"k8/9/9/9/9/4+b4/5+r3/2+r1+b4/8K w 4G4S4N 1",
	}
	rapid.Check(t, func(t *rapid.T) {
		p, err := board.ParseSFEN(rapid.SampledFrom(starts).Draw(t, "start"))
		if err != nil {
			t.Fatal(err)
		}
		previous := board.NoMove
		for range 120 {
			moves := p.AppendLegal(nil)
			if len(moves) == 0 {
				return
			}
			for _, m := range moves {
				n := Describe(&p, m, previous)
				for _, text := range []string{n.Japanese(), n.Western(), m.String()} {
					if got, err := Read(&p, text, previous); got != m {
						t.Fatalf("%s: %v is %s, which reads as %v, %v", p.SFEN(), m, text, got, err)
					}
				}
			}
			previous = rapid.SampledFrom(moves).Draw(t, "move")
			p.Make(previous)
		}
	})
}

func FuzzRead(f *testing.F) {
	for _, text := range []string{"△同　銀左上不成", "４三歩成(44)", "+B6fx3i=", "G*5b"} {
		f.Add(text)
	}
	p, _ := board.ParseSFEN("l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1")
	f.Fuzz(func(t *testing.T, text string) {
		m, err := Read(&p, text, board.NewMove(board.SquareAt(2, 5), board.SquareAt(2, 4), false))
		if _, typed := errors.AsType[*board.RefusedError](err); err == nil && p.Validate(m) != nil || err != nil && !typed {
			t.Fatalf("%q: %v, %v", text, m, err)
		}
	})
}
