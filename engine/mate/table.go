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
	key    uint64
	hand   board.Hand
	pn, dn uint32
	// atMost and atLeast bound the length of the mate.
	atMost, atLeast uint16
	// depth is the least at which the position has been searched.
	depth uint16
	// work is the number of bits in the count of nodes spent on it.
	work  uint8
	flags entryFlags
}

type entryFlags uint8

const (
	// looped is set if the position has been refuted on some path only.
	looped entryFlags = 1 << iota
	// These keep value.byPawnRule for pn and dn, for atMost and for atLeast.
	openByPawnRule
	provedByPawnRule
	refutedByPawnRule
)

// table is a list of entries in the order in which they were made, with an open-addressing index
// by board. The index is small enough to stay in the cache for long, and answers most look-ups of
// new positions alone; and the entries for one position's moves lie together. Both start small.
type table struct {
	entries []entry
	// A slot of the index is 0 if it is empty. Otherwise the bits of numberMask hold the
	// number of an entry, from 1, and the others are those of its key.
	slots      []uint32
	numberMask uint32
	maxEntries int
	// prefetchSink keeps the compiler from dropping the loads in prefetch.
	prefetchSink uint32
}

const (
	slotsPerEntry = 2
	bytesPerEntry = int(unsafe.Sizeof(entry{})) + 4*slotsPerEntry
	firstEntries  = 1 << 11
	// The table's full memory is reserved only once it outgrows smallEntries.
	smallEntries = 1 << 17
	// mostEntries keeps their numbers within a slot.
	mostEntries = 1 << 29
)

func newTable(bytes int) table {
	t := table{maxEntries: min(max(bytes/bytesPerEntry, firstEntries), mostEntries)}
	t.reserve(min(t.maxEntries, smallEntries))
	t.clear()
	return t
}

// reserve moves the entries to memory that has room for so many. It leaves no index.
func (t *table) reserve(entries int) {
	old := t.entries
	t.entries, t.slots = make([]entry, 0, entries), make([]uint32, 0, slotsPerEntry*entries)
	pages.AdviseHuge(t.entries)
	pages.AdviseHuge(t.slots)
	t.entries = append(t.entries, old...)
}

func (t *table) clear() {
	t.entries = t.entries[:0]
	t.reindex(firstEntries)
}

// reindex builds the index anew, with room for so many entries.
func (t *table) reindex(entries int) {
	t.slots, t.numberMask = t.slots[:slotsPerEntry*entries], 1<<bits.Len(uint(entries))-1
	clear(t.slots)
	for n := range t.entries {
		key := t.entries[n].key
		i := t.index(key)
		for t.slots[i] != 0 {
			i = t.next(i)
		}
		t.slots[i] = uint32(key)&^t.numberMask | uint32(n+1)
	}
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

// at returns the entry of a slot that is not empty if it has the key, and otherwise nil.
func (t *table) at(i int, key uint64) *entry {
	if slot := t.slots[i]; slot^uint32(key) <= t.numberMask {
		if e := &t.entries[slot&t.numberMask-1]; e.key == key {
			return e
		}
	}
	return nil
}

// hasBoard reports whether there is an entry for a key, with any hand.
func (t *table) hasBoard(key uint64) bool {
	for i := t.index(key); t.slots[i] != 0; i = t.next(i) {
		if t.at(i, key) != nil {
			return true
		}
	}
	return false
}

// prefetch brings the slot of a key into the cache.
func (t *table) prefetch(key uint64) { t.prefetchSink += t.slots[t.index(key)] }

// probe returns what is known of a position under a limit, and its own entry
// if it is unsettled and has one. The entry is good until the next store.
func (t *table) probe(key uint64, hand board.Hand, limit int) (v value, own *entry) {
	v = value{pn: 1, dn: 1}
	for i := t.index(key); t.slots[i] != 0; i = t.next(i) {
		e := t.at(i, key)
		if e == nil {
			continue
		}
		// More pieces are no harder to prove with, and no easier to refute.
		if hand.Covers(e.hand) {
			if int(e.atMost) <= limit {
				return proof(e.hand, e.atMost).marked(e.flags&provedByPawnRule != 0), nil
			}
			v.dn = max(v.dn, e.dn)
		}
		if e.hand.Covers(hand) {
			if int(e.atLeast) > limit {
				return refutation(e.hand, e.atLeast).marked(e.flags&refutedByPawnRule != 0), nil
			}
			v.pn = max(v.pn, e.pn)
		}
		if e.hand == hand {
			own, v.byPawnRule = e, e.flags&openByPawnRule != 0
		}
	}
	return v, own
}

// store records the value of a position, found at a depth with some work.
func (t *table) store(key uint64, hand board.Hand, v value, depth int, work uint64) {
	if slotsPerEntry*len(t.entries) == len(t.slots) {
		t.makeRoom()
	}
	final := v.settled() && v.loop == 0
	wanted := hand
	if final {
		wanted = v.hand
	}
	e := t.entryFor(key, wanted, hand)
	e.work = max(e.work, uint8(bits.Len64(work)))
	byPawnRule := openByPawnRule
	switch {
	case !v.settled():
		e.pn, e.dn, e.depth = v.pn, v.dn, min(e.depth, uint16(depth))
	case !final:
		e.pn, e.dn, e.flags = 1, 1, e.flags|looped
	case v.proved():
		e.pn, e.dn, e.atMost = 1, 1, min(e.atMost, v.length)
		byPawnRule = provedByPawnRule
	default:
		// Under a looser bound, the position is estimated afresh.
		e.pn, e.dn, e.atLeast = 0, 0, max(e.atLeast, v.length)
		byPawnRule = refutedByPawnRule
	}
	if v.byPawnRule {
		e.flags |= byPawnRule
	}
}

// entryFor finds or makes the entry for hand. It reuses the entry for spare if that holds
// only estimates.
func (t *table) entryFor(key uint64, hand, spare board.Hand) *entry {
	var free *entry
	i := t.index(key)
	for ; t.slots[i] != 0; i = t.next(i) {
		switch e := t.at(i, key); {
		case e == nil:
		case e.hand == hand:
			return e
		case e.hand == spare && e.atMost == never && e.atLeast == 0:
			free = e
		}
	}
	var work uint8
	if free == nil {
		t.entries = t.entries[:len(t.entries)+1]
		t.slots[i] = uint32(key)&^t.numberMask | uint32(len(t.entries))
		free = &t.entries[len(t.entries)-1]
	} else {
		work = free.work
	}
	*free = entry{key: key, hand: hand, pn: 1, dn: 1, atMost: never, depth: never, work: work}
	return free
}

// makeRoom grows the table or, at its full size, drops the cheaper half.
func (t *table) makeRoom() {
	full := len(t.entries)
	switch full {
	case t.maxEntries:
		t.dropCheapest(full / 2)
	case cap(t.entries):
		t.reserve(t.maxEntries)
	}
	t.reindex(min(4*full, cap(t.entries)))
}

// dropCheapest drops the entries that took the least work, and of equal ones the oldest. The index is then out of date.
func (t *table) dropCheapest(count int) {
	var quota [256]int
	for i := range t.entries {
		quota[t.entries[i].work]++
	}
	for work := range quota {
		quota[work] = min(quota[work], count)
		count -= quota[work]
	}
	kept := t.entries[:0]
	for _, e := range t.entries {
		if quota[e.work] > 0 {
			quota[e.work]--
		} else {
			kept = append(kept, e)
		}
	}
	t.entries = kept
}
