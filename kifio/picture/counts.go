package picture

import (
	"cmp"
	"math"
	"slices"
	"tsugiban/kifio/picture/internal/cnn"
)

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
			// An upside-down count stands at its own side's right. This tells 6 from 9.
			right, _ := offset(d.box)
			return isTurned && i == 0 && right < -0.1 || d.class >= cnn.Numeral || s.isLabel(d.box) || !belongsTo(d.box, piece, marks, isTurned && i == 0)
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
