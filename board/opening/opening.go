// Package opening names the openings and the castles of an even game.
package opening

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"sync"

	"tsugiban/board"
)

// Group is a sort of name.
type Group uint8

// The groups. A side has one Opening, any Plans and at most one Castle. A game has one Class and at most one Game name.
const (
	Opening Group = iota
	Plan
	Castle
	Class
	Game
)

// Name is that of an opening, a plan or a castle.
type Name uint8

// Japanese returns the usual name, such as 四間飛車.
func (n Name) Japanese() string { return rules[n].japanese }

// English returns the name in English, such as Fourth File Rook.
func (n Name) English() string { return rules[n].english }

// Group returns its sort.
func (n Name) Group() Group { return rules[n].group }

// All returns every name.
func All() (names []Name) {
	for i, r := range rules {
		if r.english != "" {
			names = append(names, Name(i))
		}
	}
	return names
}

func named(japanese string) Name {
	return Name(slices.IndexFunc(rules, func(r rule) bool { return r.japanese == japanese }))
}

// Found is a name with the ply at which its pieces came to stand. That is 0 for a class, and for 居飛車.
type Found struct {
	Name Name
	Ply  int
}

// Names holds those of a game. A side's begin with its opening, and the game's with its class.
type Names struct {
	Sides [2][]Found
	Game  []Found
}

// All returns the game's names, then Black's, then White's.
func (n Names) All() []Found {
	return slices.Concat(n.Game, n.Sides[board.Black], n.Sides[board.White])
}

// At returns the names that the move of a ply completes, and for ply 0 the game's class.
func (n Names) At(ply int) (names []Name) {
	for _, f := range n.All() {
		if f.Ply == ply && (ply > 0 || f.Name.Group() == Class) {
			names = append(names, f.Name)
		}
	}
	return names
}

// matcher is a rule for one side.
type matcher struct {
	*rule
	name          Name
	with, without board.Pattern
	// bishops says which hands must hold one.
	bishops [2]bool
}

var matchers = sync.OnceValue(func() (sides [2][]matcher) {
	for i := range rules {
		r := &rules[i]
		with, err := board.ParsePattern(strings.NewReplacer("B*", "", "b*", "").Replace(r.with))
		without, otherErr := board.ParsePattern(r.without)
		if err := errors.Join(err, otherErr); err != nil {
			panic(err)
		}
		if own, other := strings.Contains(r.with, "B*"), strings.Contains(r.with, "b*"); r.last > 0 {
			sides[board.Black] = append(sides[board.Black], matcher{r, named(r.japanese), with, without, [2]bool{own, other}})
			sides[board.White] = append(sides[board.White], matcher{r, named(r.japanese), with.Turned(), without.Turned(), [2]bool{other, own}})
		}
	}
	return sides
})

func (m *matcher) matches(p *board.Position) bool {
	lacksBishop := func(c board.Color) bool { return m.bishops[c] && p.Hand(c).Count(board.Bishop) == 0 }
	return m.with.Matches(p) && !lacksBishop(board.Black) && !lacksBishop(board.White) &&
		!slices.ContainsFunc(m.without, func(placed board.Placement) bool { return p.At(placed.Square) == placed.Piece })
}

// The span of a side's moves: no rule looks further than the first, and before the second a rook that has not moved says nothing.
const lastMove, staticFrom = 42, 10

// Of names a game of legal moves. One that does not begin from the even start has no names.
func Of(start *board.Position, moves []board.Move) (names Names) {
	if handicap, known := start.Handicap(); !known || handicap != board.Even {
		return names
	}
	found := firstMatches(*start, moves)
	for c := range board.White + 1 {
		names.Sides[c] = sideNames(matchers()[c], found[c], (len(moves)+1-int(c))/2)
	}
	if names.Sides[board.Black] == nil || names.Sides[board.White] == nil {
		return names
	}
	rangers := 0
	for _, side := range names.Sides {
		if side[0].Name.Japanese() != static {
			rangers++
		}
	}
	class := [...]string{bothStatic, opposing, bothRanging}[rangers]
	names.Game = []Found{{Name: named(class)}}
	for i, m := range matchers()[board.Black] {
		if ply := cmp.Or(found[board.Black][i], found[board.White][i]); m.group == Game && m.needs == class && ply > 0 {
			names.Game = append(names.Game, Found{m.name, ply})
			break
		}
	}
	return names
}

// firstMatches returns, for each side and matcher, the ply from which it first held long enough, or 0.
func firstMatches(p board.Position, moves []board.Move) (plies [2][]int) {
	var runs [2][]int
	for c, all := range matchers() {
		plies[c], runs[c] = make([]int, len(all)), make([]int, len(all))
	}
	for i, move := range moves[:min(len(moves), 2*lastMove)] {
		side, number := p.Turn(), i/2+1
		p.Make(move)
		all := matchers()[side]
		for j := range all {
			m, run := &all[j], &runs[side][j]
			switch {
			case plies[side][j] > 0, number > m.last && *run == 0:
			case m.matches(&p):
				*run++
				if *run == m.holds {
					plies[side][j] = i + 1 - 2*(m.holds-1)
				}
			default:
				*run = 0
			}
		}
	}
	return plies
}

func sideNames(all []matcher, plies []int, moves int) []Found {
	opening, kind := Found{Name: named(static)}, static
	for i, m := range all {
		if m.group == Opening && plies[i] > 0 && (kind == static || plies[i] < opening.Ply) {
			opening, kind = Found{m.name, plies[i]}, ranging
		}
	}
	if kind == static && moves < staticFrom {
		return nil
	}
	names, castle := []Found{opening}, Found{}
	for i, m := range all {
		switch {
		case plies[i] == 0, m.needs != "" && m.needs != kind:
		case m.group == Plan && !slices.ContainsFunc(names, func(f Found) bool { return f.Name == m.name }):
			names = append(names, Found{m.name, plies[i]})
		case m.group == Castle && plies[i] > castle.Ply:
			castle = Found{m.name, plies[i]}
		}
	}
	if castle.Ply > 0 {
		names = append(names, castle)
	}
	return names
}
