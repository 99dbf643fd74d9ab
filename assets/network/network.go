// Package network holds the weights of the built-in engine's evaluation.
package network

import _ "embed"

// File is the network, in the format that the engine's trainer writes.
//
//go:embed network.bin
var File []byte

// Picture is the network that reads a square of a picture, as its trainer writes it.
//
//go:embed picture.bin
var Picture []byte
