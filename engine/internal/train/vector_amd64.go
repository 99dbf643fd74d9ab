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
func scatter(slopes *row, m *model, inputs []uint16) {
	if cpu.X86.HasAVX2 {
		scatterVector(slopes, m, inputs)
	} else {
		scatterPlain(slopes, m, inputs)
	}
}

//go:noescape
func gatherVector(sums *row, m *model, inputs []uint16)

//go:noescape
func scatterVector(slopes *row, m *model, inputs []uint16)
