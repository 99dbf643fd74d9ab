// Package progress remembers how a learner fared with each problem, and when
// a failed one comes back. Problems are known by their position alone.
package progress

import (
	"cmp"
	"crypto/rand"
	"net/url"
	"slices"
	"sync"
	"time"

	"tsugiban/board"
	"tsugiban/tsume"
)

// Store is a learner's progress, safe for use by several goroutines. Only Sync
// touches the disk; no other method waits for it.
type Store struct {
	now    func() time.Time
	folder folder

	mu          sync.Mutex // guards all below, and is never held over the disk
	known       map[string]bool
	order       int64
	histories   map[string]*history
	days        map[Day]Tally
	places      map[string]*entry
	lastPlace   *entry
	favourites  map[string]*entry
	bestRush    int
	firstRating *entry
	unsaved     []*entry
}

// history is the attempts at one position, in order.
type history struct {
	attempts []*entry
	standing Standing
	problem  *tsume.Problem
}

// New returns an empty store, which the first Sync fills from a folder of its
// own. The folder need not exist. Days are those of the time zone of now.
func New(path string, now func() time.Time) *Store {
	return &Store{
		now: now, folder: folder{path: path, seen: map[string]bool{}},
		known: map[string]bool{}, histories: map[string]*history{}, days: map[Day]Tally{}, places: map[string]*entry{},
		favourites: map[string]*entry{},
	}
}

// Sync reads what is new in the folder, such as the results of another running
// copy, and writes what has been recorded. It is slow. Each file that cannot be
// used is told of once, even beside an error. After an error all results stay
// in memory, and the next Sync tries again.
func (s *Store) Sync() ([]Notice, error) {
	s.folder.mu.Lock()
	defer s.folder.mu.Unlock()
	notices, err := s.folder.read(func(e *entry) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.apply(e)
	})
	if err != nil {
		return notices, err
	}
	s.mu.Lock()
	unsaved, inUse := slices.Clone(s.unsaved), len(s.known) > 0
	s.mu.Unlock()
	if inUse {
		bundledByKind[tsume.Mate]() // made here, so that no query has to
	}
	if err := s.folder.write(unsaved); err != nil {
		return notices, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.unsaved = s.unsaved[len(unsaved):]
	return notices, nil
}

// Record adds an attempt. Queries see it at once, and the next Sync saves it.
func (s *Store) Record(p *tsume.Problem, outcome Outcome, took time.Duration) {
	a := &attempt{Day: s.Today(), Outcome: outcome, Milliseconds: max(0, took.Milliseconds()), Line: board.FormatMoves(p.Solution()), Kind: p.Kind()}
	if p.Played() != board.NoMove {
		a.Played = p.Played().String()
	}
	if p.IsFromGame() {
		a.Origin = storeOrigin(p.Origin())
	}
	s.add(&entry{Position: keyOf(p), problem: p, Attempt: a})
}

// Queue makes a problem due for review today, and counts no attempt. The next Sync saves it.
func (s *Store) Queue(p *tsume.Problem) { s.Record(p, queued, 0) }

// SetPlace notes that the learner is at a problem of a set, which may have any
// name. That set becomes the last one. The next Sync saves it.
func (s *Store) SetPlace(set string, p *tsume.Problem) {
	s.add(&entry{Position: keyOf(p), Set: new(url.PathEscape(set))})
}

// SetFavourite marks a problem as a favourite, or takes the mark off. The next Sync saves it.
func (s *Store) SetFavourite(p *tsume.Problem, favourite bool) {
	s.add(&entry{Position: keyOf(p), Favourite: &favourite})
}

// IsFavourite reports whether a problem is marked as one.
func (s *Store) IsFavourite(p *tsume.Problem) bool {
	key := keyOf(p)
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.favourites[key] != nil && *s.favourites[key].Favourite
}

// RecordRush notes how many problems a rush solved, and returns the best before it. The next Sync saves it.
func (s *Store) RecordRush(solved int) (earlierBest int) {
	s.mu.Lock()
	earlierBest = s.bestRush
	s.mu.Unlock()
	s.add(&entry{Rush: &solved})
	return earlierBest
}

func (s *Store) add(e *entry) {
	s.mu.Lock()
	defer s.mu.Unlock()
	e.ID, e.Order = rand.Text()[:16], max(s.now().UnixMicro(), s.order+1)
	s.apply(e)
	s.unsaved = append(s.unsaved, e)
}

