package library

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"tsugiban/kifio"
)

// Progress is how far a scan has come, in files that have to be read.
type Progress struct{ Done, Total int }

// Scanned is what a scan has done.
type Scanned struct {
	// Read counts the files that were new or had changed, and Gone those that are no longer there.
	Read, Gone int
	// Folders holds all that were entered, for a caller to watch.
	Folders []string
}

// Scan brings the index up to date, reading only what has changed. It waits for any other scan. What it has read
// is kept in batches, so one that is stopped or killed loses little. Progress, if not nil, follows each batch.
func (l *Library) Scan(ctx context.Context, progress func(Progress)) (scanned Scanned, err error) {
	unlock, err := l.lock(ctx, "scan")
	if err != nil {
		return scanned, err
	}
	defer unlock()
	folders, err := l.Folders()
	if err != nil {
		return scanned, err
	}
	if progress == nil {
		progress = func(Progress) {}
	}
	err = l.withDatabase(ctx, func(db *sql.DB) error {
		s := &scan{ctx: ctx, library: l, db: db, progress: progress}
		err := s.run(folders)
		scanned = s.Scanned
		return err
	})
	return scanned, cmp.Or(ctx.Err(), err)
}

type scan struct {
	Scanned
	ctx      context.Context
	library  *Library
	db       *sql.DB
	progress func(Progress)
}

// reading is a file with its games, and the id of its earlier row, or 0.
type reading struct {
	file
	games      []*Game
	earlier    int64
	mayBeProse bool
}

func (s *scan) run(folders []string) error {
	changed, gone, err := s.compare(folders)
	if err != nil {
		return err
	}
	s.Read, s.Gone = len(changed), len(gone)
	if err := s.store(nil, gone); err != nil {
		return err
	}
	// The first batches are small, so that a list has something to show at once.
	for done, size := 0, 50; done < len(changed); size = min(2*size, 1000) {
		s.progress(Progress{done, len(changed)})
		batch := nextBatch(changed[done:], size)
		s.readAll(batch)
		if err := s.store(batch, nil); err != nil {
			return err
		}
		clear(batch)
		done += len(batch)
		s.progress(Progress{done, len(changed)})
	}
	if err := s.library.updatePositions(s.ctx, s.db); err != nil {
		return err
	}
	_, err = s.db.ExecContext(s.ctx, "UPDATE state SET is_whole = 1 WHERE NOT is_whole")
	return err
}

// nextBatch takes at most so many files, and fewer if they are large.
func nextBatch(files []reading, most int) []reading {
	const mostBytes = 16 << 20
	count, bytes := 0, int64(0)
	for ; count < min(most, len(files)) && bytes < mostBytes; count++ {
		bytes += files[count].size
	}
	return files[:count]
}

// compare returns the files to read, and the ids of those to forget. A folder that is away keeps its files.
func (s *scan) compare(folders []string) (changed []reading, gone []int64, err error) {
	var known map[int64]file
	err = inTransaction(s.ctx, s.db, func(tx *sql.Tx) (err error) {
		known, err = readFiles(s.ctx, tx)
		return err
	})
	if err != nil {
		return nil, nil, err
	}
	ids, seen := make(map[string]int64, len(known)), map[string]bool{}
	for id, f := range known {
		ids[f.path] = id
	}
	away := awayFolders(folders)
	present := slices.DeleteFunc(slices.Clone(folders), func(folder string) bool { return slices.Contains(away, folder) })
	for found := range kifio.Walk(s.ctx, present, func(folder string) { s.Folders = append(s.Folders, folder) }) {
		f := file{path: found.Path, size: found.Size, modified: found.Modified.UnixNano()}
		if found.Err != nil {
			f.fault = causeOf(found.Err)
		}
		id := ids[f.path]
		if old := known[id]; !seen[f.path] && (id == 0 || old.size != f.size || old.modified != f.modified) {
			changed = append(changed, reading{file: f, earlier: id, mayBeProse: found.MayBeProse})
		}
		seen[f.path] = true
	}
	for id, f := range known {
		if !seen[f.path] && !isUnderAny(f.path, away) {
			gone = append(gone, id)
		}
	}
	slices.Sort(s.Folders)
	return changed, gone, s.ctx.Err()
}

func (s *scan) readAll(batch []reading) {
	var next atomic.Int64
	var readers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		readers.Go(func() {
			for i := int(next.Add(1)) - 1; i < len(batch) && s.ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				s.read(&batch[i])
			}
		})
	}
	readers.Wait()
}

func (s *scan) read(r *reading) {
	if r.fault != "" {
		return
	}
	add := func(number int, read kifio.File, err error) {
		if err != nil {
			r.fault = cmp.Or(r.fault, causeOf(err))
			return
		}
		g := gameOf(read.Record)
		g.Sources = []Source{{r.path, number}}
		if s.library.Accuracies != nil && !g.isProblem {
			g.Accuracies = s.library.Accuracies(read.Record)
		}
		r.games = append(r.games, g)
	}
	first, err := kifio.ReadFile(r.path)
	if r.mayBeProse && kifio.IsProse(first, err) {
		return
	}
	// A file that the system would not read is tried again, since allowing that does not change its time.
	if _, refused := errors.AsType[*fs.PathError](err); refused {
		r.modified = 0
	}
	if len(first.Games) < 2 {
		add(0, first, err)
		return
	}
	for i := 0; i < len(first.Games) && s.ctx.Err() == nil; i++ {
		read, err := first.Games[i].Read()
		add(i+1, read, err)
	}
}

// store forgets some files and writes others, all or nothing.
func (s *scan) store(batch []reading, gone []int64) error {
	if len(batch)+len(gone) == 0 {
		return nil
	}
	for _, r := range batch {
		if r.earlier != 0 {
			gone = append(gone, r.earlier)
		}
	}
	return inTransaction(s.ctx, s.db, func(tx *sql.Tx) error {
		w := writer{tx: tx, statements: map[string]*sql.Stmt{}}
		w.exec("UPDATE state SET stamp = random()")
		for _, id := range gone {
			w.exec("DELETE FROM games WHERE file = ?", id)
			w.exec("DELETE FROM files WHERE id = ?", id)
		}
		for _, r := range batch {
			id := w.exec("INSERT INTO files VALUES (NULL, ?, ?, ?, ?)", []byte(r.path), r.size, r.modified, r.fault)
			for _, g := range r.games {
				w.exec(insertGame, g.row(id)...)
			}
		}
		return w.err
	})
}

// writer runs statements until one fails, preparing each once.
type writer struct {
	tx         *sql.Tx
	statements map[string]*sql.Stmt
	err        error
}

// exec returns the id of the row that it inserts.
func (w *writer) exec(query string, args ...any) (id int64) {
	if w.err == nil && w.statements[query] == nil {
		w.statements[query], w.err = w.tx.Prepare(query)
	}
	if w.err != nil {
		return 0
	}
	var result sql.Result
	result, w.err = w.statements[query].Exec(args...)
	if w.err == nil {
		id, w.err = result.LastInsertId()
	}
	return id
}
