package main

import "golang.org/x/sys/cpu"

func init() {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		gather, scatter, addScaled, rectifiedDot, adam = gatherVector, scatterVector, addScaledVector, rectifiedDotVector, adamVector
	}
}

func gatherVector(dst, table []float32, rows []uint16)
func scatterVector(src, table []float32, rows []uint16)
func addScaledVector(dst, src []float32, factor float32)
func rectifiedDotVector(values, weights []float32) float32
func adamVector(weights, mean, square, gradient []float32, c *adamStep)
