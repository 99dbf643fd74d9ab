package nnue

import "tsugiban/board"

// Evaluator scores the positions along a line that grows and shrinks. It puts
// off all work until a score is wanted, and never allocates.
type Evaluator struct {
	// zoneSums caches the summed inputs around a king, since most moves leave them as they were.
	zoneSums [zoneCount]Row
	zoneKeys [zoneCount]uint64
	// attacks holds each view's sums of the inputs that any move may change.
	attacks [2]Row
	// refreshed holds each view's last refresh for each square of its king.
	refreshed [2][squares]snapshot
	network   *Network
	// steps has the root and an entry for each move up to top.
	steps          []step
	top            int
	added, removed [MostInputs]uint16
	attackInputs   [2]inputList
}

const zoneCount = 512

var zeroRow Row

// step is a move, with each view's accumulator for the piece inputs after it.
type step struct {
	sums  [2]Row
	valid [2]bool
	move  board.Move
	// moved is the piece before any promotion.
	moved, captured board.Piece
	// handCount counts the mover's other pieces in hand of the kind dropped or captured.
	handCount int
	// The padding keeps the sums of every step on whole cache lines.
	_ [48]byte
}

// snapshot is a position, at first an empty one, with a view's sums of its piece inputs.
type snapshot struct {
	sums     Row
	position board.Position
}

// NewEvaluator returns an evaluator for lines of up to so many moves.
func NewEvaluator(n *Network, plies int) *Evaluator {
	return &Evaluator{network: n, steps: make([]step, plies+1)}
}

// Reset begins a new line.
func (e *Evaluator) Reset() { e.top, e.steps[0].valid = 0, [2]bool{} }

// Push notes a move that is about to be made in p. A pass needs none.
func (e *Evaluator) Push(p *board.Position, m board.Move) {
	e.top++
	s := &e.steps[e.top]
	s.valid, s.move, s.moved, s.captured = [2]bool{}, m, p.Moved(m), p.At(m.To())
	if m.IsDrop() {
		s.handCount = p.Hand(p.Turn()).Count(m.Dropped()) - 1
	} else {
		s.handCount = p.Hand(p.Turn()).Count(s.captured.Kind().Base())
	}
}

// Pop forgets the last move.
func (e *Evaluator) Pop() { e.top-- }

// Evaluate scores p, the end of the line, for the side to move. Control is p's.
func (e *Evaluator) Evaluate(p *board.Position, control *board.Control) int {
	// The rows of the pieces come from memory while the attacks are listed.
	e.update(p, viewOf(p, board.Black))
	e.update(p, viewOf(p, board.White))
	counts := listAttacks(&e.attackInputs, p, control)
	for side := range board.White + 1 {
		v := viewOf(p, side)
		sumRows(&e.attacks[side], e.kingZone(p, control, v), e.network.Rows[:], e.attackInputs[side][:counts[side]], nil)
	}
	return e.Score(p.Turn())
}

// Score scores the position that has just been evaluated, with either side to move.
func (e *Evaluator) Score(mover board.Color) int {
	var squared, linear int64
	for i, side := range [2]board.Color{mover, mover.Other()} {
		pieces, attacks := &e.steps[e.top].sums[side&1], &e.attacks[side&1]
		squared += int64(clippedDot(pieces, attacks, &e.network.Output[i]))
		linear += int64(1-2*i) * int64(pieces[Linear]+attacks[Linear])
	}
	total := squared + linear*(InputScale*OutputScale/2)
	return int(total*ScoreScale/(InputScale*InputScale*OutputScale)) + int(e.network.Tempo)
}

// kingZone returns the sum of a view's inputs around its king.
func (e *Evaluator) kingZone(p *board.Position, control *board.Control, v *view) *Row {
	key := control.KingKey(v.side, p.King(v.side))
	sums := &e.zoneSums[key%zoneCount]
	if e.zoneKeys[key%zoneCount] != key {
		e.zoneKeys[key%zoneCount] = key
		sumRows(sums, &zeroRow, e.network.Rows[:], v.appendKingZone(e.added[:0], p, control), nil)
	}
	return sums
}

// update brings a view's sums at the top of the stack up to date: move by move, or
// by a refresh if its king has moved.
func (e *Evaluator) update(p *board.Position, v *view) {
	side, from := v.side&1, e.top
	for ; !e.steps[from].valid[side]; from-- {
		if from == 0 || e.steps[from].moved == board.King.Of(side) {
			e.refresh(p, v, from)
			return
		}
	}
	for ; from < e.top; from++ {
		s := &e.steps[from+1]
		added, removed := s.changes(v, e.added[:0], e.removed[:0])
		sumRows(&s.sums[side], &e.steps[from].sums[side], e.network.Rows[:], added, removed)
		s.valid[side] = true
	}
}

// refresh sums the top of the stack from the last snapshot with the king on that square. It works
// back to the first step with the king there, so that other lines from it need no refresh.
func (e *Evaluator) refresh(p *board.Position, v *view, first int) {
	side, top := v.side&1, &e.steps[e.top]
	top.valid[side] = true
	last := &e.refreshed[side][p.King(side)]
	added, removed := v.differences(e.added[:0], e.removed[:0], &last.position, p)
	sumRows(&top.sums[side], &last.sums, e.network.Rows[:], added, removed)
	last.sums, last.position = top.sums[side], *p
	for i := e.top; i > first; i-- {
		added, removed := e.steps[i].changes(v, e.added[:0], e.removed[:0])
		sumRows(&e.steps[i-1].sums[side], &e.steps[i].sums[side], e.network.Rows[:], removed, added)
		e.steps[i-1].valid[side] = true
	}
}

// changes appends the inputs that the move turns on and off.
func (s *step) changes(v *view, added, removed []uint16) (on, off []uint16) {
	mover, arrived := s.moved.Color(), s.moved
	if s.move.IsDrop() {
		return v.appendPiece(added, arrived, s.move.To()), append(removed, v.handInput(mover, arrived.Kind(), s.handCount))
	}
	if s.move.Promotes() {
		arrived = arrived.Kind().Promoted().Of(mover)
	}
	added, removed = v.appendPiece(added, arrived, s.move.To()), v.appendPiece(removed, s.moved, s.move.From())
	if s.captured != board.NoPiece {
		added, removed = append(added, v.handInput(mover, s.captured.Kind().Base(), s.handCount)), v.appendPiece(removed, s.captured, s.move.To())
	}
	return added, removed
}
