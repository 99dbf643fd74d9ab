//go:build amd64 || arm64

package nnue

import (
	"runtime"

	"golang.org/x/sys/cpu"
)

// useVectors chooses AVX2 or NEON, which every arm64 processor has.
var useVectors = cpu.X86.HasAVX2 || runtime.GOARCH == "arm64"

// useWideVectors chooses AVX-512 for the sums. The processors from before VBMI2 lower their clock for it.
var useWideVectors = cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VBMI2

//go:noescape
func sumRowsVector(dst, src, rows *Row, added, removed []uint16)

//go:noescape
func clippedDotVector(a, b, weights *Row) int32
