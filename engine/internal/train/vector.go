package main

import "math"

// The functions here work on vectors whose lengths are multiples of 32. A table is rows of a vector's length, one after another.

// gatherPlain adds some rows of a table, at least one, to dst.
func gatherPlain(dst, table []float32, rows []uint16) {
	for _, r := range rows {
		addScaledPlain(dst, table[int(r)*len(dst):], 1)
	}
}

// scatterPlain adds src to some rows of a table, at least one.
func scatterPlain(src, table []float32, rows []uint16) {
	for _, r := range rows {
		addScaledPlain(table[int(r)*len(src):][:len(src)], src, 1)
	}
}

func addScaledPlain(dst, src []float32, factor float32) {
	for i := range dst {
		dst[i] += factor * src[i]
	}
}

// rectifiedDotPlain totals the products of the positive values with the weights.
func rectifiedDotPlain(values, weights []float32) (total float32) {
	for i, value := range values {
		total += max(value, 0) * weights[i]
	}
	return total
}

// adamStep holds the constants of one step of Adam with weight decay.
type adamStep struct {
	// The running means keep these shares, and take the rest from the gradient.
	keepMean, takeMean, keepSquare, takeSquare float32
	// tiny keeps the means of unused weights from the subnormal numbers, which are slow.
	tiny, epsilon, rate, keepWeight float32
}

// adamPlain moves weights against their gradient, and clears that.
func adamPlain(weights, mean, square, gradient []float32, c *adamStep) {
	for i, grad := range gradient[:len(weights)] {
		mean[i] = c.keepMean*mean[i] + c.takeMean*grad + c.tiny
		square[i] = c.keepSquare*square[i] + c.takeSquare*grad*grad + c.tiny
		weights[i] = c.keepWeight*weights[i] - c.rate*mean[i]/(float32(math.Sqrt(float64(square[i])))+c.epsilon)
		gradient[i] = 0
	}
}

// clip limits x to between 0 and 1. It compares the bits, which order as
// the numbers do and need no branch.
func clip(x float32) float32 {
	const one = 0x3f800000
	return math.Float32frombits(uint32(min(max(int32(math.Float32bits(x)), 0), one)))
}

// isPositive returns 1 or 0, without a branch.
func isPositive(x float32) float32 { return float32(min(max(int32(math.Float32bits(x)), 0), 1)) }

// These are replaced by assembly where the processor allows.
var (
	gather, scatter = gatherPlain, scatterPlain
	addScaled       = addScaledPlain
	rectifiedDot    = rectifiedDotPlain
	adam            = adamPlain
)
