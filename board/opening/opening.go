// Package opening names the openings, the plans and the castles of a game.
package opening

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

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

// Name is that of an opening, a plan or a castle. Its number holds only as long as Checksum does.
type Name uint8

// Japanese returns the usual name, such as 四間飛車. A castle may share it with the game that is named after the castle.
func (n Name) Japanese() string { return table[n].japanese }

// English returns the name in English, such as Fourth File Rook.
func (n Name) English() string { return table[n].english }

// Group returns its sort.
func (n Name) Group() Group { return table[n].group }

// Explanation returns a line on what the name means, in each language.
func (n Name) Explanation() (japanese, english string) {
	return table[n].inJapanese, table[n].inEnglish
}

// Example returns a short game that gets the name. Its last position is the name's diagram.
func (n Name) Example() (start board.Position, moves []board.Move) {
	e := table[n].example
	handicap, _ := board.ParseHandicap(e.handicap) // An example without one is even.
	start = handicap.Position()
	lines, p := [2][]string{strings.Fields(e.black), strings.Fields(e.white)}, start
	for len(lines[p.Turn()]) > 0 {
		line := &lines[p.Turn()]
		move, err := p.PlayUSI((*line)[0])
		if err != nil {
			panic(fmt.Errorf("%s: %w", n.Japanese(), err))
		}
		*line, moves = (*line)[1:], append(moves, move...)
	}
	return start, moves
}

// All returns every name.
func All() (names []Name) {
	for i := range table {
		names = append(names, Name(i))
	}
	return names
}

// Checksum changes with the table of names, so that whatever has kept names can tell that they are stale.
func Checksum() uint32 {
	sum := crc32.NewIEEE()
	for _, e := range table {
		_, _ = fmt.Fprintln(sum, e.group, e.japanese, e.needs, e.shapes)
	}
	return sum.Sum32()
}

func named(japanese string) Name {
	return Name(slices.IndexFunc(table, func(e entry) bool { return e.japanese == japanese }))
}

// Found is a name with the ply at which its pieces came to stand. That is 0 for a class, for 居飛車 and for 居玉.
type Found struct {
	Name Name
	Ply  int
}

// Names holds those of a game. A side's begin with its opening and end with its castle, and the game's begin with its class.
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
		isRepeated := slices.ContainsFunc(names, func(name Name) bool { return name.Japanese() == f.Name.Japanese() })
		if f.Ply == ply && (ply > 0 || f.Name.Group() == Class) && !isRepeated {
			names = append(names, f.Name)
		}
	}
	return names
}
