package library

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"tsugiban/board"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "15")
	m.Run()
}

// rig is a library of one folder.
type rig struct {
	*Library
	t      testing.TB
	folder string
}

func newRig(t testing.TB) *rig {
	r := &rig{New(t.TempDir()), t, filepath.Join(t.TempDir(), "games")}
	r.must(os.Mkdir(r.folder, 0o700))
	r.must(r.Add(r.folder))
	return r
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) write(name, text string) string {
	path := filepath.Join(r.folder, name)
	r.must(os.MkdirAll(filepath.Dir(path), 0o700))
	r.must(os.WriteFile(path, []byte(text), 0o600))
	return path
}

func (r *rig) load() *Index {
	r.t.Helper()
	x, err := r.Load(r.t.Context())
	r.must(err)
	return x
}

func (r *rig) scan() (Scanned, *Index) {
	r.t.Helper()
	scanned, err := r.Scan(r.t.Context(), nil)
	r.must(err)
	return scanned, r.load()
}

const (
	kif = "開始日時：2026/4/19 10:00\n棋戦：Club\n戦型：その他\n先手：甲野(1520)\n後手：ＯＴＳＵ 三段\n1 ７六歩(77)\n2 ３四歩(33)\n3 投了\n"
	csa = "V2.2\nN+甲野 二段\nN-otsu\nPI\n+\n+7776FU\n-3334FU\n"
)

func TestWhatIsIndexed(t *testing.T) {
	r := newRig(t)
	r.write("a.csa", csa)
	r.write("sub/b.kifu", kif)
	r.write("many.usi", "position startpos moves 2g2f\nposition startpos moves 2g2x\nposition startpos moves 5g5f resign\n")
	problem, junk := r.write("p.sfen", "4k4/9/4P4/9/9/9/9/9/9 b G 1"), r.write("junk.kif", "shopping")
	r.write("notes.md", kif)
	r.write(".hidden/c.usi", "position startpos moves 1g1f")
	_ = os.Symlink(r.folder, filepath.Join(r.folder, "sub", "loop"))
	_, x := r.scan()
	if len(x.Games) != 3 || !slices.Equal(x.Problems, []string{problem}) || len(x.Failures) != 2 || x.Failures[0].Path != junk || !strings.Contains(x.Failures[1].Err.Error(), "2") {
		t.Fatalf("got %d games, %v and %v", len(x.Games), x.Problems, x.Failures)
	}
	if g := x.Games[0]; len(g.Sources) != 2 || g.Date != "2026-04-19" || g.Result != record.WhiteWins || g.Event != "Club" || g.Style != "その他" {
		t.Errorf("the two copies gave %+v", g)
	}
	if g := x.Games[2]; g.Sources[0].Number != 3 || g.Result != record.BlackWins {
		t.Errorf("got %+v", g)
	}
	for filter, want := range map[*Filter]bool{
		{Players: []string{record.PlayerKey("Otsu")}}: true, {Players: []string{"甲"}}: false, {Players: []string{"otsu"}, Side: new(board.Black)}: false,
		{Since: "2026-04-19", Until: "2026-04"}: true, {Since: "2026-04-20"}: false, {Until: "2025"}: false, {Opening: "その他"}: true, {Opening: "mino"}: false,
	} {
		if filter.Test()(x.Games[0]) != want {
			t.Errorf("%+v", filter)
		}
	}
	for word, want := range map[string]bool{"ＯＴ": true, "2026/04": true, "club": true, "'; DROP TABLE games": false} {
		if (Query{}).mentions(word)(x.Games[0]) != want {
			t.Errorf("%q", word)
		}
	}
}

