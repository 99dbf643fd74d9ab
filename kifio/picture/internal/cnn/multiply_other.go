//go:build !amd64 && !arm64

package cnn

var multiplyBlock = multiplyPlain
