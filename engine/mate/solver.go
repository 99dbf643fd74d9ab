// Package mate finds mates in which the attacker checks with every move.
//
// The search is depth-first proof-number search (df-pn) under a bound on the
// length. It answers yes, no or unknown, and never guesses.
package mate

import (
	"context"
	"math"
	"time"

	"tsugiban/board"
	"tsugiban/engine/internal/escape"
	"tsugiban/engine/internal/pages"
)

// Length says which mate is wanted. Lengths count the moves of both sides.
type Length uint8

const (
	// Any is some mate: the fastest answer.
	Any Length = iota
	// Strict is the shortest attack against the longest defence.
	Strict
	// Book is Strict without futile interpositions (無駄合).
	Book
)

// Answer tells whether there is a mate.
type Answer uint8

// The answers.
const (
	Unknown Answer = iota
	Yes
	No
)

// String returns "unknown", "yes" or "no".
func (a Answer) String() string { return [...]string{"unknown", "yes", "no"}[a] }

// Options shape one search.
type Options struct {
	Length Length
	// Nodes is the most positions to visit; 0 sets no limit. Equal calls on a
	// new solver give equal results.
	Nodes uint64
	// Within, if set, is the longest strict length to look for. Where there is
	// no such mate, the answer may be Unknown with AtLeast above it.
	Within int
	// ExpectsNo is for a check off a problem's line, which most likely fails after a long chase. A network then
	// guides the search. That settles such checks far sooner, either way, but is slower on a composer's own line.
	ExpectsNo bool
	// Prefer is the first move to choose, if it is as good as any other.
	Prefer board.Move
	// Threads is how many cores to use. With more than one, Nodes holds for
	// each, and equal calls may give different lines.
	Threads int
	// Progress, if set, is called a few times a second on the caller's goroutine.
	Progress func(Progress)
}

// Progress tells how far a search has come.
type Progress struct {
	// Nodes counts the positions that the first thread has visited.
	Nodes uint64
	// Found is set once a mate is proved, while its length is being sought.
	Found bool
}

// Result is what a search found.
type Result struct {
	Answer Answer
	// Line is a legal mating line if the answer is Yes; a Book line ends where
	// only futile blocks remain. Otherwise, from Defend, it is one move: an
	// escape, or the most stubborn defence found.
	Line []board.Move
	// Exact is set if Line has the Strict or Book length that was asked for.
	// A search that stops early may know of a mate but not of its length. Without
	// a limit on its nodes, a Book search has then improved the line as far as it could.
	Exact bool
	// AtLeast is a number of moves that any mate is proved to take: by the
	// length asked for if the answer is Yes, and by Strict otherwise.
	AtLeast int
	// Nodes counts the positions visited.
	Nodes uint64
}

// Solver searches one position at a time. It keeps what it has learnt for as
// long as the attacker and the set of pieces stay the same, unless that is
// much and the board is quite another.
type Solver struct {
	table    table
	path     path
	book     bookMemo
	material material
	// heuristics are the thread's usual ones, unless a network guides the search.
	heuristics, usualHeuristics heuristics
	network                     *escape.Network
	features                    escape.Features
	// bytes is the size of the table, which is shared out among the helpers.
	bytes   int
	helpers []*Solver
	// sharing is nil while there is one thread.
	sharing *sharing
	// avoiding is nil until a detour is looked for. Only that solver has avoided positions.
	avoiding *Solver
	avoided  avoided
	// unrestricted is the table of the solver that it serves, if it is to follow that one's proof.
	unrestricted *table

	position board.Position
	attacker board.Color
	// children and moves are stacks shared by the nodes of the current path.
	children []child
	moves    []board.Move
	// blockTests holds the keys of the positions whose blocks are being tested.
	blockTests []uint64
	// discarded is a key for the pieces that those tests have put out of play.
	discarded uint64

	done <-chan struct{}
	// nodes counts up to budget; a search stops there.
	nodes, budget uint64
	cancelled     bool
	found         bool
	progress      func(Progress)
	reported      time.Time
}

// material identifies the problems that can share a table: an entry gives the
// attacker's hand, and implies the defender's.
type material struct {
	attacker board.Color
	pieces   board.Hand
}

// New returns a solver whose table grows to at most the given size, or to as much of that as the memory allows.
func New(megabytes int) *Solver {
	bytes := pages.Fit(megabytes) << 20
	return &Solver{table: newTable(bytes), bytes: bytes, usualHeuristics: heuristicSets[0]}
}

// Solve searches for a mate by the side to move.
func (s *Solver) Solve(ctx context.Context, p *board.Position, options Options) Result {
	return s.solveParallel(ctx, p, p.Turn(), options)
}

// Defend searches for a mate against the side to move, which has just been
// checked. The line begins with its best defence.
func (s *Solver) Defend(ctx context.Context, p *board.Position, options Options) Result {
	if !p.InCheck() {
		return Result{Answer: No}
	}
	return s.solveParallel(ctx, p, p.Turn().Other(), options)
}

