package kakinoki

import (
	"iter"
	"strings"

	"tsugiban/kifio/internal/build"
)

// splitter finds where one game ends and the next begins. A game is parted
// from the one before only when it shows a start or a first move of its own.
type splitter struct {
	hasMoves, hasSFEN bool
	// hasLabelledSFEN is set by an SFEN that may be only the value of a header.
	hasLabelledSFEN bool
	ranks           int
	// hands counts the game's hand lines by their label.
	hands [handOwners]int
	// hasResult is set once the game's result is stated. inVariation is set from a 変化 line
	// until the next move.
	hasResult, inVariation bool
	afterBlank             bool
	next                   preamble
}

// preamble holds the lines after the current game, which may begin the next.
type preamble struct {
	// first is the first of those lines; its number is 0 if there are none.
	first textLine
	// isRecord is set by a line that only a record's opening would hold.
	isRecord bool
	hands    [handOwners]int
}

// Boundaries visits the offset and the line of each game after the first.
func Boundaries(text string) iter.Seq2[int, int] {
	return func(yield func(offset, line int) bool) {
		var s splitter
		for l := range textLines(text, 1) {
			line := trim(l.text)
			begins := s.beginsGame(l, line)
			if begins {
				s.startPreamble(l)
				if !yield(s.next.first.offset, s.next.first.number) {
					return
				}
				s = splitter{hands: s.next.hands}
				s.beginsGame(l, line)
			}
			s.afterBlank = line == ""
		}
		// A last game may have no moves, but then it has players of its own.
		if next := s.next.first; s.hasMoves && s.next.isRecord && namesPlayer(text[:next.offset]) && namesPlayer(text[next.offset:]) {
			yield(next.offset, next.number)
		}
	}
}

func (s *splitter) hasGame() bool { return s.hasMoves || s.hasSFEN || s.ranks >= 9 }

func (s *splitter) hasPreamble() bool { return s.next.first.number > 0 }

// startPreamble marks l as the possible first line of the next game, unless one is marked.
func (s *splitter) startPreamble(l textLine) {
	if s.hasGame() && !s.hasPreamble() {
		s.next.first = l
	}
}

// beginsGame takes in a line, and reports whether it shows that another game has begun.
func (s *splitter) beginsGame(l textLine, line string) bool {
	if s.hasMoves && !s.hasPreamble() && !s.hasResult && !s.inVariation && continuesPlay(line) {
		return false
	}
	switch kind := classify(line); kind {
	case numberedLine, moveTextLine, summaryLine:
		return s.beginsWithMove(line, kind)
	case variationLine:
		s.next, s.hasResult, s.inVariation = preamble{}, false, true
	case rankLine:
		if s.hasPreamble() && (s.ranks > 0 || s.hasMoves) || s.hasMoves {
			return true
		}
		s.ranks++
	case handLine:
		s.takeHand(l, line)
	case commentLine, bookmarkLine, turnLine, moveCountLine:
		if !s.next.isRecord && s.next.hands == [handOwners]int{} {
			s.next = preamble{}
		}
	case headerLine, playersLine, tagLine, headingLine, remarkLine:
		return s.beginsWithHeader(l, line, kind)
	case otherLine:
		return s.beginsWithOther(l, line)
	case frameLine:
		// The first frame after a board is its own.
		s.ranks++
		if s.ranks != 10 || s.hasMoves {
			s.ranks--
			s.startPreamble(l)
		}
	case ignoredLine:
	}
	return false
}

// continuesPlay is a quick test for most lines: moves that end nothing.
func continuesPlay(line string) bool {
	if line == "" {
		return false
	}
	if number, rest, _ := cutNumber(line); strings.HasPrefix(rest, " ") {
		return number > 1 && (strings.HasSuffix(strings.TrimSuffix(line, "+"), ")") || strings.HasSuffix(line, "打"))
	}
	return startsWithMark(line) && startsEntry(line) && !statesResult(line)
}

