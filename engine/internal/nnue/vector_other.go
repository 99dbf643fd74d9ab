//go:build !amd64 && !arm64

package nnue

var (
	useVectors       = false
	useWideVectors   = false
	sumRowsVector    = sumRowsPlain
	clippedDotVector = clippedDotPlain
)
