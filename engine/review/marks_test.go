package review

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tsugiban/engine"

	"tsugiban/engine/usi"
	"tsugiban/kifio"
)

var (
	skipGames   = flag.Int("marks.skip", 3, "games to pass over: the review was tuned on the first three")
	sampleGames = flag.Int("marks.games", 12, "games to review")
	wholeGames  = flag.Int("marks.whole", 2, "how many of them get a long search of every position")
	cacheFile   = flag.String("marks.cache", "", "a file that keeps the long searches between runs")
)

const (
	reviewTime = 200 * time.Millisecond
	longTime   = 10 * reviewTime
)

// amateurGames returns games of 90 to 110 moves, in the file's order.
func amateurGames(b *testing.B) (games []*Game) {
	data, err := os.ReadFile("../../../shared/games/amateur.usi")
	if err != nil {
		b.Skip(err)
	}
	for line := range strings.Lines(string(data)) {
		file, err := kifio.Read(strings.NewReader(line))
		if err != nil {
			b.Fatal(err)
		}
		if g := GameTo(file.Record, file.Record.Root().Last()); len(g.moves) >= 90 && len(g.moves) <= 110 {
			games = append(games, g)
		}
		if len(games) == *skipGames+*sampleGames {
			return games[*skipGames:]
		}
	}
	b.Fatalf("there are only %d games", len(games))
	return nil
}

func startBuiltin(b *testing.B) *usi.Engine {
	e, err := engine.StartBuiltin(b.Context())
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(e.Close)
	return e
}

// clearTable makes the built-in engine forget its earlier searches.
func clearTable(b *testing.B, e *usi.Engine) {
	if err := e.Prepare(b.Context(), nil); err != nil {
		b.Fatal(err)
	}
}

// longResult is the outcome of a long search, with Black's win rate.
type longResult struct {
	winRate float64
	best    string
	nodes   uint64
}

// longSearches searches each position once, from an empty table.
type longSearches struct {
	engine *usi.Engine
	bySFEN map[string]longResult
	cache  *os.File
}

func newLongSearches(b *testing.B) *longSearches {
	path := *cacheFile
	if path == "" {
		path = filepath.Join(b.TempDir(), "cache")
	}
	cache, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { cache.Close() })
	l := &longSearches{startBuiltin(b), map[string]longResult{}, cache}
	for {
		var sfen string
		var r longResult
		if _, err := fmt.Fscanf(cache, "%q %g %s %d\n", &sfen, &r.winRate, &r.best, &r.nodes); err != nil {
			return l
		}
		l.bySFEN[sfen] = r
	}
}

func (l *longSearches) at(b *testing.B, g *Game, i int) longResult {
	sfen := g.positions[i].SFEN()
	if r, known := l.bySFEN[sfen]; known {
		return r
	}
	clearTable(b, l.engine)
	e, err := evaluate(b.Context(), l.engine, &g.positions[0], g.moves[:i], longTime)
	if err != nil {
		b.Fatal(err)
	}
	r := longResult{e.line.Score.WinRate(), "none", e.nodes}
	if len(e.line.Moves) > 0 {
		r.best = e.line.Moves[0].String()
	}
	l.bySFEN[sfen] = r
	fmt.Fprintf(l.cache, "%q %g %s %d\n", sfen, r.winRate, r.best, r.nodes)
	return r
}

// loss returns the points that a move loses, or 0 if it is the long search's own choice.
func (l *longSearches) loss(b *testing.B, g *Game, ply int) float64 {
	before, after := l.at(b, g, ply-1), l.at(b, g, ply)
	if before.best == g.moves[ply-1].String() {
		return 0
	}
	return 100 * float64(1-2*int(g.positions[ply-1].Turn())) * (before.winRate - after.winRate)
}

func hasScoreMark(report *Report, ply int) bool {
	found := report.Findings(ply)
	return len(found) > 0 && strings.HasSuffix(found[len(found)-1].String(), "%")
}

// BenchmarkMarks reviews real games, and checks the marks by searches ten times as long.
func BenchmarkMarks(b *testing.B) {
	games, long := amateurGames(b), newLongSearches(b)
	var reviews, marks, held, mistakes, found float64
	var elapsed time.Duration
	for b.Loop() {
		for i, g := range games {
			began := time.Now()
			report, err := g.Review(b.Context(), Options{StartEngine: engine.StartBuiltin, Time: reviewTime})
			if err != nil {
				b.Fatal(err)
			}
			took := time.Since(began)
			elapsed += took
			reviews++
			for ply := 1; ply <= len(g.moves); ply++ {
				marked := hasScoreMark(report, ply)
				if marked {
					marks++
				}
				if marked && long.loss(b, g, ply) >= inaccuracy {
					held++
				}
				if i < *wholeGames && long.loss(b, g, ply) >= mistake {
					mistakes++
					if marked {
						found++
					}
				}
			}
			b.Logf("%d moves in %.1f s; so far %v of %v marks held, and %v of %v mistakes were marked", len(g.moves), took.Seconds(), held, marks, found, mistakes)
		}
	}
	b.ReportMetric(elapsed.Seconds()/reviews, "s/game")
	b.ReportMetric(marks/reviews, "marks/game")
	b.ReportMetric(100*held/marks, "%held")
	b.ReportMetric(100*found/mistakes, "%marked")
}
