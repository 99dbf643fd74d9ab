//go:build !amd64 && !arm64

package policy

const useVectors = false

func sumFeaturesVector(_, _ *Row, _ *table, _ *uint8) {}

func weighVector(_ []int32, _ []term, _ *[128]Row, _ *Network) {}
