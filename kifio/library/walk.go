package library

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"tsugiban/kifio"
)

// walk finds the record files under some folders. It follows links, enters no folder twice, and leaves out what is hidden.
type walk struct {
	ctx     context.Context
	entered map[string]bool
	// visit gets each file, and returns false to stop. A folder that cannot be read comes with its fault.
	visit   func(file) bool
	stopped bool
}

func newWalk(ctx context.Context, visit func(file) bool) *walk {
	return &walk{ctx: ctx, entered: map[string]bool{}, visit: visit}
}

func isRecord(path string) bool {
	_, known := kifio.TypeOf(path)
	return known
}

// enter takes a file whatever its name.
func (w *walk) enter(path string) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
	case info.IsDir():
		if err := w.folder(path); err != nil {
			w.stopped = !w.visit(file{path: path, fault: causeOf(err)})
		}
	case info.Mode().IsRegular():
		w.stopped = !w.visit(file{path: path, size: info.Size(), modified: info.ModTime().UnixNano()})
	}
}

func (w *walk) folder(path string) error {
	resolved, err := filepath.EvalSymlinks(path)
	if err != nil || w.entered[resolved] {
		return err
	}
	w.entered[resolved] = true
	names, err := w.list(path)
	for _, name := range names {
		if w.stopped || w.ctx.Err() != nil {
			break
		}
		w.enter(filepath.Join(path, name))
	}
	return err
}

// list returns the names of a folder's records and folders, in order. It holds few others at a time.
func (w *walk) list(path string) (names []string, err error) {
	folder, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	for err == nil && w.ctx.Err() == nil {
		var entries []fs.DirEntry
		entries, err = folder.ReadDir(4096)
		for _, entry := range entries {
			if name := entry.Name(); name[0] != '.' && (isRecord(name) || leadsToFolder(path, entry)) {
				names = append(names, name)
			}
		}
	}
	slices.Sort(names)
	if errors.Is(err, io.EOF) {
		return names, nil
	}
	return names, err
}

func leadsToFolder(parent string, entry fs.DirEntry) bool {
	if entry.IsDir() || entry.Type().IsRegular() {
		return entry.IsDir()
	}
	info, err := os.Stat(filepath.Join(parent, entry.Name()))
	return err == nil && info.IsDir()
}

func causeOf(err error) string {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err.Error()
	}
	return err.Error()
}

// HoldsGames reports whether the first records under a folder are mostly games, and not mating problems.
func HoldsGames(ctx context.Context, folder string) bool {
	const sample = 30
	lead, read := 0, 0
	newWalk(ctx, func(f file) bool {
		first, _ := kifio.ReadFile(f.path)
		if first.Record != nil && (IsProblem(first.Record) || first.Record.Root().Next() == nil) {
			lead--
		} else if first.Record != nil {
			lead++
		}
		read++
		return read < sample
	}).enter(folder)
	return lead > 0
}
