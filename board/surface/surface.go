// Package surface is shogi on boards whose edges are joined: a Möbius strip, a
// Klein bottle and a surface of genus two. One set of rules serves all three;
// each board is only its joins and its camps.
package surface

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"tsugiban/board"
)

// Files is the width of every board, from a on Black's left to i.
const Files = 9

// maxSquares is the size of the largest board.
const maxSquares = 2 * 9 * Files

// Square is a square of some board. It means nothing without that board.
type Square uint8

// NoSquare is the origin of a drop.
const NoSquare Square = maxSquares

// squareSet has a bit for each square, and one for NoSquare.
type squareSet [maxSquares/64 + 1]uint64

var everySquare = squareSet{math.MaxUint64, math.MaxUint64, math.MaxUint64}

func (s *squareSet) add(sq Square)      { s[sq/64] |= 1 << (sq % 64) }
func (s *squareSet) has(sq Square) bool { return s[sq/64]>>(sq%64)&1 != 0 }

// Place is where a square lies on the flat chart. Sheets and files count from 0,
// and ranks from 1 at the bottom.
type Place struct{ Sheet, File, Rank int }

// Surface is one of the three boards.
type Surface struct {
	name          string
	sheets, ranks int
	// camps holds each side's back rank.
	camps [2]Place
	// mirrored joins the sides with a half twist; otherwise they join straight.
	mirrored bool
	// walled keeps the top from joining the bottom.
	walled bool
	// seam is, by file, the rank of the first sheet above which the sheets are
	// joined. It lies one rank lower on the second.
	seam []int

	routes     *routeTable
	routesOnce sync.Once
}

// The boards.
var (
	Mobius = &Surface{name: "mobius", sheets: 1, ranks: 11, camps: [2]Place{{Rank: 1}, {Rank: 11}}, mirrored: true, walled: true}
	Klein  = &Surface{name: "klein", sheets: 1, ranks: 18, camps: [2]Place{{Rank: 4}, {Rank: 15}}, mirrored: true}
	Genus2 = &Surface{name: "genus2", sheets: 2, ranks: 9, camps: [2]Place{{Rank: 1}, {Sheet: 1, Rank: 9}}, seam: []int{4, 4, 4, 4, 5, 6, 6, 6, 6}}
)

// All lists the boards.
func All() []*Surface { return []*Surface{Mobius, Klein, Genus2} }

// Named returns the board with a name, or nil.
func Named(name string) *Surface {
	if i := slices.IndexFunc(All(), func(s *Surface) bool { return s.name == name }); i >= 0 {
		return All()[i]
	}
	return nil
}

// String returns "mobius", "klein" or "genus2".
func (s *Surface) String() string { return s.name }

// Sheets returns how many sheets the chart has.
func (s *Surface) Sheets() int { return s.sheets }

// Ranks returns how many ranks each sheet has.
func (s *Surface) Ranks() int { return s.ranks }

// Size returns the number of squares, so that "range Size()" visits them all.
func (s *Surface) Size() Square { return Square(s.sheets * s.ranks * Files) }

// SquareAt returns the square at a place, or NoSquare.
func (s *Surface) SquareAt(p Place) Square {
	if p.Sheet < 0 || p.Sheet >= s.sheets || p.File < 0 || p.File >= Files || p.Rank < 1 || p.Rank > s.ranks {
		return NoSquare
	}
	return Square((p.Sheet*s.ranks+p.Rank-1)*Files + p.File)
}

// PlaceOf returns where a square lies.
func (s *Surface) PlaceOf(sq Square) Place {
	row := int(sq) / Files
	return Place{row / s.ranks, int(sq) % Files, row%s.ranks + 1}
}

// Name returns a square's name, such as "e4" or "II:a3".
func (s *Surface) Name(sq Square) string {
	p := s.PlaceOf(sq)
	name := string(rune('a'+p.File)) + strconv.Itoa(p.Rank)
	if s.sheets > 1 {
		return strings.Repeat("I", p.Sheet+1) + ":" + name
	}
	return name
}

func (s *Surface) squareNamed(name string) Square {
	sheet := strings.Index(name, ":")
	onSheet := strings.ToLower(name[sheet+1:]) + " "
	rank, _ := strconv.Atoi(strings.TrimSpace(onSheet[1:]))
	if sq := s.SquareAt(Place{max(0, sheet-1), int(onSheet[0]) - 'a', rank}); sq != NoSquare && strings.EqualFold(s.Name(sq), name) {
		return sq
	}
	return NoSquare
}

// InCamp reports whether a square is on one of the three ranks where c starts.
func (s *Surface) InCamp(c board.Color, sq Square) bool {
	p, back := s.PlaceOf(sq), s.camps[c]
	ahead := (p.Rank - back.Rank) * int(facingOf(c).forward())
	return p.Sheet == back.Sheet && ahead >= 0 && ahead < 3
}
