package tsume

import (
	"slices"
	"strings"
	"testing"

	"tsugiban/board"
	"tsugiban/engine/mate"
)

func TestBundledSetsAreVaried(t *testing.T) {
	ids, patterns := map[string]bool{}, map[string]bool{}
	for _, length := range Lengths() {
		set, sequences, sacrifices := Bundled(length), map[string]int{}, 0
		for _, p := range set {
			d := draft{setup: p.start.Setup()}
			if ids[p.id] || patterns[p.patterns()[0]] || d.pieces() > maxPieces || p.start.King(defender).Rank() > maxKingRank {
				t.Errorf("%s is a repeat, or unlike a book problem", p.id)
			}
			ids[p.id], patterns[p.patterns()[0]] = true, true
			sequences[p.pieceSequence()]++
			if length >= 5 && sequences[p.pieceSequence()]*100 > 3*len(set) {
				t.Errorf("too many problems move %s", p.pieceSequence())
			}
			if slices.Contains(p.Themes(), Sacrifice) {
				sacrifices++
			}
		}
		if len(set) < min(200*length*length, 1000) || length >= 5 && 2*sacrifices < len(set) || !slices.IsSortedFunc(set, compareDifficulty) {
			t.Errorf("length %d: %d problems, %d with a sacrifice; or out of order", length, len(set), sacrifices)
		}
	}
}

func TestTheSolversOwnLineShowsNoCook(t *testing.T) {
	solver := mate.New(16)
	for _, p := range Bundled(0) {
		solver.Clear()
		line := solver.Solve(t.Context(), p.Start(), mate.Options{Length: mate.Book}).Line
		if len(line) != len(p.line) || !slices.Equal(line, p.line) && solver.Cooked(t.Context(), p.Start(), line, mate.Options{Nodes: 1 << 17}) == mate.Yes {
			t.Errorf("%s: %v", p.id, line)
		}
	}
}

// "tsugi problems --verify" does the same for all of them.
func TestSampleOfBundledProblemsIsSound(t *testing.T) {
	judge, all := NewJudge(), Bundled(0)
	for i := 0; i < len(all); i += 40 {
		if err := judge.Verify(t.Context(), all[i]); err != nil {
			t.Errorf("%s: %v", all[i].id, err)
		}
	}
}

func composed(t *testing.T, sfen, solution string) *Problem {
	t.Helper()
	setup, _ := board.ParseSetup(sfen)
	giveRest(&setup)
	p, err := parseRow([]string{"test", setup.SFEN(), string(rune('1' + strings.Count(solution, " "))), solution})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestVerifyNamesTheFlaw(t *testing.T) {
	judge := NewJudge()
	for _, c := range []struct {
		sfen, solution string
		want           error
	}{
		{"4k4/9/4P4/9/9/9/9/9/9 b G", "G*5b", nil},
		{"4k4/9/4P4/9/9/9/9/9/9 b G", "G*4b", errIllegal},
		{"4k4/9/4P4/9/9/9/9/9/9 b GP", "G*5b", errSpare},
		{"4k4/9/4P4/9/9/9/9/p8/9 b G", "G*5b", errNeedless},
		{"8k/9/7+P1/9/9/9/9/9/9 b G", "G*1b", errCooked},
		{"4k4/9/4P4/9/9/9/9/9/9 b GS", "S*5b 5a4b G*4c", errIllegal},
		{"8k/9/7+P1/9/9/9/9/9/9 b GP", "P*1b 1a2a G*2b", errCooked},
	} {
		if err := judge.Verify(t.Context(), composed(t, c.sfen, c.solution)); err != c.want { //nolint:errorlint // They are not wrapped.
			t.Errorf("%s, %s: got %v, want %v", c.sfen, c.solution, err, c.want)
		}
	}
}

func TestThemes(t *testing.T) {
	for _, c := range []struct {
		sfen, solution string
		want           []Theme
	}{
		{"4k4/9/4P4/9/9/9/9/9/9 b G", "G*5b", nil},
		{"7k1/5B3/6+P2/9/9/9/9/9/9 b S", "4b3a+ 2a3a S*3b", []Theme{Sacrifice, MajorSacrifice}},
		{"6gk1/5B3/9/9/9/9/9/9/9 b -", "4b3a+ 2a3a", nil},
		{"8k/9/9/9/8N/9/9/9/8L b -", "1e2c", []Theme{DiscoveredCheck, DoubleCheck, NoPromotion}},
		{"8k/9/9/9/9/9/9/9/9 b L", "L*1e P*1b", []Theme{DistantDrop, Interposition}},
		{"7nk/9/7G1/9/9/9/9/9/9 b RP", "R*1c 2a1c P*1b", []Theme{Sacrifice, MajorSacrifice, DistantDrop, PawnDropMate}},
	} {
		if got := composed(t, c.sfen, c.solution).Themes(); !slices.Equal(got, c.want) {
			t.Errorf("%s, %s: got %v, want %v", c.sfen, c.solution, got, c.want)
		}
	}
}

func TestPatternsIgnoreMirrorAndShift(t *testing.T) {
	want := composed(t, "7k1/5B3/6+P2/9/9/9/9/9/9 b S", "4b3a+ 2a3a S*3b").patterns()
	if got := composed(t, "9/3k5/5B3/4+P4/9/9/9/9/9 b S", "4c5b+ 6b5b S*5c").patterns(); !slices.Equal(got, want) {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestParseSetNamesTheLine(t *testing.T) {
	const start = setHeader + "\nx\t4k4/9/4P4/9/9/9/9/9/9 b G 1\t"
	for text, want := range map[string]string{
		start + "1":       "2: want the columns",
		start + "3\tG*5b": `2: the length is "3"`,
		start + "1\tS*5b": "2: move 1 (S*5b)",
	} {
		if _, err := ParseSet(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func FuzzParseSet(f *testing.F) {
	f.Add(FormatSet(Bundled(3)[:2]))
	f.Fuzz(func(t *testing.T, text string) {
		set, err := ParseSet(text)
		if err != nil {
			return
		}
		if again, err := ParseSet(FormatSet(set)); err != nil || FormatSet(again) != FormatSet(set) {
			t.Errorf("does not read back: %v", err)
		}
	})
}
