package app

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"golang.org/x/text/encoding/unicode"

	"tsugiban/app/internal/store"
	"tsugiban/app/internal/words"
)

const (
	storedTab = `{"id":"work","kind":"record","current":true,"modified":true,"file":{"name":"Work","format":"KIF"},"place":{"ply":1,"turns":{"1":0}},
		"panels":{"play":{"user":0,"engine":"Gone","level":2,"first_ply":0,"elapsed":1,"clock":{"main":60},"book":"/gone.db"},"openings":{"whose":0}}}`
	storedWork = `{"start":"lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1","nodes":[{"ply":0},{"ply":1,"move":"7g7f","comment":"precious"}]}`
	draftName  = "recovery/run/work.recovery"
	listName   = "recovery/run/tabs.json"
)

// storedState is a data folder with unsaved work, in which every path leads nowhere.
var storedState = map[string]string{
	"settings.json": `{"version":1,"names":["taro"],"text_size":"usual"}`,
	"window.json":   `{"version":1,"width":900,"height":600,"recent":["/gone.kif"],"panes":{"notes":80,"side":300}}`,
	"engines.json":  `{"version":1,"engines":[{"name":"Gone","path":"/gone"}],"current":"Gone","level":3,"results":[{"level":2,"score":1}]}`,
	"openings.json": `{"version":1,"books":["/gone.db"],"repertoires":[{"path":"/gone.kifu","side":1}]}`,
	draftName:       `{"version":1,"tab":` + storedTab + `,"content":` + storedWork + `}`,
	listName:        `{"version":1,"tabs":[` + storedTab + `,{"id":"b","kind":"editor","setup":"4k4/9/9/9/9/9/9/9/9 b - 1"},{"id":"c","kind":"practice","set":"repertoire"}]}`,
}

// startWith starts a window on storedState with some files replaced. An empty text leaves a file out.
func startWith(t *testing.T, replaced map[string]string, crashed bool) *rig {
	folder, files := t.TempDir(), maps.Clone(storedState)
	t.Setenv("TSUGIBAN_DATA", folder)
	t.Setenv("FYNE_SCALE", "1")
	maps.Copy(files, replaced)
	for name, text := range files {
		path := filepath.Join(folder, name)
		_ = os.MkdirAll(filepath.Dir(path), 0o700)
		if text != "" && os.WriteFile(path, []byte(text), 0o600) != nil {
			t.Fatal(path)
		}
	}
	r := reopen(t)
	r.restorer.start(nil, crashed)
	r.until("the earlier tabs", func() bool { return !r.restorer.restoring })
	return r
}

func (r *rig) showsWork() bool {
	return slices.ContainsFunc(r.tabs, func(t *tab) bool { return t.modified() && recordOf(t).Record().Root().Last().Comment() == "precious" })
}

// keepsWork ends the window, and reports whether the work is still in a file of the data folder.
func (r *rig) keepsWork() bool {
	_ = r.end()
	here, _ := filepath.Glob(filepath.Join(r.Data.Folder, "recovery", "*", "work.recovery"))
	aside, _ := filepath.Glob(filepath.Join(r.Data.Folder, "recovery", "work.recovery*"))
	games, _ := filepath.Glob(filepath.Join(r.Data.GamesFolder, "*.kifu"))
	return slices.ContainsFunc(slices.Concat(here, aside, games), func(path string) bool {
		data, _ := os.ReadFile(path)
		return strings.Contains(string(data), "precious")
	})
}

// spoil calls try while each field or element under a JSON value is wrong in turn.
func spoil(value any, path string, set func(any), try func(path string)) {
	wrongs := []any{}
	switch v := value.(type) {
	case map[string]any:
		for name, field := range v {
			if name != "content" {
				spoil(field, path+"."+name, func(wrong any) { v[name] = wrong }, try)
			}
		}
	case []any:
		for i, element := range v {
			spoil(element, fmt.Sprint(path, ".", i), func(wrong any) { v[i] = wrong }, try)
		}
	case float64:
		wrongs = []any{-1, 1 << 50}
	case string:
		wrongs = []any{"../x"}
	default:
		wrongs = []any{7}
	}
	for _, wrong := range wrongs {
		set(wrong)
		try(fmt.Sprint(path, "=", wrong))
	}
	set(value)
}

