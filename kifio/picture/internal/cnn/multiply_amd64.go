package cnn

import "golang.org/x/sys/cpu"

func multiplyBlock(c, a, b []float32, n, k, down, across int) {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		multiplyVector(&c[0], &a[0], &b[0], n, k, down, across)
	} else {
		multiplyPlain(c, a, b, n, k, down, across)
	}
}

//go:noescape
func multiplyVector(c, a, b *float32, n, k, down, across int)
