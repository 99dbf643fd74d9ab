package tsume

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"tsugiban/board"
	"tsugiban/engine/mate"
)

func offered(length int) []*Problem {
	return slices.DeleteFunc(Bundled(length), func(p *Problem) bool { return !p.offered })
}

func TestOfferedSetsAreVariedAndCompact(t *testing.T) {
	finalBoards, destinations := map[string]bool{}, map[string]int{}
	for _, length := range Lengths() {
		set, sequences := offered(length), map[string]int{}
		var sacrifices, compact, crowded, drops int
		count := func(counter *int, holds bool) {
			if holds {
				*counter++
			}
		}
		for _, p := range set {
			d, end, squares, fits := draft{setup: p.start.Setup()}, p.start, p.start.King(defender).String(), true
			for _, m := range p.line {
				end.Make(m)
				squares += m.To().String()
			}
			for sq := range board.NoSquare {
				fits = fits && (p.start.At(sq) == board.NoPiece || sq.File() <= 5 && sq.Rank() <= 5)
			}
			final := strings.Fields(end.SFEN())[0]
			destinations[squares]++
			sequences[p.pieceSequence()]++
			if finalBoards[final] || length >= 5 && (destinations[squares] > 2 || sequences[p.pieceSequence()]*100 > 3*len(set)) {
				t.Errorf("%s is too like another", p.id)
			}
			if d.pieces() > 12 || p.start.King(defender).Rank() > maxKingRank {
				t.Errorf("%s is unlike a book problem", p.id)
			}
			finalBoards[final] = true
			count(&sacrifices, slices.Contains(p.Themes(), Sacrifice))
			count(&compact, fits)
			count(&crowded, d.onBoard(attacker) >= 5)
			count(&drops, p.line[0].IsDrop())
		}
		n := len(set)
		if n != cmp.Or(map[int]int{1: 200, 11: 150, 13: 50}[length], 1000) || 100*compact < 80*n || 100*crowded > 10*n || length > 1 && 100*sacrifices < 90*n || length == 1 && 100*drops < 40*n {
			t.Errorf("length %d: %d problems, %d compact, %d crowded, %d with a sacrifice, %d drops", length, n, compact, crowded, sacrifices, drops)
		}
	}
	if first := offered(1)[0]; first.line[0] != board.NewDrop(board.Gold, board.SquareAt(first.start.King(defender).File(), first.start.King(defender).Rank()+1)) {
		t.Errorf("the first problem is no 頭金: %s", first.row())
	}
}

func TestBundledProblemsHaveTheirOwnIDsAndRunFromEasyToHard(t *testing.T) {
	seen := map[string]bool{}
	for _, set := range [][]*Problem{Bundled(1), Bundled(3), Bundled(5), Bundled(7), Bundled(9), Bundled(11), Bundled(13), FromGames()} {
		for _, p := range set {
			if seen[p.id] || p.difficulty != p.estimateDifficulty() {
				t.Errorf("%s is a repeat, or its difficulty is not %d", p.id, p.estimateDifficulty())
			}
			seen[p.id] = true
		}
		if !slices.IsSortedFunc(set, compareDifficulty) {
			t.Errorf("%s begins a set that is out of order", set[0].id)
		}
	}
}

// The sum is of the rows that the first release listed, in sorted order.
func TestReleasedProblemsAreUnchanged(t *testing.T) {
	var rows []string
	for _, p := range Bundled(0) {
		if strings.Contains(p.id, "-81-") {
			rows = append(rows, p.row()+"\n")
		}
	}
	slices.Sort(rows)
	if got := fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(rows, "")))); len(rows) != 4200 || got != "73bea82d6c63e3d45ac0970e806d66896fa4d04683100aac9c89c72b30e97398" {
		t.Errorf("%d rows, with the sum %s", len(rows), got)
	}
}

func TestMatesFromGamesAreWholeBoardsThatTheJudgeAccepts(t *testing.T) {
	judge, counts := NewJudge(), map[int]int{}
	for i, p := range FromGames() {
		counts[len(p.line)]++
		end := p.start
		for _, m := range p.line {
			end.Make(m)
		}
		if !p.start.HasBothKings() || end.HasLegalMove() {
			t.Errorf("%s is no mate on a whole board", p.id)
		}
		if i%25 == 0 {
			if err := judge.settlesAll(t.Context(), p); err != nil {
				t.Errorf("%s: %v", p.id, err)
			}
		}
	}
	if len(FromGames()) != 500 || !slices.Equal(slices.Sorted(maps.Keys(counts)), []int{3, 5, 7, 9, 11}) {
		t.Errorf("got %v", counts)
	}
}

func TestWhatMisleadsRaisesTheDifficulty(t *testing.T) {
	plain, sacrifice := composed(t, "9/4k4/9/4P4/9/9/9/9/9 b 2G", "G*5c 5b5a G*5b"), composed(t, "3sks3/9/4S4/9/9/8B/9/9/9 b S", "1f5b+ 4a5b S*4b")
	if sacrifice.Difficulty() < plain.Difficulty()+150 {
		t.Errorf("%d against %d", sacrifice.Difficulty(), plain.Difficulty())
	}
}

func TestTheSolversOwnLineShowsNoCook(t *testing.T) {
	solver := mate.New(16)
	for _, p := range offered(0) {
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
