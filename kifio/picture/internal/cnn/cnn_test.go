package cnn

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestMultiplyIsTheProductOnEveryPath(t *testing.T) {
	const m, n, k = 4, 16, 7
	random := rand.New(rand.NewPCG(1, 1))
	a, b := make([]float32, m*k), make([]float32, k*n)
	for _, numbers := range [][]float32{a, b} {
		for i := range numbers {
			numbers[i] = float32(random.IntN(9) - 4)
		}
	}
	for _, steps := range [][2]int{{k, 1}, {1, m}} {
		fast, plain := make([]float32, m*n), make([]float32, m*n)
		Multiply(fast, a, b, m, n, k, steps[0], steps[1])
		multiplyPlain(plain, a, b, n, k, steps[0], steps[1])
		for i := range fast {
			var want float32
			for p := range k {
				want += a[i/n*steps[0]+p*steps[1]] * b[p*n+i%n]
			}
			if fast[i] != want || plain[i] != want {
				t.Fatalf("steps %v, element %d: %v and %v, want %v", steps, i, fast[i], plain[i], want)
			}
		}
	}
}

func TestWeightsSurviveTheirFile(t *testing.T) {
	network, random := New(), rand.New(rand.NewPCG(1, 1))
	for _, l := range network {
		for i := range l.Weights {
			l.Weights[i] = 2*random.Float32() - 1
		}
	}
	file := network.Encode()
	for i, l := range Decode(file) {
		for j, w := range l.Weights {
			if math.Abs(float64(w-network[i].Weights[j])) > 0.005 || len(file) > 1<<20 {
				t.Fatalf("layer %d, weight %d: %v, in %d bytes", i, j, w, len(file))
			}
		}
	}
}
