// Package engines keeps the built-in engine and the user's own, with the dialogs
// that add and set them up.
package engines

import (
	"context"
	"fmt"
	"reflect"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/platform/filedialog"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
	"tsugiban/engine"
)

// Window is what the dialogs need of the window.
type Window struct {
	Dialogs  *prompt.Host
	Dispatch background.Dispatcher
	Choose   func(context.Context, filedialog.Request) (string, error)
	// TellAside is given nil, or the notice of a file that could not be used.
	TellAside func(*store.Notice)
	// Changed is called when Current is another engine, or has other settings.
	Changed func()
}

// Manager holds the list of engines. It is for the UI thread, and runs a program
// only when the user has chosen it.
type Manager struct {
	window Window
	file   *store.File[store.Engines]
	// homeless is why there is no data folder, if there is none.
	homeless error
}

// NewManager reads the list.
func NewManager(w Window) *Manager {
	folder, err := store.Folder()
	m := &Manager{window: w, file: store.EnginesFile(folder), homeless: err}
	aside, _ := m.sync() // A folder that cannot be used is told of at the first change.
	w.TellAside(aside)
	return m
}

// Current returns the engine in use.
func (m *Manager) Current() store.Engine { return m.all()[m.currentIndex()] }

// all returns the built-in engine, and then the user's.
func (m *Manager) all() []store.Engine {
	stored := m.file.Get()
	builtin := store.Engine{Name: engine.BuiltinName, Options: stored.BuiltinOptions, Builtin: true}
	return append([]store.Engine{builtin}, stored.List...)
}

func (m *Manager) currentIndex() int {
	stored := m.file.Get()
	if stored.UseBuiltin || len(stored.List) == 0 {
		return 0
	}
	return 1 + max(0, stored.Index(stored.Current))
}

// Stored returns all that is remembered.
func (m *Manager) Stored() store.Engines { return m.file.Get() }

// Change edits what is remembered at once, and saves it in the background.
func (m *Manager) Change(edit func(*store.Engines)) {
	before := m.Current()
	m.file.Change(edit)
	var aside *store.Notice
	background.Run(m.window.Dispatch, func(context.Context) (err error) {
		aside, err = m.sync()
		return err
	}, func(err error) {
		if m.window.TellAside(aside); err != nil {
			m.window.Dialogs.Tell(words.Get("engine.unsaved"), words.Error(err))
		}
	})
	if after := m.Current(); !reflect.DeepEqual(before, after) {
		m.window.Changed()
	}
}

func (m *Manager) sync() (*store.Notice, error) {
	if m.homeless != nil {
		return nil, m.homeless
	}
	return m.file.Sync()
}

// freeName adds a number to a name that an engine has already.
func (m *Manager) freeName(name string) string {
	free := name
	for n := 2; m.file.Get().Index(free) >= 0 || free == engine.BuiltinName; n++ {
		free = fmt.Sprintf("%s (%d)", name, n)
	}
	return free
}
