package recovery

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tsugiban/app/internal/background/backgroundtest"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/store"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

// running is a copy of the program, with the test as its UI thread.
type running struct {
	*Keeper
	t        *testing.T
	earlier  Earlier[string]
	open     []Open
	queue    backgroundtest.Queue
	failures int
}

func start(t *testing.T, folder string) *running {
	r, files := &running{t: t, queue: backgroundtest.NewQueue()}, NewStore(folder)
	r.earlier = Adopt(files, func(_ Tab, content []byte) (string, error) {
		if string(content) == `"bad"` {
			return "", errors.New("bad content")
		}
		return strings.Trim(string(content), `"`), nil
	})
	r.Keeper = Keep(files, r.queue.Dispatch, func() []Open { return r.open }, func(error) { r.failures++ })
	var recovered []string
	for _, found := range r.earlier.Tabs {
		if found.Recovered {
			recovered = append(recovered, found.ID)
		}
	}
	r.Resume(recovered)
	t.Cleanup(r.kill)
	return r
}

// kill does what the system does: it lets go of the lock, and nothing else.
func (r *running) kill() {
	r.stop()
	if r.store.own != nil {
		_ = r.store.own.lock.Unlock()
	}
}

func (r *running) set(open ...Open) {
	r.open = open
	r.Update()
	r.queue.Until(r.t, func() bool { return r.writing == nil })
}

func (r *running) found() string {
	var names []string
	for _, found := range r.earlier.Tabs {
		names = append(names, found.ID+"="+found.Content)
	}
	return strings.Join(names, " ")
}

func clean(id, path string) Open {
	return Open{Tab: Tab{ID: id, Kind: Record, File: File{Path: store.Path(path)}}}
}

func edited(id, path, content string) Open {
	o := clean(id, path)
	o.Modified, o.Revision = true, study.Revision(len(content))
	o.Capture = func() Encoder { return func() ([]byte, error) { return fmt.Appendf(nil, "%q", content), nil } }
	return o
}

func glob(folder, pattern string) []string {
	paths, _ := filepath.Glob(filepath.Join(folder, "recovery", pattern))
	return paths
}

func TestCrashesInARowLoseNothing(t *testing.T) {
	folder := t.TempDir()
	first := start(t, folder)
	first.set(edited("a", "/\x8a\xfb.kif", "one"), clean("b", "/b.kif"))
	first.set(edited("a", "/\x8a\xfb.kif", "three"), clean("b", "/b.kif"))
	first.kill()
	for range 3 {
		next := start(t, folder)
		next.kill()
		if next.found() != "a=three b=" || next.earlier.Tabs[0].File.Path != "/\x8a\xfb.kif" {
			t.Fatalf("got %+v", next.earlier)
		}
	}
}

func TestARunningCopyKeepsItsFiles(t *testing.T) {
	folder := t.TempDir()
	first := start(t, folder)
	first.set(edited("a", "/a.kif", "mine"), clean("b", "/b.kif"))
	second := start(t, folder)
	second.set(clean("c", "/a.kif"), edited("d", "/b.kif", "yours"), edited("e", "/a.kif", "other"))
	if second.found() != "" {
		t.Fatalf("the second copy took %s", second.found())
	}
	second.kill()
	first.kill()
	for range 2 {
		next := start(t, folder)
		next.kill()
		if got := slices.Sorted(strings.FieldsSeq(next.found())); !slices.Equal(got, []string{"a=mine", "d=yours", "e=other"}) || len(glob(folder, "*")) != 2 {
			t.Fatalf("got %q in %q", got, glob(folder, "*"))
		}
	}
}

func TestFilesThatAreNoLongerNeededGo(t *testing.T) {
	folder := t.TempDir()
	first := start(t, folder)
	first.set(edited("a", "/a.kif", "one"))
	first.kill()
	second := start(t, folder)
	second.set(clean("a", "/a.kif"))
	if len(glob(folder, "*/*.recovery")) != 0 {
		t.Error("the recovery file of a saved tab is still there")
	}
	second.open = nil
	if err := second.Close(); err != nil || len(glob(folder, "*")) != 0 {
		t.Errorf("got %v and %q", err, glob(folder, "*"))
	}
}

