package mate

import (
	"slices"
	"sync"

	"tsugiban/board"
)

// Each thread has its own copy of the table, and the threads keep the copies alike by passing on what
// they prove or refute. So a look-up needs no lock, and a lone thread pays nothing. Their
// estimates stay their own: passing those on too made them search alike, and gained less.

// exchangeNodes is how often a thread sends and takes news.
const exchangeNodes = 128

// news is a proof or a refutation that one thread has stored.
type news struct {
	key   uint64
	value value
	work  uint64
}

// inbox holds what the other threads have sent since its own thread last looked.
type inbox struct {
	sync.Mutex
	news []news
	// closed is set once its thread has finished.
	closed bool
}

// sharing is one thread's end of the exchange.
type sharing struct {
	own    *inbox
	others []*inbox
	outbox []news
}

// connect lets some solvers share what they find, until each disconnects.
func connect(solvers []*Solver) {
	inboxes := make([]*inbox, len(solvers))
	for i := range inboxes {
		inboxes[i] = &inbox{}
	}
	for i, s := range solvers {
		s.sharing = &sharing{own: inboxes[i], others: slices.Concat(inboxes[:i], inboxes[i+1:])}
	}
}

func (s *Solver) disconnect() {
	own := s.sharing.own
	own.Lock()
	defer own.Unlock()
	own.news, own.closed, s.sharing = nil, true, nil
}

// share passes on a settled value, unless it holds only on this thread's path, or is found again at once.
func (x *sharing) share(n news) {
	if n.value.settled() && n.value.loop == 0 && n.work > 1 {
		x.outbox = append(x.outbox, n)
	}
}

// exchange sends this thread's news, and stores the others'.
func (s *Solver) exchange() {
	x := s.sharing
	for _, other := range x.others {
		other.Lock()
		if !other.closed {
			other.news = append(other.news, x.outbox...)
		}
		other.Unlock()
	}
	x.own.Lock()
	received := x.own.news
	x.own.news = x.outbox[:0]
	x.own.Unlock()
	for _, n := range received {
		s.table.store(n.key, n.value.hand, n.value, never, n.work)
	}
	x.outbox = received[:0]
}

// takeNews gives the open children what other threads have settled meanwhile.
func (s *Solver) takeNews(children []child, limit int) {
	for i := range children {
		if c := &children[i]; !c.deferred && !c.settled() && s.probeAfter(c.move, limit-1).settled() {
			c.needsEstimate = false
			s.activate(children, i, limit, true)
		}
	}
}

func (s *Solver) probeAfter(m board.Move, limit int) value {
	v, _ := s.table.probe(s.keyAfter(m), s.handAfter(m), limit)
	return v
}
