package archive

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tsugiban/board"
	"tsugiban/engine/coach"
	"tsugiban/engine/review"
	"tsugiban/kifio"
	"tsugiban/kifio/library"
	"tsugiban/kifio/record"
	"tsugiban/kifio/versioned"
)

// White allows a mate with the second move, and Black misses it with the third.
const shortGame = "position sfen 4k4/9/8p/4P4/9/9/9/9/4K4 b G 1 moves 5d5c 1c1d 5i5h resign"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func read(text string) *record.Record { return must(kifio.Read(strings.NewReader(text))).Record }

func kif(r *record.Record) string {
	data, _, _ := kifio.Write(r, kifio.FileType{Format: kifio.KIF, Encoding: kifio.UTF8})
	return string(data)
}

// indexed writes a record to a file of its own, and returns it as the library would.
func indexed(t *testing.T, r *record.Record) *library.Game {
	t.Helper()
	g, path := library.Describe(r), filepath.Join(t.TempDir(), "game.kifu")
	g.Sources, g.Accuracies = []library.Source{{Path: path}}, review.Accuracies(r)
	if err := os.WriteFile(path, []byte(kif(r)), 0o600); err != nil {
		t.Fatal(err)
	}
	return g
}

func isDue(t *testing.T, a *Archive, g *library.Game) bool {
	return len(a.Digests(t.Context()).Due([]*library.Game{g, g})) == 1
}

func add(t *testing.T, a *Archive, g *library.Game) {
	t.Helper()
	if !isDue(t, a, g) {
		t.Fatal("the game is not due")
	}
	if err := a.Add(t.Context(), g, time.Millisecond, nil); err != nil || isDue(t, a, g) {
		t.Fatalf("the game is still due: %v", err)
	}
}

// withSample returns an archive with the sample of the first format, its game, and the path of its file.
func withSample(tb testing.TB) (a *Archive, game *record.Record, path string) {
	tb.Helper()
	folder := tb.TempDir()
	if err := os.CopyFS(filepath.Join(folder, "reviews"), os.DirFS("testdata/v1")); err != nil {
		tb.Fatal(err)
	}
	a, game = New(folder), must(kifio.ReadFile("testdata/game.usi")).Record
	return a, game, a.path(KeyOf(library.Describe(game)))
}

func TestAReviewIsFoundByTheMovesAlone(t *testing.T) {
	a, g := New(t.TempDir()), indexed(t, read(shortGame))
	before := must(os.ReadFile(g.Sources[0].Path))
	add(t, a, g)
	if files := must(os.ReadDir(filepath.Dir(g.Sources[0].Path))); len(files) != 1 || !bytes.Equal(before, must(os.ReadFile(g.Sources[0].Path))) {
		t.Error("the user's folder has changed")
	}
	faults := a.Digests(t.Context()).Of(g).Faults
	if !slices.ContainsFunc(faults, func(f review.Fault) bool { return f.Ply == 2 && f.Kind == coach.AllowsMate }) ||
		!slices.ContainsFunc(faults, func(f review.Fault) bool { return f.Ply == 3 && f.MissesMate && board.FormatMoves(f.Better) == "G*5b" }) {
		t.Errorf("the mistakes are %+v", faults)
	}
	moved := read(shortGame)
	moved.SetHeaders([]record.Header{{Key: "先手", Value: "甲野"}})
	moved.Root().Next().SetComment("mine")
	if !a.Restore(moved) || !strings.Contains(kif(moved), "*mine") || !strings.Contains(kif(moved), "詰み逃し:1手") {
		t.Errorf("restored as %s", kif(moved))
	}
	if a.Restore(moved) || a.Restore(read(strings.Replace(shortGame, "5i5h", "5i4h", 1))) {
		t.Error("a review went over another, or into another game")
	}
	if isDue(t, a, indexed(t, read(kif(moved)))) {
		t.Error("saving the review into the record makes it due again")
	}
}

func TestARecordsOwnReviewIsOnlyExplained(t *testing.T) {
	// Another program has left scores, and no marks.
	r := read("position startpos moves 7g7f 3c3d 8h4d 2b4d")
	for n := range r.Root().Line() {
		n.SetComment(record.Annotation{Facts: []record.Fact{record.Score{Centipawns: 10 - 2000*(n.Ply()/3)}.Fact()}}.Comment())
	}
	a, g := New(t.TempDir()), indexed(t, r)
	if err := a.Add(t.Context(), g, time.Hour, func(int, int) { t.Fatal("it is searched") }); err != nil || isDue(t, a, g) {
		t.Fatal(err)
	}
	if faults := a.Digests(t.Context()).Of(g).Faults; len(faults) != 1 || faults[0].Ply != 3 || faults[0].Loss != 47 {
		t.Errorf("the mistakes are %+v", faults)
	}
	if bare := indexed(t, read("position startpos moves 7g7f 3c3d 8h4d 2b4d")); !isDue(t, a, bare) {
		t.Error("a copy without the review is not due")
	}
	g.Accuracies[board.Black][0]++
	if !isDue(t, a, g) || !errors.Is(a.Add(t.Context(), g, 0, nil), ErrRecordGone) {
		t.Error("another review in the index goes unnoticed")
	}
}

