package mate

import (
	"math/bits"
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
	if defending {
		nearestDropsFirst(moves, s.position.King(s.position.Turn()))
	}
	s.children = slices.Grow(s.children, len(moves))[:base+len(moves)]
	children, lastDrop := s.children[base:], -1
	clear(children)
	for i, m := range moves {
		leader := -1
		if m.IsDrop() && defending {
			leader, lastDrop = lastDrop, i
		} else if s.position.IsUselessNonPromotion(m) {
			leader = slices.Index(moves[:i], board.NewMove(m.From(), m.To(), true))
		}
		children[i].move = m
		if leader >= 0 {
			children[i].deferred, children[leader].next = true, uint16(i)
		}
	}
	s.popMoves(moves)
	return children
}

// nearestDropsFirst orders the drops, which are the last of the evasions, by their distance from the king and then by kind.
func nearestDropsFirst(evasions []board.Move, king board.Square) {
	// There are at most seven squares and seven kinds, so a bit for each pair puts them in order.
	var pairs uint64
	var squares [8]board.Square
	n := len(evasions)
	for ; n > 0 && evasions[n-1].IsDrop(); n-- {
		m := evasions[n-1]
		distance := king.Distance(m.To()) & 7
		squares[distance] = m.To()
		pairs |= 1 << (8*distance + int(m.Dropped()))
	}
	for ; pairs != 0; n, pairs = n+1, pairs&(pairs-1) {
		pair := bits.TrailingZeros64(pairs)
		evasions[n] = board.NewDrop(board.Kind(pair%8), squares[pair/8])
	}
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

// widenDefence lets a defender whose evasions all look hard try its deferred drops too, since another block often
// ends a long chase far sooner than the first. Only the network tells blocks apart well enough for that to pay.
func (s *Solver) widenDefence(children []child, t *childSummary, limit int) {
	if s.network != nil && t.win >= allDropsDisproof && !s.attacking() {
		s.activateDrops(children, limit)
		s.summarize(children, t)
	}
}

// activateDrops evaluates the deferred drops until one wins.
func (s *Solver) activateDrops(children []child, limit int) {
	for i := range children {
		wins := children[i].deferred && children[i].move.IsDrop() && s.activate(children, i, limit, true)
		if wins {
			return
		}
	}
}

// releasesNext reports whether the move deferred behind c should now be tried. A drop is
// once c has failed. A 不成 fails wherever its promotion does, and is never tried, unless the ban
// on pawn-drop mate, the path or an avoided position may make the difference. Then it is
// tried once the promotion has failed, or its proof number has grown large.
func (s *Solver) releasesNext(c *child, children []child) bool {
	if c.next == 0 || !children[c.next].deferred {
		return false
	}
	mayDiffer := c.move.IsDrop() || c.byPawnRule || c.loop > 0 || s.avoided != nil
	if s.attacking() {
		return mayDiffer && c.pn >= s.heuristics.nonPromotionThreshold
	}
	return mayDiffer && c.proved()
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
	if own == nil || own.dn == 0 {
		c.needsEstimate, c.unsearched = true, true
		return
	}
	c.unsearched, c.seenShallower = own.depth == never, int(own.depth) < s.path.depth()
	if own.flags&looped != 0 {
		if v, found := s.path.lookupLoop(key, hand, limit); found {
			c.value = v
		}
	}
}
