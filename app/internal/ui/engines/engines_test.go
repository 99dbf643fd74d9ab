package engines

import (
	"context"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/background/backgroundtest"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/window/windowtest"
	"tsugiban/board"
	"tsugiban/engine/usi"
	"tsugiban/engine/usi/usitest"
)

func TestMain(m *testing.M) {
	usitest.ServeIfEngine()
	os.Exit(m.Run())
}

// rig is a manager with the test as its UI thread.
type rig struct {
	*Manager
	t     *testing.T
	queue backgroundtest.Queue
}

func newRig(t *testing.T, folder string) *rig {
	w, queue := windowtest.In(t, folder)
	return &rig{NewManager(w), t, queue}
}

func (r *rig) sync() (*store.AsideFile, error) { return r.window.Data.Engines.Sync() }

func (r *rig) until(done func() bool) { r.queue.Until(r.t, done) }

func (r *rig) enter() { r.window.Dialogs.TypedKey(fyne.KeyReturn) }

func mock(script usitest.Script) store.Engine {
	path, args := script.Command()
	return store.Engine{Name: "Mock", Path: store.Path(path), Arguments: strings.Join(args, " ")}
}

func TestArgumentsAreOnlySplit(t *testing.T) {
	for text, want := range map[string][]string{
		"  ": nil, `a  b`: {"a", "b"}, `--log="my file" ""`: {"--log=my file", ""}, `C:\x $HOME;* "open end`: {`C:\x`, "$HOME;*", "open end"},
	} {
		if got := splitArguments(text); !slices.Equal(got, want) {
			t.Errorf("%s: got %q", text, got)
		}
	}
}

func TestVersion1Opens(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("../../../../testdata/userdata/v1")); err != nil {
		t.Fatal(err)
	}
	r := newRig(t, folder)
	if e := r.Current(); e.Name != "やねうら王" || e.Options["Threads"] != "4" || r.Stored().Lines != 5 {
		t.Errorf("got %+v", r.Stored())
	}
	r.askToRemove("やねうら王")
	r.enter()
	if e := r.Current(); e.Name != "Fairy-Stockfish" || len(r.Stored().List) != 1 {
		t.Errorf("after removing: %+v", r.Stored())
	}
}

func TestOnlyAnEngineIsAdded(t *testing.T) {
	r := newRig(t, t.TempDir())
	var added []string
	add := func(script usitest.Script) {
		r.askProgram(mock(script), nil)
		r.enter()
		waiting := r.window.Dialogs.Current()
		r.until(func() bool { return r.window.Dialogs.Current() != waiting })
		if r.window.Dialogs.Current().Title == "Engines" {
			added = append(added, r.Current().Name)
			r.enter()
		}
	}
	add(nil)
	add(nil)
	add(usitest.Script{"usi": {"!exit"}})
	if e := r.Current(); !slices.Equal(added, []string{"Mock", "Mock (2)"}) || e.Name != "Mock (2)" || r.window.Dialogs.Current() == nil {
		t.Errorf("added %q, using %q", added, e.Name)
	}
}

func TestOptionsAreCheckedRememberedAndSent(t *testing.T) {
	folder := t.TempDir()
	r := newRig(t, folder)
	e := mock(usitest.Script{
		"usi": {"id name Mock", "option name Skill Level type spin default 1 min 0 max 20", "option name MultiPV type spin default 1 min 1 max 5", "usiok"},
		"go":  {"!echo", "bestmove resign"},
	})
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	running, err := connect(ctx, e)
	if err != nil {
		t.Fatal(err)
	}
	defer running.Close()
	f := r.newForm(e, running)
	f.show(nil)
	f.values.set(f.values.offered[0], "21")
	r.enter()
	if f.message.Text() != "Skill Level must be a whole number from 0 to 20." || len(r.Stored().List) != 0 || len(f.values.offered) != 2 || f.values.offered[1].Name != "USI_Hash" {
		t.Fatalf("%q, with %+v", f.message.Text(), r.Stored())
	}
	f.values.set(f.values.offered[0], " １２")
	r.enter()
	if _, err := r.sync(); err != nil {
		t.Fatal(err)
	}

	e = newRig(t, folder).Current()
	again, err := Launch(ctx, e)
	if err != nil {
		t.Fatal(err)
	}
	defer again.Close()
	answer, _ := again.Search(ctx, usi.Request{Start: new(board.Even.Position())})
	if !strings.Contains(answer.Remark, "|setoption name Skill Level value 12|") {
		t.Errorf("the engine heard %s", answer.Remark)
	}
}

func TestTheBuiltinEngineIsUsedUntilAnotherIsChosen(t *testing.T) {
	folder := t.TempDir()
	r := newRig(t, folder)
	if !r.Current().Builtin {
		t.Fatalf("a new user gets %+v", r.Current())
	}
	r.configure(r.Current())
	r.until(func() bool { return r.window.Dialogs.Current().Title == "Engine options" })
	r.enter()
	if len(r.Stored().List) != 0 {
		t.Errorf("its options put it in the list: %+v", r.Stored())
	}
	r.enter()

	r.Change(func(all *store.Engines) { all.Put("", mock(nil)) })
	r.Show()
	for _, step := range []struct {
		key     fyne.KeyName
		builtin bool
	}{{fyne.KeyDown, false}, {fyne.KeyUp, true}, {fyne.KeyDown, false}} {
		r.window.Dialogs.TypedKey(step.key)
		if _, err := r.sync(); err != nil {
			t.Fatal(err)
		}
		if got := newRig(t, folder).Current(); got.Builtin != step.builtin {
			t.Errorf("after %s the next start uses %+v", step.key, got)
		}
	}
}
