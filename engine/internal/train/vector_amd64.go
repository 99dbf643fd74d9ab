package main

import "golang.org/x/sys/cpu"

// gather sums the rows of some inputs, of which there is at least one.
func gather(sums *row, m *model, inputs []uint16) {
	if cpu.X86.HasAVX2 {
		gatherVector(sums, m, inputs)
	} else {
		gatherPlain(sums, m, inputs)
	}
}

// scatter adds to the rows of some inputs, of which there is at least one.
func scatter(grads *row, m *model, inputs []uint16) {
	if cpu.X86.HasAVX2 {
		scatterVector(grads, m, inputs)
	} else {
		scatterPlain(grads, m, inputs)
	}
}

//go:noescape
func gatherVector(sums *row, m *model, inputs []uint16)

//go:noescape
func scatterVector(grads *row, m *model, inputs []uint16)
