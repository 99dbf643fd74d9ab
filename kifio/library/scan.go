package library

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"os"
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
	// The mark goes first, so that a file written during the scan sets it again.
	wasBehind := os.Remove(l.behindPath()) == nil
	err = l.withDatabase(ctx, func(db *sql.DB) error {
		s := &scan{ctx: ctx, library: l, db: db, progress: progress}
		err := s.run(folders)
		scanned = s.Scanned
		return err
	})
	err = cmp.Or(ctx.Err(), err)
	if err != nil && wasBehind {
		l.MarkBehind()
	}
	return scanned, err
}

type scan struct {
	Scanned
	ctx      context.Context
	library  *Library
	db       *sql.DB
	progress func(Progress)
	// known holds the files as the scan found them in the index, and state follows its changes.
	known map[int64]file
	state
}

// reading is a file with its games, and the id of its earlier row, or 0.
type reading struct {
	file
	rows       []gameRow
	earlier    int64
	mayBeProse bool
}

func (s *scan) run(folders []string) error {
	err := inTransaction(s.ctx, s.db, func(tx *sql.Tx) (err error) {
		s.state, s.known, err = readFiles(s.ctx, tx)
		return err
	})
	if err != nil {
		return err
	}
	changed, mounts, gone := s.compare(folders)
	s.Read = len(changed)
	// After a walk that was stopped, the transaction fails before it forgets anything.
	if err := cmp.Or(s.store(mounts, gone), s.ctx.Err()); err != nil {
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
	if err := s.library.updatePositions(s.ctx, s.db, s.stamp); err != nil || s.isWhole {
		return err
	}
	_, err = s.db.ExecContext(s.ctx, "UPDATE state SET whole = ?", int64(wholeMark))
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

// compare returns the files to read, the mounts to note, and the ids of the rows to forget.
// A folder that is away, or cannot be read, keeps its files.
func (s *scan) compare(folders []string) (changed, mounts []reading, gone []int64) {
	ids, seen := make(map[string]int64, len(s.known)), map[string]bool{}
	for id, f := range s.known {
		ids[f.path] = id
	}
	// note adds a file to a list, unless the index has it as it is.
	note := func(list []reading, r reading) []reading {
		r.earlier = ids[r.path]
		if !seen[r.path] && (r.earlier == 0 || s.known[r.earlier].differsFrom(r.file)) {
			list = append(list, r)
		}
		seen[r.path] = true
		return list
	}
	var entered []mount
	var unreadable []string
	away := awayFolders(s.ctx, folders, mountsIn(s.known))
	entering := func(folder string) {
		if s.library.Entering != nil {
			s.library.Entering(folder)
		}
		if m, mayBe := mountAt(folder, folders); mayBe && !isUnderAny(folder, away) {
			entered = append(entered, m)
		}
	}
	present := slices.DeleteFunc(slices.Clone(folders), func(folder string) bool { return slices.Contains(away, folder) })
	for found := range kifio.Walk(s.ctx, present, entering) {
		f := file{path: found.Path, size: found.Size, modified: found.Modified.UnixNano()}
		if found.Err != nil {
			f.fault = encodeError(found.Err)
		}
		if isSystemError(found.Err) && !errors.Is(found.Err, fs.ErrNotExist) {
			unreadable = append(unreadable, found.Path)
		}
		changed = note(changed, reading{file: f, mayBeProse: found.MayBeProse})
		// A folder is noted with its first record, so an empty mount point never takes the place of its disk.
		for _, m := range entered {
			if isUnder(f.path, m.path) && found.Err == nil {
				mounts = note(mounts, reading{file: m.file()})
			}
		}
		entered = slices.DeleteFunc(entered, func(m mount) bool { return !isUnder(f.path, m.path) || seen[m.file().path] })
	}
	// This is asked again after the walk, during which a disk may have gone.
	kept := slices.Concat(away, unreadable, awayFolders(s.ctx, folders, mountsIn(s.known)))
	for id, f := range s.known {
		if seen[f.path] || isUnderAny(f.path, kept) {
			continue
		}
		gone = append(gone, id)
		if !f.isMount() {
			s.Gone++
		}
	}
	return changed, mounts, gone
}

// differsFrom reports whether a file of the index has to be read again, given what a walk now finds.
func (f file) differsFrom(now file) bool {
	if f.size != now.size || now.fault != "" && now.fault != f.fault {
		return true
	}
	if f.modified != refused || f.fault == "" {
		return f.modified != now.modified
	}
	opened, err := os.Open(cmp.Or(kifio.ZipOf(f.path), f.path))
	if err == nil {
		_ = opened.Close()
	}
	return err == nil
}

// refused is the time of a file that the system would not read. It is tried again, since allowing that does not change its time.
const refused = 0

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
			r.fault = cmp.Or(r.fault, encodeError(err))
			return
		}
		g := Describe(read.Record)
		g.content = contentOf(read.Record)
		if s.library.Accuracies != nil && !g.isProblem {
			g.Accuracies = s.library.Accuracies(read.Record)
		}
		row := g.row(number)
		r.rows, r.games = append(r.rows, row), r.games+row.checksum()
	}
	first, err := kifio.ReadFile(r.path)
	if r.mayBeProse && kifio.IsProse(first, err) {
		return
	}
	if isSystemError(err) {
		r.modified = refused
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
		for _, id := range gone {
			s.stamp -= s.known[id].checksum()
			w.exec("DELETE FROM games WHERE file = ?", id)
			w.exec("DELETE FROM files WHERE id = ?", id)
		}
		for _, r := range batch {
			s.stamp += r.checksum()
			id := w.exec("INSERT INTO files VALUES (NULL, ?, ?, ?, ?, ?)", []byte(r.path), r.size, r.modified, r.fault, int64(r.games))
			for _, row := range r.rows {
				w.exec(insertGame, row.arguments(id)...)
			}
		}
		w.exec("UPDATE state SET stamp = ?", int64(s.stamp))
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
