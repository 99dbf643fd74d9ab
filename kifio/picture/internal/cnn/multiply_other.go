//go:build !amd64

package cnn

var multiplyBlock = multiplyPlain
