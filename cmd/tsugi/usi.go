package main

import (
	"math"
	"math/rand/v2"
	"runtime/debug"

	"tsugiban/assets/release"
	"tsugiban/engine/usi"
)

type usiCommand struct{}

func (*usiCommand) Help() string {
	return "Plays, analyses and answers go mate. It lists its options in answer to the line usi.\n\nExample:\n\n" +
		`  printf 'position startpos moves 7g7f\ngo movetime 1000\n' | tsugi usi`
}

func (*usiCommand) Run(c *console) error {
	tuneGCForSearch()
	return usi.Serve(c.ctx, "Tsugiban "+release.Version, rand.Uint64(), c.in, c.out)
}

// tuneGCForSearch keeps garbage small beside a large table. The table has no
// pointers, so frequent collections cost next to nothing.
func tuneGCForSearch() {
	debug.SetGCPercent(1)
	debug.SetMemoryLimit(math.MaxInt64)
}
