package study

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

// compare runs two actions in turn, so that a busy machine slows both alike.
// Each is timed as far as the widgets, and with the whole window painted.
func compare(b *testing.B, rigs [2]rig, action func(s rig, i int) (timed func())) {
	var updating, painting [2]time.Duration
	for i := 0; b.Loop(); i++ {
		for which, s := range rigs {
			timed, start := action(s, i), time.Now()
			timed()
			updating[which] += time.Since(start)
			s.canvas.Capture()
			painting[which] += time.Since(start)
		}
	}
	b.ReportMetric(updating[1].Seconds()*1000/float64(b.N), "ms-unpainted")
	b.ReportMetric(float64(updating[1])/float64(updating[0]), "ratio-unpainted")
	b.ReportMetric(float64(painting[1])/float64(painting[0]), "ratio")
}

// BenchmarkLargeRecord compares 20,000 moves with a game of 100, near the end of the main line.
func BenchmarkLargeRecord(b *testing.B) {
	goTo := func(s rig, i int) { s.doc.GoTo(s.doc.Record().Root().Last()); s.doc.Step(i%40 - 60) }
	newMove := func(s rig) func() {
		for _, m := range s.doc.Position().AppendLegal(nil) {
			known := false
			for _, child := range s.doc.Node().Children() {
				known = known || child.Move() == m
			}
			if !known {
				return func() { s.Board.OnMove(m) }
			}
		}
		panic("no new move")
	}
	for shape, length := range map[string]int{"bushy": 15, "line": 20000} {
		large := randomRecord(20000, length)
		if ply := large.Root().Last().Ply(); ply < length {
			b.Fatalf("the line has %d moves", ply)
		}
		rigs := [2]rig{newRig(b, randomRecord(100, 100)), newRig(b, large)}
		for name, prepare := range map[string]func(rig) func(){
			"step": func(s rig) func() { return func() { s.doc.Step(1) } },
			"move": newMove,
			"undo": func(s rig) func() { newMove(s)(); return s.doc.Undo },
		} {
			b.Run(shape+"/"+name, func(b *testing.B) {
				compare(b, rigs, func(s rig, i int) func() {
					s.doc.Undo()
					goTo(s, i)
					return prepare(s)
				})
			})
		}
	}
}

// BenchmarkLongComment compares a keystroke at the top of a paragraph of 10,000
// characters with one in a paragraph of 200.
func BenchmarkLongComment(b *testing.B) {
	var rigs [2]rig
	for which, sentences := range []int{10, 500} {
		r, text := record.New(board.Even.Position()), strings.Builder{}
		for i := range sentences {
			fmt.Fprintf(&text, "第%03d図では銀を引いて角道を通したい。", i)
		}
		r.Root().SetComment(text.String())
		rigs[which] = newRig(b, r)
	}
	compare(b, rigs, func(s rig, _ int) func() { return func() { s.side.comment.TypedRune('歩') } })
}

// BenchmarkScoredRecord compares a step in 20,000 scored moves with one in 100, with the graph open.
func BenchmarkScoredRecord(b *testing.B) {
	var rigs [2]rig
	for which, moves := range []int{100, 20000} {
		r := randomRecord(moves, moves)
		for n := range r.All() {
			n.SetComment(fmt.Sprint("#評価値=", n.Ply()%700))
		}
		rigs[which] = newRig(b, r)
		rigs[which].doc.Step(moves - 50) // on a full page of the graph
	}
	compare(b, rigs, func(s rig, i int) func() { return func() { s.doc.Step(2*(i%2) - 1) } })
}
