package review

import (
	"slices"

	"tsugiban/kifio/record"
)

// pagePlies is how much of a line the graph shows at a time, so that the work
// does not grow with the record. Every real game fits one page.
const pagePlies = 512

// point is what a node's comment gives the graph.
type point struct {
	node     *record.Node
	comment  string
	score    record.Score
	scored   bool
	verdicts []finding
}

// series is the points of the page of a line that holds the cursor.
type series struct {
	// first is the ply of the first point.
	first  int
	points []point
}

// follow reads only the comments that have changed, and reports whether the graph has.
func (s *series) follow(line []*record.Node, ply int) (changed bool) {
	s.first = ply - ply%pagePlies
	page := line[s.first:min(s.first+pagePlies, len(line))]
	if changed = len(page) != len(s.points); changed {
		s.points = append(s.points, make([]point, max(0, len(page)-len(s.points)))...)[:len(page)]
	}
	for i, n := range page {
		old := &s.points[i]
		if old.node == n && old.comment == n.Comment() {
			continue
		}
		p := point{node: n, comment: n.Comment(), verdicts: verdictsAt(n)}
		p.score, p.scored = n.Score()
		changed = changed || old.node != n || p.score != old.score || p.scored != old.scored || !slices.Equal(p.verdicts, old.verdicts)
		*old = p
	}
	return changed
}

func (s *series) hasScores() bool {
	return slices.ContainsFunc(s.points, func(p point) bool { return p.scored })
}

func (s *series) hasVerdicts() bool {
	return slices.ContainsFunc(s.points, func(p point) bool { return len(p.verdicts) > 0 })
}
