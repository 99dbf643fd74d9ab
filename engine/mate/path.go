package mate

import "tsugiban/board"

// path is the line from the root to the position being searched. The shortest
// mate never returns to a board with no more in hand, so such a return is
// refuted, but only on this path: those results stay out of the table.
type path struct {
	steps []pathStep
	// last gives, by a board's key, the depth of the latest step that may have it.
	last [1 << 12]uint16
	// loops remembers refutations by the key of the path to them.
	loops []loopEntry
}

type pathStep struct {
	board, pathKey uint64
	hand           board.Hand
	previous       uint16
}

type loopEntry struct {
	pathKey      uint64
	length, loop uint16
	byPawnRule   bool
}

const loopSlots = 1 << 16

func (p *path) depth() int { return len(p.steps) }

// keyWith returns the key of the path extended by a position.
func (p *path) keyWith(key uint64, hand board.Hand) uint64 {
	pathKey := key + uint64(hand)*0x9e3779b97f4a7c15
	if len(p.steps) > 0 {
		pathKey ^= p.steps[len(p.steps)-1].pathKey
	}
	pathKey *= 0xbf58476d1ce4e5b9
	return pathKey ^ pathKey>>29
}

func (p *path) push(key uint64, hand board.Hand) {
	last := &p.last[key%uint64(len(p.last))]
	p.steps = append(p.steps, pathStep{key, p.keyWith(key, hand), hand, *last})
	*last = uint16(len(p.steps))
}

func (p *path) pop() {
	top := p.steps[len(p.steps)-1]
	p.last[top.board%uint64(len(p.last))] = top.previous
	p.steps = p.steps[:len(p.steps)-1]
}

// repeats returns the depth at which the board stood with at least this hand, or 0.
func (p *path) repeats(key uint64, hand board.Hand) uint16 {
	for depth := p.last[key%uint64(len(p.last))]; depth > 0; depth = p.steps[depth-1].previous {
		if step := &p.steps[depth-1]; step.board == key && step.hand.Covers(hand) {
			return depth
		}
	}
	return 0
}

// storeLoop keeps a refutation of the last position that holds on this path.
func (p *path) storeLoop(v value) {
	if p.loops == nil {
		p.loops = make([]loopEntry, loopSlots)
	}
	pathKey := p.steps[len(p.steps)-1].pathKey
	p.loops[pathKey%loopSlots] = loopEntry{pathKey, v.length, v.loop, v.byPawnRule}
}

// lookupLoop returns what storeLoop saved for a child of the last position.
func (p *path) lookupLoop(key uint64, hand board.Hand, limit int) (value, bool) {
	if p.loops == nil {
		return value{}, false
	}
	pathKey := p.keyWith(key, hand)
	kept := p.loops[pathKey%loopSlots]
	v := refutation(hand, kept.length)
	v.loop, v.byPawnRule = kept.loop, kept.byPawnRule
	return v, kept.pathKey == pathKey && int(kept.length) > limit
}

func (p *path) clearLoops() { p.loops = nil }