// statesResult reports whether a line of moves or a summary states how the game ended.
func statesResult(line string) bool {
	if !strings.ContainsFunc(line, func(r rune) bool {
		return r == '勝' || r == '詰' || r == '了' || r == '千' || r == '持' || r == '-'
	}) {
		return false
	}
	for t := range tokens(line) {
		if t.kind == resultToken || t.kind == summaryToken && strings.ContainsAny(t.text, "勝詰千持") || isFinal(t.entry.ending) {
			return true
		}
	}
	return false
}

func (s *splitter) beginsWithMove(line string, kind lineKind) bool {
	number, _, _ := cutMoveNumber(line)
	restarts := s.hasMoves && !s.inVariation
	switch kind {
	case numberedLine:
		restarts = restarts && number == 1 && (s.next.isRecord || s.hasResult)
	case moveTextLine:
		restarts = restarts && (s.next.isRecord || s.hasResult && s.ranks == 0 && startsEntry(line) && countMoves(line) > 0)
	default:
		restarts = false
	}
	if restarts {
		return true
	}
	// An ending on a numbered line may be followed by a variation that lost its 変化.
	if kind == numberedLine {
		s.hasResult = strings.HasSuffix(line, " 1-0") || strings.HasSuffix(line, " 0-1") || strings.HasSuffix(line, " 1/2-1/2")
	} else {
		s.hasResult = s.hasResult || statesResult(line)
	}
	s.hasMoves, s.inVariation, s.next = true, false, preamble{}
	return false
}

func (s *splitter) beginsWithHeader(l textLine, line string, kind lineKind) bool {
	if s.hasMoves || s.afterBlank {
		s.startPreamble(l)
	}
	s.next.isRecord = s.next.isRecord || s.hasMoves && (kind == headingLine || strings.HasPrefix(line, "#KI") || IsGameHeader(line))
	key, value, _ := cutHeader(line)
	if kind != headerLine || !labelsSFEN(key, value) {
		return false
	}
	begins := s.hasMoves && s.hasLabelledSFEN
	s.hasLabelledSFEN = !s.hasMoves
	return begins
}

func (s *splitter) beginsWithOther(l textLine, line string) bool {
	if holdsSFEN(line) {
		begins := s.hasMoves || s.hasSFEN
		s.hasSFEN = true
		return begins
	}
	lead, moveText, ok := cutLeadIn(line)
	switch {
	case ok && s.hasMoves && !s.inVariation && (s.next.isRecord || s.hasResult && s.ranks == 0 && strings.Contains(lead, "初手")):
		return true
	case ok:
		s.hasMoves, s.inVariation, s.next = true, false, preamble{}
		s.hasResult = s.hasResult || statesResult(moveText)
	case build.FindMove(line) >= 0 && !s.next.isRecord:
		s.next = preamble{} // commentary on the game before
	default:
		s.startPreamble(l)
	}
	return false
}

// takeHand assigns a hand line to the diagram above it, or to the next game if that
// diagram already has this hand.
func (s *splitter) takeHand(l textLine, line string) {
	owner, _, _ := cutHandLabel(line)
	hasNone := s.hands == [handOwners]int{}
	standsAbove := s.afterBlank && !hasNone && (owner == whiteHand || owner == defenderHand)
	switch {
	case s.hasGame() && owner == unlabelledHand && s.next.hands[owner] > 0 && !s.hasMoves:
		// Each board has one such line above it and one below.
		s.next = preamble{first: l, hands: s.next.hands}
	case s.hasGame() && (s.hasMoves || s.hands[owner] > 0 || standsAbove || s.hasPreamble() && !hasNone):
		s.startPreamble(l)
		s.next.hands[owner]++
	default:
		s.hands[owner]++
		s.next = preamble{}
	}
}

// namesPlayer reports whether a text has a header that names a player.
func namesPlayer(text string) bool {
	for l := range textLines(text, 1) {
		for _, h := range headersOf(trim(l.text)) {
			if isPlayer(h) && h.Value != "" {
				return true
			}
		}
	}
	return false
}
