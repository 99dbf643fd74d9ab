package nnue

import "tsugiban/board"

// Evaluator scores the positions along a line that grows and shrinks. It puts
// off all work until a score is wanted, and never allocates.
type Evaluator struct {
	network *Network
	// steps has the root and an entry for each move up to top.
	steps          []step
	top            int
	added, removed [MostInputs]uint16
}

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

// NewEvaluator returns an evaluator for lines of up to so many moves.
func NewEvaluator(n *Network, plies int) *Evaluator {
	return &Evaluator{network: n, steps: make([]step, plies+2)}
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
	var squared, linear int64
	// The step beyond the top serves as scratch space.
	sums := &e.steps[e.top+1].sums[0]
	for i, side := range [2]board.Color{p.Turn(), p.Turn().Other()} {
		v := viewOf(p, side)
		e.update(p, v)
		sumRows(sums, &e.steps[e.top].sums[side&1], &e.network.Rows, v.appendAttacks(e.added[:0], p, control), nil)
		squared += int64(clippedDot(sums, &e.network.Output[i]))
		linear += int64(1-2*i) * int64(sums[Linear])
	}
	total := squared + linear*(InputScale*OutputScale/2)
	return int(total*ScoreScale/(InputScale*InputScale*OutputScale)) + int(e.network.Tempo)
}

// update brings a view's sums at the top of the stack up to date: incrementally, or
// from scratch if its king has moved.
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
		sumRows(&s.sums[side], &e.steps[from].sums[side], &e.network.Rows, added, removed)
		s.valid[side] = true
	}
}

// refresh sums the top of the stack from scratch, and works back from it to the first step
// with the king on that square, so that other lines from there need no refresh.
func (e *Evaluator) refresh(p *board.Position, v *view, first int) {
	side, top := v.side&1, &e.steps[e.top]
	top.sums[side], top.valid[side] = Row{}, true
	sumRows(&top.sums[side], &top.sums[side], &e.network.Rows, v.appendPieces(e.added[:0], p), nil)
	for i := e.top; i > first; i-- {
		added, removed := e.steps[i].changes(v, e.added[:0], e.removed[:0])
		sumRows(&e.steps[i-1].sums[side], &e.steps[i].sums[side], &e.network.Rows, removed, added)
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
