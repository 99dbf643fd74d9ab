// Package watch keeps the watchers of something, each of which can leave.
package watch

import (
	"iter"
	"slices"
)

// List holds values in the order in which they were added. The zero value is empty.
type List[T any] struct{ entries []*T }

// Add appends a value, until remove is called.
func (l *List[T]) Add(value T) (remove func()) {
	entry := &value
	l.entries = append(slices.Clip(l.entries), entry)
	return func() {
		l.entries = slices.DeleteFunc(slices.Clone(l.entries), func(other *T) bool { return other == entry })
	}
}

// All yields the values. One that is removed meanwhile is skipped.
func (l *List[T]) All() iter.Seq[T] {
	return func(yield func(T) bool) {
		for _, entry := range l.entries {
			if slices.Contains(l.entries, entry) && !yield(*entry) {
				return
			}
		}
	}
}

// Notify calls every function of a list.
func Notify(l *List[func()]) {
	for changed := range l.All() {
		changed()
	}
}
