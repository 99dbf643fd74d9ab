package search

import (
	"time"

	"tsugiban/board"
	"tsugiban/engine/internal/nnue"
	"tsugiban/engine/internal/policy"
)

// frame is the state of one node on the line being searched.
type frame struct {
	// move is the one being searched, or NoMove for a pass.
	move board.Move
	// taken is the kind that move captures.
	taken board.Kind
	undo  board.Undo
	// pieceTo is the history index of move, or pieceToCount for a null move.
	pieceTo                 int
	quiets                  *[1 << 15]int16
	counterMoves, followUps *continuation
	// cutoffs counts the refutations at this ply since the node two before began.
	cutoffs int
	// eval is noScore in check, and static is then not set.
	eval       Score
	static     *static
	hasControl bool
	// hasSums is set if the network ran for this node.
	hasSums     bool
	control     board.Control
	corrections [3]*int16
	pv          [maxPly + 1]board.Move
	pvLength    int
	tried       [32]board.Move
	picker      picker
}

// worker is one thread's search.
type worker struct {
	*sharedState
	table     *table
	position  board.Position
	evaluator *nnue.Evaluator
	policy    *policy.Network
	rater     *policy.Rater
	history   history
	statics   [staticCount]static
	path      []pathEntry
	// frames has two before the root's, so that any node can look back.
	frames [maxPly + 5]frame
	moves  [board.MaxMoves]board.Move

	rootMoves []rootMove
	// depth is that of the current iteration, and rootScore what the last one gave for the line being searched.
	depth     int
	rootScore Score
	nodes     uint64
	stopped   bool
}

func (w *worker) frame(ply int) *frame { return &w.frames[ply+2] }

func (w *worker) isCapture(m board.Move) bool { return w.position.At(m.To()) != board.NoPiece }

// play makes a move from the node at ply.
func (w *worker) play(ply int, m board.Move) {
	p, f := &w.position, w.frame(ply)
	boardKey := p.BoardKeyAfter(m)
	prefetch(w.table.bucket(boardKey), w.staticAt(boardKey))
	f.setMove(p, m)
	w.evaluator.Push(p, m)
	f.undo = p.Make(m)
	w.path = appendPathEntry(w.path, p, true)
	w.nodes++
	if w.nodes%nodesPerPoll == 0 || w.nodes >= w.maxNodes {
		w.poll()
	}
}

func (w *worker) undo(ply int) {
	w.position.Unmake(w.frame(ply).undo)
	w.evaluator.Pop()
	w.path = w.path[:len(w.path)-1]
}

func (w *worker) makeNullMove(ply int) {
	f := w.frame(ply)
	f.clearMove()
	w.position.Pass()
	prefetch(w.table.bucket(w.position.BoardKey()), w.staticAt(w.position.BoardKey()))
	w.evaluatePass(f)
	w.path = appendPathEntry(w.path, &w.position, false)
}

func (w *worker) undoNullMove() {
	w.position.Pass()
	w.path = w.path[:len(w.path)-1]
}

// findContinuations points a node at its side's ratings, and at those that follow from the two moves before it.
func (w *worker) findContinuations(ply int) {
	f, side := w.frame(ply), w.position.Turn()&1
	f.quiets = &w.history.quiets[side]
	f.counterMoves, f.followUps = &w.history.counterMoves[side][w.frame(ply-1).pieceTo], &w.history.followUps[side][w.frame(ply-2).pieceTo]
}

const nodesPerPoll = 64

// poll looks for a reason to stop. It reads the clock itself, since a timer may
// be late while every core is searching. A limit on nodes lets the first iteration end.
func (w *worker) poll() {
	if w.nodes%nodesPerPoll == 0 {
		w.totalNodes.Add(nodesPerPoll)
	}
	w.stopped = w.stopped || w.nodes >= w.maxNodes && w.depth > 1 || w.stop.Load() || w.ctx.Err() != nil ||
		!w.deadline.IsZero() && time.Now().After(w.deadline)
}

// setMove notes the move that is about to be made in a node's position.
func (f *frame) setMove(p *board.Position, m board.Move) {
	f.move, f.pieceTo, f.taken = m, pieceTo(p.Moved(m).Kind(), m), p.At(m.To()).Kind()
}

func (f *frame) clearMove() { f.move, f.pieceTo, f.taken = board.NoMove, pieceToCount, board.NoKind }

// updatePV makes a node's line a move and then the next node's line.
func (f *frame) updatePV(m board.Move, next *frame) {
	f.pv[0] = m
	f.pvLength = 1 + copy(f.pv[1:], next.pv[:next.pvLength])
}
