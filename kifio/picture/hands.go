package picture

import (
	"cmp"
	"math"
	"slices"

	"tsugiban/board"
	"tsugiban/kifio/picture/internal/cnn"
)

// mark is a piece or a count beside the board.
type mark struct {
	box
	class  cnn.Class
	chance float64
}

// recognise returns the marks of wanted classes among some groups. Of those that overlap it keeps the best.
func (s *scene) recognise(groups []box, isTurned bool, wanted func(cnn.Class) bool) (marks []mark) {
	const share, sure = 0.78, 0.85
	var boxes []box
	for _, g := range groups {
		if boxes = append(boxes, g.framed(share)); isTurned {
			boxes[len(boxes)-1] = g.framed(share).turned()
		}
	}
	var all []mark
	for i, c := range s.classify(boxes) {
		if best := slices.Index(c[:], slices.Max(c[:])); c[best] > sure && wanted(best) {
			all = append(all, mark{groups[i], best, c[best]})
		}
	}
	// A part of a character may look like another, as in 銀 and 三, so the whole counts for more.
	merit := func(m mark) float64 { return m.chance * m.chance * math.Sqrt(m.width*m.height+m.size()) }
	slices.SortStableFunc(all, func(a, b mark) int { return cmp.Compare(merit(b), merit(a)) })
	for _, m := range all {
		if !slices.ContainsFunc(marks, func(kept mark) bool {
			return shared(kept.box, m.box) > 0.4*min(m.width*m.height, kept.width*kept.height)
		}) {
			marks = append(marks, m)
		}
	}
	return marks
}

// owner tells whose hand a place beside the board belongs to.
func (s *scene) owner(b box) board.Color {
	x, y := b.centre()
	if isAbove := y < s.board.top && x < s.board.left+s.board.width; isAbove || x < s.board.left && y < s.board.top+s.board.height+s.board.height/18 {
		return board.White
	}
	return board.Black
}

// readHands fills the hands that it is sure of. What they hold must be just what the board lacks, but the defender of a problem gets the rest.
func (s *scene) readHands(setup *board.Setup) (isRead [2]bool) {
	rest := *setup
	rest.GiveRest(board.White)
	missing := rest.Hand(board.White)
	if missing == 0 {
		return [2]bool{true, true}
	}
	seen, saysNothing := s.findHands(missing)
	attacker, isProblem := board.Black, false
	for _, side := range []board.Color{board.White, board.Black} {
		if !slices.ContainsFunc(setup.Pattern(), func(p board.Placement) bool { return p.Piece == board.King.Of(side) }) {
			attacker, isProblem = side, true
		}
	}
	var hand board.Hand
	for _, k := range board.HandKinds() {
		count, isSure := share(missing.Count(k), seen[attacker][k], seen[attacker.Other()][k], isProblem)
		if !isSure {
			return isRead
		}
		hand = hand.With(k, count)
	}
	// With no hand in sight, the picture may have been cut.
	if isProblem && hand == 0 && !saysNothing[attacker] && seen[attacker.Other()] == [board.King]tally{} {
		return isRead
	}
	setup.SetHand(attacker, hand)
	setup.GiveRest(attacker.Other())
	return [2]bool{true, true}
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
	case own.isWritten && other.count > 0 && !other.isWritten && own.count < missing:
		return own.count, true
	case other.isWritten && own.count > 0 && !own.isWritten && other.count < missing:
		return missing - other.count, true
	}
	return 0, false
}

// findHands returns the pieces beside the board, and on which sides なし is written.
func (s *scene) findHands(missing board.Hand) (seen [2][board.King]tally, saysNothing [2]bool) {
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
		return c == cnn.Nothing || c < cnn.Other && c%cnn.Turned > 0 && c%cnn.Turned < int(board.King)
	})
	var tallest [2]float64
	for _, m := range marks {
		if m.class != cnn.Nothing && missing.Count(board.Kind(m.class%cnn.Turned)) > 0 {
			tallest[s.owner(m.box)] = max(tallest[s.owner(m.box)], m.height)
		}
	}
	for _, m := range marks {
		side, k := s.owner(m.box), board.Kind(m.class%cnn.Turned)
		if m.class == cnn.Nothing {
			saysNothing[side] = true
		} else if m.height >= 0.55*tallest[side] && missing.Count(k) > 0 {
			count, isWritten := s.countOf(m, groups, marks, missing.Count(k))
			seen[side][k] = tally{seen[side][k].count + count, seen[side][k].isWritten || isWritten}
		}
	}
	return seen, saysNothing
}

