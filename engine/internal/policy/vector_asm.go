//go:build amd64 || arm64

package policy

import (
	"runtime"

	"golang.org/x/sys/cpu"
)

// useVectors chooses AVX2 or NEON, which every arm64 processor has.
var useVectors = cpu.X86.HasAVX2 || runtime.GOARCH == "arm64"

// useWideVectors chooses AVX-512 for the sums. The processors from before VBMI2 lower their clock for it.
var useWideVectors = cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VBMI2

// sumFeaturesVector takes the cell's place in the first plane.
//
//go:noescape
func sumFeaturesVector(dst, src *Row, rows *table, cell *uint8)

//go:noescape
func weighVector(logits []int32, terms []term, sums *[128]Row, n *Network)
