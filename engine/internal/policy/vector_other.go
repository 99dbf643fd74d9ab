//go:build !amd64 && !arm64

package policy

var useVectors, useWideVectors = false, false

func sumFeaturesVector(_, _ *Row, _ *table, _ *uint8) {}

func weighVector(_ []int32, _ []term, _ *[128]Row, _ *Network) {}
