package opening

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"tsugiban/board"
)

// comparison sets one of another program's labels against our names.
type comparison struct {
	// theirs holds labels that must all be there, and ours likewise. "A|B" is either, and "!A|B" neither.
	theirs, ours string
	// isOfGame is set if the name belongs to the game and not to a side.
	isOfGame bool
}

const (
	exchanges = "角換わり|一手損角換わり|角換わり右玉|角換わり棒銀|角換わり早繰り銀|角換わり腰掛け銀|角換わり腰掛け銀旧型"
	// The other program lists each castle that a side passes through, and we give the last.
	afterHighMino = "銀冠|片銀冠|穴熊|右矢倉"
	afterMino     = afterHighMino + "|高美濃囲い|木村美濃"
)

// comparisons has that program's twenty commonest labels, in their order. Where it has labels for a name's kinds, they count too.
var comparisons = []comparison{
	{"矢倉", "矢倉", true},
	{"力戦", "力戦", false},
	{"居玉", "居玉", false},
	{exchanges, "角換わり", true},
	{"右玉|角換わり右玉", "右玉", false},
	{"四間飛車", "四間飛車", false},
	{"右玉|角換わり右玉 " + exchanges, "右玉 角換わり", false},
	{"片美濃囲い !美濃囲い|" + afterMino, "片美濃", false},
	{"中飛車", "中飛車", false},
	{"美濃囲い !" + afterMino, "美濃囲い", false},
	{"腰掛け銀", "腰掛け銀", false},
	{"雁木戦法", "雁木", false},
	{"引き角", "引き角", false},
	{"高美濃囲い !" + afterHighMino, "高美濃", false},
	{"向かい飛車", "向かい飛車", false},
	{"三間飛車", "三間飛車", false},
	{"早繰り銀", "早繰り銀", false},
	{"カブト囲い !金矢倉|銀矢倉|総矢倉|穴熊", "カブト囲い", false},
	{"嬉野流|新嬉野流", "嬉野流", false},
	{"棒銀|原始棒銀|角換わり棒銀|UFO銀", "棒銀", false},
}

func fits(labels []string, wanted string) bool {
	for word := range strings.FieldsSeq(wanted) {
		word, isBarred := strings.CutPrefix(word, "!")
		if slices.ContainsFunc(strings.Split(word, "|"), func(label string) bool { return slices.Contains(labels, label) }) == isBarred {
			return false
		}
	}
	return true
}

// agreement counts what both programs name, what we do, and what they do.
type agreement struct{ both, ours, theirs int }

func (a *agreement) add(ours, theirs bool) {
	count := map[bool]int{true: 1}
	a.both, a.ours, a.theirs = a.both+count[ours && theirs], a.ours+count[ours], a.theirs+count[theirs]
}

func (a agreement) String() string {
	return fmt.Sprintf("%d/%d, %d/%d", a.both, a.ours, a.both, a.theirs)
}

func japaneseOf(found []Found) (names []string) {
	for _, f := range found {
		names = append(names, f.Name.Japanese())
	}
	return names
}

// differing holds the names on which the two programs agree less than 85%. docs/measurements.md says why.
var differing = []string{"矢倉", "力戦", "中飛車", "美濃囲い", "雁木", "引き角", "向かい飛車", "三間飛車", "カブト囲い", "嬉野流"}

// With -v it prints precision and recall on every second game, from the second, and on all. The rules were adjusted on the others only.
func TestNamesAgreeWithAnotherProgram(t *testing.T) {
	data, err := os.ReadFile("../../../shared/games/named.tsv")
	if err != nil {
		t.Skip(err)
	}
	heldOut, all := make([]agreement, len(comparisons)), make([]agreement, len(comparisons))
	for game, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		fields := strings.Split(line, "\t")
		names := namesOf(t, fields[6])
		theirs := [2][]string{strings.Fields(fields[0] + " " + fields[1]), strings.Fields(fields[3] + " " + fields[4])}
		for i, c := range comparisons {
			add := func(ours, theirs []string) {
				all[i].add(fits(ours, c.ours), fits(theirs, c.theirs))
				if game%2 == 1 {
					heldOut[i].add(fits(ours, c.ours), fits(theirs, c.theirs))
				}
			}
			if c.isOfGame {
				add(japaneseOf(names.Game), slices.Concat(theirs[:]...))
				continue
			}
			for side, found := range names.Sides {
				ofGame := slices.DeleteFunc(japaneseOf(names.Game), func(name string) bool { return name != "角換わり" })
				add(append(japaneseOf(found), ofGame...), theirs[side])
			}
		}
	}
	for i, c := range comparisons {
		t.Logf("| %s | %v | %v |", c.ours, heldOut[i], all[i])
		if a := all[i]; 100*a.both < 85*max(a.ours, a.theirs) && !slices.Contains(differing, c.ours) {
			t.Errorf("%s agrees on %v", c.ours, a)
		}
	}
}

// BenchmarkNaming sets the time to name a game against that to read and check its moves.
func BenchmarkNaming(b *testing.B) {
	start, example := named("矢倉").Example()
	p := *start.After(example...)
	for i := 0; len(example) < 100 && p.HasLegalMove(); i++ {
		legal := p.AppendLegal(nil)
		example = append(example, legal[i*7%len(legal)])
		p.Make(example[len(example)-1])
	}
	text := strings.Fields(board.FormatMoves(example))
	b.Run("reading", func(b *testing.B) {
		for b.Loop() {
			_, _ = new(start).PlayUSI(text...)
		}
	})
	b.Run("naming", func(b *testing.B) {
		for b.Loop() {
			Of(&start, example)
		}
	})
}
