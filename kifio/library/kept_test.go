package library

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tsugiban/kifio"
)

func TestTheLibraryAlwaysHasTheGamesFolder(t *testing.T) {
	r := &rig{Library: New(t.TempDir()), t: t}
	wantFolders := func(want ...string) {
		t.Helper()
		if got, err := r.Folders(); err != nil || !slices.Equal(got, want) {
			t.Fatalf("got %q, %v; want %q", got, err, want)
		}
	}
	first, second, third := r.GamesFolder(), filepath.Join(t.TempDir(), "棋譜 100%"), t.TempDir()
	wantFolders()
	r.must(os.Mkdir(first, 0o700))
	wantFolders(first)
	r.must(r.SetGamesFolder(second))
	wantFolders(second, first)
	if err := r.Remove(second); !errors.Is(err, ErrGamesFolder) || r.GamesFolder() != second {
		t.Errorf("got %v and %s", err, r.GamesFolder())
	}
	r.must(r.SetGamesFolder(third))
	wantFolders(second, third, first)
	r.must(r.Remove(second))
	r.must(r.SetGamesFolder(first))
	wantFolders(third, first)
}

func TestAKeptGameIsFoundHoweverItIsWritten(t *testing.T) {
	r := newRig(t)
	const moves = "1 ７六歩(77)\n2 ３四歩(33)\n"
	dated := r.write("2026-05-01 甲野 - 乙川.kifu", "開始日時：2026/05/01\n先手：甲野\n後手：乙川\n"+moves)
	renamed := r.write("best.kifu", "開始日時：2026/06/01\n先手：甲野\n後手：乙川\n"+moves)
	r.MarkBehind()
	_, err := r.Scan(t.Context(), nil)
	r.must(err)
	x, err := r.Load(t.Context())
	r.must(err)
	if r.IsBehind() {
		t.Error("the scan left the index behind")
	}
	for text, want := range map[string]string{
		"N+甲野 三段\nN-乙川(1500)\n$START_TIME:2026/05/01 10:00:00\nPI\n+\n+7776FU\n-3334FU\n": dated,
		"開始日時：2026/06/01\n先手：甲野\n後手：乙川\n▲７六歩 △３四歩":                                        renamed,
		"開始日時：2026/05/02\n先手：甲野\n後手：乙川\n" + moves:                                         "",
		"開始日時：2026/05/01\n先手：甲野\n後手：乙川\n▲７六歩 △８四歩":                                        "",
	} {
		file, err := kifio.Read(strings.NewReader(text))
		r.must(err)
		if got := FindKept(t.Context(), file.Record, r.folder, x); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
