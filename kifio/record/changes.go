package record

import "slices"

// Changes gathers changes to a record with their inverses, to be undone and redone as one.
type Changes []change

type change struct{ apply, revert func() }

// Add appends a change without making it.
func (c *Changes) Add(apply, revert func()) { *c = append(*c, change{apply, revert}) }

// Do makes a change and appends it.
func (c *Changes) Do(apply, revert func()) {
	apply()
	c.Add(apply, revert)
}

// Redo makes all the changes, in order.
func (c Changes) Redo() {
	for _, change := range c {
		change.apply()
	}
}

// Undo takes all the changes back, the last first.
func (c Changes) Undo() {
	for _, change := range slices.Backward(c) {
		change.revert()
	}
}
