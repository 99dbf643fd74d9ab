package mate

import "tsugiban/board"

// prove searches the current position for a mate within limit moves. It also
// returns the best move for the side to move, if it has any.
func (s *Solver) prove(limit int) (value, board.Move) {
	return s.search(limit, infinite, infinite, false)
}

// proveOnBudget is prove with a further limit on the nodes.
func (s *Solver) proveOnBudget(limit int, nodes uint64) (value, board.Move) {
	budget := s.budget
	defer func() { s.budget = budget }()
	s.budget = s.nodes + min(nodes, budget-min(budget, s.nodes))
	return s.prove(limit)
}

// lookup returns what the table holds on the current position.
func (s *Solver) lookup(limit int) value {
	v, _ := s.table.probe(s.key(), s.hand(), limit)
	return v
}

// search is df-pn on the current position. It returns when the position is solved, or
// the side to move's number to win or to lose reaches its threshold.
//
// In a cycle the numbers can grow without any new position being seen. So a node with
// a child that was seen nearer the root raises its thresholds, and makes the nodes
// below do so too, until something has been expanded (Kishimoto's threshold control).
func (s *Solver) search(limit int, winThreshold, loseThreshold uint32, raiseBounds bool) (value, board.Move) {
	key, hand, before := s.key(), s.hand(), s.nodes
	attacking := s.attacking()
	s.countNode()
	if !attacking && limit < 2 {
		return s.evaluateAtLimit()
	}
	s.path.push(key, hand)
	children := s.expand(limit)
	var t childSummary
	s.summarize(children, &t)
	s.widenDefence(children, &t, limit)
	raiseBounds = raiseBounds || t.seenShallower
	if raiseBounds {
		winThreshold, loseThreshold = max(winThreshold, t.win+1), max(loseThreshold, t.lose+1)
	}
	for t.win != 0 && t.lose != 0 && t.win < winThreshold && t.lose < loseThreshold && !s.stopped() {
		c := &children[t.best]
		unsearched, nodes := c.unsearched, s.nodes
		c.unsearched = false
		undo := s.position.Make(c.move)
		siblingBound := t.second + sixteenths(t.second, s.heuristics.slackSixteenths) + s.heuristics.slack
		isRefuted := s.network != nil && unsearched && c.dn < quickDisproof && s.refuteQuickly(c)
		if !isRefuted {
			c.value, _ = s.search(limit-1, t.childThreshold(loseThreshold), min(winThreshold, siblingBound), raiseBounds && !unsearched)
		}
		s.position.Unmake(undo)
		if win, _ := c.numbers(attacking); win != 0 && s.releasesNext(c, children) {
			s.activate(children, int(c.next), limit, true)
		}
		if s.sharing != nil && nodes/exchangeNodes != s.nodes/exchangeNodes {
			s.takeNews(children, limit)
		}
		s.summarize(children, &t)
		s.widenDefence(children, &t, limit)
		raiseBounds = false
	}
	v := s.nodeValue(children, &t)
	if int(v.loop) >= s.path.depth() {
		v.loop = 0
	} else if v.loop > 0 {
		s.path.storeLoop(v)
	}
	s.path.pop()
	s.table.store(key, hand, v, s.path.depth(), s.nodes-before)
	if s.sharing != nil {
		s.sharing.share(news{key, v, s.nodes - before})
	}
	s.children = s.children[:len(s.children)-len(children)]
	if len(children) == 0 {
		return v, board.NoMove
	}
	return v, children[t.best].move
}

// evaluateAtLimit evaluates a defender's turn when the attacker has no move left.
func (s *Solver) evaluateAtLimit() (value, board.Move) {
	moves := s.pushMoves()
	defer s.popMoves(moves)
	if len(moves) == 0 {
		return s.mated(), board.NoMove
	}
	return s.wonBy(moves[0], refutation(s.keepingBlock(maxHand, moves[0].Dropped()), 2)), moves[0]
}

// childSummary sums up a node's children for the side to move.
type childSummary struct {
	win, lose uint32
	// best is the index of the most promising child, and second the number to
	// win of the next one.
	best   int
	second uint32
	// others is what the rest add to the best child's number to lose.
	others        uint32
	seenShallower bool
	// byPawnRule is set if it is for any child.
	byPawnRule bool
}

