package picture

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// ridges holds how strongly each pixel lies on a line in one direction, summed along that direction.
type ridges struct {
	// sums has a row for each place along the lines and one more, and across of them in a row.
	sums   []int32
	across int
}

// findRidges takes the step from a pixel to the next across the lines, and that to the next along them.
func findRidges(grey []int16, across, along, acrossStep, alongStep int) ridges {
	const reach, run, strongest = 2, 3, 48
	r := ridges{make([]int32, (along+1)*across), across}
	bend := func(at, x int) int {
		return 2*int(grey[at]) - int(grey[at-min(x, reach)*acrossStep]) - int(grey[at+min(across-1-x, reach)*acrossStep])
	}
	for y := range along {
		for x := range across {
			// A line bends the brightness alike for some way, which a character's stroke seldom does.
			at, strength := x*acrossStep+y*alongStep, 0
			if b := bend(at, x); b > 1 || b < -1 {
				before, after := bend(at-min(y, run)*alongStep, x), bend(at+min(along-1-y, run)*alongStep, x)
				strength = min(max(min(before, b, after), -max(before, b, after), 0), strongest)
			}
			r.sums[(y+1)*across+x] = r.sums[y*across+x] + int32(strength)
		}
	}
	return r
}

// profile returns how much each line stands out between two places along it. A line that runs all the way counts for more than a strong short one.
func (r ridges) profile(from, length float64, parts int) []float64 {
	place := func(i int) int {
		return min(max(int(from+length*float64(i)/float64(parts)), 0), len(r.sums)/r.across-1)
	}
	profile := make([]float64, r.across)
	for i := range parts {
		first, last := r.sums[place(i)*r.across:], r.sums[place(i+1)*r.across:]
		for x := range profile {
			profile[x] += math.Sqrt(float64(last[x]-first[x])*float64(parts)/length) / float64(parts)
		}
	}
	return profile
}

// comb is ten evenly spaced lines.
type comb struct{ start, step, score float64 }

func at(profile []float64, x float64) float64 {
	if x < -3 || x > float64(len(profile)+2) {
		return -5
	}
	return profile[min(max(int(x), 0), len(profile)-1)]
}

// standsOut lets a line be a pixel off, and takes away what lies around it, such as the grain of wood.
func standsOut(profile []float64, x int) float64 {
	around := append(make([]float64, 0, 15), profile[max(x-7, 0):min(x+8, len(profile))]...)
	slices.Sort(around)
	return 0.75*slices.Max(profile[max(x-1, 0):min(x+2, len(profile))]) + 0.25*profile[x] - around[len(around)/4]
}

// findCombs returns the best combs with steps between two limits, of which no two are nearly the same.
func findCombs(raw []float64, least, most float64, count int) (best []comb) {
	profile := make([]float64, len(raw))
	for x := range raw {
		profile[x] = standsOut(raw, x)
	}
	var all []comb
	for step := least; step <= most && 9*step <= float64(len(profile)+4); step += 0.125 {
		for start := -2.0; start+9*step <= float64(len(profile)+2); start++ {
			sum, weakest := 0.0, math.Inf(1)
			for i := 1.0; i < 9 && weakest > 0.2; i++ {
				strength := at(profile, start+i*step)
				if sum += strength; strength < weakest {
					weakest = strength
				}
			}
			if weakest > 0.2 {
				edges, between := at(profile, start)+at(profile, start+9*step), math.Inf(1)
				for i := 0.5; i < 9; i++ {
					between = min(between, at(profile, start+i*step))
				}
				all = append(all, comb{start, step, sum/8 + weakest + edges/8 - 1.5*max(between, 0)})
			}
		}
	}
	slices.SortFunc(all, func(a, b comb) int { return cmp.Compare(b.score, a.score) })
	for _, c := range all {
		if len(best) == count {
			break
		}
		if !slices.ContainsFunc(best, func(b comb) bool {
			return math.Abs(b.start-c.start) < c.step/3 && math.Abs(b.start+9*b.step-c.start-9*c.step) < c.step/3
		}) {
			best = append(best, c)
		}
	}
	return best
}

