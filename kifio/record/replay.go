package record

import (
	"slices"
	"sync"

	"tsugiban/board"
	"tsugiban/board/notation"
)

// Replay finds the position at any node of one record. It takes time in
// proportion to the distance from the node last asked for, and stays right
// when the tree is edited.
type Replay struct {
	position board.Position
	// steps has an entry for each ply of the line that leads to position.
	steps   []replayStep
	history []board.Moment
	pending []*Node
}

type replayStep struct {
	node *Node
	undo board.Undo
	made bool
}

// NewReplay returns a replay of r.
func NewReplay(r *Record) *Replay {
	replay, _ := releasedReplays.Get().(*Replay)
	replay.position, replay.steps = r.start, append(replay.steps, replayStep{node: r.Root()})
	return replay
}

const usualPlies = 160

var releasedReplays = sync.Pool{New: func() any {
	return &Replay{history: make([]board.Moment, 0, usualPlies), steps: make([]replayStep, 0, usualPlies)}
}}

// Release lets a later NewReplay use r's memory, which pays when many records are read. It need
// not be called. Afterwards neither r nor a position that it returned may be used.
func (r *Replay) Release() {
	if cap(r.steps) > 4*usualPlies {
		return
	}
	clear(r.steps[:cap(r.steps)])
	clear(r.pending[:cap(r.pending)])
	r.steps, r.history = r.steps[:0], r.history[:0]
	releasedReplays.Put(r)
}

// At returns the position after n. It is good until the next call, and is not
// to be changed. A foul that cannot be carried out leaves the board as it was.
func (r *Replay) At(n *Node) *board.Position {
	r.pending = r.pending[:0]
	for ; n.Ply() >= len(r.steps) || r.steps[n.ply].node != n; n = n.parent {
		r.pending = append(r.pending, n)
	}
	for _, step := range slices.Backward(r.steps[n.ply+1:]) {
		if step.made {
			r.position.Unmake(step.undo)
			r.history = r.history[:len(r.history)-1]
		}
	}
	r.steps = r.steps[:n.ply+1]
	for _, next := range slices.Backward(r.pending) {
		step := replayStep{node: next, made: r.position.CanMake(next.move) && r.position.Moved(next.move) == next.piece}
		if step.made {
			r.history = append(r.history, r.position.Moment())
			step.undo = r.position.Make(next.move)
		}
		r.steps = append(r.steps, step)
	}
	return &r.position
}

// Result returns how the rules end play after n, if they do. A move cap of 0 is none.
func (r *Replay) Result(n *Node, moveCap int) board.Result {
	return r.At(n).CappedResult(r.history, moveCap)
}

// Name returns the name of n's move; n must have one.
func (r *Replay) Name(n *Node) notation.Name {
	p := r.At(n.parent)
	name := notation.Describe(p, n.move, n.parent.move)
	if n.foul && p.Moved(n.move) != n.piece {
		name.Side, name.Kind, name.Lateral, name.Motion = n.piece.Color(), n.piece.Kind(), notation.NoLateral, notation.NoMotion
	}
	return name
}
