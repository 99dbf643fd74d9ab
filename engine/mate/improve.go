package mate

import (
	"cmp"
	"math"
	"slices"

	"tsugiban/board"
)

// solution is a mating line as a list, with the pieces that it leaves in hand. It never changes once made.
type solution struct {
	move          board.Move
	rest          *solution
	length, spare int
	// isDropNeedless is set if the line ends with a drop where a move on the board mates too.
	isDropNeedless bool
}

func (s *solution) after(m board.Move) *solution {
	return &solution{m, s, s.length + 1, s.spare, s.isDropNeedless}
}

// afterBlock counts a needless last drop as a spare piece, since the block has most likely supplied it.
func (s *solution) afterBlock(m board.Move) *solution {
	if s.isDropNeedless {
		return &solution{m, s, s.length + 1, s.spare + 1, false}
	}
	return s.after(m)
}

func (s *solution) moves() (line []board.Move) {
	for ; s.length > 0; s = s.rest {
		line = append(line, s.move)
	}
	return line
}

func (s *solution) score() int { return defenceScore(s.length, s.spare) }

// beats reports whether the attacker prefers this line: it is shorter or, being as long, shows the defence to be a weaker one.
func (s *solution) beats(other *solution) bool {
	return s.length < other.length || s.length == other.length && s.spare > other.spare
}

// sparePenalty is what any spare piece takes from a defence's score: as much as four moves.
const sparePenalty = 8

// defenceScore ranks defences as books do. A futile block gains two moves and leaves a spare piece, so
// it gains nothing here. A line with no spare piece beats one that is a little longer (変長).
func defenceScore(length, spare int) int {
	if spare == 0 {
		return 2 * length
	}
	return 2*(length-2*spare) - spare - sparePenalty
}

// lowest is below any score.
const lowest = -1 << 24

// improver looks for a book's line in a mate whose exact length is out of reach. Every check
// in its lines is proved to mate, but neither side's play is proved best.
//
// It follows the defence that looks longest, tries other checks along it, and turns to another
// defence once that one has become shorter. Each effort searches harder than the last.
type improver struct {
	*Solver
	known  map[uint64]improved
	onPath map[uint64]bool
}

type improved struct {
	*solution
	effort, enough int
}

func newImprover(s *Solver) *improver {
	return &improver{Solver: s, known: map[uint64]improved{}, onPath: map[uint64]bool{}}
}

// improve returns the line from the current position, which is proved to be mate.
// It stops improving once the line's score is down to enough, where another defence matters more.
// It is nil if the search stops, or if it only leads back to a position on the path.
func (f *improver) improve(effort, enough int) *solution {
	key := f.position.Key()
	old, seen := f.known[key]
	switch {
	case seen && (old.score() <= enough || old.effort >= effort && (old.enough <= enough || old.score() > old.enough)):
		return old.solution
	case f.onPath[key], f.stopped():
		return nil
	}
	f.countNode()
	f.onPath[key] = true
	moves := f.pushMoves()
	promotionsFirst(moves)
	var found *solution
	if f.attacking() {
		found = f.attack(moves, old.solution, effort, enough)
	} else {
		found = f.defend(moves, effort, enough)
	}
	f.popMoves(moves)
	delete(f.onPath, key)
	if found == nil || f.stopped() {
		return nil
	}
	if len(f.known) >= maxBookEntries {
		clear(f.known)
	}
	f.known[key] = improved{found, effort, enough}
	return found
}

func (f *improver) improveAfter(m board.Move, effort, enough int) *solution {
	isBlock := !f.attacking() && f.position.IsBlock(m)
	undo := f.position.Make(m)
	defer f.position.Unmake(undo)
	rest := f.improve(effort, enough-2)
	switch {
	case rest == nil:
		return nil
	case isBlock:
		return rest.afterBlock(m)
	}
	return rest.after(m)
}

func (f *improver) attack(checks []board.Move, old *solution, effort, enough int) *solution {
	first := f.neatestMate(checks)
	switch {
	case first != board.NoMove:
		last := f.improveAfter(first, 0, enough)
		if last != nil && first.IsDrop() {
			last.isDropNeedless = f.position.FirstMate(slices.DeleteFunc(slices.Clone(checks), board.Move.IsDrop)) != board.NoMove
		}
		return last
	case old != nil:
		first = old.move
	default:
		first = f.shortestKnownCheck(checks)
	}
	if first == board.NoMove {
		return nil
	}
	best := f.improveAfter(first, effort, enough)
	for _, m := range checks {
		if best == nil || best.score() <= enough || effort == 0 || f.stopped() {
			break
		}
		if m == first || !f.mates(m, best.length, effort) {
			continue
		}
		// Another check gets more effort only while it comes near, and the whole of it only if it wins.
		other := f.improveAfter(m, 0, lowest)
		for e := 1; e < effort && other != nil && !other.beats(best) && other.length <= best.length+2*(effort-e); e++ {
			other = f.improveAfter(m, e, best.score()-1)
		}
		if other != nil && other.beats(best) {
			other = f.improveAfter(m, effort, enough)
		}
		if other != nil && other.beats(best) {
			best = other
		}
	}
	return best
}

