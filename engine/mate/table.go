package mate

import (
	"math/bits"
	"unsafe"

	"tsugiban/board"
	"tsugiban/engine/internal/pages"
)

// entry is what is known of one board with one attacker's hand. Its bounds
// answer for other hands too: more pieces mate no later, and fewer no sooner.
type entry struct {
	key    uint64 // 0 in an empty slot
	hand   board.Hand
	pn, dn uint32
	// atMost and atLeast bound the length of the mate.
	atMost, atLeast uint16
	// depth is the least at which the position has been searched.
	depth uint16
	// work is the number of bits in the count of nodes spent on it.
	work uint8
	// looped is set if it has been refuted on some path only.
	looped bool
}

const entrySize = int(unsafe.Sizeof(entry{}))

// table is an open-addressing hash table keyed by board, so that all the hands
// of one board lie together. It starts small, where it stays in the cache and
// is cleared at once, and grows in place.
type table struct {
	slots []entry
	// used counts the entries, and maxSlots is the greatest number of slots.
	used, maxSlots int
	// prefetchSink keeps the compiler from dropping the loads in prefetch.
	prefetchSink uint64
}

// The table's full memory is reserved only once it outgrows smallSlots.
const (
	firstSlots = 1 << 12
	smallSlots = 1 << 18
	largeSlots = 1 << 22
)

func newTable(bytes int) table {
	maxSlots := max(bytes/entrySize, firstSlots)
	return table{slots: reserve(min(maxSlots, smallSlots))[:firstSlots], maxSlots: maxSlots}
}

func reserve(slots int) []entry {
	memory := make([]entry, 0, slots)
	pages.AdviseHuge(memory)
	return memory
}

func (t *table) clear() {
	clear(t.slots)
	t.slots, t.used = t.slots[:firstSlots], 0
}

func (t *table) index(key uint64) int {
	i, _ := bits.Mul64(key, uint64(len(t.slots)))
	return int(i)
}

func (t *table) next(i int) int {
	i++
	if i < len(t.slots) {
		return i
	}
	return 0
}

// prefetch brings the slot of a key into the cache.
func (t *table) prefetch(key uint64) { t.prefetchSink += t.slots[t.index(key|1)].key }

// probe returns what is known of a position under a limit, and its own entry
// if it is unsettled and has one. The entry is good until the next store.
func (t *table) probe(key uint64, hand board.Hand, limit int) (v value, own *entry) {
	key |= 1
	v = value{pn: 1, dn: 1}
	for i := t.index(key); t.slots[i].key != 0; i = t.next(i) {
		e := &t.slots[i]
		if e.key != key {
			continue
		}
		// More pieces are no harder to prove with, and no easier to refute.
		if hand.Covers(e.hand) {
			if int(e.atMost) <= limit {
				return proof(e.hand, e.atMost), nil
			}
			v.dn = max(v.dn, e.dn)
		}
		if e.hand.Covers(hand) {
			if int(e.atLeast) > limit {
				return refutation(e.hand, e.atLeast), nil
			}
			v.pn = max(v.pn, e.pn)
		}
		if e.hand == hand {
			own = e
		}
	}
	return v, own
}

// store records the value of a position, found at a depth with some work.
func (t *table) store(key uint64, hand board.Hand, v value, depth int, work uint64) {
	if t.used*2 > len(t.slots) {
		t.makeRoom()
	}
	final := v.settled() && v.loop == 0
	wanted := hand
	if final {
		wanted = v.hand
	}
	e := t.slot(key|1, wanted, hand)
	e.work = max(e.work, uint8(bits.Len64(work)))
	switch {
	case !v.settled():
		e.pn, e.dn, e.depth = v.pn, v.dn, min(e.depth, uint16(depth))
	case !final:
		e.pn, e.dn, e.looped = 1, 1, true
	case v.proved():
		e.pn, e.dn, e.atMost = 1, 1, min(e.atMost, v.length)
	default:
		e.pn, e.dn, e.atLeast = 1, 1, max(e.atLeast, v.length)
	}
}

// slot finds or makes the entry for hand. It reuses the entry for spare if that holds
// only estimates.
func (t *table) slot(key uint64, hand, spare board.Hand) *entry {
	var free *entry
	i := t.index(key)
	for ; t.slots[i].key != 0; i = t.next(i) {
		switch e := &t.slots[i]; {
		case e.key != key:
		case e.hand == hand:
			return e
		case e.hand == spare && e.atMost == never && e.atLeast == 0:
			free = e
		}
	}
	if free == nil {
		free = &t.slots[i]
		t.used++
	}
	*free = entry{key: key, hand: hand, pn: 1, dn: 1, atMost: never, depth: never, work: free.work}
	return free
}

// makeRoom grows the table or, at its full size, drops the cheaper half.
func (t *table) makeRoom() {
	old := t.slots
	if len(old) < t.maxSlots {
		if len(old) == cap(old) {
			t.slots = append(reserve(t.maxSlots), old...)
		}
		// A large table only doubles, since the system is slow to hand over fresh memory.
		t.slots = t.slots[:min(4*len(old), max(2*len(old), largeSlots), cap(t.slots))]
	} else {
		t.dropCheapest(t.used / 2)
	}
	t.rehash(len(old))
}

func (t *table) dropCheapest(count int) {
	var quota [256]int
	for i := range t.slots {
		if e := &t.slots[i]; e.key != 0 {
			quota[e.work]++
		}
	}
	counts := quota
	for work := range quota {
		quota[work] = min(quota[work], count)
		count -= quota[work]
	}
	// If only some entries with one amount of work go, they are taken evenly from the whole table.
	var credit [256]int
	for i := range t.slots {
		e := &t.slots[i]
		if e.key == 0 {
			continue
		}
		credit[e.work] += quota[e.work]
		if credit[e.work] >= counts[e.work] {
			credit[e.work] -= counts[e.work]
			*e = entry{}
			t.used--
		}
	}
}

// rehash moves the entries of the first n slots to their places, without
// further memory. An entry that is still to move has its key's low bit clear.
func (t *table) rehash(n int) {
	for i := range n {
		t.slots[i].key &^= 1
	}
	for i := n - 1; i >= 0; i-- {
		if t.slots[i].key&1 != 0 {
			continue
		}
		moving := t.slots[i]
		for t.slots[i] = (entry{}); moving.key != 0; {
			moving.key |= 1
			at := t.index(moving.key)
			for t.slots[at].key&1 != 0 {
				at = t.next(at)
			}
			moving, t.slots[at] = t.slots[at], moving
		}
	}
}