func (s *Solver) begin(ctx context.Context, p *board.Position, attacker board.Color, options Options) {
	m := material{attacker, p.Hand(board.Black) + p.Hand(board.White)}
	for sq := range board.NoSquare {
		kind := p.At(sq).Kind().Base()
		m.pieces = m.pieces.With(kind, m.pieces.Count(kind)+1)
	}
	if m != s.material || len(s.table.entries) > smallEntries && s.isAnotherProblem(p) {
		s.material = m
		s.clearTables()
	}
	s.found, s.progress, s.reported = false, options.Progress, time.Now()
	s.position, s.attacker = *p, attacker
	s.useNetwork(nil)
	if options.ExpectsNo {
		s.useNetwork(escape.Builtin())
	}
	s.done, s.cancelled = ctx.Done(), ctx.Err() != nil
	s.nodes, s.budget = 0, options.Nodes
	if s.budget == 0 {
		s.budget = math.MaxUint64
	}
}

// isAnotherProblem reports whether the table has never seen p's board, and most of p's pieces stood
// elsewhere in the last search. What a large table knows is then of no use, and only slows each look-up.
func (s *Solver) isAnotherProblem(p *board.Position) bool {
	pieces, unmoved := 0, 0
	for sq := range board.NoSquare {
		if piece := p.At(sq); piece != board.NoPiece {
			pieces++
			if piece == s.position.At(sq) {
				unmoved++
			}
		}
	}
	return 2*unmoved < pieces && !s.table.hasBoard(p.BoardKey())
}

// Clear makes the solver forget all that it has learnt.
func (s *Solver) Clear() {
	s.clearTables()
	s.avoiding = nil
	for _, helper := range s.helpers {
		helper.clearTables()
	}
}

func (s *Solver) clearTables() {
	s.table.clear()
	s.path.clearLoops()
	s.book = nil
}

func (s *Solver) run(options Options) (result Result) {
	defer func() { result.Nodes = s.nodes }()
	v, best, atLeast := s.proveOrBound(options.Within)
	result.AtLeast = atLeast
	if !v.proved() {
		if v.noMate() {
			result.Answer = No
		}
		if !s.attacking() {
			result.Line = []board.Move{best}
		}
		return result
	}
	s.found = true
	s.useNetwork(nil)
	line, found := s.anyLine(int(v.length))
	if !found {
		return result
	}
	result = Result{Answer: Yes, Line: line}
	switch {
	case options.Length == Book && options.Nodes == 0:
		s.findBookLine(&result, int(v.length), options)
	case options.Length != Any:
		s.findExactLength(&result, int(v.length), options)
	}
	return result
}

// proveOrBound proves or refutes the mate. Failing that, it returns the length that
// any mate must have, found under a rising bound.
func (s *Solver) proveOrBound(within int) (v value, best board.Move, atLeast int) {
	if within > 0 {
		v, best = s.prove(within)
		if v.refuted() && !v.noMate() {
			atLeast = int(v.length)
		}
		return v, best, atLeast
	}
	// A third of the budget is kept for the bound.
	v, best = s.proveOnBudget(MaxLength, s.budget-s.budget/3)
	if v.proved() || v.noMate() {
		return v, best, 0
	}
	atLeast = s.minLength()
	for atLeast < MaxLength && !s.stopped() {
		bounded, move := s.prove(atLeast)
		if bounded.proved() || bounded.noMate() {
			return bounded, move, atLeast
		}
		if bounded.refuted() {
			atLeast, best = int(bounded.length), move
		}
	}
	return v, best, atLeast
}

func (s *Solver) attacking() bool { return s.position.Turn() == s.attacker }

// minLength returns the least length that a mate from the current position can have.
func (s *Solver) minLength() int {
	if s.attacking() {
		return 1
	}
	return 0
}

// key identifies the board, the turn and the pieces in play.
func (s *Solver) key() uint64 { return s.position.BoardKey() ^ s.discarded }

func (s *Solver) keyAfter(m board.Move) uint64 { return s.position.BoardKeyAfter(m) ^ s.discarded }

func (s *Solver) hand() board.Hand { return s.position.Hand(s.attacker) }

// countNode counts a position, and now and then looks for cancellation.
func (s *Solver) countNode() {
	s.nodes++
	if s.nodes%exchangeNodes == 0 {
		s.poll()
	}
}

func (s *Solver) poll() {
	if s.sharing != nil {
		s.exchange()
	}
	if s.nodes%1024 != 0 {
		return
	}
	select {
	case <-s.done:
		s.cancelled = true
	default:
	}
	if s.progress != nil && time.Since(s.reported) > 200*time.Millisecond {
		s.reported = time.Now()
		s.progress(Progress{s.nodes, s.found})
	}
}

func (s *Solver) stopped() bool { return s.cancelled || s.nodes >= s.budget }

// pushMoves puts the checks or the evasions on the move stack. The caller
// hands them to popMoves when it is done.
func (s *Solver) pushMoves() []board.Move {
	base := len(s.moves)
	if s.attacking() {
		s.moves = s.position.AppendChecks(s.moves)
	} else {
		s.moves = s.position.AppendLegal(s.moves)
	}
	return s.moves[base:]
}

func (s *Solver) popMoves(moves []board.Move) { s.moves = s.moves[:len(s.moves)-len(moves)] }
