package library

import (
	"cmp"
	"context"
	"database/sql"
	"maps"
	"slices"

	"tsugiban/kifio/record"
)

// Index is the library at one moment. It never changes, holds no file open, and is safe for use by several goroutines.
type Index struct {
	// Games holds each once, the newest first.
	Games []*Game
	// Folders are the user's, and Away those of them, or the disks within them, that cannot be reached.
	Folders, Away []string
	// Problems holds the paths of the files with mating problems.
	Problems []string
	Failures []Failure

	state
	mounts []mount
	// positions may be nil. Listed holds its games by their numbers, and unlisted the others.
	positions        *positions
	listed, unlisted []*Game
	listsGone        bool
}

// Load reads the index as the last scan left it, or as far as one has come. A damaged one comes back empty, and not whole.
func (l *Library) Load(ctx context.Context) (x *Index, err error) {
	folders, err := l.Folders()
	if err != nil || len(folders) == 0 {
		return &Index{}, err
	}
	err = l.withDatabase(ctx, func(db *sql.DB) (err error) {
		x, err = l.read(ctx, db)
		return err
	})
	if err != nil {
		return &Index{Folders: folders}, err
	}
	x.Folders, x.Away = folders, awayFolders(ctx, folders, x.mounts)
	for _, g := range x.Games {
		g.IsAway = len(x.Away) > 0 && !slices.ContainsFunc(g.Sources, func(s Source) bool { return !isUnderAny(s.Path, x.Away) })
	}
	return x, nil
}

// IsWhole is false until a scan has come to its end, as after the index was deleted or found damaged.
func (x *Index) IsWhole() bool { return len(x.Folders) == 0 || x.isWhole && x.positions != nil }

// IsCurrent reports whether loading would give the same index again.
func (l *Library) IsCurrent(ctx context.Context, x *Index) bool {
	folders, err := l.Folders()
	if err != nil || !slices.Equal(folders, x.Folders) || !slices.Equal(awayFolders(ctx, folders, x.mounts), x.Away) {
		return false
	}
	var now state
	err = l.withDatabase(ctx, func(db *sql.DB) (err error) {
		now, err = stateOf(ctx, db)
		return err
	})
	newest := l.newestPositions()
	return err == nil && now == x.state && x.positions != nil && newest != nil && newest.path == x.positions.path
}

func (l *Library) read(ctx context.Context, db *sql.DB) (*Index, error) {
	x := &Index{}
	var files map[int64]file
	var all []*Game
	err := inTransaction(ctx, db, func(tx *sql.Tx) (err error) {
		x.state, files, err = readFiles(ctx, tx)
		if err == nil {
			all, err = readGames(ctx, tx, files)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	for _, f := range files {
		if f.fault != "" {
			x.Failures = append(x.Failures, Failure{f.path, decodeError(f.fault)})
		}
	}
	slices.SortFunc(x.Failures, func(a, b Failure) int { return cmp.Compare(a.Path, b.Path) })
	for _, g := range all {
		if g.isProblem {
			x.Problems = append(x.Problems, g.Sources[0].Path)
		}
	}
	slices.Sort(x.Problems)
	x.Problems, x.mounts = slices.Compact(x.Problems), mountsIn(files)
	x.Games = joinCopies(slices.DeleteFunc(all, func(g *Game) bool { return g.isProblem }))
	slices.SortFunc(x.Games, func(a, b *Game) int {
		switch {
		case a.Date != b.Date:
			return cmp.Compare(b.Date, a.Date)
		case a.Time != b.Time:
			return cmp.Compare(b.Time, a.Time)
		}
		return compareSources(a.Sources[0], b.Sources[0])
	})
	for i, g := range x.Games {
		g.place = i
	}
	x.attach(l.newestPositions())
	return x, nil
}

func compareSources(a, b Source) int { return cmp.Or(cmp.Compare(a.Path, b.Path), a.Number-b.Number) }

// attach finds which games a file of positions lists. The file may be nil.
func (x *Index) attach(p *positions) {
	x.positions, x.listed, x.unlisted, x.listsGone = nil, nil, x.Games, false
	var keys []uint64
	if !p.read(func(c *cursor) { keys = c.gameKeys() }) {
		return
	}
	unlisted := make(map[uint64]*Game, len(x.Games))
	for _, g := range x.Games {
		unlisted[g.key()] = g
	}
	x.positions, x.listed, x.unlisted = p, make([]*Game, len(keys)), nil
	for i, key := range keys {
		x.listed[i] = unlisted[key]
		x.listsGone = x.listsGone || x.listed[i] == nil
		delete(unlisted, key)
	}
	x.unlisted = slices.Collect(maps.Values(unlisted))
}

// WithAccuracies returns a copy in which each game without a review of its own has the accuracies that are given for it.
func (x *Index) WithAccuracies(of func(*Game) [2][4]float32) *Index {
	changed := *x
	changed.Games, changed.listed, changed.unlisted = slices.Clone(x.Games), slices.Clone(x.listed), slices.Clone(x.unlisted)
	for i, g := range x.Games {
		if accuracies := of(g); !g.IsReviewed() && accuracies != g.Accuracies {
			changed.Games[i] = new(*g)
			changed.Games[i].Accuracies = accuracies
		}
	}
	for _, list := range [][]*Game{changed.listed, changed.unlisted} {
		for i, g := range list {
			if g != nil {
				list[i] = changed.Games[g.place]
			}
		}
	}
	return &changed
}

// GamesOf returns, the newest first, those that pass a filter and in which just one side is the filter's player.
func (x *Index) GamesOf(f Filter) []*Game {
	return x.candidates(Query{Filter: f, User: f.Players, Whose: Mine})
}

// Find returns the game of which a record is a copy, or nil.
func (x *Index) Find(r *record.Record) *Game {
	sought := Describe(r)
	for _, g := range x.Games {
		if g.IsCopyOf(sought) {
			return g
		}
	}
	return nil
}
