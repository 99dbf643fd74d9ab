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
const leastOfTechnique, leastTechniques = 50, 12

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

// mostOfKey is how many exercises may share a key move, so that one trap of an opening does not fill a technique.
const mostOfKey = 25

// wants reports whether there is room for a move and its technique. A move without one must give something up.
func (f *finder) wants(p coach.Position, m board.Move) bool {
	if isPlain(p, m) || f.counts[m.String()] >= mostOfKey {
		return false
	}
	if t := coach.TechniqueOf(p, m); t != "" {
		return f.hasRoomFor(string(t))
	}
	return !f.isFull && !coach.Gains(&p.Position, m, 0)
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
	p := &m.Position.Position
	if m.InCheck() || m.score < -50 || m.score > 400 {
		return nil
	}
	for _, c := range f.coach.Candidates(f.ctx, p, 200, 24) {
		if len(c.Moves) == 0 || !coach.Gains(p, c.Moves[0], 0) || p.GivesCheck(c.Moves[0]) {
			continue
		}
		next := momentAfter(*p, c.Moves[0], 0)
		chances, key := f.coach.Glance(f.ctx, &next.Position.Position, 150)
		if chances >= max(60, 100-m.chances()+22) && key != board.NoMove && f.wants(next.Position, key) {
			if e := f.punishment(next, key); e != nil {
				return e
			}
		}
	}
	return nil
}

// punishment wants a key to stay far ahead of every other move in ever longer searches.
func (f *finder) punishment(m moment, key board.Move) *tsume.Exercise {
	p := &m.Position.Position
	// Common themes can afford a margin, which spares long searches that would fail.
	margin := 0.0
	if t := coach.TechniqueOf(m.Position, key); t == "" || t == coach.Fork {
		margin = 3
	}
	for _, stage := range []struct {
		nodes uint64
		lead  float64
	}{{1500, 16}, {8000, 19}, {40_000, 20}} {
		if line := f.onlyMove(p, stage.nodes, stage.lead+margin); line == nil || line[0] != key {
			return nil
		}
	}
	if f.hasMate(p, coach.MateNodes) != mate.No {
		return nil
	}
	line := f.onlyMove(p, 200_000, 21)
	if line == nil || line[0] != key {
		return nil
	}
	theme, solution := f.themeOf(m.Position, key), line[:1]
	if theme == "" {
		return nil
	}
	if len(line) > 2 && (line[1].To() == key.To() || m.GivesCheck(key)) {
		if next := f.onlyMove(m.After(line[:2]...), 40_000, 24); next != nil && next[0] == line[2] {
			solution = line[:3]
		}
	}
	return m.exercise(solution, theme, f.bestMovePoints(p, line, len(solution)))
}

// bestMovePoints is on the scale of the mates: it grows with the moves that must be read before the gain shows.
func (f *finder) bestMovePoints(p *board.Position, line []board.Move, asked int) int {
	const base, perMove, perTemptation, mostTemptations = 280, 110, 12, 12
	temptations := len(p.AppendChecks(nil)) + len(p.AppendCaptures(nil))
	points := base + perMove*movesToGain(*p, line) + perTemptation*min(temptations, mostTemptations) + movePoints(p, line[0]) + f.searchPoints(p, line[0])/2
	if asked > 1 {
		points += movePoints(p.After(line[:2]...), line[2]) / 2
	}
	return points
}

// movesToGain counts the moves of a line up to the one that leaves its player a piece ahead after the reply, from three to seven.
func movesToGain(p board.Position, line []board.Move) int {
	const least, most, piece = 3, 7, 3
	gain := 0
	for i, m := range line[:min(len(line), most)] {
		if taken := p.At(m.To()); taken != board.NoPiece {
			gain += (1 - 2*(i%2)) * coach.Worth(taken.Kind())
		}
		if p.Make(m); i%2 == 1 && gain >= piece {
			return max(least, i)
		}
	}
	return most
}

// themeOf returns the technique or else the kind of the coach's reason, or "" if that would not explain the move or there is no room for it.
func (f *finder) themeOf(p coach.Position, key board.Move) string {
	r := f.coach.Praise(f.ctx, p, []board.Move{key})
	if r.Kind == "" || r.Kind == coach.MissesMate || r.Kind == coach.IgnoresThreat || r.Technique == "" && (r.Kind == coach.MissesTempo || f.isFull) {
		return ""
	}
	if theme := cmp.Or(string(r.Technique), strings.TrimPrefix(string(r.Kind), "misses_")); f.hasRoomFor(theme) {
		return theme
	}
	return ""
}
