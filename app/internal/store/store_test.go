package store

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strconv"
	"sync"
	"testing"

	"tsugiban/app/internal/background/backgroundtest"
	"tsugiban/assets/release"
	"tsugiban/board"
	"tsugiban/engine"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func synced[T any](t *testing.T, f *File[T]) T {
	t.Helper()
	if moved, err := f.Sync(); moved != nil || err != nil {
		t.Errorf("Sync: %v, %v", moved, err)
	}
	return f.Get()
}

func hideLength(s *Settings) { s.HideLength = true }

func TestFolder(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("these are the conventions of Linux")
	}
	t.Setenv("HOME", "/h")
	for _, c := range [][3]string{
		{"/chosen", "/x", "/chosen"}, {"", "/x", "/x/tsugiban"}, {"", "", "/h/.local/share/tsugiban"}, {"", "relative", "/h/.local/share/tsugiban"},
	} {
		t.Setenv("TSUGIBAN_DATA", c[0])
		t.Setenv("XDG_DATA_HOME", c[1])
		if got, err := release.DataFolder(); got != c[2] || err != nil {
			t.Errorf("%q: got %s, %v", c, got, err)
		}
	}
}

func TestVersion1Opens(t *testing.T) {
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS("../../../testdata/userdata/v1")))
	if got := synced(t, SettingsFile(folder)); !got.HoldVerdicts || !got.HideLength {
		t.Errorf("got %+v", got)
	}
	if got := engine.RatingAfter(synced(t, EnginesFile(folder)).Results, 2); got != (engine.Rating{Points: 633, Games: 3, Change: -138}) {
		t.Errorf("the results give %+v", got)
	}
	openings := synced(t, OpeningsFile(folder))
	if side, is := openings.SideOf("/home/taro/kifu/四間飛車.kifu"); !is || side != board.White || len(openings.Books) != 1 || len(openings.Checked) != 1 {
		t.Errorf("got %+v", openings)
	}
}

func TestCopiesKeepEachOthersChanges(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new", "folder")
	a, b := SettingsFile(folder), SettingsFile(folder)
	a.Change(hideLength)
	b.Change(func(s *Settings) { s.HoldVerdicts = true })
	synced(t, a)
	synced(t, b)
	if got := synced(t, a); !got.HoldVerdicts || !got.HideLength {
		t.Errorf("got %+v", got)
	}
}

func TestUnknownFieldsSurvive(t *testing.T) {
	type value struct {
		Window struct{ Width int }
		Names  map[string]int
	}
	path := filepath.Join(t.TempDir(), "file.json")
	must(t, os.WriteFile(path, []byte("\ufeff"+`{"version":1,"later":[1],"Window":{"Width":1,"later":2},"Names":{"a":1,"b":2}}`), 0o600))
	f := NewFile[value](path, 2)
	f.Change(func(v *value) { v.Window.Width = 9; delete(v.Names, "a") })
	synced(t, f)
	data, err := os.ReadFile(path)
	must(t, err)
	var got, want any
	must(t, json.Unmarshal(data, &got))
	must(t, json.Unmarshal([]byte(`{"version":2,"later":[1],"Window":{"Width":9,"later":2},"Names":{"b":2}}`), &want))
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %s", data)
	}
}

func TestUnusableFilesAreKeptAside(t *testing.T) {
	const newer = `{"version":2,"hold_verdicts":"sometimes"}`
	folder, kept := t.TempDir(), map[string]string{}
	for _, text := range []string{"", "null", "[]", "{}", "\x00\x00", `{"version":1,"hold_v`, `{"version":"1"}`, `{"version":1,"hold_verdicts":true,"hide_length":3}`, newer} {
		must(t, os.WriteFile(filepath.Join(folder, "settings.json"), []byte(text), 0o600))
		f := SettingsFile(folder)
		f.Change(hideLength)
		moved, err := f.Sync()
		if err != nil || moved == nil || moved.Newer != (text == newer) {
			t.Fatalf("%q: got %v, %v", text, moved, err)
		}
		if got := synced(t, SettingsFile(folder)); !reflect.DeepEqual(got, Settings{HideLength: true}) {
			t.Errorf("%q: got %+v", text, got)
		}
		kept[text] = moved.Path
	}
	for text, path := range kept {
		if data, err := os.ReadFile(path); err != nil || string(data) != text {
			t.Errorf("%q became %q, %v", text, data, err)
		}
	}
}

func TestFailedWriteIsTriedAgain(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "data")
	must(t, os.WriteFile(folder, nil, 0o600))
	f := SettingsFile(folder)
	f.Change(hideLength)
	if _, err := f.Sync(); err == nil || !f.Get().HideLength {
		t.Fatalf("got %v, %+v", err, f.Get())
	}
	must(t, os.Remove(folder))
	synced(t, f)
	if !synced(t, SettingsFile(folder)).HideLength {
		t.Error("the change was lost")
	}
}

func TestChangesDuringSyncAreKept(t *testing.T) {
	type value struct{ Done [32]bool }
	path := filepath.Join(t.TempDir(), "file.json")
	f := NewFile[value](path, 1)
	var group sync.WaitGroup
	var want value
	for i := range want.Done {
		want.Done[i] = true
		group.Go(func() {
			f.Change(func(v *value) { v.Done[i] = true })
			synced(t, f)
		})
	}
	backgroundtest.Group(t, &group)
	if got := synced(t, NewFile[value](path, 1)); got != want || f.Get() != want {
		t.Errorf("got %v and %v", got, f.Get())
	}
}

func TestCopiesThatSaveAtOnceLoseNothing(t *testing.T) {
	const copies = 12
	folder := t.TempDir()
	var group sync.WaitGroup
	for i := range copies {
		group.Go(func() {
			f := EnginesFile(folder)
			f.Change(func(all *Engines) { all.Add(Engine{Name: "Same", Path: Path(strconv.Itoa(i))}) })
			synced(t, f)
		})
	}
	backgroundtest.Group(t, &group)
	if got := synced(t, EnginesFile(folder)); len(got.List) != copies || got.Index("Same (12)") < 0 {
		t.Errorf("got %+v", got.List)
	}
}

func TestAFormKeepsWhatAnotherCopyChanged(t *testing.T) {
	before := Engine{Name: "A", Path: "old", Options: map[string]string{"Hash": "1", "Book": "x"}}
	all := Engines{List: []Engine{{Name: "A", Path: "theirs", Options: map[string]string{"Hash": "2", "Book": "x"}}}}
	all.Edit(before, Engine{Name: "B", Path: "old", Options: map[string]string{"Hash": "1", "Threads": "4"}})
	if want := (Engine{Name: "B", Path: "theirs", Options: map[string]string{"Hash": "2", "Threads": "4"}}); !all.List[0].Equal(want) {
		t.Errorf("got %+v", all.List)
	}
	settings := Settings{Names: []string{"tar", "theirs"}}
	settings.ReplaceNames([]string{"tar"}, []string{"taro"})
	if !reflect.DeepEqual(settings.Names, []string{"taro", "theirs"}) {
		t.Errorf("got %q", settings.Names)
	}
}
