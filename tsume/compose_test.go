package tsume

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
)

func TestComposingRepeatsAndResumes(t *testing.T) {
	order := Order{Length: 3, Count: 5, Seed: 2}
	whole, err := Compose(t.Context(), order)
	if err != nil || len(whole) != order.Count || !slices.IsSortedFunc(whole, compareDifficulty) {
		t.Fatalf("got %d problems, %v", len(whole), err)
	}
	judge := NewJudge()
	for _, p := range whole {
		if err := judge.Verify(t.Context(), p); err != nil || len(p.line) != 3 {
			t.Errorf("%s: %v", FormatSet([]*Problem{p}), err)
		}
	}

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	order.Threads, order.Progress = 3, func(set []*Problem) {
		if len(set) == 2 {
			cancel()
		}
	}
	part, err := Compose(ctx, order)
	if !errors.Is(err, context.Canceled) || len(part) != 2 {
		t.Fatalf("interrupted: got %d problems, %v", len(part), err)
	}
	order.Done, _ = ParseSet(FormatSet(part))
	if resumed, err := Compose(t.Context(), order); err != nil || FormatSet(resumed) != FormatSet(whole) {
		t.Errorf("resumed: %v\n%swant\n%s", err, FormatSet(resumed), FormatSet(whole))
	}
	order.Seed++
	if _, err := Compose(t.Context(), order); err == nil {
		t.Error("went on from the problems of another seed")
	}
}

func BenchmarkCompose(b *testing.B) {
	for _, length := range Lengths() {
		b.Run(fmt.Sprint(length), func(b *testing.B) {
			c, trial, made := newComposer(), uint64(0), 0
			for b.Loop() {
				trial++
				if c.compose(b.Context(), length, 1, trial) != nil {
					made++
				}
			}
			b.ReportMetric(float64(made)/b.Elapsed().Seconds(), "problems/s")
		})
	}
}
