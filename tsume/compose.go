package tsume

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
)

// Order asks for a set of new problems. Equal orders give equal sets, however
// many threads work on them and however often they are interrupted.
type Order struct {
	Length, Count int
	Seed          uint64
	Threads       int
	// Done holds what an interrupted run of this order had composed.
	Done []*Problem
	// Progress, if set, is given the set so far after each new problem.
	Progress func(set []*Problem)
}

// idFormat names a problem by its length, seed and trial.
const idFormat = "%d-%d-%d"

// maxFailedTrials ends an order that the rules on variety cannot fill.
const maxFailedTrials = 20_000

// Compose returns sound and varied problems, from easy to hard. If it fails or
// ctx ends, it returns those that it has with the error.
func Compose(ctx context.Context, order Order) ([]*Problem, error) {
	if order.Length < 1 || order.Length%2 == 0 {
		return nil, errors.New("the length must be odd")
	}
	filter, next := newVarietyFilter(order.Count), uint64(1)
	for _, p := range order.Done {
		var length, seed, trial uint64
		if _, err := fmt.Sscanf(p.id, idFormat, &length, &seed, &trial); err != nil || seed != order.Seed || len(p.line) != order.Length {
			return nil, fmt.Errorf("problem %.40q is not of length %d and seed %d", p.id, order.Length, order.Seed)
		}
		filter.admit(p)
		next = max(next, trial+1)
	}
	set := slices.Clone(order.Done)
	trials, stop := order.startTrials(ctx, next)
	defer stop()
	for failed := 0; len(set) < order.Count; failed++ {
		p := trials()
		if err := ctx.Err(); err != nil {
			return set, err
		}
		if failed > maxFailedTrials {
			return set, fmt.Errorf("found only %d different problems of this length", len(set))
		}
		admitted := p != nil && filter.admit(p)
		if admitted {
			at, _ := slices.BinarySearchFunc(set, p, compareDifficulty)
			set, failed = slices.Insert(set, at, p), 0
			if order.Progress != nil {
				order.Progress(set)
			}
		}
	}
	return set, nil
}

func compareDifficulty(a, b *Problem) int {
	return cmp.Or(a.Difficulty()-b.Difficulty(), cmp.Compare(a.id, b.id))
}

// startTrials runs trials ahead on several threads; next returns their results in order.
func (order Order) startTrials(ctx context.Context, first uint64) (next func() *Problem, stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	results := make([]chan *Problem, max(1, order.Threads))
	var running sync.WaitGroup
	for i := range results {
		results[i] = make(chan *Problem, 64)
		running.Go(func() {
			defer close(results[i])
			c := newComposer()
			for trial := first + uint64(i); ctx.Err() == nil; trial += uint64(len(results)) {
				p := c.compose(ctx, order.Length, order.Seed, trial)
				if p != nil {
					p.id = fmt.Sprintf(idFormat, order.Length, order.Seed, trial)
				}
				select {
				case results[i] <- p:
				case <-ctx.Done():
				}
			}
		})
	}
	turn := -1
	next = func() *Problem {
		turn++
		return <-results[turn%len(results)]
	}
	return next, func() { cancel(); running.Wait() }
}
