package mate

import (
	"slices"

	"tsugiban/board"
)

// child is a move from the node being searched.
type child struct {
	value
	move board.Move
	// next is the index of a like move that sleeps behind this one, or 0: the
	// defender's drops, and a 不成 that is seldom better, wait their turn.
	next   uint16
	asleep bool
	// old is set if the position has been searched nearer the root.
	old bool
	// unseen is set until the position has a value, and fresh until it has been searched.
	unseen, fresh bool
}

// expand puts the moves of the current position on the child stack, and
// evaluates those that are awake until one wins.
func (s *Solver) expand(limit int) []child {
	children := s.pushChildren()
	// Loading every slot first lets the cache misses overlap.
	for i := range children {
		if c := &children[i]; !c.asleep {
			s.table.warm(s.keyAfter(c.move))
		}
	}
	// A move that is known to win spares the cost of estimating new ones.
	for i := range children {
		c := &children[i]
		wins := c.pn|c.dn == 0 && !c.asleep && s.wake(children, i, limit, false)
		if wins {
			return children
		}
	}
	for i := range children {
		wins := children[i].unseen && s.wake(children, i, limit, true)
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
		slices.SortStableFunc(moves[first:], func(a, b board.Move) int { return distance(king, a.To()) - distance(king, b.To()) })
	}
	lastDrop := -1
	for i, m := range moves {
		leader := -1
		if m.IsDrop() && defending {
			leader, lastDrop = lastDrop, i
		} else if s.needlesslyDeclines(m) {
			leader = slices.Index(moves[:i], board.NewMove(m.From(), m.To(), true))
		}
		s.children = append(s.children, child{move: m, asleep: leader >= 0})
		if leader >= 0 {
			s.children[base+leader].next = uint16(i)
		}
	}
	s.popMoves(moves)
	return s.children[base:]
}

// needlesslyDeclines reports whether m declines a promotion that only adds to
// the piece's moves. That matters only for pawn-drop mate.
func (s *Solver) needlesslyDeclines(m board.Move) bool {
	kind := s.position.Moved(m).Kind()
	return (kind == board.Pawn || kind == board.Bishop || kind == board.Rook) && !m.Promotes() && s.position.MayPromote(m)
}

// wake evaluates a child, and those behind it whose turn has come. It reports
// whether one wins for the side to move.
func (s *Solver) wake(children []child, i, limit int, estimating bool) bool {
	for {
		c := &children[i]
		c.asleep = false
		if !c.unseen {
			s.recall(c, limit-1)
		}
		if c.unseen && estimating {
			s.estimate(c, limit-1)
		}
		if win, _ := c.numbers(s.attacking()); win == 0 || !s.yields(c, children) {
			return win == 0
		}
		i = int(c.next)
	}
}

// yields reports whether a move sleeps behind c and should now be tried: c has
// failed, or is a promotion that has turned out hard.
func (s *Solver) yields(c *child, children []child) bool {
	if c.next == 0 || !children[c.next].asleep {
		return false
	}
	if s.attacking() {
		return c.pn >= s.style.patience
	}
	return c.proved()
}

// recall gives a child the value that the table or the path holds for it.
func (s *Solver) recall(c *child, limit int) {
	key, hand := s.keyAfter(c.move), s.handAfter(c.move)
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
		c.unseen, c.fresh = true, true
		return
	}
	c.fresh, c.old = own.depth == never, int(own.depth) < s.path.depth()
	if own.looped {
		if v, found := s.path.recall(key, hand, limit); found {
			c.value = v
		}
	}
}
