package cnn

func multiplyBlock(c, a, b []float32, n, k, down, across int) {
	multiplyVector(&c[0], &a[0], &b[0], n, k, down, across)
}

//go:noescape
func multiplyVector(c, a, b *float32, n, k, down, across int)
