//go:build !amd64 && !arm64

package nnue

var useVectors, useWideVectors = false, false

func sumRowsVector(_, _, _ *Row, _, _ []uint16) {}

func clippedDotVector(_, _, _ *Row) int32 { return 0 }