// neatestMate returns the mate in one that leaves the fewest pieces in hand, as a composer's last move does.
func (f *improver) neatestMate(checks []board.Move) board.Move {
	best := f.position.FirstMate(checks)
	if best == board.NoMove {
		return best
	}
	for i, m := range checks {
		if countPieces(f.handAfter(m)) < countPieces(f.handAfter(best)) && f.position.FirstMate(checks[i:i+1]) == m {
			best = m
		}
	}
	return best
}

// shortestKnownCheck searches again if the table has forgotten the mate.
func (f *improver) shortestKnownCheck(checks []board.Move) (best board.Move) {
	limit := MaxLength
	f.prefetch(checks)
	for _, m := range checks {
		for v := f.probeAfter(m, limit); v.proved(); v = f.probeAfter(m, limit) {
			best, limit = m, int(v.length)-1
		}
	}
	if best != board.NoMove {
		return best
	}
	if v, m := f.prove(MaxLength); v.proved() {
		return m
	}
	return board.NoMove
}

// mates reports whether a check is proved to mate, after a search for one that is shorter than a length.
func (f *improver) mates(check board.Move, length, effort int) bool {
	nodes := uint64(64) << (2 * min(effort, 20))
	undo := f.position.Make(check)
	defer f.position.Unmake(undo)
	// Futile blocks count in the table, so the bound can hide a short mate.
	for _, limit := range []int{MaxLength, length - 3} {
		if limit >= 0 && !f.lookup(limit).settled() {
			f.proveOnBudget(limit, nodes)
		}
	}
	return f.lookup(MaxLength).proved()
}

func (f *improver) defend(evasions []board.Move, effort, enough int) *solution {
	mated := !slices.ContainsFunc(evasions, func(m board.Move) bool { return !f.position.IsBlock(m) }) && f.bookWithin(0)
	if mated || len(evasions) == 0 {
		return &solution{spare: countPieces(f.hand())}
	}
	type defence struct {
		move  board.Move
		score int
		// line is nil until the defence has been followed, and isFinal is set once it has had the whole effort.
		line    *solution
		isFinal bool
	}
	defences := make([]defence, len(evasions))
	f.prefetch(evasions)
	for i, m := range evasions {
		defences[i] = defence{move: m, score: f.hopedScore(m)}
	}
	for {
		slices.SortStableFunc(defences, func(a, b defence) int { return cmp.Compare(b.score, a.score) })
		best, bar := &defences[0], enough
		if best.isFinal || best.line != nil && best.score <= enough {
			return best.line
		}
		if len(defences) > 1 {
			bar = max(bar, min(best.score, defences[1].score)-1)
		}
		best.line = f.improveAfter(best.move, effort, bar)
		if best.line == nil {
			return nil
		}
		best.score, best.isFinal = best.line.score(), best.line.score() > bar
	}
}

// prefetch lets the cache misses of the moves' look-ups overlap.
func (f *improver) prefetch(moves []board.Move) {
	for _, m := range moves {
		f.table.prefetch(f.keyAfter(m))
	}
}

// hopedScore returns the score of a defence by what is known so far, which more effort seldom raises.
func (f *improver) hopedScore(m board.Move) int {
	undo := f.position.Make(m)
	defer f.position.Unmake(undo)
	if old, seen := f.known[f.position.Key()]; seen {
		return defenceScore(old.length+1, old.spare)
	}
	score := -lowest
	for v := f.lookup(MaxLength); v.proved(); v = f.lookup(int(v.length) - 1) {
		score = min(score, defenceScore(int(v.length)+1, countPieces(f.hand().Without(v.hand))))
	}
	return score
}

func countPieces(hand board.Hand) (count int) {
	for _, k := range board.HandKinds() {
		count += hand.Count(k)
	}
	return count
}

// findBookLine takes turns at proving the book length and at improving the line, until the first is done or the search stops.
func (s *Solver) findBookLine(result *Result, atMost int, options Options) {
	const firstNodes = 1 << 16
	f, nodes := newImprover(s), uint64(firstNodes)
	for effort := 0; !result.Exact && !s.stopped(); effort++ {
		s.budget = s.nodes + nodes
		s.findExactLength(result, atMost, options)
		s.budget = math.MaxUint64
		if result.Exact {
			return
		}
		before := s.nodes
		found := f.improve(effort, lowest)
		if found != nil {
			result.Line = found.moves()
		}
		nodes = max(nodes+nodes/4, (s.nodes-before)/3)
	}
}
