package picture

import (
	"cmp"
	"image"
	"math"
	"slices"
	"tsugiban/kifio/picture/internal/cnn"
)

// findBlots returns the bounds of each connected patch of ink outside the board, dark on light or light on dark, that is no larger than a piece.
func (s *scene) findBlots() (dark, light []box) {
	const contrast = 22
	grey, width, height, square := brightness(s.pixels), s.pixels.Rect.Dx(), s.pixels.Rect.Dy(), s.board.height/9
	sums := make([]int32, (width+1)*(height+1))
	for i, g := range grey {
		at := (i/width+1)*(width+1) + i%width + 1
		sums[at] = int32(g) + sums[at-1] + sums[at-width-1] - sums[at-width-2]
	}
	lead := func(x, y, reach int) int {
		left, right, top, bottom := max(x-reach, 0), min(x+reach+1, width), max(y-reach, 0), min(y+reach+1, height)
		sum := sums[bottom*(width+1)+right] - sums[bottom*(width+1)+left] - sums[top*(width+1)+right] + sums[top*(width+1)+left]
		return int(grey[y*width+x]) - int(sum)/((right-left)*(bottom-top))
	}
	ink, inside := make([]int8, len(grey)), s.board.bounds().Inset(-2)
	for i := range ink {
		// The paper between strokes is lighter than its neighbours, but not than the page.
		x, y := i%width, i/width
		switch near := lead(x, y, int(square/7)+1); {
		case image.Pt(x, y).In(inside):
		case near < -2*contrast, near < -contrast && lead(x, y, int(square)) < -contrast:
			ink[i] = -1
		case near > contrast && lead(x, y, int(square)) > 3*contrast/2:
			ink[i] = 1
		}
	}
	for i, tone := range ink {
		if tone == 0 {
			continue
		}
		if b := fill(ink, width, i); b.size() > 1.3*square || b.size() < 0.07*square {
			continue
		} else if tone < 0 {
			dark = append(dark, b)
		} else {
			light = append(light, b)
		}
	}
	return dark, light
}

// fill wipes out the ink that is connected to a pixel, and returns its bounds.
func fill(ink []int8, width, first int) box {
	tone, stack := ink[first], []int{first}
	left, right, bottom := width, 0, 0
	for ink[first] = 0; len(stack) > 0; {
		i := stack[len(stack)-1]
		stack, left, right, bottom = stack[:len(stack)-1], min(left, i%width), max(right, i%width), max(bottom, i/width)
		for _, next := range [...]int{i - 1, i + 1, i - width, i + width} {
			if next >= 0 && next < len(ink) && ink[next] == tone && (next/width == i/width || next%width == i%width) {
				ink[next], stack = 0, append(stack, next)
			}
		}
	}
	return box{float64(left), float64(first / width), float64(right - left + 1), float64(bottom - first/width + 1)}
}

func union(a, b box) box {
	left, top := min(a.left, b.left), min(a.top, b.top)
	return box{left, top, max(a.left+a.width, b.left+b.width) - left, max(a.top+a.height, b.top+b.height) - top}
}

// gap returns the distance between two boxes, which is negative if they overlap.
func gap(a, b box) float64 {
	u := union(a, b)
	return max(u.width-a.width-b.width, u.height-a.height-b.height)
}

// group returns the blots and the groups of neighbours that may be one character or piece, up to a size.
func group(blots []box, largest float64) (groups []box) {
	for _, b := range blots {
		near := slices.DeleteFunc(slices.Clone(blots), func(other box) bool { return union(b, other).size() > largest })
		for {
			near = slices.DeleteFunc(near, func(other box) bool { return union(b, other) == b || union(b, other).size() > largest })
			if !slices.ContainsFunc(near, func(other box) bool { return gap(b, other) < 0 && union(b, other).size() <= b.size() }) &&
				!slices.ContainsFunc(groups, func(g box) bool { return overlap(g, b) > 0.9 }) {
				groups = append(groups, b)
			}
			if len(near) == 0 {
				break
			}
			next := slices.MinFunc(near, func(x, y box) int {
				return cmp.Or(cmp.Compare(union(b, x).size(), union(b, y).size()), cmp.Compare(gap(b, x), gap(b, y)))
			})
			if gap(b, next) > 0.85*math.Max(b.size(), next.size()) {
				break
			}
			b = union(b, next)
		}
	}
	return groups
}

// framed returns the square patch in which a group fills a share.
func (b box) framed(share float64) box {
	x, y := b.centre()
	side := b.size() / share
	return box{x - side/2, y - side/2, side, side}
}

// mark is a piece or a count beside the board.
type mark struct {
	box
	class  cnn.Class
	chance float64
}

// recognise returns the marks of wanted classes among some groups. Of those that overlap it keeps the best.
func (s *scene) recognise(groups []box, isTurned bool, wanted func(cnn.Class) bool) (marks []mark) {
	const share, sure = 0.8, 0.6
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
	all = s.confirm(all, isTurned)
	// A part of a character may look like another, as in 銀 and 三, so the whole counts for more.
	merit := func(m mark) float64 { return m.chance * m.chance * math.Sqrt(m.width*m.height+m.size()) }
	slices.SortStableFunc(all, func(a, b mark) int { return cmp.Compare(merit(b), merit(a)) })
	for _, m := range all {
		if !slices.ContainsFunc(marks, func(kept mark) bool {
			return shared(kept.box, m.box) > 0.4*min(m.width*m.height, kept.width*kept.height)
		}) {
			marks = append(marks, firstCharacter(m, all))
		}
	}
	return marks
}

// firstCharacter cuts a mark down to its piece if it has taken in the numeral below, since 歩七 looks much like 歩兵.
func firstCharacter(whole mark, all []mark) mark {
	first := whole
	for _, m := range all {
		if whole.class < cnn.Other && m.class == whole.class && whole.height > 1.12*whole.width && m.width > 0.82*whole.width && math.Abs(m.height-m.width) < math.Abs(first.height-first.width) && shared(m.box, whole.box) > 0.9*m.width*m.height {
			first = m
		}
	}
	return first
}

// confirm looks at marks again, from further off and a piece upside down, and keeps those that still look the same.
func (s *scene) confirm(marks []mark, isTurned bool) (kept []mark) {
	const share, sure = 0.68, 0.8
	var boxes []box
	for _, m := range marks {
		if boxes = append(boxes, m.framed(share)); isTurned || m.class < cnn.Other {
			boxes[len(boxes)-1] = m.framed(share).turned()
		}
	}
	for i, c := range s.classify(boxes) {
		m, class := marks[i], marks[i].class
		if class < cnn.Other {
			class ^= cnn.Turned
		}
		if m.chance = math.Sqrt(m.chance * c[class]); m.chance > sure {
			kept = append(kept, m)
		}
	}
	return kept
}
