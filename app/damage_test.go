package app

import (
	"bytes"
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"hash/crc32"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/window"
)

var damageEach = flag.Bool("random.each", false, "damage each stored file in turn, besides all of them at once")

// filesIn returns the content of every file under a folder, by its path.
func filesIn(t *testing.T, folder string) map[string][]byte {
	files := map[string][]byte{}
	err := filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			files[path], err = os.ReadFile(path)
		}
		if errors.Is(err, fs.ErrNotExist) { // a temporary file
			return nil
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// usedFolder returns a data folder that has every sort of stored file.
func usedFolder(t *testing.T) string {
	r := newWeaknessRig(t).resumed()
	r.tap("Review my games")
	r.awaitText("You missed a mate in 2 of 2 games")
	r.openFile("black.kifu", prepared)
	window.Change(r.Window, r.Data.Openings, func(o *store.Openings) { o.AddRepertoire(store.Repertoire{Path: store.Path(r.path("black.kifu"))}) })
	r.play("2g2f")
	r.host.Engines.Change(func(e *store.Engines) { e.Level = 2 })
	r.practise(1)
	r.until("a problem", r.practising)
	r.check(firstOffered(1).Solution()[0].String())
	if err := r.end(); err != nil {
		t.Fatal(err)
	}
	return r.Data.Folder
}

var formatVersion = regexp.MustCompile(`("version": ?)\d+`)

// newer returns a file as a later version might write it.
func newer(extension string, data []byte) []byte {
	switch extension {
	case ".progress":
		const head = `{"tsugiban_progress":99,"entries":0}`
		return fmt.Appendf(nil, "%08x %s\n", crc32.ChecksumIEEE([]byte(head)), head)
	case ".gz":
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		_, _ = w.Write([]byte(`{"version":99}`))
		_ = w.Close()
		return packed.Bytes()
	}
	return formatVersion.ReplaceAll(data, []byte("${1}99"))
}

// damages return the path and content of a damaged file, given a sound one's.
var damages = map[string]func(path string, data []byte) (string, []byte){
	"cut short": func(path string, data []byte) (string, []byte) { return path, data[:len(data)/2] },
	"garbage": func(path string, _ []byte) (string, []byte) {
		return path, []byte("\xff\x00garbage in " + filepath.Base(path))
	},
	"newer":     func(path string, data []byte) (string, []byte) { return path, newer(filepath.Ext(path), data) },
	"a folder":  func(path string, data []byte) (string, []byte) { return filepath.Join(path, "inside"), data },
	"read-only": func(path string, data []byte) (string, []byte) { return path, data },
}

// layOut makes a data folder anew, with some of its files damaged. It returns what must not be lost.
func layOut(t *testing.T, folder string, files map[string][]byte, damage string, victims []string) (precious map[string][]byte) {
	if err := os.RemoveAll(folder); err != nil {
		t.Fatal(err)
	}
	precious = map[string][]byte{}
	for path, sound := range files {
		at, data := path, sound
		if slices.Contains(victims, path) {
			at, data = damages[damage](path, sound)
		}
		if os.MkdirAll(filepath.Dir(at), 0o700) != nil || os.WriteFile(at, data, 0o600) != nil {
			t.Fatal("cannot write ", at)
		}
		isCache := filepath.Dir(path) == filepath.Join(folder, "library") || filepath.Ext(path) == ".lock" || filepath.Base(path) == "crash.count"
		if !isCache && (at != path || !bytes.Equal(data, sound)) {
			precious[path] = data
		}
	}
	if damage == "read-only" { // This does not hold back root.
		for _, path := range victims {
			_, _ = os.Chmod(path, 0o400), os.Chmod(filepath.Dir(path), 0o500)
			t.Cleanup(func() { _, _ = os.Chmod(filepath.Dir(path), 0o700), os.Chmod(path, 0o600) })
		}
	}
	return precious
}

func TestRandomUseOfADamagedDataFolderLosesNothing(t *testing.T) {
	folder := usedFolder(t)
	files := filesIn(t, folder)
	cases := map[string][]string{"all": slices.Collect(maps.Keys(files))}
	if *damageEach {
		for path := range files {
			cases[strings.TrimPrefix(path, folder)] = []string{path}
		}
	}
	for damage := range damages {
		for name, victims := range cases {
			t.Run(damage+" "+name, func(t *testing.T) {
				precious := layOut(t, folder, files, damage, victims)
				u := newRandomUser(reopen(t).resumed())
				u.Reviewer.Time = time.Millisecond
				for _, show := range []func(){u.ShowHome, u.ShowPlay, u.ShowPractice, u.ShowLibrary, u.ShowWeaknesses, u.OpenSample} {
					for u.Dialogs.Current() != nil {
						u.Dialogs.Dismiss(u.Dialogs.Current())
					}
					show()
					u.wander(*randomSteps / 5)
				}
				_ = u.end() // The damage may well keep something from being saved.
				after := slices.Collect(maps.Values(filesIn(t, folder)))
				for path, data := range precious {
					if !slices.ContainsFunc(after, func(kept []byte) bool { return bytes.Equal(kept, data) }) {
						t.Errorf("%s has been lost", path)
					}
				}
			})
		}
	}
}

func TestASettingsFileThatCannotBeReadIsNamed(t *testing.T) {
	for _, name := range []string{"settings.json", "window.json", "engines.json", "openings.json"} {
		folder := t.TempDir()
		t.Setenv("TSUGIBAN_DATA", folder)
		if err := os.Mkdir(filepath.Join(folder, name), 0o700); err != nil {
			t.Fatal(err)
		}
		if text := reopen(t).Notices.Text(); !strings.Contains(text, name) {
			t.Errorf("for %s, got %q", name, text)
		}
	}
}
