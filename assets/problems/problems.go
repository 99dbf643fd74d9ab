// Package problems holds the built-in mating problems.
package problems

import _ "embed" // for the problems

// Starter holds a few problems as one SFEN a line, from the easiest.
//
//go:embed starter.sfen
var Starter string
