package main

import (
	"math"
	"runtime/debug"

	"tsugiban/assets/release"
	"tsugiban/engine/usi"
)

type usiCommand struct{}

func (*usiCommand) Help() string {
	return "Answers go mate. The options are USI_Hash, Threads and MateLength.\n\nExample:\n\n" +
		`  printf 'position sfen 4k4/9/4P4/9/9/9/9/9/9 b G 1\ngo mate 1000\n' | tsugi usi`
}

func (*usiCommand) Run(c *console) error {
	collectForSearch()
	return usi.Serve(c.ctx, "Tsugiban "+release.Version, c.in, c.out)
}

// collectForSearch keeps garbage small beside a large table. The table has no
// pointers, so frequent collections cost next to nothing.
func collectForSearch() {
	debug.SetGCPercent(1)
	debug.SetMemoryLimit(math.MaxInt64)
}
