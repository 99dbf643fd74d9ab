package library

import (
	"cmp"
	"context"
	"database/sql"
	"slices"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

// Counts counts games by their result.
type Counts struct{ Games, BlackWins, WhiteWins int }

func (c *Counts) add(result record.Result, games int) {
	c.Games += games
	switch result {
	case record.BlackWins:
		c.BlackWins += games
	case record.WhiteWins:
		c.WhiteWins += games
	default:
	}
}

// For returns the counts as one side's wins and losses.
func (c Counts) For(side board.Color) Group {
	wins := [2]int{c.BlackWins, c.WhiteWins}
	return Group{Games: c.Games, Wins: wins[side], Losses: wins[side.Other()]}
}

// Played is a move with the games that played it.
type Played struct {
	Move board.Move
	Counts
}

// Explored is what was played in a position. A game counts by its first visit, and one that ends there in the total alone.
type Explored struct {
	Counts
	// Moves has the commonest first.
	Moves []Played
}

func (t *Explored) addMove(next board.Move, result record.Result, games int) {
	t.add(result, games)
	if next == board.NoMove {
		return
	}
	i := slices.IndexFunc(t.Moves, func(p Played) bool { return p.Move == next })
	if i < 0 {
		i, t.Moves = len(t.Moves), append(t.Moves, Played{Move: next})
	}
	t.Moves[i].add(result, games)
}

// legal sorts the moves, and leaves out any move that is not legal, as one from another position with the same key would be.
func (t *Explored) legal(p *board.Position) Explored {
	legal := p.AppendLegal(nil)
	t.Moves = slices.DeleteFunc(t.Moves, func(played Played) bool { return !slices.Contains(legal, played.Move) })
	slices.SortFunc(t.Moves, func(a, b Played) int { return cmp.Or(b.Games-a.Games, cmp.Compare(a.Move.String(), b.Move.String())) })
	return *t
}

// Explore tells what the games that pass a filter played in a position. Without a sound file of positions, it replays them all.
func (x *Index) Explore(p *board.Position, f Filter) Explored {
	var t Explored
	key, passes, unlisted := p.Key(), func(*Game) bool { return true }, x.unlisted
	if !f.takesAll() {
		passes = f.Test()
	}
	isSound := x.positions.read(func(c *cursor) {
		if f.takesAll() && !x.listsGone {
			c.count(key, &t)
			return
		}
		from, to := c.span(key)
		c.each(from, to, func(e entry) {
			if g := x.gameOf(e); g != nil && passes(g) {
				t.addMove(e.next(), g.Result, 1)
			}
		})
	})
	if !isSound {
		t, unlisted = Explored{}, x.Games
	}
	var at board.Position
	for _, g := range unlisted {
		if ply := g.firstPly(func(at *board.Position) bool { return at.Key() == key }, &at); ply >= 0 && passes(g) {
			t.addMove(g.moveAt(ply), g.Result, 1)
		}
	}
	return t.legal(p)
}

// FirstNewMove returns how many of a line's moves come before it leaves, for good, all the other games that pass a filter.
// The line is from a record's start, and the library's own copy of that record does not count. It reports false
// if the line never leaves the games or never meets them.
func (x *Index) FirstNewMove(ctx context.Context, r *record.Record, line []board.Move, f Filter) (ply int, found bool) {
	const mostPliesAlone = 12 // Within so many, a line may come back to the others by another order of moves.
	own, at := x.Find(r), *r.Start()
	if own != nil && !f.Test()(own) {
		own = nil
	}
	for i := 0; i < len(line) && i < ply+mostPliesAlone && ctx.Err() == nil; i++ {
		at.Make(line[i])
		others := x.Explore(&at, f).Games
		if own != nil && i < len(own.Moves) && slices.Equal(own.Moves[:i+1], line[:i+1]) {
			others--
		}
		if others > 0 {
			ply = i + 1
		}
	}
	return ply, ply > 0 && ply < len(line)
}

// ExploreAll is Explore for all games, without loading them. It reports false if the index is in no state for that.
func (l *Library) ExploreAll(ctx context.Context, p *board.Position) (explored Explored, ok bool) {
	if folders, _ := l.Folders(); len(folders) == 0 || l.IsBehind() {
		return explored, false
	}
	newest := l.newestPositions()
	err := l.withDatabase(ctx, func(db *sql.DB) error {
		s, err := stateOf(ctx, db)
		ok = newest != nil && s.stamp == newest.stamp && s.isWhole
		return err
	})
	var t Explored
	ok = ok && err == nil && newest.read(func(c *cursor) { c.count(p.Key(), &t) })
	return t.legal(p), ok
}