func TestOnlyChangedContentIsCopied(t *testing.T) {
	r, copies := start(t, t.TempDir()), 0
	o := edited("a", "/a.kif", "one")
	capture := o.Capture
	o.Capture = func() Encoder { copies++; return capture() }
	r.set(o)
	o.Place.Ply++
	r.set(o)
	o.File.Stamp.Size++
	r.set(o)
	if copies != 2 {
		t.Errorf("got %d copies, want the first and one for the new stamp", copies)
	}
}

func TestCloseWritesWhatIsLeft(t *testing.T) {
	folder := t.TempDir()
	r := start(t, folder)
	r.open = []Open{edited("a", "", "one")}
	r.Update()
	r.open = []Open{edited("a", "", "three")}
	if err := r.Close(); err != nil {
		t.Fatal(err)
	}
	if got := start(t, folder).found(); got != "a=three" {
		t.Errorf("got %s", got)
	}
}

func TestAFailureIsToldOnceAndTriedAgain(t *testing.T) {
	folder := t.TempDir()
	r, obstacle := start(t, folder), filepath.Join(folder, "recovery")
	if err := os.WriteFile(obstacle, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	r.set(edited("a", "", "one"))
	r.set(edited("a", "", "three"))
	_ = os.Remove(obstacle)
	r.set(edited("a", "", "three"))
	r.kill()
	if r.failures != 1 || start(t, folder).found() != "a=three" {
		t.Errorf("got %d failures and %q", r.failures, glob(folder, "*/*"))
	}
}

func TestUnusableFilesAreSetAside(t *testing.T) {
	for _, c := range []struct{ file, text, kept, found string }{
		{"a.recovery", `{"version":1,"tab"`, "a.recovery.damaged", "a= b=two"},
		{"a.recovery", `{"version":1,"content":"bad"}`, "a.recovery.damaged", "a= b=two"},
		{"a.recovery", `{"version":2,"tab":[]}`, "a.recovery.newer", "a= b=two"},
		{"tabs.json", "", "tabs.json.damaged", "a=one b=two"},
		{"tabs.json", `{"version":2}`, "tabs.json.newer", "a=one b=two"},
	} {
		folder := t.TempDir()
		first := start(t, folder)
		first.set(edited("a", "/a.kif", "one"), edited("b", "", "two"))
		first.kill()
		if err := os.WriteFile(glob(folder, "*/"+c.file)[0], []byte(c.text), 0o600); err != nil {
			t.Fatal(err)
		}
		next, kept := start(t, folder), filepath.Join(folder, "recovery", c.kept)
		want := []store.AsideFile{{Path: kept, Newer: strings.HasSuffix(kept, "newer")}}
		if text, err := os.ReadFile(kept); err != nil || string(text) != c.text || next.found() != c.found || !slices.Equal(next.earlier.Aside, want) {
			t.Errorf("%s: got %+v, %v", c.text, next.earlier, err)
		}
	}
}

func TestVersion1Opens(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("../../../../testdata/recovery/v1")); err != nil {
		t.Fatal(err)
	}
	files := NewStore(folder)
	defer files.release()
	l := Adopt(files, func(_ Tab, content []byte) (*record.Record, error) { return DecodeRecord(content) })
	if l.Err != nil || len(l.Tabs) != 2 || !l.Tabs[0].Recovered || l.Tabs[1].Set != "length:3" {
		t.Fatalf("got %+v", l)
	}
	notes := l.Tabs[0]
	foul := notes.Content.Root().Next().Children()[1]
	if o := notes.File.Origin(); o.Type != (kifio.FileType{Format: kifio.KIF, Encoding: kifio.ShiftJIS}) || o.Stamp.Size != 120 || notes.Place.Turns[2] != 1 ||
		foul.Piece().String() != "p" || foul.Next().Ending() != record.FoulWin || foul.Parent().Comment() != "🙂" {
		t.Errorf("got %+v with\n%s", notes.Tab, describe(notes.Content))
	}
	window := store.WindowFile(folder)
	if aside, err := window.Sync(); aside != nil || err != nil || window.Get().Width != 1100 || window.Get().Recent[1] != "/\x8a\xfb.kif" {
		t.Errorf("got %+v, %v, %v", window.Get(), aside, err)
	}
}
