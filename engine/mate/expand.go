package mate

import (
	"slices"

	"tsugiban/board"
)

// child is a move from the node being searched.
type child struct {
	value
	move board.Move
	// next is the index of a deferred move that waits for this one, or 0. The defender's
	// drops are tried one at a time, and a 不成 only after its promotion.
	next     uint16
	deferred bool
	// seenShallower is set if the position has been searched nearer the root.
	seenShallower bool
	// needsEstimate is set until the position has a value, and unsearched until it has been searched.
	needsEstimate, unsearched bool
}

// expand pushes the moves of the current position on the child stack, and evaluates
// those that are not deferred until one wins.
func (s *Solver) expand(limit int) []child {
	children := s.pushChildren()
	// Loading every slot first lets the cache misses overlap.
	for i := range children {
		if c := &children[i]; !c.deferred {
			s.table.prefetch(s.keyAfter(c.move))
		}
	}
	// A move that is known to win spares the cost of estimating new ones.
	for i := range children {
		c := &children[i]
		wins := c.pn|c.dn == 0 && !c.deferred && s.activate(children, i, limit, false)
		if wins {
			return children
		}
	}
	for i := range children {
		wins := children[i].needsEstimate && s.activate(children, i, limit, true)
		if wins {
			break
		}
	}
	return children
}

func (s *Solver) pushChildren() []child {
	base, moves := len(s.children), s.pushMoves()
	defending := !s.attacking()
	if first := slices.IndexFunc(moves, board.Move.IsDrop); defending && first >= 0 {
		king := s.position.King(s.position.Turn())
		slices.SortStableFunc(moves[first:], func(a, b board.Move) int { return king.Distance(a.To()) - king.Distance(b.To()) })
	}
	lastDrop := -1
	for i, m := range moves {
		leader := -1
		if m.IsDrop() && defending {
			leader, lastDrop = lastDrop, i
		} else if s.isUselessNonPromotion(m) {
			leader = slices.Index(moves[:i], board.NewMove(m.From(), m.To(), true))
		}
		s.children = append(s.children, child{move: m, deferred: leader >= 0})
		if leader >= 0 {
			s.children[base+leader].next = uint16(i)
		}
	}
	s.popMoves(moves)
	return s.children[base:]
}

// isUselessNonPromotion reports whether m declines a promotion that only adds to
// the piece's moves. That matters only for pawn-drop mate.
func (s *Solver) isUselessNonPromotion(m board.Move) bool {
	kind := s.position.Moved(m).Kind()
	return (kind == board.Pawn || kind == board.Bishop || kind == board.Rook) && !m.Promotes() && s.position.MayPromote(m)
}

// activate evaluates a child, and any deferred ones that it releases. It reports
// whether one wins for the side to move.
func (s *Solver) activate(children []child, i, limit int, estimating bool) bool {
	for {
		c := &children[i]
		c.deferred = false
		if !c.needsEstimate {
			s.loadValue(c, limit-1)
		}
		if c.needsEstimate && estimating {
			s.estimate(c, limit-1)
		}
		if win, _ := c.numbers(s.attacking()); win == 0 || !s.releasesNext(c, children) {
			return win == 0
		}
		i = int(c.next)
	}
}

// releasesNext reports whether the move deferred behind c should now be tried: c has
// failed, or is a promotion whose proof number has grown large.
func (s *Solver) releasesNext(c *child, children []child) bool {
	if c.next == 0 || !children[c.next].deferred {
		return false
	}
	if s.attacking() {
		return c.pn >= s.heuristics.nonPromotionThreshold
	}
	return c.proved()
}

// loadValue gives a child the value that the table or the path holds for it.
func (s *Solver) loadValue(c *child, limit int) {
	key, hand := s.keyAfter(c.move), s.handAfter(c.move)
	if s.avoided != nil && s.avoided[boardAndHand{key, hand}] {
		c.value = refutation(hand, never)
		return
	}
	var own *entry
	c.value, own = s.table.probe(key, hand, limit)
	if c.settled() {
		return
	}
	if loop := s.path.repeats(key, hand); loop > 0 {
		c.value = refutation(hand, never)
		c.loop = loop
		return
	}
	if own == nil {
		c.needsEstimate, c.unsearched = true, true
		return
	}
	c.unsearched, c.seenShallower = own.depth == never, int(own.depth) < s.path.depth()
	if own.looped {
		if v, found := s.path.lookupLoop(key, hand, limit); found {
			c.value = v
		}
	}
}
