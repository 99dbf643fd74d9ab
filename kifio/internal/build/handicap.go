package build

import (
	"strings"
	"sync"

	"golang.org/x/text/width"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

// NeedsDiagram reports whether a handicap is so rare that some programs refuse
// its name, or take it for an even game.
func NeedsDiagram(h board.Handicap) bool {
	switch h.Japanese() {
	case "三枚落ち", "五枚落ち", "左五枚落ち", "左七枚落ち", "右七枚落ち":
		return true
	}
	return false
}

// otherHandicaps are the starts that lishogi names but package board does not:
// White's three ranks, and the hands. The names are as normalizeName gives them.
var otherHandicaps = []struct{ japanese, english, ranks, hands string }{
	{"両香落", "bothlance", "1nsgkgsn1/1r5b1/ppppppppp", "-"},
	{"三枚落", "threepiece", "1nsgkgsnl/9/ppppppppp", "-"},
	{"七枚落", "sevenpiece", "3gkgs2/9/ppppppppp", "-"},
	{"七枚落", "sevenpiece", "2sgkg3/9/ppppppppp", "-"},
	{"九枚落", "ninepiece", "4kg3/9/ppppppppp", "-"},
	{"歩三兵", "threepawn", "4k4/9/9", "3p"},
	{"裸玉", "nakedking", "4k4/9/9", "-"},
	{"トンボ桂香", "dragonflynl", "ln2k2nl/1r5b1/ppppppppp", "-"},
	{"トンボ香", "dragonflyl", "l3k3l/1r5b1/ppppppppp", "-"},
	{"トンボ", "dragonfly", "4k4/1r5b1/ppppppppp", "-"},
	{"太閤落", "taiko", "lnsgkgsnl/1r5b1/p1ppppppp", "-"},
	{"太閤将棋", "taikoshogi", "lnsgkgsnl/1r5b1/p1ppppppp", "-"},
	{"香得", "lancegained", "lnsgkgsn1/1r5b1/ppppppppp", "L"},
	{"両香得", "twolancegained", "1nsgkgsn1/1r5b1/ppppppppp", "2L"},
	{"角得", "bishopgained", "lnsgkgsnl/1r7/ppppppppp", "B"},
	{"飛得", "rookgained", "lnsgkgsnl/7b1/ppppppppp", "R"},
	{"飛香得", "rooklancegained", "lnsgkgsn1/7b1/ppppppppp", "RL"},
	{"二枚得", "twopiecegained", "lnsgkgsnl/9/ppppppppp", "RB"},
	{"三枚得", "threepiecegained", "1nsgkgsnl/9/ppppppppp", "RBL"},
	{"四枚得", "fourpiecegained", "1nsgkgsn1/9/ppppppppp", "RB2L"},
	{"五枚得", "fivepiecegained", "2sgkgsn1/9/ppppppppp", "RBN2L"},
	{"六枚得", "sixpiecegained", "2sgkgs2/9/ppppppppp", "RB2N2L"},
	{"七枚得", "sevenpiecegained", "3gkgs2/9/ppppppppp", "RBS2N2L"},
	{"八枚得", "eightpiecegained", "3gkg3/9/ppppppppp", "RB2S2N2L"},
	{"九枚得", "ninepiecegained", "4kg3/9/ppppppppp", "RBG2S2N2L"},
}

// nameNormalizer makes the ways of writing one handicap's name the same.
var nameNormalizer = strings.NewReplacer(
	"10枚", "十枚", "2枚", "二枚", "3枚", "三枚", "4枚", "四枚", "5枚", "五枚", "6枚", "六枚", "7枚", "七枚", "8枚", "八枚", "9枚", "九枚",
	"10", "ten", "2", "two", "3", "three", "4", "four", "5", "five", "6", "six", "7", "seven", "8", "eight", "9", "nine",
	"兩", "両", "飛車", "飛", "角行", "角", "香車", "香", "左香", "香", "落ち", "落",
	"pieces", "piece", "pawns", "pawn", "handicap", "", "and", "", " ", "", "-", "", "+", "", ",", "",
)

func normalizeName(name string) string {
	return nameNormalizer.Replace(strings.ToLower(width.Fold.String(name)))
}

var handicapsByName = sync.OnceValue(func() map[string]board.Handicap {
	byName := map[string]board.Handicap{}
	for _, h := range board.Handicaps() {
		byName[normalizeName(h.Japanese())], byName[normalizeName(h.String())] = h, h
	}
	return byName
})

// HandicapStarts returns the starts that a handicap's name can mean, the usual
// one first and lishogi's after it. It returns none for an unknown name.
func HandicapStarts(name string) (starts []board.Position) {
	if name == "" || name == board.Even.Japanese() {
		return []board.Position{board.Even.Position()}
	}
	name = normalizeName(name)
	if h, known := handicapsByName()[name]; known {
		starts = append(starts, h.Position())
	}
	for _, h := range otherHandicaps {
		if name == h.japanese || name == h.english {
			start, _ := board.ParseSFEN(h.ranks + "/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w " + h.hands)
			starts = append(starts, start)
		}
	}
	return starts
}

// NamesStart reports whether a header is a 手合割 that says no more than the start does.
func NamesStart(h record.Header, start *board.Position) bool {
	own, named := start.Handicap()
	stated, err := board.ParseHandicap(h.Value)
	return h.Key == "手合割" && named && (h.Value == "" || err == nil && stated == own)
}
