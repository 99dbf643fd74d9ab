package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tsugiban/engine/usi/usitest"
)

func TestMain(m *testing.M) {
	usitest.ServeIfEngine()
	os.Exit(m.Run())
}

const missedMate = "position sfen 4k4/9/4P4/9/9/9/9/9/4K4 b G 1 moves 5i5h"

// enterFolder makes the working folder a new one that holds the files.
func enterFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for path, text := range files {
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
}

func wantFiles(t *testing.T, folder, want string) {
	t.Helper()
	var names []string
	err := fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, path)
		}
		return err
	})
	if got := strings.Join(names, " "); err != nil || got != want {
		t.Errorf("%s holds %q, want %q: %v", folder, got, want, err)
	}
}

func wantText(t *testing.T, path, part string) {
	t.Helper()
	if data, err := os.ReadFile(path); !strings.Contains(string(data), part) {
		t.Errorf("%s lacks %q: %s, %v", path, part, data, err)
	}
}

// mockFlags returns the flags, parted by "|", for an engine that finds 4c4d a mistake and dies at 2g2f.
func mockFlags() string {
	path, args := usitest.Script{
		"position startpos":                 {"info score cp 30 pv 7g7f", "bestmove 7g7f"},
		"position startpos moves 7g7f":      {"info score cp -30 pv 3c3d", "bestmove 3c3d"},
		"position startpos moves 7g7f 4c4d": {"info score cp 700 pv 8h4d", "bestmove 8h4d"},
		"position startpos moves 7g7f 6c6d": {"info score mate 9 pv 8h4d", "bestmove 8h4d"},
		"position startpos moves 2g2f":      {"!exit"},
	}.Command()
	return "|--engine|" + path + "|--arg=" + strings.Join(args, "|--arg=")
}

func TestAnalyseAsJSON(t *testing.T) {
	enterFolder(t, nil)
	const unscored = `{"accuracy":null,"match":null,"turning_point":null}`
	check(t, []invocation{
		{"analyse|-|--json" + mockFlags(), "startpos moves 7g7f 4c4d", 0, `{"file":"-","moves":[{"ply":1,"usi":"7g7f","score":30,"best":"7g7f","findings":[]},` +
			`{"ply":2,"usi":"4c4d","score":700,"best":"3c3d","findings":["悪手:25%"],"reason":{"kind":"allows_breakthrough","line":["8h4d",`, ""},
		{"analyse|-|--json" + mockFlags(), "startpos moves 7g7f 4c4d", 0, `Better was △３四歩."}}],` +
			`"sides":{"b":{"accuracy":100,"match":100,"turning_point":null},"w":{"accuracy":17.7,"match":0,"turning_point":2}}}` + "\n", ""},
		{"analyse|-|--json" + mockFlags(), "startpos moves 7g7f 6c6d", 0, `"usi":"6c6d","score":30000,`, ""},
		{"analyse|-|--json|-o|out.kifu", missedMate, 0, `"score":null,"best":null,"findings":["詰み逃し:1手","詰めろ:1手"],` +
			`"reason":{"kind":"misses_mate","line":["G*5b"],"technique":"頭金","text":"Instead, ▲５二金 is mate."}}],"sides":{"b":` + unscored, ""},
		{"analyse|-|--json", "position startpos", 0, `"moves":[],`, ""},
	})
	wantText(t, "out.kifu", "詰み逃し")
}

func TestAnalyseAFolder(t *testing.T) {
	enterFolder(t, map[string]string{"games/a.usi": missedMate, "games/bad.kif": "1 ７六歩(77)\n2 ３五歩(33)", "games/sub/a.usi": missedMate, "b.usi": missedMate})
	check(t, []invocation{
		{"analyse|games", "", 2, "", "need -o FOLDER or --json"},
		{"analyse|-|b.usi|--json", "", 2, "", "standard input"},
		{"analyse|games|b.usi|-o|out", "", 1, "b.usi\t1\t▲５八玉\t詰み逃し:1手\tmissed mate\n", "bad.kif:2: illegal move"},
		{"analyse|games/sub|b.usi|--json", "", 0, "}}}\n{\"file\":\"b.usi\",", ""},
		{"analyse|games/sub|-o|games/sub/out", "", 0, "missed mate", ""},
		{"analyse|games/sub|-o|games/sub/out|--force", "", 0, "missed mate", ""},
	})
	wantFiles(t, "out", "a.kifu b.kifu sub/a.kifu")
	wantText(t, "out/sub/a.kifu", "詰み逃し")
	wantFiles(t, "games/sub", "a.usi out/a.kifu")
}

func TestAnalyseReplacesNothingUnasked(t *testing.T) {
	enterFolder(t, map[string]string{"a.usi": missedMate, "b.usi": missedMate, "other/a.usi": "startpos moves 7g7f", "out/a.kifu": "1 ２六歩(27)"})
	check(t, []invocation{
		{"analyse|a.usi|b.usi|-o|out", "", 1, "b.usi\t1\t", "already exists; --force replaces it"},
		{"analyse|a.usi|out/a.kifu|-o|out|--force", "", 1, "", "another of the records"},
	})
	wantText(t, "out/a.kifu", "２六歩")
	check(t, []invocation{{"analyse|a.usi|other/a.usi|-o|out|--force", "", 1, "a.usi\t1\t", "is the name for a.usi too"}})
	wantText(t, "out/a.kifu", "詰み逃し")
}

func TestAnalyseGoesOnAfterAnEngineFault(t *testing.T) {
	enterFolder(t, map[string]string{"a.usi": "startpos moves 2g2f", "b.usi": "startpos moves 7g7f 4c4d"})
	check(t, []invocation{{"analyse|a.usi|b.usi|-o|out" + mockFlags(), "", 1, "b.usi\t2\t△４四歩\t悪手:25%", "a.usi: "}})
	wantFiles(t, "out", "b.kifu")
	status, _, stderr := tsugi(t, "", "analyse", "a.usi", "b.usi", "--json", "--engine", "./absent")
	if status != 1 || strings.Count(stderr, "could not be started") != 1 {
		t.Errorf("exit %d: %s", status, stderr)
	}
}

// cancelOnWrite ends a context at the first output.
type cancelOnWrite context.CancelFunc

func (cancel cancelOnWrite) Write(data []byte) (int, error) {
	cancel()
	return len(data), nil
}

func TestAnInterruptedAnalyseKeepsFinishedFiles(t *testing.T) {
	enterFolder(t, map[string]string{"a.usi": missedMate, "b.usi": missedMate})
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var stderr strings.Builder
	status := run(&console{ctx, nil, cancelOnWrite(cancel), &stderr}, []string{"analyse", "a.usi", "b.usi", "-o", "out"})
	if got := fmt.Sprint(status, " ", stderr.String()); got != "1 interrupted; 1 of 2 records were finished\n" {
		t.Errorf("got %q", got)
	}
	wantFiles(t, "out", "a.kifu")
}
