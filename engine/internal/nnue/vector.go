package nnue

// Sum sets r to the sum of the inputs' rows.
func (r *Row) Sum(rows []Row, inputs []uint16) { sumRows(r, &zeroRow, rows, inputs, nil) }

// Weigh clips each of r's sums to between 0 and InputScale, squares it, and totals the products with the weights.
func (r *Row) Weigh(weights *Row) int32 { return clippedDot(r, &zeroRow, weights) }

// sumRows sets dst to src with some rows added and others taken away. Sums wrap around.
func sumRows(dst, src *Row, rows []Row, added, removed []uint16) {
	if useVectors {
		sumRowsVector(dst, src, &rows[0], added, removed)
	} else {
		sumRowsPlain(dst, src, rows, added, removed)
	}
}

// clippedDot adds two rows, clips each sum to between 0 and InputScale, squares it, and totals the products with the weights.
func clippedDot(a, b, weights *Row) int32 {
	if useVectors {
		return clippedDotVector(a, b, weights)
	}
	return clippedDotPlain(a, b, weights)
}

func sumRowsPlain(dst, src *Row, rows []Row, added, removed []uint16) {
	*dst = *src
	for _, input := range added {
		for i, weight := range &rows[input] {
			dst[i] += weight
		}
	}
	for _, input := range removed {
		for i, weight := range &rows[input] {
			dst[i] -= weight
		}
	}
}

func clippedDotPlain(a, b, weights *Row) (total int32) {
	for i := range a {
		clipped := min(max(a[i]+b[i], 0), InputScale)
		total += int32(clipped*weights[i]) * int32(clipped)
	}
	return total
}
