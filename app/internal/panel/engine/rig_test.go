package engine

import (
	"os"
	"strings"
	"testing"

	"tsugiban/app/internal/background/backgroundtest"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/panel/paneltest"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/window/windowtest"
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
	queue backgroundtest.Queue
}

func newRig(t *testing.T, start board.Position, script usitest.Script) *rig {
	w, queue := windowtest.New(t)
	path, args := script.Command()
	w.Data.Engines.Change(func(all *store.Engines) {
		all.Put("", store.Engine{Name: "Mock", Path: store.Path(path), Arguments: `"` + strings.Join(args, `" "`) + `"`})
	})
	host := paneltest.Host(w, record.New(start))
	r := &rig{newPanel(host), t, host.Doc, queue}
	t.Cleanup(func() {
		r.Close()
		r.awaitExit()
	})
	return r
}

func (r *rig) awaitExit() { backgroundtest.Group(r.T, &r.state.Running) }

func (r *rig) next() func() { return r.queue.Next(r.T) }

func (r *rig) until(done func() bool) { r.queue.Until(r.T, done) }

func (r *rig) await(status string) {
	r.Helper()
	r.until(func() bool { return strings.Contains(r.status(), status) })
}

func (r *rig) status() string { return r.view.headline.Text() + "|" + r.view.detail.Text() }

func (r *rig) rows() (rows []string) {
	for _, row := range r.view.rows {
		if names := row.line.Names(); names != nil {
			rows = append(rows, row.score.Text()+" "+strings.Join(names, " "))
		}
	}
	return rows
}

func (r *rig) scene() boardview.Scene { return r.state.Pane.Scene() }

func (r *rig) move(move string) {
	r.Helper()
	if err := r.doc.PlayText(move); err != nil {
		r.Fatal(move, err)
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
