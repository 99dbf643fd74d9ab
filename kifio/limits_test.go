package kifio

import (
	"bytes"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"tsugiban/board"
	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

const repeatingMoves = "2h3h 8b7b 3h2h 7b8b "

// largeRecord returns a record of so many moves, with a variation at every tenth.
func largeRecord(moves int) *record.Record {
	r, cycle := record.New(board.Even.Position()), strings.Fields(repeatingMoves)
	replay, n := record.NewReplay(r), r.Root()
	add := func(text string) *record.Node {
		m, _ := board.ParseMove(text)
		moves--
		return n.Append(record.NewMove(replay.At(n).Moved(m), m))
	}
	for moves > 0 {
		next := add(cycle[n.Ply()%4])
		if n.Ply()%10 == 0 {
			add("7g7f")
		}
		n = next
	}
	return r
}

func heapInUse() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestMemoryForAMove(t *testing.T) {
	const moves, mostBytes = 20_000, 300
	for _, format := range []Format{KIF, KI2, JKF, CSA, USI} {
		text, _ := mustWrite(t, largeRecord(moves), FileType{format, UTF8})
		before := heapInUse()
		file := mustRead(t, text)
		used := (heapInUse() - before) / moves
		t.Logf("%s: %d bytes a move", format, used)
		if used > mostBytes {
			t.Errorf("%s: %d bytes a move", format, used)
		}
		runtime.KeepAlive([]any{file, text})
	}
}

func TestLimits(t *testing.T) {
	million := "startpos moves " + strings.Repeat(repeatingMoves, 250_000)
	if got := mustRead(t, million).Record.Root().Last().Ply(); got != 1_000_000 {
		t.Errorf("got %d moves", got)
	}
	for want, text := range map[Fault]string{
		report.TooManyMoves:   million + "7g7f",
		report.TooLarge:       strings.Repeat("*", 64<<20+1),
		report.TooDeep:        `{"moves":` + strings.Repeat("[", 10_000),
		report.TooManyDetails: openingKIF + strings.Repeat("&\n", 1_000_001),
	} {
		file, err := Read(strings.NewReader(text))
		if got, ok := errors.AsType[*Error](err); !ok || got.Fault != want || file.Record != nil {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestNothingIsWrittenThatCouldNotBeRead(t *testing.T) {
	// Each move is a variation of an ending, and so nests one level deeper.
	r := largeRecord(0)
	replay, n := record.NewReplay(r), r.Root()
	for text := range strings.FieldsSeq(strings.Repeat(repeatingMoves, 900)) {
		m, _ := board.ParseMove(text)
		n.Append(record.NewEnding(record.Suspended))
		n = n.Append(record.NewMove(replay.At(n).Moved(m), m))
	}
	_, _, err := Write(r, FileType{JKF, UTF8})
	if got, ok := errors.AsType[*Error](err); !ok || got.Fault != report.TooDeep {
		t.Errorf("got %v", err)
	}
	if text, _ := mustWrite(t, r, FileType{KIF, UTF8}); dump(mustRead(t, text).Record) != dump(r) {
		t.Error("KIF has no such limit")
	}
}

// BenchmarkRead shows whether time grows in proportion: compare ns/move.
func BenchmarkRead(b *testing.B) {
	for _, format := range []Format{KIF, KI2, JKF, CSA, USI} {
		for _, moves := range []int{20_000, 200_000} {
			data, _, _ := Write(largeRecord(moves), FileType{format, UTF8})
			b.Run(fmt.Sprint(format, "/", moves), func(b *testing.B) {
				for b.Loop() {
					if _, err := Read(bytes.NewReader(data)); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*moves), "ns/move")
			})
		}
	}
}
