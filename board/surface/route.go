package surface

import (
	"slices"

	"tsugiban/board"
)

// ray is one way for a piece to go on an empty board.
type ray struct {
	stops []Stop
	// jump is set for a knight, which passes over all but the last stop.
	jump bool
}

// reach is the ways that a piece can go on an empty board, and all the squares on them.
type reach struct {
	rays    []ray
	squares squareSet
}

type routeTable [maxSquares][2][board.Dragon + 1]reach

// rays returns the ways that a kind of piece can go from a stop.
func (s *Surface) rays(from Stop, kind board.Kind) []ray {
	return s.routeTable()[from.Square][from.Facing][kind].rays
}

func (s *Surface) routeTable() *routeTable {
	s.routesOnce.Do(func() {
		s.routes = new(routeTable)
		for sq := range s.Size() {
			for facing := range Down + 1 {
				for k := board.Pawn; k <= board.Dragon; k++ {
					entry := &s.routes[sq][facing][k]
					entry.rays = s.findRays(Stop{sq, facing}, k)
					for _, r := range entry.rays {
						for _, stop := range r.stops {
							entry.squares.add(stop.Square)
						}
					}
				}
			}
		}
	})
	return s.routes
}

var (
	ahead      = []Direction{{0, 1}}
	orthogonal = []Direction{{0, 1}, {0, -1}, {-1, 0}, {1, 0}}
	diagonal   = []Direction{{-1, 1}, {1, 1}, {-1, -1}, {1, -1}}
)

// directionsOf returns the directions in which a kind steps, and those in which it slides.
func directionsOf(k board.Kind) (steps, slides []Direction) {
	switch k {
	case board.Pawn:
		return ahead, nil
	case board.Lance:
		return nil, ahead
	case board.Knight:
		return nil, nil
	case board.Silver:
		return slices.Concat(ahead, diagonal), nil
	case board.Bishop:
		return nil, diagonal
	case board.Rook:
		return nil, orthogonal
	case board.King:
		return slices.Concat(orthogonal, diagonal), nil
	case board.Horse:
		return orthogonal, diagonal
	case board.Dragon:
		return diagonal, orthogonal
	default:
		return slices.Concat(orthogonal, diagonal[:2]), nil
	}
}

func (s *Surface) findRays(from Stop, k board.Kind) (rays []ray) {
	steps, slides := directionsOf(k)
	for i, d := range slices.Concat(steps, slides) {
		var r ray
		for at, ok := s.Step(from, d); ok && at.Square != from.Square; at, ok = s.Step(at, d) {
			r.stops = append(r.stops, at)
			if i < len(steps) {
				break
			}
		}
		rays = append(rays, r)
	}
	for side := int8(-1); side <= 1 && k == board.Knight; side += 2 {
		r, at, ok := ray{jump: true}, from, true
		for _, d := range []Direction{{0, 1}, {side, 0}, {0, 1}} {
			if ok {
				at, ok = s.Step(at, d)
				r.stops = append(r.stops, at)
			}
		}
		if ok && at.Square != from.Square {
			rays = append(rays, r)
		}
	}
	return rays
}

// eachRoute calls visit for each route of the piece on a square, up to and including
// the first piece in its way. It returns false as soon as visit does.
func (p *Position) eachRoute(from Square, visit func(route []Stop) bool) bool {
	piece := p.squares[from]
	for _, r := range p.surface.rays(Stop{from, piece.Facing}, piece.Kind()) {
		for i, stop := range r.stops {
			if r.jump && i < len(r.stops)-1 {
				continue
			}
			if !visit(r.stops[:i+1]) {
				return false
			}
			if p.squares[stop.Square].Piece != board.NoPiece {
				break
			}
		}
	}
	return true
}

// Route returns the squares of the shortest way for a legal move, from its origin
// to its destination. A knight's has the two that it jumps; a drop's has one.
func (p *Position) Route(m Move) []Stop {
	end := Stop{m.To, m.Facing}
	if m.IsDrop() {
		return []Stop{end}
	}
	var shortest []Stop
	p.eachRoute(m.From, func(route []Stop) bool {
		if route[len(route)-1] == end && (shortest == nil || len(route) < len(shortest)) {
			shortest = route
		}
		return true
	})
	return append([]Stop{{m.From, p.squares[m.From].Facing}}, shortest...)
}
