package mate

import (
	"cmp"
	"slices"

	"tsugiban/board"
)

// anyLine returns a mating line from the current position, which is proved to
// mate within limit. It searches again where the table has forgotten.
func (s *Solver) anyLine(limit int) (line []board.Move, found bool) {
	start := s.position
	defer func() { s.position = start }()
	for {
		var m board.Move
		if s.attacking() {
			var v value
			m, v = s.provenCheck(limit)
			if !v.proved() {
				return nil, false
			}
			limit = int(v.length)
		} else {
			m = s.longestKnownEvasion(limit)
			if m == board.NoMove {
				return line, true
			}
		}
		line = append(line, m)
		s.position.Make(m)
		limit--
	}
}

func (s *Solver) provenCheck(limit int) (board.Move, value) {
	const promotionNodes = 1 << 12
	checks := s.pushMoves()
	defer s.popMoves(checks)
	promotionsFirst(checks)
	if mate := s.position.FirstMate(checks); mate != board.NoMove {
		return mate, proof(0, 1)
	}
	v, m := s.prove(limit)
	if !v.proved() || m.Promotes() || !slices.Contains(checks, promoting(m)) {
		return m, v
	}
	undo := s.position.Make(promoting(m))
	defer s.position.Unmake(undo)
	promoted, _ := s.proveOnBudget(int(v.length)-1, promotionNodes)
	if promoted.proved() {
		return promoting(m), v
	}
	return m, v
}

// promoting returns the promotion with m's squares, which need not be legal.
func promoting(m board.Move) board.Move { return board.NewMove(m.From(), m.To(), true) }

// promotionsFirst puts each promotion before its 不成, which a line shows only where it matters.
func promotionsFirst(moves []board.Move) {
	for i, m := range moves {
		if j := slices.Index(moves[i:], promoting(m)); j > 0 {
			moves[i], moves[i+j] = moves[i+j], m
		}
	}
}

func (s *Solver) longestKnownEvasion(limit int) (best board.Move) {
	evasions := s.pushMoves()
	defer s.popMoves(evasions)
	promotionsFirst(evasions)
	longest := -1
	for _, m := range evasions {
		if v, _ := s.table.probe(s.keyAfter(m), s.hand(), limit-1); int(v.length) > longest {
			best, longest = m, int(v.length)
		}
	}
	return best
}

// strictWithin reports whether the strict length of the current position is at
// most limit. It is false once the search has stopped.
func (s *Solver) strictWithin(limit int) bool {
	if limit < s.minLength() {
		return false
	}
	v := s.lookup(limit)
	if !v.settled() {
		v, _ = s.prove(limit)
	}
	return v.proved()
}

// findExactLength refines a result that mates within atMost moves to the Strict or
// Book length. If the search stops first, it leaves the bound proved so far in
// AtLeast.
func (s *Solver) findExactLength(result *Result, atMost int, options Options) {
	within := s.strictWithin
	result.AtLeast = max(result.AtLeast, s.minLength())
	if options.Length == Book {
		for within = s.bookWithin; result.AtLeast < atMost && !within(result.AtLeast); result.AtLeast += 2 {
			if s.stopped() {
				return
			}
		}
	} else {
		// Search downwards: that needs only one refutation, which costs more than a proof.
		for within(atMost - 2) {
			atMost -= 2
			if v := s.lookup(atMost); v.proved() {
				atMost = int(v.length)
			}
			line, found := s.anyLine(atMost)
			if found {
				result.Line = line
			}
		}
		if s.stopped() {
			return
		}
		result.AtLeast = atMost
	}
	finder := lineFinder{Solver: s, within: within, book: options.Length == Book, lines: map[uint64]reversedLine{}}
	finder.shunsCooks = finder.book && s.attacking() && options.Prefer == board.NoMove
	found := finder.best(result.AtLeast, options.Prefer)
	if len(found.line) == result.AtLeast && !s.stopped() {
		slices.Reverse(found.line)
		result.Line, result.Exact = found.line, true
	}
}

// lineFinder finds best play in positions whose exact length is known.
type lineFinder struct {
	*Solver
	within func(limit int) bool
	book   bool
	lines  map[uint64]reversedLine
	// shunsCooks is set where the line is to be a problem's solution, and nobody has named one.
	shunsCooks bool
}

// reversedLine is a line, last move first, and whether it leaves the attacker a piece or, if not, has a cook that is easily seen.
type reversedLine struct {
	line          []board.Move
	spare, cooked bool
}

// best returns a line of the given length. Between equally long defences a
// book takes one that leaves the attacker no spare piece. A solution does so between checks
// that count as one, too, and then takes a line without a cook.
func (f *lineFinder) best(length int, prefer board.Move) (found reversedLine) {
	// Looking for such a defence is a nicety, and must not cost much.
	const maxLines = 2000
	if length == 0 {
		return reversedLine{spare: f.hand() != 0}
	}
	key := f.position.Key()
	if known, ok := f.lines[key]; ok {
		return known
	}
	moves := f.pushMoves()
	defer f.popMoves(moves)
	f.order(moves)
	promotionsFirst(moves)
	if i := slices.Index(moves, prefer); i > 0 {
		copy(moves[1:], moves[:i])
		moves[0] = prefer
	}
	if length == 1 && len(moves) > 0 && moves[0] != prefer {
		// A real mate is better than one with futile blocks left.
		moves[0] = cmp.Or(f.position.FirstMate(moves), moves[0])
	}
	var counted []board.Move
	if f.book && !f.attacking() {
		f.eachRealBlock(moves, func(m board.Move) bool { counted = append(counted, m); return true })
	}
	for _, m := range moves {
		isFutile := f.book && !f.attacking() && f.position.IsBlock(m) && !slices.Contains(counted, m)
		isOtherSolution := f.attacking() && found.line != nil && !SameSolution(&f.position, found.line[len(found.line)-1], m)
		if isFutile || isOtherSolution || !f.isBest(m, length) {
			continue
		}
		undo := f.position.Make(m)
		rest := f.best(length-1, board.NoMove)
		f.position.Unmake(undo)
		if found.line == nil || !rest.spare && (!rest.cooked || found.spare && !f.attacking()) {
			found = reversedLine{append(slices.Clip(rest.line), m), rest.spare, rest.cooked}
		}
		mayImprove := found.cooked || found.spare && (f.shunsCooks || f.book && !f.attacking())
		if !mayImprove || len(f.lines) > maxLines {
			break
		}
	}
	if f.shunsCooks && f.attacking() && length > 1 && found.line != nil && !found.spare && !found.cooked {
		found.cooked = f.hasEasyCook(moves, found.line[len(found.line)-1])
	}
	f.lines[key] = found
	return found
}

// hasEasyCook reports whether a short search proves that another of the checks mates too.
func (f *lineFinder) hasEasyCook(checks []board.Move, intended board.Move) bool {
	const nodes = 32
	return slices.ContainsFunc(checks, func(m board.Move) bool {
		if SameSolution(&f.position, intended, m) {
			return false
		}
		undo := f.position.Make(m)
		defer f.position.Unmake(undo)
		v := f.lookup(MaxLength)
		if !v.settled() {
			v, _ = f.proveOnBudget(MaxLength, nodes)
		}
		return v.proved()
	})
}

func (f *lineFinder) isBest(m board.Move, length int) bool {
	if f.attacking() {
		return f.testAfter(m, f.within, length-1)
	}
	return !f.testAfter(m, f.within, length-3) && !f.stopped()
}
