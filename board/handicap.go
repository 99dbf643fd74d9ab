package board

import (
	"fmt"
	"strings"
)

// Handicap is a named starting position. In all but Even, White gives the
// pieces and moves first.
type Handicap uint8

// Even is the ordinary start (平手). ParseHandicap and Handicaps give the others.
const Even Handicap = 0

var handicaps = [...]struct{ english, japanese, top string }{
	{"even", "平手", "lnsgkgsnl/1r5b1"},
	{"lance", "香落ち", "lnsgkgsn1/1r5b1"},
	{"right-lance", "右香落ち", "1nsgkgsnl/1r5b1"},
	{"bishop", "角落ち", "lnsgkgsnl/1r7"},
	{"rook", "飛車落ち", "lnsgkgsnl/7b1"},
	{"rook-lance", "飛香落ち", "lnsgkgsn1/7b1"},
	{"two-piece", "二枚落ち", "lnsgkgsnl/9"},
	{"three-piece", "三枚落ち", "lnsgkgsn1/9"},
	{"four-piece", "四枚落ち", "1nsgkgsn1/9"},
	{"five-piece", "五枚落ち", "2sgkgsn1/9"},
	{"left-five-piece", "左五枚落ち", "1nsgkgs2/9"},
	{"six-piece", "六枚落ち", "2sgkgs2/9"},
	{"left-seven-piece", "左七枚落ち", "2sgkg3/9"},
	{"right-seven-piece", "右七枚落ち", "3gkgs2/9"},
	{"eight-piece", "八枚落ち", "3gkg3/9"},
	{"ten-piece", "十枚落ち", "4k4/9"},
}

var starts [len(handicaps)]Position

// fillStarts needs the attack tables.
func fillStarts() {
	for i, h := range handicaps {
		sfen := fmt.Sprintf("%s/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL %c -", h.top, "bw"[min(i, 1)])
		p, err := ParseSFEN(sfen)
		if err != nil {
			panic(err)
		}
		starts[i] = p
	}
}

// Handicaps lists Even and every handicap, from the smallest.
func Handicaps() []Handicap {
	list := make([]Handicap, len(handicaps))
	for i := range list {
		list[i] = Handicap(i)
	}
	return list
}

// HandicapError reports the name of an unknown handicap.
type HandicapError struct{ Name string }

// Error names the handicap and lists the known ones.
func (e *HandicapError) Error() string {
	known := make([]string, len(handicaps))
	for i, h := range handicaps {
		known[i] = h.english
	}
	return fmt.Sprintf("unknown handicap %.40q (known: %s)", e.Name, strings.Join(known, ", "))
}

// ParseHandicap finds a handicap by its English or Japanese name, or fails
// with a *HandicapError.
func ParseHandicap(name string) (Handicap, error) {
	for i, h := range handicaps {
		if strings.EqualFold(name, h.english) || name == h.japanese || name+"ち" == h.japanese {
			return Handicap(i), nil
		}
	}
	return Even, &HandicapError{name}
}

// String returns the English name, such as "two-piece".
func (h Handicap) String() string { return handicaps[h].english }

// Japanese returns the Japanese name, such as "二枚落ち".
func (h Handicap) Japanese() string { return handicaps[h].japanese }

// Position returns the starting position.
func (h Handicap) Position() Position { return starts[h] }

// Handicap returns the handicap that starts from p, if there is one.
func (p *Position) Handicap() (Handicap, bool) {
	for i := range starts {
		if starts[i] == *p {
			return Handicap(i), true
		}
	}
	return Even, false
}
