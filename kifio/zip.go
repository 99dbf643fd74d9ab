package kifio

import (
	"archive/zip"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync/atomic"
	"unicode/utf8"

	"golang.org/x/text/encoding/japanese"

	"tsugiban/kifio/internal/report"
)

// ZipError says why a zip, or a file in one, cannot be read. The values are stable.
type ZipError string

// The errors of a zip.
const (
	ZipDamaged   ZipError = "damaged"
	ZipEncrypted ZipError = "encrypted"
	ZipMethod    ZipError = "method"
	ZipTooLarge  ZipError = "too_large"
	ZipInZip     ZipError = "nested"
)

// mostUnpacking is how many times its own size the records of a large zip may take. Real ones take 3 to 15 times.
const mostUnpacking = 100

// Error explains the error in English.
func (e ZipError) Error() string {
	return map[ZipError]string{
		ZipDamaged:   "the zip is damaged, or is no zip",
		ZipEncrypted: "the zip has a password; unpack it first",
		ZipMethod:    "the zip is packed by an unusual method; unpack it first",
		ZipTooLarge:  fmt.Sprintf("the zip would unpack to more than %d times its size", mostUnpacking),
		ZipInZip:     "a zip within a zip is not read; unpack the outer one first",
	}[e]
}

func isZipName(path string) bool { return extensionOf(path) == "zip" }

// archive is the list of the files in a zip that a walk takes. It holds no file open.
type archive struct {
	path string
	info fs.FileInfo
	// names are paths within the zip, in natural order.
	names []string
	files map[string]*zip.File
}

// lastArchive saves reading a zip's list again for each of its files, which would take quadratic time.
var lastArchive atomic.Pointer[archive]

func openArchive(path string, info fs.FileInfo) (*archive, error) {
	if a := lastArchive.Load(); a != nil && a.path == path && IsUnchanged(a.info, info) {
		return a, nil
	}
	reader, err := zip.NewReader(closedFile(path), info.Size())
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, zipError(err)
	}
	a, unpacked := &archive{path: path, info: info, files: map[string]*zip.File{}}, uint64(0)
	for _, file := range reader.File {
		name, isWalked := nameInZip(file.Name)
		if !isWalked || !file.Mode().IsRegular() {
			continue
		}
		if a.files[name] != nil {
			name = fmt.Sprintf("%s (%d)%s", strings.TrimSuffix(name, filepath.Ext(name)), len(a.names)+1, filepath.Ext(name))
		}
		a.names, a.files[name] = append(a.names, name), file
		// A larger file is refused unread, and package zip refuses one that is longer than it says.
		if file.UncompressedSize64 <= report.MaxBytes {
			unpacked += file.UncompressedSize64
		}
	}
	if unpacked > max(report.MaxBytes/4, mostUnpacking*uint64(info.Size())) {
		return nil, ZipTooLarge
	}
	a.names = sortedNaturally(a.names)
	lastArchive.Store(a)
	return a, nil
}

// nameInZip returns a stored name as a path that stays within the zip. Japanese Windows stores names in Shift_JIS.
func nameInZip(stored string) (name string, isWalked bool) {
	if !utf8.ValidString(stored) {
		stored, _ = japanese.ShiftJIS.NewDecoder().String(stored) // It replaces what it cannot decode.
	}
	name = path.Clean("/" + strings.ReplaceAll(stored, `\`, "/"))[1:]
	for part := range strings.SplitSeq(name, "/") {
		if IsHidden(part) {
			return "", false
		}
	}
	return filepath.FromSlash(name), IsWalked(name)
}

// closedFile is the path of a file that is opened for each read, so that the user can replace it at any time.
type closedFile string

func (c closedFile) ReadAt(data []byte, offset int64) (int, error) {
	file, err := os.Open(string(c))
	if err != nil {
		return 0, err
	}
	defer file.Close()
	return file.ReadAt(data, offset)
}

// ZipOf returns the zip that a path goes through, or "" if there is none.
func ZipOf(path string) string {
	for outer := filepath.Dir(path); outer != path; path, outer = outer, filepath.Dir(outer) {
		if !isZipName(outer) {
			continue
		}
		if info, err := os.Stat(outer); err == nil && info.Mode().IsRegular() {
			return outer
		}
	}
	return ""
}

// readInZip reads the file at a path that goes through a zip.
func readInZip(zipPath, path string) (File, error) {
	info, err := os.Stat(zipPath)
	if err != nil {
		return File{}, err
	}
	a, err := openArchive(zipPath, info)
	if err != nil {
		return File{}, err
	}
	const encrypted = 1
	name, _ := filepath.Rel(zipPath, path)
	file := a.files[name]
	switch {
	case file == nil:
		return File{}, &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
	case file.Flags&encrypted != 0:
		return File{}, ZipEncrypted
	}
	content, err := file.Open()
	if err != nil {
		return File{}, zipError(err)
	}
	defer func() { _ = content.Close() }()
	read, err := readSized(content, int64(min(file.UncompressedSize64, report.MaxBytes+1)))
	return read, zipError(err)
}

// zipError leaves alone the errors of the system and of a record, and takes any other for the zip's.
func zipError(err error) error {
	_, isSystem := errors.AsType[*fs.PathError](err)
	_, isRecord := errors.AsType[*Error](err)
	switch {
	case err == nil, isSystem, isRecord:
		return err
	case errors.Is(err, zip.ErrAlgorithm):
		return ZipMethod
	}
	return ZipDamaged
}