func TestAScanReadsOnlyWhatHasChanged(t *testing.T) {
	r := newRig(t)
	a, b := r.write("a.kifu", kif), r.write("b.usi", "position startpos moves 2g2f")
	r.scan()
	if scanned, x := r.scan(); scanned.Read != 0 || !r.IsCurrent(t.Context(), x) {
		t.Errorf("got %+v", scanned)
	}
	r.must(os.Rename(a, filepath.Join(r.folder, "moved.kifu")))
	r.write("b.usi", "position startpos moves 2g2f 8c8d")
	scanned, x := r.scan()
	if scanned.Read != 2 || scanned.Gone != 1 || len(x.Games) != 2 || len(x.Games[1].Moves) != 2 || filepath.Base(x.Games[0].Sources[0].Path) != "moved.kifu" {
		t.Errorf("got %+v", scanned)
	}
	r.must(os.Remove(b))
	if _, x = r.scan(); len(x.Games) != 1 {
		t.Errorf("%d games after a deletion", len(x.Games))
	}

	r.must(os.Rename(r.folder, r.folder+"-away"))
	if _, x = r.scan(); len(x.Games) != 1 || !x.Games[0].IsAway || len(x.Away) != 1 {
		t.Errorf("a folder that is away gives %+v", x)
	}
	r.must(r.Remove(r.folder))
	if _, x = r.scan(); len(x.Games) != 0 {
		t.Error("a removed folder keeps its games")
	}
}

func TestADamagedIndexIsMadeAgain(t *testing.T) {
	for name, spoil := range map[string]func(r *rig){
		"deleted": func(r *rig) { r.must(os.RemoveAll(r.path(""))) },
		"garbled": func(r *rig) { r.must(os.WriteFile(r.path("index.db"), bytes.Repeat([]byte("x"), 1<<15), 0o600)) },
		"cut":     func(r *rig) { r.must(os.Truncate(r.path("index.db"), 20000)) },
		"of another version": func(r *rig) {
			r.must(r.withDatabase(t.Context(), func(db *sql.DB) error {
				_, err := db.Exec("PRAGMA user_version = 99")
				return err
			}))
		},
		"cut in its positions": func(r *rig) { r.must(os.Truncate(r.positionFiles()[0], 50)) },
	} {
		r := newRig(t)
		r.write("a.kifu", kif)
		r.scan()
		spoil(r)
		r.load()
		_, x := r.scan()
		if explored, ok := r.ExploreAll(t.Context(), evenStart()); len(x.Games) != 1 || !ok || explored.Games != 1 {
			t.Errorf("%s: %d games, %+v", name, len(x.Games), explored)
		}
	}
}

func TestTheListOfFoldersIsNeverOverwrittenUnread(t *testing.T) {
	r := newRig(t)
	sample, err := os.ReadFile("../../testdata/userdata/v1/library.json")
	r.must(err)
	r.must(os.WriteFile(r.listPath(), sample, 0o600))
	if folders, err := r.Folders(); err != nil || !slices.Equal(folders, []string{"/games/棋譜 100%"}) {
		t.Errorf("got %q, %v", folders, err)
	}
	for _, text := range []string{"{", `{"version": 1, "fomders": ["/games"]}`, `{"version": 2, "folders": []}`} {
		r.must(os.WriteFile(r.listPath(), []byte(text), 0o600))
		err := r.Add(r.folder)
		if kept, _ := os.ReadFile(r.listPath()); err == nil || string(kept) != text {
			t.Errorf("%s became %s", text, kept)
		}
	}
}

