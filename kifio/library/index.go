package library

import (
	"cmp"
	"context"
	"database/sql"
	"slices"

	"tsugiban/kifio/record"
)

// Index is the library at one moment. It never changes, and is safe for use by several goroutines.
type Index struct {
	// Games holds each once, the newest first.
	Games []*Game
	// Folders are the user's, and Away those of them that cannot be reached.
	Folders, Away []string
	// Problems holds the paths of the files with mating problems.
	Problems []string
	Failures []Failure

	state
	byID map[uint64]*Game
	// positions may be nil. Listed holds its games by their numbers, and unlisted the others.
	positions        *positions
	listed, unlisted []*Game
	listsGone        bool
}

// Failure is a file or a folder that could not be read, or not all of whose games could.
type Failure struct{ Path, Reason string }

// Load reads the index as the last scan left it, or as far as one has come.
func (l *Library) Load(ctx context.Context) (x *Index, err error) {
	folders, err := l.Folders()
	if err != nil || len(folders) == 0 {
		return &Index{state: state{isWhole: true}}, err
	}
	err = l.withDatabase(ctx, func(db *sql.DB) (err error) {
		x, err = l.read(ctx, db)
		return err
	})
	if err != nil {
		return &Index{Folders: folders}, err
	}
	x.Folders, x.Away = folders, awayFolders(folders)
	for _, g := range x.Games {
		g.IsAway = len(x.Away) > 0 && !slices.ContainsFunc(g.Sources, func(s Source) bool { return !isUnderAny(s.Path, x.Away) })
	}
	return x, nil
}

// IsWhole is false until a scan has come to its end, as after the index was deleted.
func (x *Index) IsWhole() bool { return x.isWhole }

// IsCurrent reports whether loading would give the same index again.
func (l *Library) IsCurrent(ctx context.Context, x *Index) bool {
	folders, err := l.Folders()
	if err != nil || !slices.Equal(folders, x.Folders) || !slices.Equal(awayFolders(folders), x.Away) {
		return false
	}
	var now state
	err = l.withDatabase(ctx, func(db *sql.DB) (err error) {
		now, err = stateOf(ctx, db)
		return err
	})
	files := l.positionFiles()
	return err == nil && now == x.state && x.positions != nil && len(files) > 0 && files[len(files)-1] == x.positions.file.Name()
}

// Close frees the index's file at once, which otherwise goes with the index itself. Its searches then fail.
func (x *Index) Close() {
	if x.positions != nil {
		x.positions.file.Close()
	}
}

func (l *Library) read(ctx context.Context, db *sql.DB) (*Index, error) {
	x := &Index{byID: map[uint64]*Game{}}
	err := inTransaction(ctx, db, func(tx *sql.Tx) (err error) {
		x.state, err = stateOf(ctx, tx)
		if err != nil {
			return err
		}
		files, err := readFiles(ctx, tx)
		if err != nil {
			return err
		}
		for _, f := range files {
			if f.fault != "" {
				x.Failures = append(x.Failures, Failure{f.path, f.fault})
			}
		}
		return readGames(ctx, tx, files, x.add)
	})
	if err != nil {
		return nil, err
	}
	slices.SortFunc(x.Failures, func(a, b Failure) int { return cmp.Compare(a.Path, b.Path) })
	slices.Sort(x.Problems)
	x.Problems = slices.Compact(x.Problems)
	slices.SortFunc(x.Games, func(a, b *Game) int {
		if a.Date != b.Date {
			return cmp.Compare(b.Date, a.Date)
		}
		return compareSources(a.Sources[0], b.Sources[0])
	})
	for i, g := range x.Games {
		g.place = i
	}
	return x, x.attach(l.openPositions())
}

func compareSources(a, b Source) int { return cmp.Or(cmp.Compare(a.Path, b.Path), a.Number-b.Number) }

// add joins the copies of a game. What the first by its path lacks is taken from another.
func (x *Index) add(g *Game) {
	first := x.byID[g.id]
	switch {
	case g.isProblem:
		x.Problems = append(x.Problems, g.Sources[0].Path)
	case first == nil:
		x.byID[g.id], x.Games = g, append(x.Games, g)
	default:
		if compareSources(g.Sources[0], first.Sources[0]) < 0 {
			*first, *g = *g, *first
		}
		first.Sources, first.Result = append(first.Sources, g.Sources...), cmp.Or(first.Result, g.Result)
		first.Accuracies = cmp.Or(first.Accuracies, g.Accuracies)
		for i, text := range first.texts() {
			*text = cmp.Or(*text, *g.texts()[i])
		}
	}
}

func (x *Index) attach(p *positions) (err error) {
	x.positions, x.unlisted = p, x.Games
	if p == nil {
		return nil
	}
	x.listed, err = p.listed(x.byID)
	isListed := make(map[*Game]bool, len(x.listed))
	for _, g := range x.listed {
		isListed[g] = true
	}
	x.listsGone, x.unlisted = isListed[nil], slices.DeleteFunc(slices.Clone(x.Games), func(g *Game) bool { return isListed[g] })
	return err
}

// Find returns the game with a record's start, main line and players, or nil.
func (x *Index) Find(r *record.Record) *Game { return x.byID[gameOf(r).id] }
