package review

import (
	"slices"
	"time"

	"tsugiban/app/internal/words/findings"
	"tsugiban/engine/review"
	"tsugiban/kifio/record"
)

// pagePlies is how much of a line the graph shows at a time, so that the work
// does not grow with the record. Every real game fits one page.
const pagePlies = 512

// point is what a node's comment gives the graph.
type point struct {
	node    *record.Node
	comment string
	spent   time.Duration
	// score and verdicts are by the engine of the series.
	score    record.Score
	scored   bool
	verdicts []findings.Finding
}

// series is the points of the page of a line that holds the cursor.
type series struct {
	// first is the ply of the first point.
	first  int
	points []point
	// engines have scored the page, and engine is the one that is shown.
	engines []string
	engine  string
	// choice is the engine that the user asked for, if any. It is shown wherever it has scored the page.
	choice *string
}

// follow reads only the comments that have changed, and reports whether the graph has.
func (s *series) follow(line []*record.Node, ply int) (changed bool) {
	s.first = ply - ply%pagePlies
	page := line[s.first:min(s.first+pagePlies, len(line))]
	changed = len(page) != len(s.points)
	s.points = append(s.points, make([]point, max(0, len(page)-len(s.points)))...)[:len(page)]
	var edited []int
	for i, n := range page {
		p := &s.points[i]
		if t, _ := n.Time(); t.Spent != p.spent {
			p.spent, changed = t.Spent, true
		}
		if p.node != n || p.comment != n.Comment() {
			changed = changed || p.node != n
			p.node, p.comment = n, n.Comment()
			edited = append(edited, i)
		}
	}
	if !changed && edited == nil && (s.choice == nil || *s.choice == s.engine) {
		return false
	}
	before := s.engine
	s.engines, s.engine = review.Engines(page)
	if s.choice != nil && slices.Contains(s.engines, *s.choice) {
		s.engine = *s.choice
	}
	for i := range s.points {
		if s.engine != before || slices.Contains(edited, i) || slices.Contains(edited, i+1) { // A missed mate is the score before it.
			old := s.points[i]
			p := s.read(old)
			changed = changed || p.score != old.score || p.scored != old.scored || !slices.Equal(p.verdicts, old.verdicts)
			s.points[i] = p
		}
	}
	return changed
}

func (s *series) read(p point) point {
	p.score, p.scored = review.ScoreBy(p.node, s.engine)
	p.verdicts = findings.Verdicts(review.FindingsBy(p.node, s.engine))
	return p
}

func (s *series) hasScores() bool {
	return slices.ContainsFunc(s.points, func(p point) bool { return p.scored })
}

func (s *series) hasVerdicts() bool {
	return slices.ContainsFunc(s.points, func(p point) bool { return len(p.verdicts) > 0 })
}
