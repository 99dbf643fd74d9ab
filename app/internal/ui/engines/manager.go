// Package engines keeps the built-in engine and the user's own, with the dialogs
// that add and set them up.
package engines

import (
	"fmt"
	"sync"
	"time"

	"tsugiban/app/internal/doc/watch"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/window"
	"tsugiban/engine"
)

// Manager holds the list of engines. It is for the UI thread, and runs a program
// only when the user has chosen it.
type Manager struct {
	window   *window.Window
	watchers watch.List[func()]
	// reviews counts those under way.
	reviews        int
	reviewWatchers watch.List[func()]
}

// NewManager returns the engines of a window's data folder.
func NewManager(w *window.Window) *Manager { return &Manager{window: w} }

// Watch has changed called when Current is another engine or has other settings, until stop is called.
func (m *Manager) Watch(changed func()) (stop func()) { return m.watchers.Add(changed) }

// Current returns the engine in use.
func (m *Manager) Current() store.Engine { return m.All()[m.currentIndex()] }

// All returns the built-in engine, and then the user's.
func (m *Manager) All() []store.Engine {
	stored := m.Stored()
	builtin := store.Engine{Name: engine.BuiltinName, Options: stored.BuiltinOptions, Builtin: true}
	return append([]store.Engine{builtin}, stored.List...)
}

func (m *Manager) currentIndex() int {
	stored := m.Stored()
	if stored.UseBuiltin || len(stored.List) == 0 {
		return 0
	}
	return 1 + max(0, stored.Index(stored.Current))
}

// Stored returns all that is remembered.
func (m *Manager) Stored() store.Engines { return m.window.Data.Engines.Get() }

// Change edits what is remembered at once, and saves it in the background.
func (m *Manager) Change(edit func(*store.Engines)) {
	before := m.Current()
	window.Change(m.window, m.window.Data.Engines, edit)
	if !before.Equal(m.Current()) {
		watch.Notify(&m.watchers)
	}
}

// freeName adds a number to a name that an engine has already.
func (m *Manager) freeName(name string) string {
	free := name
	for n := 2; m.Stored().Index(free) >= 0 || free == engine.BuiltinName; n++ {
		free = fmt.Sprintf("%s (%d)", name, n)
	}
	return free
}

// BeginReview has live analysis rest in every tab, until end is called.
func (m *Manager) BeginReview() (end func()) {
	m.reviews++
	watch.Notify(&m.reviewWatchers)
	return sync.OnceFunc(func() {
		m.reviews--
		watch.Notify(&m.reviewWatchers)
	})
}

// IsReviewing reports whether any review is under way.
func (m *Manager) IsReviewing() bool { return m.reviews > 0 }

// WatchReviews has changed called when a review begins or ends, until stop is called.
func (m *Manager) WatchReviews(changed func()) (stop func()) { return m.reviewWatchers.Add(changed) }

// ReviewTimes are those offered for a move in a review. The first is for one that begins without a question.
var ReviewTimes = []time.Duration{200 * time.Millisecond, time.Second, 3 * time.Second, 10 * time.Second}
