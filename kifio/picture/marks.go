package picture

import (
	"cmp"
	"math"
	"slices"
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
	ink, reach, inside := make([]int8, len(grey)), int(square/7)+1, s.board.bounds().Inset(-2)
	for i, g := range grey {
		x, y := i%width, i/width
		left, right, top, bottom := max(x-reach, 0), min(x+reach+1, width), max(y-reach, 0), min(y+reach+1, height)
		sum := sums[bottom*(width+1)+right] - sums[bottom*(width+1)+left] - sums[top*(width+1)+right] + sums[top*(width+1)+left]
		switch lead := int(g) - int(sum)/((right-left)*(bottom-top)); {
		case x >= inside.Min.X && x < inside.Max.X && y >= inside.Min.Y && y < inside.Max.Y:
		case lead < -contrast:
			ink[i] = -1
		case lead > contrast:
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
			if gap(b, next) > 0.55*math.Max(b.size(), next.size()) {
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
