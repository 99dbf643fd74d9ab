package kifio

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/width"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

// Found is a file that a walk has come to.
type Found struct {
	// Path can be given to ReadFile. That of a file in a zip goes through it, as in games.zip/2026/1.kif.
	Path     string
	Size     int64
	Modified time.Time
	// Err is set if Path is a folder, a zip or a link that cannot be read.
	Err error
	// MayBeProse is set for a .txt that was not named itself. IsProse tells, once it is read.
	MayBeProse bool
}

// Records returns the record files among and under some paths: those of Walk, less the .txt files that hold no record.
func Records(ctx context.Context, paths ...string) iter.Seq[Found] {
	return func(yield func(Found) bool) {
		for found := range Walk(ctx, paths, nil) {
			if found.MayBeProse && IsProse(ReadFile(found.Path)) {
				continue
			}
			if !yield(found) {
				return
			}
		}
	}
}

// Walk returns the files that may hold records, without reading them, and ends early if ctx does.
// A path that is no folder or zip is returned whatever its name, even if it is missing.
//
// Within a folder or a zip it takes the names of records in natural order, and leaves out what is hidden.
// It follows links, and enters no folder twice. Entering, if not nil, is called with each folder before it is listed.
func Walk(ctx context.Context, paths []string, entering func(folder string)) iter.Seq[Found] {
	return func(yield func(Found) bool) {
		w := walk{ctx: ctx, entering: entering, yield: yield, entered: map[string]bool{}}
		for _, path := range paths {
			if !w.visit(path, true) {
				return
			}
		}
	}
}

// IsFolder reports whether Walk would look inside a path, which is so for a folder and for a zip.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && (info.IsDir() || isZipName(path))
}

// HasRecordName reports whether a path ends as that of a record may: in one of Extensions, or in .txt.
func HasRecordName(path string) bool {
	return slices.Contains(recordExtensions, extensionOf(path))
}

// IsWalked reports whether Walk takes a file of this name from a folder.
func IsWalked(path string) bool {
	return !IsHidden(filepath.Base(path)) && (HasRecordName(path) || isZipName(path))
}

var recordExtensions = append(Extensions(), "txt")

func extensionOf(path string) string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
}

// IsHidden reports whether Walk leaves out a file or a folder of this name, which begins with a dot or is a system's own.
func IsHidden(name string) bool {
	return strings.HasPrefix(name, ".") || name == "__MACOSX" || strings.EqualFold(name, "$RECYCLE.BIN") || name == "System Volume Information"
}

// IsProse reports whether the outcome of reading a .txt shows that it is no record, not even a damaged one.
// The readers find a header or a move in much other text, such as notes on an opening.
func IsProse(file File, err error) bool {
	fault, isContent := errors.AsType[*Error](err)
	if err != nil && !isContent || isGame(file.Record) {
		return false
	}
	// A heading or a letter may stand before the first game.
	for _, game := range file.Games[min(1, len(file.Games)):min(10, len(file.Games))] {
		if later, _ := game.Read(); isGame(later.Record) {
			return false
		}
	}
	r := file.Record
	if r == nil {
		return true
	}
	_, isUsualStart := r.Start().Handicap()
	isClean := err == nil && !slices.ContainsFunc(file.Notes, func(n Note) bool { return n.Topic == SkippedLines })
	// No prose has moves in the syntax of CSA or USI, even illegal ones.
	hasBadMove := isContent && fault.Fault == IllegalMove && slices.Contains([]Format{CSA, CSA3, USI}, file.Type.Format)
	isRecord := !isUsualStart || isClean && r.Root().Next() != nil || hasBadMove || hasPlayer(r) && (isClean || err != nil)
	return !isRecord
}

// isGame reports whether a record, which may be nil, has a player and a move, or more moves than prose would.
func isGame(r *record.Record) bool {
	const manyMoves = 10
	return r != nil && (r.Root().Last().Ply() >= manyMoves || hasPlayer(r) && r.Root().Next() != nil)
}

func hasPlayer(r *record.Record) bool { return r.Player(board.Black)+r.Player(board.White) != "" }

// walk is the state of one Walk. Its methods return false when the walk is to end.
type walk struct {
	ctx      context.Context
	entering func(string)
	yield    func(Found) bool
	entered  map[string]bool
}

func (w *walk) visit(path string, isNamed bool) bool {
	if w.ctx.Err() != nil {
		return false
	}
	info, err := os.Stat(path)
	switch {
	case err != nil && isNamed:
		return w.yield(Found{Path: path})
	case err != nil:
		return w.yield(Found{Path: path, Err: err})
	case info.IsDir():
		return w.folder(path)
	case !info.Mode().IsRegular() && !isNamed:
		return true
	case isZipName(path):
		return w.zip(path, info)
	}
	return w.yield(Found{Path: path, Size: info.Size(), Modified: info.ModTime(), MayBeProse: !isNamed && extensionOf(path) == "txt"})
}

func (w *walk) folder(path string) bool {
	resolved, err := filepath.Abs(path)
	if err == nil {
		resolved, err = filepath.EvalSymlinks(resolved)
	}
	// Windows cannot resolve the paths of some drives, which can be listed all the same.
	if err != nil {
		resolved = path
	}
	if w.entered[resolved] {
		return true
	}
	w.entered[resolved] = true
	if w.entering != nil {
		w.entering(path)
	}
	names, err := w.list(path)
	if err != nil && !w.yield(Found{Path: path, Err: err}) {
		return false
	}
	for _, name := range sortedNaturally(names) {
		if !w.visit(filepath.Join(path, name), false) {
			return false
		}
	}
	return true
}

func (w *walk) zip(path string, info fs.FileInfo) bool {
	a, err := openArchive(path, info)
	if err != nil {
		return w.yield(Found{Path: path, Size: info.Size(), Modified: info.ModTime(), Err: err})
	}
	for _, name := range a.names {
		found := Found{Path: filepath.Join(path, name), Size: int64(a.files[name].UncompressedSize64), Modified: info.ModTime(), MayBeProse: extensionOf(name) == "txt"}
		if isZipName(name) {
			found.Err = ZipInZip
		}
		if w.ctx.Err() != nil || !w.yield(found) {
			return false
		}
	}
	return true
}

// list returns the names of a folder's records, zips and folders. It holds few other names at a time.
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
			if name := entry.Name(); IsWalked(name) || !IsHidden(name) && leadsToFolder(path, entry) {
				names = append(names, name)
			}
		}
	}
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

// sortedNaturally puts 2.kif before 10.kif, and 第２問 before 第１０問.
func sortedNaturally(names []string) []string {
	type keyed struct{ key, name string }
	all := make([]keyed, len(names))
	for i, name := range names {
		all[i] = keyed{naturalKey(name), name}
	}
	slices.SortFunc(all, func(a, b keyed) int { return cmp.Or(strings.Compare(a.key, b.key), strings.Compare(a.name, b.name)) })
	for i := range all {
		names[i] = all[i].name
	}
	return names
}

// naturalKey folds width and case, and puts its length before each number.
func naturalKey(name string) string {
	const digits = "0123456789"
	var key []byte
	rest := strings.ToLower(width.Fold.String(name))
	for at := strings.IndexAny(rest, digits); at >= 0; at = strings.IndexAny(rest, digits) {
		after := strings.TrimLeft(rest[at:], digits)
		number := strings.TrimLeft(rest[at:len(rest)-len(after)], "0")
		key = append(append(append(key, rest[:at]...), '0', byte(len(number))), number...)
		rest = after
	}
	return string(key) + rest
}
