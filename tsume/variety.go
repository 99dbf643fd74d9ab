package tsume

import (
	"fmt"
	"slices"

	"tsugiban/board"
)

// varietyFilter admits problems of one length to a set of a given size.
type varietyFilter struct {
	size     int
	patterns map[string]bool
	// sequences counts the problems by the kinds that the attacker moves, in order.
	sequences map[string]int
	// noSacrifice counts those without a sacrifice.
	noSacrifice int
}

func newVarietyFilter(size int) *varietyFilter {
	return &varietyFilter{size: size, patterns: map[string]bool{}, sequences: map[string]int{}}
}

// admit reports whether p differs enough from the problems so far, and if so counts it.
func (v *varietyFilter) admit(p *Problem) bool {
	// A short problem has few piece sequences to choose from.
	sequencePercent, noSacrificePercent := 2, 5
	switch len(p.line) {
	case 1:
		sequencePercent, noSacrificePercent = 42, 100
	case 3:
		sequencePercent, noSacrificePercent = 12, 20
	}
	patterns, sequence, noSacrifice := p.patterns(), p.pieceSequence(), !slices.Contains(p.Themes(), Sacrifice)
	repeats := slices.ContainsFunc(patterns, func(pattern string) bool { return v.patterns[pattern] })
	if repeats || v.sequences[sequence] >= max(1, v.size*sequencePercent/100) || noSacrifice && v.noSacrifice >= v.size*noSacrificePercent/100 {
		return false
	}
	for _, pattern := range patterns {
		v.patterns[pattern] = true
	}
	v.sequences[sequence]++
	if noSacrifice {
		v.noSacrifice++
	}
	return true
}

// patterns returns keys by which similar solutions are found: one from the squares of
// the moves, and one from their pieces and destinations. Both are relative to the king
// and ignore mirroring. A mate in one gets a single key from piece, squares and the king's square.
func (p *Problem) patterns() []string {
	king := p.start.King(defender)
	var squares, names [2]string
	for i, side := range []int{1, -1} {
		place := func(s board.Square) [2]int { return [2]int{side * (s.File() - king.File()), s.Rank() - king.Rank()} }
		at := p.start
		for _, m := range p.line {
			if m.IsDrop() {
				squares[i] += fmt.Sprint(m.Dropped(), place(m.To()))
			} else {
				squares[i] += fmt.Sprint(place(m.From()), place(m.To()), m.Promotes())
			}
			names[i] += fmt.Sprint(at.Moved(m).Kind().Base(), place(m.To()))
			at.Make(m)
		}
	}
	if len(p.line) == 1 {
		return []string{p.start.Moved(p.line[0]).String() + king.String() + min(squares[0], squares[1])}
	}
	return []string{min(squares[0], squares[1]), min(names[0], names[1])}
}

func (p *Problem) pieceSequence() (letters string) {
	at := p.start
	for i, m := range p.line {
		if i%2 == 0 {
			letters += at.Moved(m).Kind().Base().Letter()
		}
		at.Make(m)
	}
	return letters
}
