package kakinoki

import (
	"regexp"
	"slices"
	"strings"

	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/kifio/internal/lazyregexp"
)

// handOwner is whose a hand is, as far as its label says.
type handOwner uint8

const (
	blackHand handOwner = iota
	whiteHand
	attackerHand
	defenderHand
	unlabelledHand
	handOwners
)

// handLabelREs gives the words in a label that tell each owner.
var handLabelREs = [...]func() *regexp.Regexp{
	blackHand:    lazyregexp.New(`(?i)先手|下手|[▲☗▼]|black|sente`),
	whiteHand:    lazyregexp.New(`(?i)後手|上手|[△☖▽]|white|gote`),
	attackerHand: lazyregexp.New(`攻|詰め?方`),
	defenderHand: lazyregexp.New(`[玉王][方側の]|受|守`),
}

var (
	handWordRE = lazyregexp.New(`持ち?駒|もち駒|手駒|駒台|(?i:\bhands?\b)`)
	// handSpellings leaves each piece its one character and a plain count.
	handSpellings = strings.NewReplacer("飛車", "飛", "角行", "角", "金将", "金", "銀将", "銀", "桂馬", "桂", "香車", "香", "歩兵", "歩",
		"枚", "", "×", "", "x", "", "ニ", "二")
	restOfPiecesRE = lazyregexp.New(`^(残り?の?駒?)?(全部|全て|すべて)$|^残り$`)
)

// cutHandLabel splits a line that states a hand: "先手の持駒：金二", "持駒 金二", "▲金二".
func cutHandLabel(line string) (owner handOwner, pieces string, ok bool) {
	if owner, pieces, ok = cutUsualHandLabel(line); ok {
		return owner, pieces, true
	}
	label, pieces, hasColon := cutHeader(line)
	if !hasColon {
		label = line
	}
	var word []int
	if strings.Contains(label, "駒") || strings.Contains(label, "and") {
		word = handWordRE().FindStringIndex(label)
	}
	switch {
	case hasColon:
		ok = word != nil
	case word != nil:
		label, pieces = line[:word[1]], strings.TrimLeft(line[word[1]:], blanks+"】）)]］>＞は=＝…")
		kind, _ := notation.CutKind(pieces)
		// A label that stands apart names a hand, even if what follows cannot be read.
		apart := len(label)+len(pieces) < len(line) && pieces != "" && !strings.HasPrefix(line[word[1]:], "は") && strings.HasSuffix(label, "駒")
		ok = kind != board.NoKind || isHand(pieces) || apart
	default:
		pieces, _ = cutMark(line)
		_, pieces, _ = cutSide(pieces)
		label = line[:len(line)-len(pieces)]
		ok = label != "" && isHand(pieces)
	}
	if !ok {
		return 0, "", false
	}
	named := slices.IndexFunc(handLabelREs[:], func(words func() *regexp.Regexp) bool { return words().MatchString(label) })
	return ifElse(named < 0, unlabelledHand, handOwner(named)), pieces, true
}

// cutUsualHandLabel is cutHandLabel for the label that programs write, without the cost of a match.
func cutUsualHandLabel(line string) (owner handOwner, pieces string, ok bool) {
	const sideBytes, suffix = len("先手"), handSuffix + "："
	if len(line) < sideBytes || !strings.HasPrefix(line[sideBytes:], suffix) {
		return 0, "", false
	}
	side, _, ok := cutSide(line)
	return ifElse(side == board.Black, blackHand, whiteHand), trim(line[sideBytes+len(suffix):]), ok
}

// isHand reports whether a text lists pieces, or says that there are none.
func isHand(text string) bool {
	_, _, ok := parseHand(text)
	return ok && trim(text) != ""
}

// parseHand reads the pieces of a hand. HoldsRest is set by 残り全部.
func parseHand(text string) (hand board.Hand, holdsRest, ok bool) {
	text = handSpellings.Replace(strings.TrimRight(text, blanks+"。】）)]］"))
	for {
		text = strings.TrimLeft(text, blanks+"、,，・")
		if slices.Contains([]string{"", "なし", "無し", "ナシ", "無", "-"}, text) {
			return hand, false, true
		}
		kind, rest := notation.CutKind(text)
		if kind == board.NoKind || kind > board.Gold {
			holdsRest = restOfPiecesRE().MatchString(text)
			return hand, holdsRest, holdsRest
		}
		var count int
		count, text = cutCount(rest)
		hand = hand.With(kind, hand.Count(kind)+count)
	}
}

// cutCount reads how many of a piece are in hand; no number means one.
func cutCount(text string) (count int, rest string) {
	if count, rest, ok := cutNumber(text); ok {
		return count, rest
	}
	if rest, ten := strings.CutPrefix(text, "十"); ten {
		count, text = 10, rest
	}
	for n := 1; n <= 9; n++ {
		if rest, ok := strings.CutPrefix(text, notation.Numeral(n)); ok {
			return count + n, rest
		}
	}
	return max(count, 1), text
}

// statedHand is one hand line of a diagram.
type statedHand struct {
	owner     handOwner
	pieces    board.Hand
	holdsRest bool
	line      int
	text      string
}

// sideOfHand returns whose the i-th hand line is. Of two that do not say, the
// upper is White's.
func (d *diagram) sideOfHand(i int) board.Color {
	switch d.hands[i].owner {
	case blackHand:
		return board.Black
	case whiteHand:
		return board.White
	case attackerHand:
		return d.attacker(d.setup.Turn())
	case defenderHand:
		return d.attacker(d.setup.Turn()).Other()
	default:
	}
	switch {
	case len(d.hands) == 1:
		return d.attacker(board.Black)
	case d.hands[1-i].owner != unlabelledHand:
		return d.sideOfHand(1 - i).Other()
	}
	return ifElse(i == 0, board.White, board.Black)
}

// attacker returns the side that alone has no king, or else the given side.
func (d *diagram) attacker(otherwise board.Color) board.Color {
	if d.hasKing[board.Black] == d.hasKing[board.White] {
		return otherwise
	}
	return ifElse(d.hasKing[board.White], board.Black, board.White)
}