func TestAnInterruptionOrAFailedWriteLosesOnlyTheGameInHand(t *testing.T) {
	a, sample, _ := withSample(t)
	g := indexed(t, read(shortGame))
	ctx, cancel := context.WithCancel(t.Context())
	if err := a.Add(ctx, g, time.Millisecond, func(int, int) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("interrupted: %v", err)
	}
	blocked := a.path(KeyOf(g))
	if err := a.Add(t.Context(), g, time.Millisecond, func(int, int) { _ = os.MkdirAll(filepath.Join(blocked, "x"), 0o700) }); err == nil {
		t.Error("the write did not fail")
	}
	if err := os.RemoveAll(blocked); err != nil || len(must(os.ReadDir(a.folder))) != 1 || !a.Restore(sample) || !isDue(t, a, g) {
		t.Errorf("the folder has changed: %v", err)
	}
}

func TestTheFirstFormatOpens(t *testing.T) {
	a, game, path := withSample(t)
	d := a.Digests(t.Context()).Of(library.Describe(game))
	if d == nil || len(d.Faults) == 0 || !a.Restore(game) || differ(review.Accuracies(game), d.Accuracies) {
		t.Fatalf("the digest is %+v", d)
	}
	f := must(a.read(KeyOf(library.Describe(game)), nil))
	if again := must(must(review.GameTo(game, game.Root().Last()).DecodeReport(f.Review)).Encode()); !bytes.Equal(again, f.Review) {
		t.Error("the review is not read whole")
	}
	if size := len(must(os.ReadFile(path))); size > 10_000 {
		t.Errorf("it takes %d bytes", size)
	}
}

func unpacked(path string) []byte {
	return must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(must(os.ReadFile(path)))))))
}

func packed(text []byte) []byte {
	var data bytes.Buffer
	w := gzip.NewWriter(&data)
	_, _ = w.Write(text)
	_ = w.Close()
	return data.Bytes()
}

func TestANewerOrDamagedFileIsSetAside(t *testing.T) {
	_, _, sample := withSample(t)
	whole := must(os.ReadFile(sample))
	edited := func(old, text string) []byte {
		return packed(bytes.Replace(unpacked(sample), []byte(old), []byte(text), 1))
	}
	for name, data := range map[string][]byte{
		"cut.damaged": whole[:len(whole)-3], "empty.damaged": nil, "version.newer": packed([]byte(`{"version": 2, "moves": 7}`)),
		"winning.damaged": edited(`"peaks":`, `"last_winning":[0,999],"peaks":`),
		"ply.damaged":     edited(`"ply":`, `"ply":99`), "line.damaged": edited(`"line":"`, `"line":"5e5d `), "other game.damaged": edited(`"start":"l`, `"start":"1`),
	} {
		a, game, path := withSample(t)
		var told []versioned.Error
		a.SetAside = func(files []versioned.Error) { told = append(told, files...) }
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
		a.Digests(t.Context())
		if a.Restore(game) || !isDue(t, a, library.Describe(game)) || len(told) != 1 || told[0].Path != path+filepath.Ext(name) || !bytes.Equal(must(os.ReadFile(told[0].Path)), data) {
			t.Errorf("%s: told %v", name, told)
		}
	}
}

func TestTheCacheSparesReadingAndIsNotTrusted(t *testing.T) {
	a, game, path := withSample(t)
	g, first := library.Describe(game), a.Digests(t.Context())
	if a.Digests(t.Context()) != first {
		t.Error("nothing has changed, but the digests have")
	}
	first.Of(g).Peaks[0] = -1 // This tells the cache from the file.
	a.writeCache(first.entries)
	isFromCache := func() bool { return New(filepath.Dir(a.folder)).Digests(t.Context()).Of(g).Peaks[0] == -1 }
	if !isFromCache() {
		t.Error("the cache is not used")
	}
	cache := must(os.ReadFile(a.cachePath))
	cache[len(cache)-9] ^= 1
	if os.WriteFile(a.cachePath, cache, 0o600) != nil || isFromCache() {
		t.Error("a damaged cache is used")
	}
	a.writeCache(first.entries)
	if os.Chtimes(path, time.Time{}, time.Unix(1e9, 0)) != nil || isFromCache() {
		t.Error("the cache stands for a file that has changed")
	}
}

func FuzzFile(f *testing.F) {
	_, _, path := withSample(f)
	f.Add(unpacked(path))
	f.Add([]byte(`{"version":1,"start":"4k4/9/4P4/9/9/9/9/9/4K4 b G 1","moves":"5i5h","mistakes":[{"ply":1,"better":"G*5b"}],` +
		`"review":{"engine":"x","positions":[{"score":0,"wins":1,"variations":[{"kind":"詰み手順","line":"G*5b"}]},{"findings":["詰み逃し:1手"]}]}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		stored, _ := decodeJSON(data)
		if stored == nil {
			return
		}
		if again, _ := decode(must(stored.encode())); again == nil || again.key != stored.key {
			t.Fatal("it cannot be written and read again")
		}
		r := record.New(must(board.ParseSFEN(stored.Start)))
		r.Root().AppendLine(*r.Start(), stored.Moves)
		if report, err := review.GameTo(r, r.Root().Last()).DecodeReport(stored.Review); err == nil {
			report.Write()
			if KeyOf(library.Describe(r)) != stored.key {
				t.Fatal("the review has changed the game")
			}
		}
	})
}
