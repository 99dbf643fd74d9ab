package mate

import (
	"slices"

	"tsugiban/board"
)

// child is a move from the node being searched.
type child struct {
	value
	move board.Move
	// next is the index of a like move that sleeps until this one has failed,
	// or 0: drops on one square, and a 不成 that is seldom better, wait their turn.
	next   uint16
	asleep bool
	// old is set if the position has been searched nearer the root.
	old bool
	// fresh is set until the position has been searched.
	fresh bool
}

// expand puts the moves of the current position on the child stack, and
// evaluates those that are awake until one wins.
func (s *Solver) expand(limit int) []child {
	base, moves := len(s.children), s.pushMoves()
	attacking := s.attacking()
	if !attacking {
		first := slices.IndexFunc(moves, board.Move.IsDrop)
		if king := s.position.King(s.position.Turn()); first >= 0 {
			slices.SortStableFunc(moves[first:], func(a, b board.Move) int { return distance(king, a.To()) - distance(king, b.To()) })
		}
	}
	lastDrop := -1
	for i, m := range moves {
		s.children = append(s.children, child{move: m})
		leader := -1
		if m.IsDrop() && !attacking {
			leader, lastDrop = lastDrop, i
		} else if s.needlesslyDeclines(m) {
			for promoting := board.NewMove(m.From(), m.To(), true); leader < 0 && i > 0; {
				if i--; moves[i] == promoting {
					leader = i
				}
			}
		}
		if last := len(s.children) - 1; leader >= 0 {
			s.children[base+leader].next, s.children[last].asleep = uint16(last-base), true
		}
	}
	s.popMoves(moves)
	children := s.children[base:]
	// Loading every slot first lets the cache misses overlap.
	for i := range children {
		if c := &children[i]; !c.asleep {
			s.table.warm(s.keyAfter(c.move))
		}
	}
	for i := range children {
		if children[i].pn|children[i].dn == 0 && !children[i].asleep && s.wake(children, i, limit) {
			break
		}
	}
	return children
}

// needlesslyDeclines reports whether m declines a promotion that only adds to
// the piece's moves. That matters only for pawn-drop mate.
func (s *Solver) needlesslyDeclines(m board.Move) bool {
	kind := s.position.Moved(m).Kind()
	return (kind == board.Pawn || kind == board.Bishop || kind == board.Rook) && !m.Promotes() && s.position.MayPromote(m)
}

// wake evaluates a child and, while each fails, those that sleep behind it.
// It reports whether one wins for the side to move.
func (s *Solver) wake(children []child, i, limit int) bool {
	for {
		c := &children[i]
		c.asleep = false
		s.evaluate(c, limit-1)
		win, lose := c.numbers(s.attacking())
		if lose != 0 || c.next == 0 {
			return win == 0
		}
		i = int(c.next)
	}
}

// evaluate gives a child its value without searching it.
func (s *Solver) evaluate(c *child, limit int) {
	key, hand := s.keyAfter(c.move), s.handAfter(c.move)
	var own *entry
	if c.value, own = s.table.probe(key, hand, limit); c.settled() {
		return
	}
	if loop := s.path.repeats(key, hand); loop > 0 {
		c.value = refutation(hand, never)
		c.loop = loop
		return
	}
	c.fresh = own == nil || own.depth == never
	if own != nil {
		c.old = int(own.depth) < s.path.depth()
		if own.looped {
			if v, found := s.path.recall(key, hand, limit); found {
				c.value = v
			}
		}
		return
	}
	undo := s.position.Make(c.move)
	if s.attacking() {
		c.value = s.glance(limit)
	} else {
		c.value = s.sizeUp()
	}
	s.position.Unmake(undo)
	s.table.store(key, hand, c.value, never, 0)
}

// sizeUp evaluates a defender's turn by its evasions alone.
func (s *Solver) sizeUp() value {
	s.visit()
	flights, takers, gaps := s.position.Defences()
	pn := uint32(flights)*s.style.perFlight + uint32(takers)*s.style.perTaker + uint32(gaps)*s.style.perGap
	return value{pn: max(1, pn), dn: s.style.checkDisproof}
}

// glance evaluates an attacker's turn by its checks alone.
func (s *Solver) glance(limit int) value {
	s.visit()
	checks := s.pushMoves()
	defer s.popMoves(checks)
	if len(checks) == 0 {
		return refutation(s.withoutNewChecks(anyHand), never)
	}
	if m := s.position.FirstMate(checks); m != board.NoMove {
		undo := s.position.Make(m)
		hand := s.withoutNewBlocks(0)
		s.position.Unmake(undo)
		return proof(s.handBefore(m, hand), 1)
	}
	if limit < 3 {
		return refutation(s.withoutNewChecks(s.keepingAllBlocks()), 3)
	}
	return value{pn: s.style.evasionProof, dn: uint32(len(checks)) * s.style.perCheck}
}
