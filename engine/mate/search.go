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

// known returns what the table holds on the current position.
func (s *Solver) known(limit int) value {
	v, _ := s.table.probe(s.key(), s.hand(), limit)
	return v
}

// search works on the current position until the side to move wins, loses, or
// has a number that reaches its bound.
//
// In a cycle the numbers can grow without any new position being seen. So a
// node with an old child raises its bounds, and presses the nodes below to do
// so too, until something has been expanded (Kishimoto's threshold control).
func (s *Solver) search(limit int, winBound, loseBound uint32, press bool) (value, board.Move) {
	key, hand, before := s.key(), s.hand(), s.nodes
	attacking := s.attacking()
	s.visit()
	if !attacking && limit < 2 {
		return s.lastMove()
	}
	s.path.push(key, hand)
	children := s.expand(limit)
	t := s.tally(children)
	press = press || t.old
	if press {
		winBound, loseBound = max(winBound, t.win+1), max(loseBound, t.lose+1)
	}
	for t.win != 0 && t.lose != 0 && t.win < winBound && t.lose < loseBound && !s.stopped() {
		c := &children[t.best]
		fresh := c.fresh
		c.fresh = false
		undo := s.position.Make(c.move)
		rival := t.second + sixteenths(t.second, s.style.slackSixteenths) + s.style.slack
		c.value, _ = s.search(limit-1, loseBound-t.others, min(winBound, rival), press && !fresh)
		s.position.Unmake(undo)
		if win, _ := c.numbers(attacking); win != 0 && s.yields(c, children) {
			s.wake(children, int(c.next), limit, true)
		}
		t, press = s.tally(children), false
	}
	v := s.conclude(children, t)
	if int(v.loop) >= s.path.depth() {
		v.loop = 0
	} else if v.loop > 0 {
		s.path.remember(v)
	}
	s.path.pop()
	s.table.store(key, hand, v, s.path.depth(), s.nodes-before)
	s.children = s.children[:len(s.children)-len(children)]
	if len(children) == 0 {
		return v, board.NoMove
	}
	return v, children[t.best].move
}

// lastMove evaluates a defender's turn when the attacker has no move left.
func (s *Solver) lastMove() (value, board.Move) {
	moves := s.pushMoves()
	defer s.popMoves(moves)
	if len(moves) == 0 {
		return proof(s.withoutNewBlocks(0), 0), board.NoMove
	}
	return refutation(s.keepingBlock(anyHand, moves[0].Dropped()), 2), moves[0]
}

// standing sums up a node's children for the side to move.
type standing struct {
	win, lose uint32
	// best is the index of the most promising child, and second the number to
	// win of the next one.
	best   int
	second uint32
	// others is what the rest add to the best child's number to lose.
	others uint32
	old    bool
}

// tally takes the number to lose as that of the hardest child plus a little for
// each other (weak proof numbers): a sum would count shared subtrees many times.
func (s *Solver) tally(children []child) standing {
	attacking, summing := s.attacking(), s.style.defender
	if attacking {
		summing = s.style.attacker
	}
	t := standing{win: infinite, second: infinite}
	var hardest, open, sum uint32
	for i := range children {
		c := &children[i]
		win, lose := c.numbers(attacking)
		switch {
		case c.asleep, lose == 0:
			continue
		case win == 0:
			return standing{lose: infinite, best: i}
		case win < t.win:
			t.best, t.win, t.second = i, win, t.win
		case win < t.second:
			t.second = win
		}
		sum = min(sum+lose, infinite/2)
		hardest, open, t.old = max(hardest, lose), open+1, t.old || c.old
	}
	if open > 0 {
		t.others = (open-1)*summing.perMove + sixteenths(sum-min(sum, hardest), summing.sixteenths)
		t.lose = min(hardest+t.others, infinite-1)
	}
	return t
}

func sixteenths(n, count uint32) uint32 { return uint32(uint64(n) * uint64(count) / 16) }

// conclude turns a node's standing into its value.
func (s *Solver) conclude(children []child, t standing) value {
	attacking := s.attacking()
	switch {
	case t.win == 0 && attacking:
		c := &children[t.best]
		return proof(s.handBefore(c.move, c.hand), c.length+1)
	case t.win == 0:
		c := &children[t.best]
		v := c.value
		v.hand, v.length = s.keepingBlock(v.hand, c.move.Dropped()), oneLonger(v.length)
		return v
	case t.lose == 0 && attacking:
		return s.allChecksFail(children)
	case t.lose == 0:
		v := proof(0, 0)
		for i := range children {
			v.hand, v.length = v.hand.Union(children[i].hand), max(v.length, children[i].length+1)
		}
		v.hand = s.withoutNewBlocks(v.hand)
		return v
	case attacking:
		return value{pn: t.win, dn: t.lose}
	}
	return value{pn: t.lose, dn: t.win}
}

func (s *Solver) allChecksFail(children []child) value {
	v := refutation(anyHand, never)
	for i := range children {
		c := &children[i]
		v.hand = v.hand.Intersection(s.handBefore(c.move, c.hand))
		v.length = min(v.length, oneLonger(c.length))
		if c.loop > 0 && (v.loop == 0 || c.loop < v.loop) {
			v.loop = c.loop
		}
	}
	v.hand = s.withoutNewChecks(v.hand)
	return v
}
