package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"tsugiban/kifio/picture/internal/cnn"
)

func randomNetwork() cnn.Network {
	network, random := cnn.New(), rand.New(rand.NewPCG(1, 1))
	for _, l := range network {
		for i := range l.Kernel() * l.Out {
			l.Weights[i] = float32(random.NormFloat64() * math.Sqrt(1.5/float64(l.Kernel())))
		}
	}
	return network
}

// learner sums the gradient of the loss over some batches.
type learner struct {
	network, gradient, transposed cnn.Network
	forward, backward             *cnn.Pass
	wrong, seen                   int
}

func newLearner(network cnn.Network) *learner {
	return &learner{network: network, gradient: cnn.New(), transposed: cnn.New(), forward: network.NewPass(), backward: network.NewPass()}
}

// begin takes up the network's latest weights.
func (l *learner) begin() {
	for i, layer := range l.network {
		clear(l.gradient[i].Weights)
		kernel, transposed := layer.Kernel(), l.transposed[i].Weights
		for first := 0; first < kernel; first += 16 {
			for out := range layer.Out {
				for in := first; in < first+16; in++ {
					transposed[out*kernel+in] = layer.Weights[in*layer.Out+out]
				}
			}
		}
	}
}

// learn adds the gradient of the cross entropy for a batch of samples.
func (l *learner) learn(sample func(*cnn.Patch) cnn.Class) {
	var classes [cnn.Batch]cnn.Class
	var patch cnn.Patch
	for i := range classes {
		classes[i] = sample(&patch)
		l.forward.Set(i, &patch)
	}
	l.network.Run(l.forward)
	for i, class := range classes {
		chances := l.forward.Chances(i)
		if l.seen++; chances[class] < slices.Max(chances[:]) {
			l.wrong++
		}
		chances[class]--
		for c, chance := range chances {
			// The tiniest numbers would slow the processor down.
			l.backward.Values[len(l.network)][i*cnn.Classes+c] = float32(math.Round(chance*1e6) / 1e6)
		}
	}
	for i, layer := range slices.Backward(l.network) {
		out, gradient, kernel := l.backward.Values[i+1], l.gradient[i].Weights, layer.Kernel()
		rows := len(out) / layer.Out
		cnn.Multiply(gradient, l.forward.Columns[i], out, kernel, layer.Out, rows, 1, kernel)
		for row := range rows {
			add(gradient[kernel*layer.Out:], out[row*layer.Out:])
		}
		if i == 0 {
			break
		}
		in, columns := l.backward.Values[i], l.backward.Columns[i]
		clear(in)
		clear(columns)
		cnn.Multiply(columns, out, l.transposed[i].Weights, rows, kernel, layer.Out, layer.Out, 1)
		layer.Pair(in, columns, add)
		for j, x := range l.forward.Values[i] {
			in[j] = math.Float32frombits(math.Float32bits(in[j]) & uint32(-int32(math.Float32bits(x))>>31)) // It is 0 where x is.
		}
	}
}

func add(sums, more []float32) {
	more = more[:len(sums)]
	for i := range sums {
		sums[i] += more[i]
	}
}

// adam keeps the running means of the gradient and of its square.
type adam struct {
	means, squares cnn.Network
	steps          float64
}

func newAdam() *adam { return &adam{means: cnn.New(), squares: cnn.New()} }

func (a *adam) step(network cnn.Network, learners []*learner, rate float64) {
	const decay, tiny = 0.03, 1e-9
	a.steps++
	size, shrink := float32(rate*math.Sqrt(1-math.Pow(0.99, a.steps))), float32(1-decay*rate)
	for i, layer := range network {
		gradient, means, squares := learners[0].gradient[i].Weights, a.means[i].Weights, a.squares[i].Weights
		for _, other := range learners[1:] {
			add(gradient, other.gradient[i].Weights)
		}
		for j, g := range gradient {
			means[j], squares[j] = 0.9*means[j]+0.1*g+tiny*tiny, 0.99*squares[j]+0.01*g*g+tiny
			layer.Weights[j] = shrink*layer.Weights[j] - size*means[j]/float32(math.Sqrt(float64(squares[j])))
		}
	}
}
