package search

import "tsugiban/board"

// static is what one thread remembers of a position without searching it: the high bits
// of its key, a bit for having no mate in one, and its evaluation in the low 16 bits.
type static uint64

const (
	staticCount          = 1 << 17
	staticKeyBits        = ^static(1<<17 - 1)
	hasNoMate     static = 1 << 16
)

func newStatic(key uint64, eval Score) static {
	return static(key)&staticKeyBits | static(uint16(min(max(eval, -maxEval), maxEval)))
}

func (s static) matches(key uint64) bool { return (s^static(key))&staticKeyBits == 0 }

// staticAt is indexed by the board's key alone, so that it can be prefetched before a move is made.
func (w *worker) staticAt(boardKey uint64) *static { return &w.statics[boardKey%staticCount] }

// evaluate scores a node that is not in check.
func (w *worker) evaluate(f *frame, key uint64) {
	f.static, f.hasControl, f.hasSums = w.staticAt(w.position.BoardKey()), false, false
	if !f.static.matches(key) {
		*f.static, f.hasSums = newStatic(key, w.evaluator.Evaluate(&w.position, w.control(f))), true
	}
	f.eval = Score(int16(*f.static))
}

// evaluatePass stores the evaluation after a pass from the node f, while the evaluator still has its sums.
func (w *worker) evaluatePass(f *frame) {
	p := &w.position
	if s, key := w.staticAt(p.BoardKey()), p.Key(); f.hasSums && !s.matches(key) {
		*s = newStatic(key, w.evaluator.Score(p.Turn()))
	}
}

// control returns that of a node, which is filled only when it is needed.
func (w *worker) control(f *frame) *board.Control {
	if !f.hasControl {
		f.control.Fill(&w.position)
		f.hasControl = true
	}
	return &f.control
}

// mateInOne returns a mating move of a node that has just been evaluated, or NoMove. It misses a few rare ones.
func (w *worker) mateInOne(f *frame) (m board.Move) {
	if *f.static&hasNoMate != 0 {
		return board.NoMove
	}
	p := &w.position
	if them := p.Turn().Other(); w.control(f).Weak(them, p.King(them)) {
		m = p.FirstMate(p.AppendChecks(w.moves[:0]))
	}
	if m == board.NoMove {
		*f.static |= hasNoMate
	}
	return m
}
