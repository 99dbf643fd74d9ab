package kifio

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"tsugiban/kifio/record"
)

// UnusedPath returns stem + extension, with a number between them if a file has that name.
func UnusedPath(stem, extension string) (string, error) {
	for path, n := stem+extension, 2; ; path, n = fmt.Sprintf("%s (%d)%s", stem, n, extension), n+1 {
		if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
			return path, nil
		} else if err != nil {
			return "", err
		}
	}
}

// WriteNew writes a record as KIF in UTF-8 to the UnusedPath of stem and ".kifu", and returns that.
func WriteNew(stem string, r *record.Record) (path string, err error) {
	data, _, err := Write(r, FileType{Format: KIF, Encoding: UTF8})
	if err == nil {
		path, err = UnusedPath(stem, ".kifu")
	}
	if err == nil {
		err = ReplaceFile(path, data)
	}
	if err != nil {
		return "", err
	}
	return path, nil
}

// SetAside renames a file to aside or, if that is taken, to aside-2, aside-3 and so on. It returns the new path.
func SetAside(path, aside string) (string, error) {
	for to, n := aside, 2; ; to, n = fmt.Sprintf("%s-%d", aside, n), n+1 {
		if _, err := os.Lstat(to); err != nil {
			return to, os.Rename(path, to)
		}
	}
}
