package archive

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"tsugiban/engine/review/weakness"
	"tsugiban/kifio/library"
	"tsugiban/kifio/record"
)

// BenchmarkReport reports on 5,000 reviewed games. Each is the sample with five random moves for its last, and has its review.
// It compares a program's first report, through the cache, and a later one with reading every file.
func BenchmarkReport(b *testing.B) {
	const count = 5000
	a, sample, path := withSample(b)
	stored, random := must(a.read(KeyOf(library.Describe(sample)), nil)), rand.New(rand.NewPCG(1, 1))
	moves, seen := stored.Moves[:len(stored.Moves)-5], map[Key]bool{}
	var games []*library.Game
	for len(games) < count {
		r, at := record.New(*sample.Start()), *sample.Start()
		r.SetHeaders([]record.Header{{Key: [...]string{"先手", "後手"}[len(games)%2], Value: "甲野"}})
		stored.Moves = slices.Clone(moves)
		for _, m := range moves {
			at.Make(m)
		}
		for i := 0; i < 5 && at.HasLegalMove(); i++ {
			legal := at.AppendLegal(nil)
			stored.Moves = append(stored.Moves, legal[random.IntN(len(legal))])
			at.Make(stored.Moves[len(stored.Moves)-1])
		}
		r.Root().AppendLine(*r.Start(), stored.Moves)
		if g := library.Describe(r); !seen[KeyOf(g)] && os.WriteFile(a.path(KeyOf(g)), must(stored.encode()), 0o600) == nil {
			games, seen[KeyOf(g)] = append(games, g), true
		}
	}
	report := func(a *Archive) time.Duration {
		began := time.Now()
		if r := weakness.Of(games, []string{"甲野"}, a.Digests(b.Context()).Of); r.Reviewed != count {
			b.Fatalf("%d games count", r.Reviewed)
		}
		return time.Since(began)
	}
	uncached := report(a)
	var first, later time.Duration
	for b.Loop() {
		fresh := New(filepath.Dir(a.folder))
		first, later = first+report(fresh), later+report(fresh)
	}
	b.ReportMetric(first.Seconds()*1000/float64(b.N), "ms/first")
	b.ReportMetric(later.Seconds()*1000/float64(b.N), "ms/later")
	b.ReportMetric(first.Seconds()/float64(b.N)/uncached.Seconds(), "first/uncached")
	b.ReportMetric(float64(len(must(os.ReadFile(path)))), "bytes/review")
}
