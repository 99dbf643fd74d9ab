package tsume

import (
	"fmt"
	"slices"

	"tsugiban/board"
)

// variety admits problems of one length to a set of a given size.
type variety struct {
	size   int
	shapes map[string]bool
	// casts counts the problems by the kinds that the attacker moves, in order.
	casts map[string]int
	// plain counts those without a sacrifice.
	plain int
}

func newVariety(size int) *variety {
	return &variety{size: size, shapes: map[string]bool{}, casts: map[string]int{}}
}

// admits reports whether p adds to the set, and then counts it.
func (v *variety) admits(p *Problem) bool {
	// A short problem has few casts to choose from.
	castPercent, plainPercent := 2, 25
	switch len(p.line) {
	case 1:
		castPercent, plainPercent = 42, 100
	case 3:
		castPercent, plainPercent = 12, 60
	}
	shapes, cast, plain := p.shapes(), p.cast(), !slices.Contains(p.Themes(), Sacrifice)
	repeats := slices.ContainsFunc(shapes, func(shape string) bool { return v.shapes[shape] })
	if repeats || v.casts[cast] >= max(1, v.size*castPercent/100) || plain && v.plain >= v.size*plainPercent/100 {
		return false
	}
	for _, shape := range shapes {
		v.shapes[shape] = true
	}
	v.casts[cast]++
	if plain {
		v.plain++
	}
	return true
}

// shapes returns the solution as seen from the king's starting square, the same
// for its mirror image: by the squares of its moves, and as a book names them.
// A single move has too few of either, so it counts by piece and squares together.
func (p *Problem) shapes() []string {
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
		return []string{p.start.Moved(p.line[0]).String() + min(squares[0], squares[1])}
	}
	return []string{min(squares[0], squares[1]), min(names[0], names[1])}
}

func (p *Problem) cast() (letters string) {
	at := p.start
	for i, m := range p.line {
		if i%2 == 0 {
			letters += at.Moved(m).Kind().Base().Letter()
		}
		at.Make(m)
	}
	return letters
}
