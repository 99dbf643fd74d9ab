package engine

import (
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"tsugiban/app/internal/background/backgroundtest"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/desk"
	"tsugiban/app/internal/ui/engines"
	"tsugiban/app/internal/ui/look"
	"tsugiban/board"
	"tsugiban/engine/usi/usitest"
	"tsugiban/kifio/record"
)

func TestMain(m *testing.M) {
	usitest.ServeIfEngine()
	os.Exit(m.Run())
}

// rig is a panel with a scripted engine, and the test as its UI thread.
type rig struct {
	*Panel
	*testing.T
	doc   *study.Document
	queue chan func()
	busy  bool
}

func newRig(t *testing.T, start board.Position, script usitest.Script) *rig {
	folder := t.TempDir()
	t.Setenv("TSUGIBAN_DATA", folder)
	path, args := script.Command()
	file := store.EnginesFile(folder)
	file.Change(func(all *store.Engines) {
		all.Put("", store.Engine{Name: "Mock", Path: store.Path(path), Arguments: `"` + strings.Join(args, `" "`) + `"`})
	})
	if _, err := file.Sync(); err != nil {
		t.Fatal(err)
	}
	test.NewTempApp(t).Settings().SetTheme(look.Theme{})
	r := &rig{T: t, doc: study.New(record.New(start), study.Origin{}), queue: make(chan func(), 256)}
	dispatch, running := func(f func()) { r.queue <- f }, &sync.WaitGroup{}
	d := desk.New(container.NewStack())
	d.OnTyped = func(text string) bool { return d.Accepts(r.doc.PlayText(text)) }
	r.Panel = New(r.doc, d, Window{
		Engines:  engines.NewManager(engines.Window{Dispatch: dispatch, TellAside: func(*store.Notice) {}}),
		Dispatch: dispatch, Running: running, Busy: func() bool { return r.busy },
	})
	r.Content().Resize(fyne.NewSize(290, 186))
	t.Cleanup(func() {
		r.Close()
		r.awaitExit()
	})
	return r
}

// awaitExit waits until every engine has gone.
func (r *rig) awaitExit() {
	gone := make(chan struct{})
	go func() {
		backgroundtest.Group(r, r.session.Running)
		close(gone)
	}()
	select {
	case <-gone:
	case <-time.After(time.Minute):
		r.Error("an engine is still running")
	}
}

func (r *rig) next() func() {
	r.Helper()
	select {
	case f := <-r.queue:
		return f
	case <-time.After(time.Minute):
		r.Fatalf("stuck at %q with %q", r.status(), r.moves())
		return nil
	}
}

func (r *rig) until(done func() bool) {
	r.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); {
		if time.Now().After(deadline) {
			r.Fatalf("still at %q with %q", r.status(), r.moves())
		}
		r.next()()
	}
}

func (r *rig) await(status string) {
	r.Helper()
	r.until(func() bool { return strings.Contains(r.status(), status) })
}

func (r *rig) status() string { return r.view.headline.Text() + "|" + r.view.detail.Text() }

func (r *rig) rows() (rows []string) {
	for _, row := range r.view.rows {
		if row.Visible() {
			rows = append(rows, row.text.score+" "+row.text.moves)
		}
	}
	return rows
}

func (r *rig) scene() boardview.Scene {
	scene := boardview.Scene{Position: *r.doc.Position()}
	r.desk.Overlay(&scene, &desk.Message{})
	return scene
}

func (r *rig) play(move string) {
	r.Helper()
	if !r.desk.OnTyped(move) {
		r.Fatalf("%s: %s", move, r.desk.Message().Text)
	}
}

// moves lists the whole record, depth first.
func (r *rig) moves() string {
	var all []string
	for n := range r.doc.Record().All() {
		if n.Ending() != record.NoEnding {
			all = append(all, n.Ending().String())
		} else if n.Parent() != nil {
			all = append(all, n.Move().String())
		}
	}
	return strings.Join(all, " ")
}

func (r *rig) want(moves string) {
	r.Helper()
	if got := r.moves(); got != moves {
		r.Fatalf("the record is %q, want %q", got, moves)
	}
}
