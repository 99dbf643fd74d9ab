package picture

import (
	"cmp"
	"slices"

	"tsugiban/board"
	"tsugiban/kifio/picture/internal/cnn"
)

// owner tells whose hand a mark is in, by which way up it is and then by where.
func (s *scene) owner(m mark) board.Color {
	x, y := m.centre()
	if m.class > cnn.Turned && m.class < cnn.Other {
		return board.White
	}
	if isAbove := y < s.board.top && x < s.board.left+s.board.width; isAbove || x < s.board.left && y < s.board.top+s.board.height+s.board.height/18 {
		return board.White
	}
	return board.Black
}

// readHands fills both hands if it is sure of them, and reports whether it did.
// What they hold must be just what the board lacks, but the defender of a problem gets the rest.
func (s *scene) readHands(setup *board.Setup) bool {
	rest := *setup
	rest.GiveRest(board.White)
	missing := rest.Hand(board.White)
	if missing == 0 {
		return true
	}
	seen, hasWords := s.findHands(missing)
	defender, isProblem := setup.Defender()
	attacker := defender.Other()
	const mostOfAttacker = 24
	var hand board.Hand
	total := 0
	for _, k := range board.HandKinds() {
		count, isSure := share(missing.Count(k), seen[attacker][k], seen[defender][k], isProblem)
		if !isSure {
			return false
		}
		hand, total = hand.With(k, count), total+count
	}
	// Nothing checks the attacker's hand of a problem, so one too large for a problem is taken for a misreading.
	if isProblem && total > mostOfAttacker {
		return false
	}
	// With no hand in sight, the picture may have been cut.
	if isProblem && hand == 0 && !hasWords && seen[defender] == [board.King]tally{} {
		return false
	}
	setup.SetHand(attacker, hand)
	setup.GiveRest(defender)
	return true
}

// tally is what a hand shows of one kind.
type tally struct {
	count int
	// isWritten is set if a number gave the count. Otherwise one may have been missed.
	isWritten bool
}

// share returns how many of the missing pieces of a kind are one side's. In a problem that is the attacker.
func share(missing int, own, other tally, isProblem bool) (count int, isSure bool) {
	switch {
	case own.count > missing:
		return 0, false
	case own.count+other.count == missing, isProblem && (other.count == 0 || !other.isWritten || own.count == 0):
		return own.count, true
	case own.isWritten && other.count == 1 && !other.isWritten && own.count < missing:
		return own.count, true
	case other.isWritten && own.count == 1 && !own.isWritten && other.count < missing:
		return missing - other.count, true
	}
	return 0, false
}

// findHands returns the pieces beside the board, and whether a hand is given in words.
func (s *scene) findHands(missing board.Hand) (seen [2][board.King]tally, hasWords bool) {
	const mostBlots, mostGroups = 1500, 700
	square := s.board.height / 9
	dark, light := s.findBlots()
	nearest := func(boxes []box, most int) []box {
		slices.SortStableFunc(boxes, func(a, b box) int { return cmp.Compare(gap(a, s.board), gap(b, s.board)) })
		return boxes[:min(len(boxes), most)]
	}
	groups := append(group(nearest(dark, mostBlots), 1.3*square), group(nearest(light, mostBlots), 1.3*square)...)
	large := slices.DeleteFunc(slices.Clone(groups), func(g box) bool {
		return g.size() < 0.35*square || g.height < 0.72*g.width || g.width < 0.45*g.height || shared(g, s.board) > 0
	})
	marks := s.recognise(nearest(large, mostGroups), false, func(c cnn.Class) bool {
		return isWord(c) || c < cnn.Other && c%cnn.Turned > 0 && c%cnn.Turned < int(board.King)
	})
	// A hand that is beside the board is not also above or below it, where names and captions stand.
	var isBeside [2]bool
	isOverBoard := func(m mark) bool { return m.left > s.board.left && m.left+m.width < s.board.left+s.board.width }
	for _, m := range marks {
		isBeside[s.owner(m)] = isBeside[s.owner(m)] || !isOverBoard(m) && m.top > s.board.top-square/2 && m.top < s.board.top+s.board.height
	}
	marks = slices.DeleteFunc(marks, func(m mark) bool { return isBeside[s.owner(m)] && isOverBoard(m) })
	var tallest [2]float64
	marks = slices.DeleteFunc(marks, func(m mark) bool {
		hasWords = hasWords || isWord(m.class)
		return isWord(m.class) || missing.Count(board.Kind(m.class%cnn.Turned)) == 0
	})
	for _, m := range marks {
		tallest[s.owner(m)] = max(tallest[s.owner(m)], m.height)
	}
	for _, m := range marks {
		if side, k := s.owner(m), board.Kind(m.class%cnn.Turned); m.height >= 0.55*tallest[side] {
			count, isWritten := s.countOf(m, groups, marks, missing.Count(k))
			seen[side][k] = tally{seen[side][k].count + count, seen[side][k].isWritten || isWritten}
		}
	}
	return seen, hasWords
}

// isWord reports whether a class is the な of なし or the 全 of 残り全部. No promoted silver is ever in a hand.
func isWord(c cnn.Class) bool {
	return c == cnn.Nothing || c < cnn.Other && c%cnn.Turned == int(board.PromotedSilver)
}
