package cnn

// Multiply adds to the matrix c, of m rows and n columns, the product of a and b, which has k rows. The element (i, j) of a
// is at i*down + j*across, so a may be transposed. m must be a multiple of 4, and n of 16.
func Multiply(c, a, b []float32, m, n, k, down, across int) {
	_, _, _ = c[m*n-1], a[(m-1)*down+(k-1)*across], b[k*n-1]
	for j := 0; j < n; j += 16 {
		for i := 0; i < m; i += 4 {
			multiplyBlock(c[i*n+j:], a[i*down:], b[j:], n, k, down, across)
		}
	}
}

// multiplyPlain does a block of 4 by 16.
func multiplyPlain(c, a, b []float32, n, k, down, across int) {
	for i := range 4 {
		sums := (*[16]float32)(c[i*n:])
		for p := range k {
			// Most inputs of a layer are 0.
			if x := a[i*down+p*across]; x != 0 {
				for j, weight := range (*[16]float32)(b[p*n:]) {
					sums[j] += x * weight
				}
			}
		}
	}
}