// countOf reads the number that goes with a piece in hand, if there is one up to a limit: numerals below it, or digits beside it.
func (s *scene) countOf(piece mark, groups []box, marks []mark, most int) (count int, isWritten bool) {
	if most == 1 {
		return 1, false
	}
	isTurned, size := piece.class > cnn.Turned, piece.size()
	x, y := piece.centre()
	// offset is in sizes of the piece, as it is seen from its own side.
	offset := func(b box) (right, down float64) {
		bx, by := b.centre()
		if isTurned {
			return (x - bx) / size, (y - by) / size
		}
		return (bx - x) / size, (by - y) / size
	}
	near := slices.DeleteFunc(slices.Clone(groups), func(g box) bool {
		right, down := offset(g)
		isInAnother := slices.ContainsFunc(marks, func(m mark) bool {
			mx, my := m.centre()
			gx, gy := g.centre()
			return math.Hypot(mx-gx, my-gy) < 0.3*m.size()
		})
		isBeside := math.Abs(right) < 1.9 && math.Abs(down) < 1.2 && g.height >= g.width && g.height > 0.17*size
		return isInAnother || g.size() > 1.25*size || !isBeside && (math.Abs(right) > 0.3 || down < 0 || down > 3 || g.width < 0.7*size)
	})
	isCount := func(c cnn.Class) bool { return c >= cnn.Digit && c < cnn.Nothing }
	counts := s.recognise(near, isTurned, isCount)
	if count = numeralsBelow(counts, offset); count > 1 && count <= most {
		return count, true
	}
	ways := [][]mark{counts}
	if isTurned {
		ways = append(ways, s.recognise(near, false, isCount))
	}
	best := 0.0
	for i, digits := range ways {
		digits = slices.DeleteFunc(digits, func(d mark) bool {
			return d.class >= cnn.Numeral || s.isLabel(d.box) || !belongsTo(d.box, piece, marks, isTurned && i == 0)
		})
		if value, chance := numberOf(digits, isTurned && i == 0); value >= 1 && value <= most && chance > best {
			count, best = value, chance
		}
	}
	if best == 0 {
		return 1, false
	}
	return count, true
}

// numeralsBelow reads a number such as 十二 that follows a piece in a column, or returns 0.
func numeralsBelow(marks []mark, offset func(box) (right, down float64)) (count int) {
	within := func(from, to float64) int {
		for _, m := range marks {
			if right, down := offset(m.box); m.class >= cnn.Numeral && math.Abs(right) < 0.3 && down > from && down < to {
				return m.class - cnn.Numeral + 1
			}
		}
		return 0
	}
	if count = within(0.7, 1.7); count == 10 {
		count += within(1.8, 3) % 10
	}
	return count
}

// isLabel reports whether a digit stands where those of the files or ranks do.
func (s *scene) isLabel(b box) bool {
	x, y := b.centre()
	isInLine := x > s.board.left && x < s.board.left+s.board.width || y > s.board.top && y < s.board.top+s.board.height && x > s.board.left
	return isInLine && gap(b, s.board) < s.board.height/9*0.3
}

// belongsTo reports whether a digit is a piece's count rather than another's. A count is usually at the right.
func belongsTo(digit box, piece mark, marks []mark, isTurned bool) bool {
	x, y := digit.centre()
	distance := func(m mark) float64 {
		mx, my := m.centre()
		if isTurned {
			return math.Hypot(mx-0.4*m.size()-x, my-0.15*m.size()-y)
		}
		return math.Hypot(mx+0.4*m.size()-x, my+0.15*m.size()-y)
	}
	return slices.MinFunc(marks, func(a, b mark) int { return cmp.Compare(distance(a), distance(b)) }) == piece && distance(piece) < 1.35*piece.size()
}

// numberOf reads the first of some digits, with the one beside it if they make a number from 10 to 19.
func numberOf(digits []mark, isTurned bool) (value int, chance float64) {
	if len(digits) == 0 {
		return 0, 0
	}
	for _, tens := range digits {
		for _, ones := range digits {
			isNext := (ones.left > tens.left) != isTurned && ones != tens && gap(tens.box, ones.box) < 0.7*tens.height
			if tens.class == cnn.Digit+1 && isNext && math.Abs(ones.top-tens.top) < 0.25*tens.height && math.Abs(ones.height-tens.height) < 0.25*tens.height {
				return 10 + ones.class - cnn.Digit, 1 + ones.chance
			}
		}
	}
	return digits[0].class - cnn.Digit, digits[0].chance
}