func TestAStoppedScanGoesOnAndTwoTakeTurns(t *testing.T) {
	r := newRig(t)
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 200 {
		r.write(fmt.Sprint(i, ".usi"), usiOf(playOn(random, nil, 30), ""))
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	_, err := r.Scan(ctx, func(p Progress) {
		if p.Done > 0 {
			stop()
		}
	})
	part := r.load()
	if explored := part.Explore(evenStart(), Filter{}); !errors.Is(err, context.Canceled) || explored.Games != 50 || part.IsWhole() {
		t.Fatalf("got %+v, %v", explored.Counts, err)
	}
	var read atomic.Int64
	var scans sync.WaitGroup
	for range 2 {
		scans.Go(func() {
			scanned, err := New(r.data).Scan(t.Context(), nil)
			read.Add(int64(scanned.Read))
			if err != nil {
				t.Error(err)
			}
		})
	}
	scans.Wait()
	if x := r.load(); read.Load() != 150 || len(x.Games) != 200 || !x.IsWhole() {
		t.Errorf("%d more were read, for %d games", read.Load(), len(x.Games))
	}
}

func TestAFolderOfProblemsIsToldFromOneOfGames(t *testing.T) {
	r := newRig(t)
	r.write("p/1.sfen", "4k4/9/4P4/9/9/9/9/9/9 b G 1")
	r.write("g/1.kifu", kif)
	if HoldsGames(t.Context(), filepath.Join(r.folder, "p")) || !HoldsGames(t.Context(), filepath.Join(r.folder, "g")) {
		t.Error("they are confused")
	}
}

func TestADiskWhoseMountPointRemainsKeepsItsGames(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("there, the folder of a disk that is away cannot be opened")
	}
	r, linked := newRig(t), filepath.Join(t.TempDir(), "disk")
	r.write("a.kifu", kif)
	r.must(os.Mkdir(linked, 0o700))
	r.must(os.Symlink(linked, filepath.Join(r.folder, "link")))
	r.write("link/b.usi", "position startpos moves 2g2f")
	expect := func(when string, games, away int) {
		t.Helper()
		for range 2 {
			_, x := r.scan()
			if got := len(slices.DeleteFunc(slices.Clone(x.Games), func(g *Game) bool { return !g.IsAway })); len(x.Games) != games || got != away {
				t.Errorf("%s: %d games, of which %d are away", when, len(x.Games), got)
			}
		}
	}
	expect("at first", 2, 0)
	for disk, away := range map[string]int{r.folder: 2, linked: 1} {
		r.must(os.Rename(disk, disk+"-unplugged"))
		expect("without a mount point", 2, away)
		r.must(os.Mkdir(disk, 0o700))
		r.must(os.WriteFile(filepath.Join(disk, "readme.txt"), []byte("Not mounted."), 0o600))
		expect("with a mount point", 2, away)
		r.must(errors.Join(os.RemoveAll(disk), os.Rename(disk+"-unplugged", disk)))
		expect("plugged in again", 2, 0)
	}
	r.must(errors.Join(os.Remove(filepath.Join(r.folder, "a.kifu")), os.Remove(filepath.Join(linked, "b.usi"))))
	expect("emptied", 0, 0)
}

func TestTheListOfFoldersMayHaveAByteOrderMark(t *testing.T) {
	r := newRig(t)
	list, err := os.ReadFile(r.listPath())
	r.must(err)
	for _, saved := range []encoding.Encoding{unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)} {
		data, err := saved.NewEncoder().Bytes(list)
		r.must(errors.Join(err, os.WriteFile(r.listPath(), data, 0o600)))
		if folders, err := r.Folders(); err != nil || !slices.Equal(folders, []string{r.folder}) {
			t.Errorf("%v: got %q, %v", saved, folders, err)
		}
	}
}

func TestAFailureKeepsItsTypedCause(t *testing.T) {
	r := newRig(t)
	_, want := kifio.ReadFile(r.write("a.usi", "position startpos moves 7g7e 3c3d 2g2f"))
	r.write("b.zip", "not a zip")
	r.write("readme.txt", "These are my games.")
	_, x := r.scan()
	if len(x.Failures) != 2 || !reflect.DeepEqual(errors.Unwrap(x.Failures[0].Err), want) || !errors.Is(x.Failures[1].Err, kifio.ZipDamaged) {
		t.Errorf("got %v, want %v first", x.Failures, want)
	}
	if scanned, _ := r.scan(); scanned.Read != 0 {
		t.Errorf("%d files are read again", scanned.Read)
	}
}
