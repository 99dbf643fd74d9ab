// Package escape estimates, with a small neural network, how hard it is to show that a king escapes
// all checks (逃れ), and how likely it is to be mated soon instead. The mate solver searches by these.
package escape

import (
	"encoding/binary"
	"errors"
	"sync"

	"tsugiban/assets/network"
	"tsugiban/engine/internal/nnue"
)

const (
	// OutputScale stands for 1 in the outputs' weights.
	OutputScale = 32
	// Scale stands for 1 in an Estimate and in a bias.
	Scale = 16
)

// Estimate is what the network expects of a position.
type Estimate struct {
	// Work is the logarithm to base 2 of the nodes that a refutation takes.
	Work int
	// Mate is the natural logarithm of the odds that a short search finds a mate.
	Mate int
}

// Network has one hidden layer, which is summed, clipped and squared as the evaluation's is.
// The zero value finds all positions alike.
type Network struct {
	Rows [Inputs]nnue.Row
	// Outputs and Biases are for Work and Mate at the defender's turn, and then at the attacker's.
	Outputs [2][2]nnue.Row
	Biases  [2][2]int16
}

// Rate returns the estimate of the position that f describes.
func (n *Network) Rate(f *Features) Estimate {
	const divisor = nnue.InputScale * nnue.InputScale * OutputScale / Scale
	var sums nnue.Row
	sums.Sum(n.Rows[:], f.Inputs())
	outputs, biases := &n.Outputs[f.Turn&1], &n.Biases[f.Turn&1]
	return Estimate{int(biases[0]) + int(sums.Weigh(&outputs[0])/divisor), int(biases[1]) + int(sums.Weigh(&outputs[1])/divisor)}
}

// Encode returns the weights as little-endian integers.
func (n *Network) Encode() []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, n) // Its size is fixed.
	return data
}

// Decode reads what Encode returns.
func Decode(data []byte) (*Network, error) {
	n := new(Network)
	if len(data) != binary.Size(n) {
		return nil, errors.New("not a network with these inputs")
	}
	_, err := binary.Decode(data, binary.LittleEndian, n)
	return n, err
}

// Builtin returns the network that is part of the program, reading it at the first call.
var Builtin = sync.OnceValue(func() *Network {
	n, err := Decode(network.Escape)
	if err != nil {
		panic(err)
	}
	return n
})
