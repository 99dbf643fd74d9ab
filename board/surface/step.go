package surface

import "tsugiban/board"

// Facing is the way that a piece points on the chart, whoever owns it.
type Facing uint8

// The facings.
const (
	Up Facing = iota
	Down
)

// String returns "up" or "down".
func (f Facing) String() string { return [...]string{"up", "down"}[f] }

func (f Facing) forward() int8 { return 1 - 2*int8(f) }

// facingOf returns the way that a side's pieces start and are dropped.
func facingOf(c board.Color) Facing { return Facing(c) }

// Direction is a step as a piece sees it: -1, 0 or 1 to the chart's right, and
// the same the way that it faces.
type Direction struct{ Right, Forward int8 }

// Stop is a square on a route, with the piece's facing there.
type Stop struct {
	Square Square
	Facing Facing
}

// Step returns the stop one step away. It fails at a wall, and for a diagonal step
// where file-then-rank and rank-then-file lead to different stops.
func (s *Surface) Step(from Stop, d Direction) (to Stop, ok bool) {
	across, along := Direction{Right: d.Right}, Direction{Forward: d.Forward}
	if d.Right == 0 || d.Forward == 0 {
		return s.straight(from, d)
	}
	one, oneOK := s.walk(from, along, across)
	other, otherOK := s.walk(from, across, along)
	return one, oneOK && otherOK && one == other
}

func (s *Surface) walk(from Stop, steps ...Direction) (to Stop, ok bool) {
	for _, d := range steps {
		from, ok = s.straight(from, d)
		if !ok {
			break
		}
	}
	return from, ok
}

// straight takes a step along a file or a rank. All the joins are here.
func (s *Surface) straight(from Stop, d Direction) (to Stop, ok bool) {
	start, facing := s.PlaceOf(from.Square), from.Facing
	p := Place{start.Sheet, start.File + int(d.Right), start.Rank + int(d.Forward*facing.forward())}
	switch {
	case p.File < 0 || p.File >= Files:
		p.File = (p.File + Files) % Files
		if s.mirrored {
			p.Rank, facing = s.ranks+1-p.Rank, 1-facing
		}
	case p.Rank < 1 || p.Rank > s.ranks:
		if s.walled {
			return from, false
		}
		p.Rank = (p.Rank+s.ranks-1)%s.ranks + 1
	case s.aboveSeam(start) != s.aboveSeam(p):
		p.Sheet, p.Rank = 1-p.Sheet, p.Rank+2*p.Sheet-1
	}
	return Stop{s.SquareAt(p), facing}, true
}

func (s *Surface) aboveSeam(p Place) bool { return s.seam != nil && p.Rank > s.seam[p.File]-p.Sheet }
