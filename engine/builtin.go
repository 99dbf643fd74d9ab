// Package engine is the one entry to the built-in engine.
package engine

import (
	"context"
	"runtime"

	"tsugiban/engine/internal/search"
	"tsugiban/engine/usi"
)

// BuiltinName is what the built-in engine calls itself in this process. It has
// no version, so that a later review replaces an earlier one's scores.
const BuiltinName = "Tsugiban"

// Levels is the number of its levels, of which the last is full strength.
const Levels = search.TopLevel

// StartBuiltin is usi.Start for the built-in engine, which leaves one core
// free. The caller must Close it.
func StartBuiltin(ctx context.Context) (*usi.Engine, error) {
	const maxThreads = 4
	return usi.StartLocal(ctx, BuiltinName, min(runtime.GOMAXPROCS(0)-1, maxThreads))
}
