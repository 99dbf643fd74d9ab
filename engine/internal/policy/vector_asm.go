//go:build amd64 || arm64

package policy

import (
	"runtime"

	"golang.org/x/sys/cpu"
)

// useVectors chooses AVX2 or NEON, which every arm64 processor has.
var useVectors = cpu.X86.HasAVX2 || runtime.GOARCH == "arm64"

// sumFeaturesVector takes the cell's place in the first plane.
//
//go:noescape
func sumFeaturesVector(dst, src *Row, rows *table, cell *uint8)

//go:noescape
func weighVector(logits []int32, terms []term, sums *[128]Row, n *Network)
