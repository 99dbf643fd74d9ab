package library

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"tsugiban/kifio/versioned"
)

// folderList is library.json. Unlike the index it is the user's, and is never overwritten if it cannot be read.
type folderList struct {
	Version int `json:"version"`
	// Folders are percent-encoded, as a path need not be UTF-8.
	Folders []string `json:"folders"`
}

const listVersion = 1

// ListError tells that the list of folders is damaged, or from a newer version.
type ListError struct{ Path string }

// Error explains it in English.
func (e *ListError) Error() string {
	return e.Path + " is damaged, or from a newer version; move it away to begin a new list of folders"
}

// ErrNotListed is why a folder cannot be removed.
var ErrNotListed = errors.New("not a folder of the library")

func (l *Library) listPath() string { return filepath.Join(l.data, "library.json") }

// Folders returns those that the user has added, as absolute paths. A single file may be among them.
func (l *Library) Folders() ([]string, error) {
	var list folderList
	err := versioned.Read(l.listPath(), listVersion, &list)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if _, unusable := errors.AsType[*versioned.Error](err); err != nil && !unusable {
		return nil, err
	}
	for i := 0; i < len(list.Folders) && err == nil; i++ {
		list.Folders[i], err = url.PathUnescape(list.Folders[i])
	}
	if err != nil || list.Folders == nil {
		return nil, &ListError{l.listPath()}
	}
	return list.Folders, nil
}

// Add puts folders on the list. The next Scan reads them.
func (l *Library) Add(paths ...string) error {
	return l.editFolders(paths, func(folders []string, path string) ([]string, error) {
		_, err := os.Stat(path)
		switch {
		case slices.Contains(folders, path):
			return folders, nil
		case err != nil:
			return nil, err
		}
		return append(folders, path), nil
	})
}

// Remove takes folders off the list. The next Scan forgets their games.
func (l *Library) Remove(paths ...string) error {
	return l.editFolders(paths, func(folders []string, path string) ([]string, error) {
		i := slices.Index(folders, path)
		if i < 0 {
			return nil, fmt.Errorf("%s is %w", path, ErrNotListed)
		}
		return slices.Delete(folders, i, i+1), nil
	})
}

func (l *Library) editFolders(paths []string, edit func(folders []string, path string) ([]string, error)) error {
	unlock, err := l.lock(context.Background(), "folders")
	if err != nil {
		return err
	}
	defer unlock()
	before, err := l.Folders()
	folders := slices.Clone(before)
	for i := 0; i < len(paths) && err == nil; i++ {
		var path string
		path, err = filepath.Abs(paths[i])
		if err == nil {
			folders, err = edit(folders, path)
		}
	}
	if err != nil {
		return err
	}
	if slices.Equal(folders, before) {
		return nil // This much works in a data folder that cannot be written.
	}
	list := folderList{listVersion, []string{}}
	for _, folder := range folders {
		list.Folders = append(list.Folders, escape(folder))
	}
	return versioned.Write(l.listPath(), list, "  ")
}

// escape leaves a path readable if JSON can hold it.
func escape(path string) string {
	if utf8.ValidString(path) {
		return strings.ReplaceAll(path, "%", "%25")
	}
	return url.PathEscape(path)
}
