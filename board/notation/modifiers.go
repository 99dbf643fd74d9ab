package notation

import (
	"slices"

	"tsugiban/board"
)

// filter keeps the wanted items, in place.
func filter[T any](list []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(list, func(item T) bool { return !wanted(item) })
}

// motion returns how a piece of n.Side moves from a square to n.To.
func (n *Name) motion(from board.Square) Motion {
	switch {
	case from.Rank() == n.To.Rank():
		return Sideways
	case (from.Rank() > n.To.Rank()) == (n.Side == board.Black):
		return Forward
	}
	return Backward
}

// lateral returns where s stands beside another square, as n.Side sees it.
func (n *Name) lateral(s, other board.Square) Lateral {
	switch {
	case s.File() == other.File():
		return Straight
	case (s.File() > other.File()) == (n.Side == board.Black):
		return Left
	}
	return Right
}

// comparesRivals reports whether 左 and 右 place the piece beside its rival
// rather than beside the destination, as they do for 龍 and 馬.
func (n *Name) comparesRivals() bool { return n.Kind == board.Dragon || n.Kind == board.Horse }

// disambiguate sets the modifiers by the rules of the Japan Shogi Association.
func (n *Name) disambiguate(rivals []board.Square) {
	motion, lateral := n.motion(n.From), n.lateral(n.From, n.To)
	switch {
	case !slices.ContainsFunc(rivals, func(s board.Square) bool { return n.motion(s) == motion }):
		n.Motion = motion
	case n.comparesRivals():
		n.Lateral = n.lateral(n.From, rivals[0])
	case lateral == Straight,
		!slices.ContainsFunc(rivals, func(s board.Square) bool { return n.lateral(s, n.To) == lateral }):
		n.Lateral = lateral
	default:
		n.Lateral, n.Motion = lateral, motion
	}
}

// matchingOrigins returns the origins of which the modifiers are true.
func (n *Name) matchingOrigins(origins []board.Square) []board.Square {
	forward := func(s board.Square) bool { return n.motion(s) == Forward }
	if n.forwardIfAny && n.Motion == NoMotion && n.Lateral == NoLateral && slices.ContainsFunc(origins, forward) {
		return filter(origins, forward)
	}
	if n.Motion != NoMotion {
		origins = filter(origins, func(s board.Square) bool { return n.motion(s) == n.Motion })
	}
	if n.Lateral == NoLateral {
		return origins
	}
	beside := func(s board.Square) bool {
		return n.lateral(s, n.To) == n.Lateral && (n.Lateral != Straight || n.motion(s) == Forward)
	}
	if n.Lateral == Straight || !n.comparesRivals() && (len(origins) < 2 || slices.ContainsFunc(origins, beside)) {
		return filter(origins, beside)
	}
	all := slices.Clone(origins)
	return filter(origins, func(s board.Square) bool {
		return !slices.ContainsFunc(all, func(other board.Square) bool { return n.lateral(other, s) == n.Lateral })
	})
}
