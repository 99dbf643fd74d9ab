package main

import (
	"cmp"
	"fmt"
	"log"
	"slices"
	"strconv"

	"tsugiban/tsume"
)

type chooseCommand struct {
	Folder string   `arg:"" type:"existingdir"`
	Pools  []string `arg:"" type:"existingfile"`
}

// Run never drops a bundled problem, since learners have histories with them.
func (cmd *chooseCommand) Run() error {
	candidates := tsume.Bundled(0)
	for _, path := range cmd.Pools {
		pool, err := readSet(path)
		if err != nil {
			return err
		}
		candidates = append(candidates, pool...)
	}
	c, starts := newChoice(), map[string]bool{}
	for _, length := range tsume.Lengths() {
		var all []features
		for _, p := range candidates {
			if start := p.Start().SFEN(); len(p.Solution()) == length && !starts[start] {
				all, starts[start] = append(all, featuresOf(p)), true
			}
		}
		count := cmp.Or(map[int]int{1: 200, 11: 150, 13: 50}[length], 1000)
		chosen, kept := c.choose(all, count), tsume.Bundled(length)
		log.Printf("length %d: %d of %d chosen from %d", length, len(chosen), count, len(all))
		for p := range chosen {
			if !slices.Contains(kept, p) {
				kept = append(kept, p)
			}
		}
		if err := writeSet(cmd.Folder, strconv.Itoa(length), kept, func(p *tsume.Problem) bool { return chosen[p] }); err != nil {
			return err
		}
	}
	return nil
}

// choice counts what the problems so far have in common. Shorter ones are chosen first.
type choice struct{ counts map[string]int }

func newChoice() *choice { return &choice{map[string]int{}} }

// choose takes the best problems of one length that the limits leave room for.
func (c *choice) choose(all []features, count int) map[*tsume.Problem]bool {
	slices.SortStableFunc(all, func(a, b features) int { return cmp.Compare(b.merit(), a.merit()) })
	chosen := map[*tsume.Problem]bool{}
	for _, f := range all {
		if limits := f.limits(count); len(chosen) < count && c.allows(f, limits) {
			chosen[f.problem] = true
			for key := range limits {
				c.counts[key]++
			}
		}
	}
	return chosen
}

func (c *choice) allows(f features, limits map[string]int) bool {
	for key, most := range limits {
		if c.counts[key] >= most {
			return false
		}
	}
	// It must not be a shorter problem with moves in front.
	return !slices.ContainsFunc(f.endings, func(ending string) bool { return c.counts["solution "+ending] > 0 })
}

// limits returns the most that a set of a size may hold of each kind that the problem is of.
func (f features) limits(size int) map[string]int {
	limits := map[string]int{"mate " + f.finalBoard: 1}
	percent := func(kind string, most int, applies bool) {
		if applies {
			limits[fmt.Sprint(f.length, " ", kind)] = max(1, size*most/100)
		}
	}
	percent("wide", 15, f.wide)
	percent("crowded", 5, f.attackers >= 5)
	percent("board move", 55, f.length == 1 && !f.problem.Solution()[0].IsDrop())
	percent("plain", 10, f.length > 1 && f.sacrifices == 0)
	percent(f.sequence, cmp.Or(map[int]int{1: 30, 3: 10, 5: 3}[f.length], 2), true)
	if f.length >= 5 {
		limits["squares "+f.squares], limits["solution "+f.solution] = 2, 1
	} else {
		limits["short "+f.solution] = 2
	}
	return limits
}
