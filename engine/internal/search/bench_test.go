package search

import (
	"testing"

	"tsugiban/engine/internal/nnue"
)

// middleGames come from the engine's own play.
var middleGames = []string{
	"l3k2nl/3brsg2/p1ng3p1/2pps4/1p2pPSRP/P1PP2G2/1PBSP1N2/2G2K2+p/LN7 b 4Pl 63",
	"ln1gk2nl/1r4g2/p1sppp1p1/2pb1sp1p/5N3/1PP2PP1P/P1SPP1SR1/9/LN1GKG2L w B2P 34",
}

func BenchmarkSearch(b *testing.B) {
	e, nodes := New(nnue.Builtin(), 64, 1), uint64(0)
	for b.Loop() {
		for _, sfen := range middleGames {
			e.Clear()
			r, _ := e.Search(b.Context(), Request{Start: position(b, sfen), Nodes: 500_000})
			nodes += r.Nodes
		}
	}
	b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
}
