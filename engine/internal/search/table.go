package search

import (
	"math/bits"
	"sync/atomic"

	"tsugiban/board"
	"tsugiban/engine/internal/pages"
)

// bound tells how a stored score limits the true one.
type bound uint8

const (
	lowerBound bound = 1 << iota
	upperBound
	exact = lowerBound | upperBound
)

// entry is a search's result in one word, so that threads need no lock. From
// the lowest bit: move (15), score (16), depth (7), bound (2), age (3), key (21).
type entry uint64

const scoreShift, depthShift, boundShift, ageShift, keyShift = 15, 31, 38, 40, 43

func (e entry) move() board.Move { return board.Move(e & (1<<scoreShift - 1)) }
func (e entry) score() Score     { return Score(int16(e >> scoreShift)) }
func (e entry) depth() int       { return int(e >> depthShift & 127) }
func (e entry) bound() bound     { return bound(e >> boundShift & 3) }
func (e entry) age() uint8       { return uint8(e >> ageShift & 7) }

func (e entry) matches(key uint64) bool { return (uint64(e)^key)>>keyShift == 0 && e != 0 }

// cutsOff reports whether the entry's bound, with score s, proves the position above
// or below beta.
func (e entry) cutsOff(s, beta Score) bool {
	if s >= beta {
		return e.bound()&lowerBound != 0
	}
	return e.bound()&upperBound != 0
}

// refine returns the entry's score where its bound shows that to be nearer the truth than an evaluation.
func (e entry) refine(eval Score) Score {
	if s := e.score(); e.cutsOff(s, eval) && !isWin(s) && !isLoss(s) {
		return s
	}
	return eval
}

type bucket [4]atomic.Uint64

const bucketBytes = 32

// table remembers searched positions, for all threads.
type table struct {
	buckets []bucket
	age     uint8
}

func newTable(bytes int) *table {
	t := &table{buckets: make([]bucket, bytes/bucketBytes)}
	pages.AdviseHuge(t.buckets)
	return t
}

// growOlder makes the entries so far the first to be replaced.
func (t *table) growOlder() { t.age = (t.age + 1) & 7 }

// bucket is indexed by the board's key alone, so that it can be prefetched before a move is made.
func (t *table) bucket(boardKey uint64) *bucket {
	i, _ := bits.Mul64(bits.RotateLeft64(boardKey, 64-keyShift), uint64(len(t.buckets)))
	return &t.buckets[i]
}

// probe returns 0 for a position that the bucket does not hold.
func (b *bucket) probe(key uint64) entry {
	for i := range b {
		if e := entry(b[i].Load()); e.matches(key) {
			return e
		}
	}
	return 0
}

// store replaces the position's own entry, or else the shallowest and oldest.
func (t *table) store(b *bucket, key uint64, m board.Move, s Score, depth int, limit bound) {
	slot, least := 0, infinite
	for i := range b {
		e := entry(b[i].Load())
		if e.matches(key) {
			if limit != exact && depth+3 < e.depth() && e.age() == t.age {
				return
			}
			if m == board.NoMove {
				m = e.move()
			}
			slot = i
			break
		}
		if value := e.depth() + min(int(e.bound()), 1) - 4*int((t.age-e.age())&7); value < least {
			slot, least = i, value
		}
	}
	b[slot].Store(key>>keyShift<<keyShift | uint64(t.age)<<ageShift | uint64(limit)<<boundShift |
		uint64(depth)<<depthShift | uint64(uint16(s))<<scoreShift | uint64(m))
}
