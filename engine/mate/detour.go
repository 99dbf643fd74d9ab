package mate

import (
	"context"
	"maps"
	"slices"

	"tsugiban/board"
)

// avoided holds positions that count as escapes for the defender. The table takes such an escape to hold with less in
// hand too, which is so unless the solution leaves a spare piece or has a cook of its own.
type avoided map[boardAndHand]bool

// boardAndHand is a board's key with the attacker's hand.
type boardAndHand struct {
	key  uint64
	hand board.Hand
}

// positionsOf returns a line's start and the positions after each of its first moves.
// From a symmetric position on, it has their mirror images too.
func positionsOf(p board.Position, moves []board.Move) avoided {
	all, attacker := avoided{}, p.Turn()
	var mirrored *board.Position
	for i := 0; ; i++ {
		if mirrored == nil && isSymmetric(&p) {
			mirrored = new(p)
		}
		all[boardAndHand{p.BoardKey(), p.Hand(attacker)}] = true
		if mirrored != nil {
			all[boardAndHand{mirrored.BoardKey(), p.Hand(attacker)}] = true
		}
		if i == len(moves) {
			return all
		}
		p.Make(moves[i])
		if mirrored != nil {
			mirrored.Make(mirrorMove(moves[i]))
		}
	}
}

// IsDetour judges a check that mates in place of move ply, from 1, of a solution from p. It is a detour (迂回手順),
// and no cook, if it mates only by coming back into the solution, and later than the solution does.
// A settled answer comes with a line from the check on that shows it.
// Of the options it takes Nodes, as the budget of each of its searches, and ExpectsNo.
func (s *Solver) IsDetour(ctx context.Context, p *board.Position, solution []board.Move, ply int, check board.Move, options Options) (Answer, []board.Move) {
	checked := *p
	for _, m := range append(slices.Clip(solution[:ply-1]), check) {
		checked.Make(m)
	}
	without := func(positions avoided) Result {
		if s.avoiding == nil {
			const mostMegabytes = 64
			s.avoiding = New(min(s.bytes>>22, mostMegabytes))
		}
		// What the table knows holds only while the same positions are avoided.
		if !maps.Equal(s.avoiding.avoided, positions) {
			s.avoiding.Clear()
			s.avoiding.avoided = positions
		}
		if options.ExpectsNo {
			s.begin(ctx, &checked, p.Turn(), options) // This clears a table that is about other pieces.
			s.avoiding.unrestricted = &s.table
			defer func() { s.avoiding.unrestricted = nil }()
		}
		return s.avoiding.Defend(ctx, &checked, Options{Nodes: options.Nodes, Within: MaxLength, ExpectsNo: options.ExpectsNo})
	}
	// Reaching the final position by another road is a mate of its own.
	switch r := without(positionsOf(*p, solution[:len(solution)-1])); r.Answer {
	case Yes:
		return No, slices.Concat([]board.Move{check}, r.Line)
	case Unknown:
		return Unknown, nil
	case No:
	}
	if without(positionsOf(*p, solution[:ply-1])).Answer == No {
		// The defender can send it back to where it began, or further.
		return Yes, s.wayBack(ctx, checked, check, options.Nodes)
	}
	// It joins the solution further on, at least against one defence. Best play tells whether that costs moves.
	best := s.Defend(ctx, &checked, Options{Length: Book, Nodes: options.Nodes})
	if !best.Exact {
		return Unknown, nil
	}
	line := slices.Concat(solution[:ply-1], []board.Move{check}, best.Line)
	if len(line) > len(solution) && Rejoins(p, solution, line, ply) {
		return Yes, line[ply-1:]
	}
	return No, line[ply-1:]
}

// followProof corrects a first value by what the search that avoids nothing has found. Its refutations hold here
// too. Most of its proof is likely to, so the checks that it has proved are tried long before any other.
func (s *Solver) followProof(v value, limit int) value {
	const unprovedFactor = 256
	switch known, _ := s.unrestricted.probe(s.key(), s.hand(), limit); {
	case known.refuted():
		return known
	case known.proved():
		v.pn = 1 + uint32(known.length)
	default:
		v.pn *= unprovedFactor
	}
	return v
}

// wayBack returns a check that led to p, and the play by which the defender forces a return to an avoided position, with the mate from there.
// The line ends early if a search is not settled.
func (s *Solver) wayBack(ctx context.Context, p board.Position, check board.Move, nodes uint64) []board.Move {
	line, attacker := []board.Move{check}, p.Turn().Other()
	for len(line) < MaxLength {
		search, wanted := s.avoiding.Defend, No
		isBack := s.avoiding.avoided[boardAndHand{p.BoardKey(), p.Hand(attacker)}]
		if p.Turn() == attacker {
			search, wanted = s.Solve, Yes
		} else if isBack {
			search, wanted = s.Defend, Yes
		}
		r := search(ctx, &p, Options{Length: Book, Nodes: nodes})
		switch {
		case r.Answer != wanted || len(r.Line) == 0:
			return line
		case isBack || wanted == Yes && !r.Exact:
			return append(line, r.Line...)
		}
		line = append(line, r.Line[0])
		p.Make(r.Line[0])
	}
	return line
}

// Rejoins reports whether a line from p, which leaves a solution at move ply, comes into a position of the solution before its last.
func Rejoins(p *board.Position, solution, line []board.Move, ply int) bool {
	at, positions := *p, positionsOf(*p, solution[:len(solution)-1])
	for i, m := range line {
		at.Make(m)
		if i+1 >= ply && positions[boardAndHand{at.BoardKey(), at.Hand(p.Turn())}] {
			return true
		}
	}
	return false
}

// IsMirror reports whether p is symmetric about the fifth file, and check b counts as the mirror image of check a.
func IsMirror(p *board.Position, a, b board.Move) bool {
	return isSymmetric(p) && SameSolution(p, mirrorMove(a), b)
}

func isSymmetric(p *board.Position) bool {
	for sq := range board.NoSquare {
		if p.At(sq) != p.At(mirrorSquare(sq)) {
			return false
		}
	}
	return true
}

func mirrorSquare(sq board.Square) board.Square { return board.SquareAt(10-sq.File(), sq.Rank()) }

func mirrorMove(m board.Move) board.Move {
	if m.IsDrop() {
		return board.NewDrop(m.Dropped(), mirrorSquare(m.To()))
	}
	return board.NewMove(mirrorSquare(m.From()), mirrorSquare(m.To()), m.Promotes())
}