// childThreshold returns the best child's number at which the node's number to lose reaches a threshold.
// One that the node cannot reach must be out of the child's reach too, or the child would return at once for ever.
func (t *childSummary) childThreshold(loseThreshold uint32) uint32 {
	if loseThreshold > largest {
		return infinite
	}
	return loseThreshold - t.others
}

// summarize sets t to a node's numbers, from its children. The number to lose is the
// hardest child's plus a little for each other (weak proof numbers), since a sum would
// count shared subtrees many times.
func (s *Solver) summarize(children []child, t *childSummary) {
	attacking, weights := s.attacking(), s.heuristics.defender
	if attacking {
		weights = s.heuristics.attacker
	}
	// The loop keeps to minima and maxima, which need no branches. A child's number to win
	// is packed with its index, so that the least of them names the best child.
	first, second := uint64(infinite)<<16, uint64(infinite)<<16
	var hardest, open uint32
	var sum uint64
	var seenShallower, byPawnRule bool
	for i := range children {
		c := &children[i]
		win, lose := c.numbers(attacking)
		byPawnRule = c.byPawnRule || byPawnRule
		if c.deferred || lose == 0 {
			continue
		}
		packed := uint64(win)<<16 | uint64(i)
		first, second = min(first, packed), min(second, max(first, packed))
		sum, hardest, open = sum+uint64(lose), max(hardest, lose), open+1
		seenShallower = c.seenShallower || seenShallower
	}
	t.best, t.win, t.second = int(uint16(first)), uint32(first>>16), uint32(second>>16)
	t.seenShallower, t.byPawnRule, t.others, t.lose = seenShallower, byPawnRule, 0, 0
	if t.win == 0 {
		t.lose = infinite
	} else if open > 0 {
		t.others = (open-1)*weights.perMove + sixteenths(uint32(min(sum-uint64(hardest), largest)), weights.sixteenths)
		t.lose = min(hardest+t.others, largest)
	}
}

func sixteenths(n, count uint32) uint32 { return uint32(uint64(n) * uint64(count) / 16) }

// nodeValue returns a node's value from the summary of its children.
func (s *Solver) nodeValue(children []child, t *childSummary) value {
	attacking := s.attacking()
	switch {
	case t.win == 0 && attacking:
		c := &children[t.best]
		v := c.value
		v.hand, v.length = s.handBefore(c.move, c.hand), c.length+1
		return s.wonBy(c.move, v)
	case t.win == 0:
		c := &children[t.best]
		v := c.value
		v.hand, v.length = s.keepingBlock(v.hand, c.move.Dropped()), oneLonger(v.length)
		return s.wonBy(c.move, v)
	case t.lose == 0 && attacking:
		return s.allChecksFail(children, t.byPawnRule)
	case t.lose == 0:
		v := proof(0, 0).marked(t.byPawnRule)
		for i := range children {
			v.hand, v.length = v.hand.Union(children[i].hand), max(v.length, children[i].length+1)
		}
		v.hand = s.withoutNewBlocks(v.hand)
		return s.lost(v)
	case attacking:
		return value{pn: t.win, dn: t.lose}.marked(t.byPawnRule)
	}
	return value{pn: t.lose, dn: t.win}.marked(t.byPawnRule)
}

// wonBy returns v, the value of a position in which the side to move wins by m, and marks it
// if m is a check by a dropped pawn: against weaker pieces that might be mate, and so banned.
func (s *Solver) wonBy(m board.Move, v value) value {
	return v.marked(s.isPawnDropCheck(m))
}

func (s *Solver) isPawnDropCheck(m board.Move) bool {
	return m.Dropped() == board.Pawn && s.position.GivesCheck(m)
}

func (s *Solver) allChecksFail(children []child, byPawnRule bool) value {
	v := refutation(maxHand, never).marked(byPawnRule)
	for i := range children {
		c := &children[i]
		if c.deferred {
			continue
		}
		v.hand = v.hand.Intersection(s.handBefore(c.move, c.hand))
		v.length = min(v.length, oneLonger(c.length))
		if c.loop > 0 && (v.loop == 0 || c.loop < v.loop) {
			v.loop = c.loop
		}
	}
	v.hand = s.withoutNewChecks(v.hand)
	return s.lost(v)
}
