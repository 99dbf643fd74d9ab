package library

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"tsugiban/board"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

// writeGames writes real games as KIF files, and then generated ones that begin as those do.
func writeGames(r *rig, count int) {
	var played [][]board.Move
	for _, name := range []string{"amateur", "professional"} {
		data, err := os.ReadFile("../../../shared/games/" + name + ".usi")
		if err != nil {
			r.t.Skip(err)
		}
		for line := range strings.Lines(string(data)) {
			moves, err := new(board.Even.Position()).PlayUSI(strings.Fields(strings.TrimSuffix(strings.TrimSpace(line), "resign"))[3:]...)
			r.must(err)
			played = append(played, moves)
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for i := range count {
		moves, game := played[i%len(played)], record.New(board.Even.Position())
		if i >= len(played) {
			moves = playOn(random, moves[:min(len(moves), 20+random.IntN(30))], len(moves))
		}
		game.Root().AppendLine(*game.Start(), moves)
		game.Root().Last().Append(record.NewEnding(record.Resigned))
		players := [2]string{"taro", fmt.Sprint("player", random.IntN(count/10))}
		game.SetHeaders([]record.Header{
			{Key: "開始日時", Value: time.Date(2016, 1, 1+i*3650/count, 0, 0, 0, 0, time.UTC).Format("2006/01/02")},
			{Key: "先手", Value: players[i%2]}, {Key: "後手", Value: players[1-i%2]},
		})
		data, _, err := kifio.Write(game, kifio.FileType{Format: kifio.KIF, Encoding: kifio.UTF8})
		r.must(err)
		r.write(fmt.Sprintf("%d/%d.kifu", i/1000, i), string(data))
	}
}

// readFolder reads every file on all cores, as "tsugi check" does.
func readFolder(r *rig) {
	paths, _ := filepath.Glob(filepath.Join(r.folder, "*", "*"))
	var readers sync.WaitGroup
	for part := range slices.Chunk(paths, len(paths)/runtime.GOMAXPROCS(0)+1) {
		readers.Go(func() {
			for _, path := range part {
				_, _ = kifio.ReadFile(path)
			}
		})
	}
	readers.Wait()
}

func seconds(times int, do func()) float64 {
	began := time.Now()
	for range times {
		do()
	}
	return time.Since(began).Seconds() / float64(times)
}

func heapMegabytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / 1e6
}

// Run it with -benchtime 1x.
func BenchmarkLibrary(b *testing.B) {
	for _, count := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			r := newRig(b)
			writeGames(r, count)
			scan := func() {
				_, err := r.Scan(b.Context(), nil)
				r.must(err)
			}
			reading, first := seconds(1, func() { readFolder(r) }), seconds(1, scan)
			b.ReportMetric(first, "first-s")
			b.ReportMetric(first/reading, "first/reading")
			b.ReportMetric(seconds(1, scan)/first, "again/first")
			var x *Index
			before := heapMegabytes()
			b.ReportMetric(seconds(1, func() { x = r.load() }), "load-s")
			b.ReportMetric(heapMegabytes()-before, "heap-MB")
			benchmarkQuestions(b, x)
			entries, _ := os.ReadDir(r.path(""))
			var size int64
			for _, entry := range entries {
				info, _ := entry.Info()
				size += info.Size()
			}
			b.ReportMetric(float64(size)/float64(count), "disk-B/game")
		})
	}
}

func benchmarkQuestions(b *testing.B, x *Index) {
	oldest := x.Games[len(x.Games)-1]
	for _, ply := range []int{0, 10, 60} {
		p := oldest.Start()
		for _, m := range oldest.Moves[:ply] {
			p.Make(m)
		}
		report := func(name string, do func()) { b.ReportMetric(1e3*seconds(20, do), fmt.Sprintf("%s@%d-ms", name, ply)) }
		report("explore", func() { x.Explore(&p, Filter{}) })
		report("mine", func() { x.Explore(&p, Filter{Players: []string{"taro"}, Side: new(board.Black)}) })
		report("page", func() {
			shown := 0
			for range x.Search(b.Context(), Query{Position: &p}) {
				shown++
				if shown == 50 {
					break
				}
			}
		})
	}
	positions := 0
	for _, g := range x.Games {
		positions += len(g.Moves) + 1
	}
	absent, _ := board.ParsePattern("K2h S3h G4i k2i")
	b.ReportMetric(float64(positions)/1e6/seconds(1, func() { _ = slices.Collect(x.Search(b.Context(), Query{Pieces: absent})) }), "Mpositions/s")
}

// The time for each move should not grow with the length.
func BenchmarkLongGame(b *testing.B) {
	for _, length := range []int{100_000, 400_000} {
		b.Run(fmt.Sprint(length), func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 2))
			var moves []board.Move
			for len(moves) < length {
				moves = playQuietly(random, length)
			}
			r := newRig(b)
			r.write("long.usi", usiOf(moves, ""))
			b.ReportMetric(1e6*seconds(1, func() { r.scan() })/float64(length), "µs/move")
		})
	}
}

// playQuietly returns random moves without a check, so that the game seldom ends.
func playQuietly(random *rand.Rand, length int) (moves []board.Move) {
	p := board.Even.Position()
	for legal := p.AppendLegal(nil); len(moves) < length && len(legal) > 0; {
		i, next := random.IntN(len(legal)), p
		next.Make(legal[i])
		if next.InCheck() || !next.HasLegalMove() {
			legal = slices.Delete(legal, i, i+1)
			continue
		}
		p, moves = next, append(moves, legal[i])
		legal = p.AppendLegal(legal[:0])
	}
	return moves
}
