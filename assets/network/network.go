// Package network holds the weights of the program's neural networks.
package network

import _ "embed"

// File is the network, in the format that the engine's trainer writes.
//
//go:embed network.bin
var File []byte

// Escape is the network that guides the mate solver after a check that is expected to fail.
//
//go:embed escape.bin
var Escape []byte

// Picture is the network that reads a square of a picture, as its trainer writes it.
//
//go:embed picture.bin
var Picture []byte
