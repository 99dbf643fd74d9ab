package main

import (
	"cmp"
	"strings"

	"tsugiban/board"
	"tsugiban/engine/coach"
	"tsugiban/engine/mate"
	"tsugiban/tsume"
)

// leastOfTechnique is how many exercises each of leastTechniques techniques is to have.
const leastOfTechnique, leastTechniques = 54, 12

func (f *finder) hasEnoughTechniques() bool {
	enough := 0
	for _, t := range coach.Techniques() {
		if f.counts[string(t)] >= leastOfTechnique {
			enough++
		}
	}
	return enough >= leastTechniques
}

// hasRoomFor keeps any one theme to a tenth of the set, and once that is full takes only the techniques that are short.
func (f *finder) hasRoomFor(theme string) bool {
	if f.isFull {
		return f.counts[theme] < leastOfTechnique
	}
	return f.counts[theme] < f.wanted/10
}

// isPlain reports whether a move takes back, takes a piece that is simply there for the taking, or only promotes a pawn.
func isPlain(p coach.Position, m board.Move) bool {
	return m.To() == p.Previous.To() || coach.Gains(&p.Position, m, 3) || m.Promotes() && p.Moved(m).Kind() == board.Pawn
}

// onlyMove returns the best line if it wins the game's balance and leads every other move by so many points, or else nil.
func (f *finder) onlyMove(p *board.Position, nodes uint64, lead float64) []board.Move {
	lines := f.coach.Candidates(f.ctx, p, nodes, 2)
	if len(lines) < 2 || lines[0].Chances < 58 || lines[0].Chances == 100 || lines[0].Chances-lines[1].Chances < lead {
		return nil
	}
	return lines[0].Moves
}

// bestMove tries the moves that a person might play in an open game: those that look best at a
// glance, and hang nothing. Self-play errs too seldom to leave many exercises.
func (f *finder) bestMove(m moment) *tsume.Exercise {
	if m.InCheck() || m.score < -150 || m.score > 450 {
		return nil
	}
	for _, c := range f.coach.Candidates(f.ctx, &m.Position.Position, 200, 16) {
		if len(c.Moves) > 0 && coach.Gains(&m.Position.Position, c.Moves[0], 0) && !m.GivesCheck(c.Moves[0]) {
			if e := f.punishment(momentAfter(m.Position.Position, c.Moves[0], 0)); e != nil {
				return e
			}
		}
	}
	return nil
}

// punishment looks in ever longer searches, as long as one move stays far ahead.
func (f *finder) punishment(m moment) *tsume.Exercise {
	glance := f.coach.Candidates(f.ctx, &m.Position.Position, 250, 1)[0]
	if glance.Chances < 66 || len(glance.Moves) == 0 || isPlain(m.Position, glance.Moves[0]) {
		return nil
	}
	var line []board.Move
	for _, stage := range []struct {
		nodes uint64
		lead  float64
	}{{2000, 20}, {15_000, 24}, {60_000, 25}, {300_000, 24}} {
		if line = f.onlyMove(&m.Position.Position, stage.nodes, stage.lead); line == nil || isPlain(m.Position, line[0]) {
			return nil
		}
		if t := coach.TechniqueOf(m.Position, line[0]); t != "" && !f.hasRoomFor(string(t)) || t == "" && f.isFull {
			return nil
		}
		// The reason is checked before the longest search, which costs the most.
		if stage.nodes == 60_000 && f.themeOf(m.Position, line[:1]) == "" {
			return nil
		}
	}
	solution, points := line[:1], 650+movePoints(&m.Position.Position, line[0])+f.searchPoints(&m.Position.Position, line[0])
	if len(line) > 2 && (line[1].To() == line[0].To() || m.GivesCheck(line[0])) {
		if next := f.onlyMove(m.After(line[:2]...), 40_000, 24); next != nil && next[0] == line[2] {
			solution, points = line[:3], points+80+movePoints(m.After(line[:2]...), line[2])/2
		}
	}
	theme := f.themeOf(m.Position, solution)
	if theme == "" || f.solver.Solve(f.ctx, &m.Position.Position, mate.Options{Nodes: coach.MateNodes}).Answer != mate.No {
		return nil
	}
	return m.exercise(solution, theme, points)
}

// themeOf returns the technique or else the kind of the coach's reason, or "" if that would not explain the move or there is no room for it.
func (f *finder) themeOf(p coach.Position, solution []board.Move) string {
	r := f.coach.Praise(f.ctx, p, solution)
	if r.Kind == "" || r.Kind == coach.MissesMate || r.Kind == coach.IgnoresThreat || r.Technique == "" && (r.Kind == coach.MissesTempo || f.isFull) {
		return ""
	}
	if theme := cmp.Or(string(r.Technique), strings.TrimPrefix(string(r.Kind), "misses_")); f.hasRoomFor(theme) {
		return theme
	}
	return ""
}