// apply adds an entry unless it is known. Entries may come in any order.
func (s *Store) apply(e *entry) {
	if s.known[e.ID] {
		return
	}
	s.known[e.ID], s.order = true, max(s.order, e.Order)
	switch {
	case e.Set != nil:
		s.places[*e.Set], s.lastPlace = later(s.places[*e.Set], e), later(s.lastPlace, e)
	case e.Favourite != nil:
		s.favourites[e.Position] = later(s.favourites[e.Position], e)
	case e.FirstRating != nil:
		s.firstRating = later(s.firstRating, e)
	case e.Rush != nil:
		s.bestRush = max(s.bestRush, *e.Rush)
	default:
		s.applyAttempt(e)
	}
}

func (s *Store) applyAttempt(e *entry) {
	if day := s.days[e.Attempt.Day]; e.Attempt.Outcome != queued {
		day.Add(e.Attempt.Outcome, e.Attempt.took())
		s.days[e.Attempt.Day] = day
	}
	key := historyKey(e.Position, e.Attempt.Kind)
	if s.histories[key] == nil {
		s.histories[key] = &history{}
	}
	s.histories[key].insert(e)
}

func later(old, e *entry) *entry {
	if old != nil && compareEntries(old, e) > 0 {
		return old
	}
	return e
}

func (h *history) insert(e *entry) {
	at, _ := slices.BinarySearchFunc(h.attempts, e, compareEntries)
	h.attempts = slices.Insert(h.attempts, at, e)
	if at < len(h.attempts)-1 {
		at, h.standing, h.problem = 0, Standing{}, nil
	}
	for _, next := range h.attempts[at:] {
		h.standing.advance(next.Attempt)
		if h.problem == nil || next.Attempt.Line != "" {
			h.problem = next.problem
		}
	}
}

// Today returns the date by the store's clock.
func (s *Store) Today() Day { return DayOf(s.now()) }

// Standing returns the summary of the attempts at a problem's position.
func (s *Store) Standing(p *tsume.Problem) Standing {
	key := historyKey(keyOf(p), p.Kind())
	s.mu.Lock()
	defer s.mu.Unlock()
	if h := s.histories[key]; h != nil {
		return h.standing
	}
	return Standing{}
}

// Reviews returns the problems due today, the longest overdue first. It leaves out
// openings, since only their repertoire knows which of them remain.
func (s *Store) Reviews() []*tsume.Problem {
	s.mu.Lock()
	defer s.mu.Unlock()
	var due []*history
	today := s.Today()
	for _, h := range s.histories {
		if h.standing.IsDue(today) && h.problem.Kind() != tsume.Opening {
			due = append(due, h)
		}
	}
	slices.SortFunc(due, func(a, b *history) int {
		return cmp.Or(cmp.Compare(a.standing.Due, b.standing.Due), compareEntries(a.attempts[0], b.attempts[0]))
	})
	problems := make([]*tsume.Problem, len(due))
	for i, h := range due {
		problems[i] = cmp.Or(h.attempts[0].bundled(), h.problem)
	}
	return problems
}

// BegunToday returns the problems that were first tried or queued today, in any order.
func (s *Store) BegunToday() (problems []*tsume.Problem) {
	s.mu.Lock()
	defer s.mu.Unlock()
	today := s.Today()
	for _, h := range s.histories {
		if h.attempts[0].Attempt.Day == today {
			problems = append(problems, h.problem)
		}
	}
	return problems
}

// LastSet returns the set of the latest SetPlace, or "".
func (s *Store) LastSet() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.lastPlace == nil {
		return ""
	}
	set, _ := url.PathUnescape(*s.lastPlace.Set)
	return set
}

// HasPractised reports whether any attempt has been made.
func (s *Store) HasPractised() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.days) > 0
}

// HasPlace reports whether SetPlace has ever been called for a set.
func (s *Store) HasPlace(set string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.places[url.PathEscape(set)] != nil
}

// Place returns the index among a set's problems of the one where the learner
// stopped, or 0 if there is none or it has left the set.
func (s *Store) Place(set string, problems []*tsume.Problem) int {
	s.mu.Lock()
	place := s.places[url.PathEscape(set)]
	s.mu.Unlock()
	if place == nil {
		return 0
	}
	return max(0, slices.IndexFunc(problems, func(p *tsume.Problem) bool { return keyOf(p) == place.Position }))
}
