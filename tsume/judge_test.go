package tsume

import (
	"slices"
	"testing"
	"time"

	"tsugiban/engine/mate"
)

// BenchmarkJudge rules on every check at every attacker's turn of the bundled
// solutions, each time with an empty table. Its baseline is the search for the
// problem's strict length.
func BenchmarkJudge(b *testing.B) {
	judge := NewJudge()
	var times, ratios []float64
	for b.Loop() {
		for _, p := range Bundled(0) {
			judge.solver.Clear()
			began := time.Now()
			judge.solver.Solve(b.Context(), p.Start(), mate.Options{Length: mate.Strict})
			baseline := time.Since(began)
			for ply := 0; ply < len(p.line); ply += 2 {
				a := Attempt{problem: p, judge: judge, moves: p.line[:ply]}
				for _, m := range a.Position().AppendChecks(nil) {
					judge.solver.Clear()
					began := time.Now()
					if a.judgeCheck(b.Context(), m).Verdict == Unknown {
						b.Errorf("%s: %v after %v is unknown", p.id, m, a.moves)
					}
					took := time.Since(began)
					times, ratios = append(times, took.Seconds()*1e3), append(ratios, float64(took)/float64(baseline))
				}
			}
		}
	}
	slices.Sort(times)
	slices.Sort(ratios)
	b.ReportMetric(float64(len(times)/b.N), "checks")
	b.ReportMetric(times[len(times)/2], "median-ms")
	b.ReportMetric(times[len(times)*99/100], "p99-ms")
	b.ReportMetric(times[len(times)-1], "worst-ms")
	b.ReportMetric(ratios[len(ratios)/2], "median/baseline")
}