func TestNoStoredValueStopsTheStartOrCostsWork(t *testing.T) {
	for name, text := range storedState {
		var root any
		if err := json.Unmarshal([]byte(text), &root); err != nil {
			t.Fatal(err)
		}
		spoil(root, name, func(any) {}, func(path string) {
			t.Run(path, func(t *testing.T) {
				data, _ := json.Marshal(root)
				r := startWith(t, map[string]string{name: string(data)}, false)
				for _, open := range r.placesAndTabs() {
					r.show(open)
				}
				setAside := strings.HasPrefix(path, draftName+".version") || strings.HasPrefix(path, draftName+".tab.kind")
				if r.showsWork() == setAside || !r.keepsWork() {
					t.Errorf("got %s", r.tabNames())
				}
			})
		})
	}
}

func TestStoredFilesMayHaveAByteOrderMark(t *testing.T) {
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	for _, encode := range []func(string) (string, error){unicode.UTF8BOM.NewEncoder().String, utf16.String} {
		files := map[string]string{}
		for name, text := range storedState {
			files[name], _ = encode(text)
		}
		r := startWith(t, files, false)
		if r.tabNames() != "Work*, Position editor, Practice: My repertoire" || !r.showsWork() || r.Dialogs.Current() != nil || len(r.Data.Settings.Get().Names) != 1 {
			t.Errorf("got %s and %+v", r.tabNames(), r.Dialogs.Current())
		}
	}
}

func TestATabThatCannotComeBackIsNamed(t *testing.T) {
	r := startWith(t, map[string]string{listName: `{"version":1,"tabs":[{"id":"a","kind":"editor","setup":"?"},{"id":"b","kind":"variant","page":"?"},
		{"id":"c","kind":"later","file":{"name":"Odd"}},{"id":"d","kind":"practice","set":"repertoire","current":true}]}`}, false)
	r.awaitTitle("Practice")
	for _, name := range []string{words.Get("tab.editor"), "essons", "Odd", "epertoire"} {
		if !strings.Contains(r.Notices.Text(), name) {
			t.Errorf("no %s in %q", name, r.Notices.Text())
		}
	}
}

func TestEachCrashAtTheStartLeavesOutMore(t *testing.T) {
	list := `{"version":1,"tabs":[{"id":"work","kind":"record"},{"id":"b","kind":"library"},{"id":"c","kind":"practice","current":true}]}`
	for count, want := range map[string]string{"": "Work*, Practice, Library", "1": "Work*, Library", "2": "Work*", "3": "New game"} {
		r := startWith(t, map[string]string{listName: list, "crash.count": count}, true)
		if r.tabNames() != want || strings.Contains(r.Notices.Text(), "crashed") == (count == "") || !r.keepsWork() {
			t.Errorf("after %q: got %s and %q", count, r.tabNames(), r.Notices.Text())
		}
	}
	if r := startWith(t, map[string]string{listName: list, "crash.count": "3"}, false); r.tabNames() != "Work*, Practice, Library" {
		t.Errorf("without a crash: got %s", r.tabNames())
	}
}

func TestADrillBeginsAfterARepertoireThatHasGone(t *testing.T) {
	r := newRepertoireRig(t).resumed()
	r.Data.Openings.Change(func(o *store.Openings) { o.AddRepertoire(store.Repertoire{Path: store.Path(r.path("gone.kifu"))}) })
	if _, err := r.Data.Openings.Sync(); err != nil {
		t.Fatal(err)
	}
	r.menu("menu.drill")
	r.awaitText("Recall your move")
	r = r.restart(nil)
	r.awaitText("Recall your move")
	if !strings.Contains(r.message().Text, "gone") {
		t.Errorf("got %q", r.message().Text)
	}
	r.key(fyne.KeyP)
	r.play("7g7f")
}
