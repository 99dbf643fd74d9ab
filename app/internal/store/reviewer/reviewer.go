// Package reviewer takes the library's games into the archive of reviews, one at a
// time and only while the user needs the computer for nothing else. It knows no widgets.
package reviewer

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/watch"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/store/indexer"
	"tsugiban/engine/review/archive"
	"tsugiban/kifio/library"
)

// Status is how far the work has come.
type Status struct {
	// Done counts the games since there were last none Left, and Share is how much of the next one is done.
	Done, Left int
	Share      float64
	// IsWaiting is set while the work gives way to the user's own, and IsPaused after the user or Err has paused it.
	IsWaiting, IsPaused bool
	Err                 error
}

// The reviewer looks up from its work at each tick. After giving way, it waits for so many quiet ticks.
const tick, quietTicks = 200 * time.Millisecond, 15

// Reviewer is for the UI thread. It touches nothing until it has been asked for something.
type Reviewer struct {
	Status
	// IsUserBusy reports whether a game or a review is under way. Searches are noticed without it.
	IsUserBusy func() bool
	// Time is the engine's for a position.
	Time time.Duration

	data     *store.Data
	library  *indexer.Indexer
	dispatch background.Dispatcher
	watchers watch.List[func()]

	// asked holds the games that the user has picked, and explains is set once the report has been asked for.
	asked    map[archive.Key]bool
	explains bool
	// due is worked out from index, and lacks what has been finished since that was loaded.
	due      []*library.Game
	index    *library.Index
	finished map[version]bool
	// current is nil unless a game is being worked on, which stopGame ends.
	current            *library.Game
	stopGame, stopList func()
	// stopTicking is nil until the reviewer has started.
	stopTicking func()
	ticksToWait int
	running     sync.WaitGroup
}

// version is a game with whatever review the index knew of.
type version struct {
	key        archive.Key
	accuracies [2][4]float32
}

func versionOf(g *library.Game) version { return version{archive.KeyOf(g), g.Accuracies} }

// New returns the reviewer of a library.
func New(data *store.Data, library *indexer.Indexer, dispatch background.Dispatcher) *Reviewer {
	return &Reviewer{
		IsUserBusy: func() bool { return false }, Time: archive.DefaultTime, data: data, library: library, dispatch: dispatch,
		asked: map[archive.Key]bool{}, finished: map[version]bool{}, stopList: func() {},
	}
}

// Watch has changed called after each change of status.
func (r *Reviewer) Watch(changed func()) (stop func()) { return r.watchers.Add(changed) }

// Review has some games reviewed before any others, whoever played them.
func (r *Reviewer) Review(games []*library.Game) {
	for _, g := range games {
		r.asked[archive.KeyOf(g)] = true
	}
	r.SetPaused(false)
	r.Refresh()
}

// Explain has the coach go through the user's games whose files hold a review, even while the switch is off.
func (r *Reviewer) Explain() {
	if !r.explains {
		r.explains = true
		r.Refresh()
	}
}

// SetPaused drops the current game, or goes on.
func (r *Reviewer) SetPaused(paused bool) {
	r.IsPaused, r.Err = paused, nil
	r.step()
}

// Refresh works out which games are due. It follows the library by itself, but must be called when the settings have changed.
func (r *Reviewer) Refresh() {
	settings := r.data.Settings.Get()
	if r.stopTicking == nil {
		if r.data.Err != nil || !settings.ReviewsGames && !r.explains && len(r.asked) == 0 {
			return
		}
		r.start()
	}
	r.stopList()
	x, digests, asked, finished, explains := r.library.Index, r.library.Digests, maps.Clone(r.asked), maps.Clone(r.finished), r.explains
	if r.index = x; x == nil {
		return
	}
	r.stopList = background.Run(r.dispatch, func(context.Context) (games []*library.Game) {
		if len(asked) > 0 {
			games = slices.DeleteFunc(slices.Clone(x.Games), func(g *library.Game) bool { return !asked[archive.KeyOf(g)] })
		}
		own := x.GamesOf(library.Filter{Players: settings.PlayerKeys()})
		if explains || settings.ReviewsGames {
			games = append(games, archive.Reviewed(own)...)
		}
		if settings.ReviewsGames {
			games = append(games, own...)
		}
		return slices.DeleteFunc(digests.Due(games), func(g *library.Game) bool { return finished[versionOf(g)] })
	}, func(due []*library.Game) {
		if r.current != nil {
			current := versionOf(r.current)
			if i := slices.IndexFunc(due, func(g *library.Game) bool { return slices.Equal(g.Moves, r.current.Moves) && versionOf(g) == current }); i >= 0 {
				due[i] = r.current
			} else {
				r.drop()
			}
		}
		r.due = due
		r.step()
	})
}

func (r *Reviewer) start() {
	r.library.Watch(func() {
		if r.library.Index != r.index {
			r.Refresh()
		}
	})
	hasSearched := background.WatchSearches()
	r.stopTicking = background.Every(r.dispatch, tick, func() {
		earlier := r.ticksToWait
		r.ticksToWait = max(0, earlier-1)
		if hasSearched() || r.IsUserBusy() {
			r.ticksToWait = quietTicks
		}
		if (earlier == 0) != (r.ticksToWait == 0) {
			r.step()
		}
	})
}

// step begins the next game, or drops the current one, as things now stand.
func (r *Reviewer) step() {
	if r.IsUserBusy() {
		r.ticksToWait = quietTicks
	}
	r.Left, r.IsWaiting = len(r.due), r.ticksToWait > 0
	switch {
	case r.Left == 0:
		r.Done = 0
	case r.IsPaused || r.IsWaiting:
		r.drop()
	case r.current == nil:
		r.begin(r.due[0])
	}
	watch.Notify(&r.watchers)
}

func (r *Reviewer) drop() {
	if r.current != nil {
		r.stopGame()
		r.current, r.Share = nil, 0
	}
}

func (r *Reviewer) begin(g *library.Game) {
	r.running.Add(1)
	r.current, r.stopGame = g, background.Run(r.dispatch, func(ctx context.Context) error {
		defer r.running.Done()
		report := background.Latest(ctx, r.dispatch, func(share float64) {
			r.Share = share
			watch.Notify(&r.watchers)
		})
		var last time.Time
		return r.library.Archive.Add(ctx, g, r.Time, func(done, total int) {
			if time.Since(last) > time.Second {
				last = time.Now()
				report(float64(done) / float64(total))
			}
		})
	}, func(err error) {
		r.drop()
		if err != nil && !errors.Is(err, archive.ErrRecordGone) {
			r.IsPaused, r.Err = true, err
		} else {
			r.finished[versionOf(g)] = true
			r.due, r.Done = slices.DeleteFunc(r.due, func(other *library.Game) bool { return other == g }), r.Done+1
			r.library.FileChanged()
			r.Refresh() // A list that is being made may still have the game.
		}
		r.step()
	})
}

// Close ends the work for good, and waits for it.
func (r *Reviewer) Close() {
	r.IsPaused = true
	r.drop()
	r.stopList()
	if r.stopTicking != nil {
		r.stopTicking()
	}
	r.running.Wait()
}
