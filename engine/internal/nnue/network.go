// Package nnue evaluates positions with a small neural network, whose first
// layer is updated with each move.
//
// Each side has its own view of a position: a set of inputs, each with a row of
// Width weights. A view's rows are summed, the sums clipped and squared, and
// the results of both views weighed into a score. The last sum is not clipped
// but goes straight into the score; it carries the worth of the pieces.
package nnue

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"sync"

	"tsugiban/assets/network"
	"tsugiban/engine/internal/policy"
)

const (
	// Width is the number of sums in a view.
	Width = 128
	// Linear is the sum that is not clipped.
	Linear = Width - 1
	// InputScale stands for 1 in the rows and their sums.
	InputScale = 255
	// OutputScale stands for 1 in the output's weights.
	OutputScale = 128
	// MaxOutputWeight keeps the product with a clipped sum within 16 bits.
	MaxOutputWeight = 127
	// ScoreScale is the score at which the odds of winning are e to 1, in the quick games of training.
	ScoreScale = 600
)

// Row is the weights of one input, or their sums.
type Row [Width]int16

// Network is all the engine's weights.
type Network struct {
	// Policy rates moves. It comes first, so that all rows lie on whole cache lines.
	Policy policy.Network
	Rows   [Inputs]Row
	// Output weighs the mover's view and then the other's.
	Output [2]Row
	// Tempo is the score for having the move.
	Tempo int32
}

// header begins a file, and its number is the version. The weights follow in
// little-endian order, and then the CRC-32 of all before it.
const header = "Tsugiban network 2\n"

// Encode returns the network as a file.
func (n *Network) Encode() []byte {
	data, _ := binary.Append([]byte(header), binary.LittleEndian, n) // Its size is fixed.
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

// Decode reads what Encode returns.
func Decode(data []byte) (*Network, error) {
	n := new(Network)
	if !bytes.HasPrefix(data, []byte(header)) {
		return nil, errors.New("not a network of this version")
	}
	end := len(header) + binary.Size(n)
	if len(data) != end+crc32.Size || binary.LittleEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]) {
		return nil, errors.New("the network is damaged")
	}
	_, err := binary.Decode(data[len(header):], binary.LittleEndian, n)
	return n, err
}

// Builtin returns the network that is part of the program, reading it at the first call.
var Builtin = sync.OnceValue(func() *Network {
	n, err := Decode(network.File)
	if err != nil {
		panic(err)
	}
	return n
})