// crossings returns how strongly the lines of a crossing comb run through one of a comb's nine spaces, or one beyond them.
func (r ridges) crossings(c, crossing comb, space float64) (sum float64) {
	from, last := c.start+space*c.step, float64(len(r.sums)/r.across-1)
	if from < -c.step/4 || from+c.step > last+c.step/4 {
		return math.Inf(-1)
	}
	profile := r.profile(from+0.15*c.step, 0.7*c.step, 2)
	for i := 1.0; i < 9; i++ {
		sum += standsOut(profile, min(max(int(crossing.start+i*crossing.step), 0), len(profile)-1))
	}
	return sum
}

// isWhole reports whether the crossing lines run to both ends of a comb. They do not if the board is cut off.
func (r ridges) isWhole(c, crossing comb) bool {
	return min(r.crossings(c, crossing, 0), r.crossings(c, crossing, 8)) > 0.55*min(r.crossings(c, crossing, 3), r.crossings(c, crossing, 4), r.crossings(c, crossing, 5))
}

// slide moves a comb by a step if that keeps it where the lines across it run. Its own lines cannot tell, since a frame or a label may look like one more.
func (r ridges) slide(c, crossing comb) comb {
	strength := func(space float64) float64 { return r.crossings(c, crossing, space) }
	for range 2 {
		before, first, last, after := strength(-1), strength(0), strength(8), strength(9)
		if forward, back := after-first, before-last; forward > 0 && forward > back {
			c.start += c.step
		} else if back > 0 {
			c.start -= c.step
		}
	}
	return c
}

// findGrids returns the likeliest places of a board, the largest of the clear ones first.
func findGrids(img image.Image, within image.Rectangle) (grids []box) {
	const mostPixels, leastStep, tries, mostGrids, leastScore = 2_200_000, 13, 14, 3, 2
	factor := 1 + int(math.Sqrt(float64(within.Dx())*float64(within.Dy())/mostPixels))
	width, height := within.Dx()/factor, within.Dy()/factor
	if min(width, height) < 9*leastStep {
		return nil
	}
	grey := brightness(flatten(img, within, factor))
	upright, level := findRidges(grey, width, height, 1, width), findRidges(grey, height, width, width, 1)
	type pair struct{ files, ranks comb }
	var pairs []pair
	// A small board stands out only in a band of the picture.
	seeds := findCombs(upright.profile(0, float64(height), 9), leastStep, float64(height)/7, tries)
	for band := range 3 {
		seeds = append(seeds, findCombs(upright.profile(float64(band*height/4), float64(height/2), 9), leastStep, float64(height)/12, tries/3)...)
	}
	for _, files := range seeds {
		for _, ranks := range findCombs(level.profile(files.start, 9*files.step, 9), 0.8*files.step, 1.4*files.step, 2) {
			for _, files := range findCombs(upright.profile(ranks.start, 9*ranks.step, 9), files.step-1, files.step+1, 1) {
				for _, ranks := range findCombs(level.profile(files.start, 9*files.step, 9), ranks.step-1, ranks.step+1, 1) {
					files, ranks := level.slide(files, ranks), upright.slide(ranks, files)
					if level.isWhole(files, ranks) && upright.isWhole(ranks, files) {
						pairs = append(pairs, pair{files, ranks})
					}
				}
			}
		}
	}
	clarity := func(p pair) float64 { return min(p.files.score, p.ranks.score) }
	merit := func(p pair) float64 { return (p.files.score + p.ranks.score + 2*clarity(p)) * math.Sqrt(p.files.step) }
	slices.SortFunc(pairs, func(a, b pair) int { return cmp.Compare(merit(b), merit(a)) })
	for _, p := range pairs {
		scale := float64(factor)
		g := box{float64(within.Min.X) + p.files.start*scale, float64(within.Min.Y) + p.ranks.start*scale, 9 * p.files.step * scale, 9 * p.ranks.step * scale}
		if clarity(p) >= leastScore && len(grids) < mostGrids && !slices.ContainsFunc(grids, func(other box) bool { return overlap(g, other) > 0.7 }) {
			grids = append(grids, g)
		}
	}
	return grids
}

// shared returns the area that two boxes have in common.
func shared(a, b box) float64 {
	return max(0, min(a.left+a.width, b.left+b.width)-max(a.left, b.left)) * max(0, min(a.top+a.height, b.top+b.height)-max(a.top, b.top))
}

// overlap is that as a share of the larger.
func overlap(a, b box) float64 { return shared(a, b) / max(a.width*a.height, b.width*b.height) }
