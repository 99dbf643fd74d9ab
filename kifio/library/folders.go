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

	"tsugiban/kifio"
	"tsugiban/kifio/versioned"
)

// folderList is library.json. Unlike the index it is the user's, and is never overwritten if it cannot be read.
type folderList struct {
	Version int `json:"version"`
	// Folders are percent-encoded, as a path need not be UTF-8.
	Folders []string `json:"folders"`
	// Games is the games folder, encoded likewise, if the user has chosen one.
	Games string `json:"games,omitempty"`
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

// Folders returns, as absolute paths, those that the user has added, among which may be a single file. The games
// folder follows them, and so does the one in the data folder once it exists.
func (l *Library) Folders() ([]string, error) {
	list, err := l.readList()
	if err != nil {
		return nil, err
	}
	folders := list.Folders
	if list.Games != "" && !slices.Contains(folders, list.Games) {
		folders = append(folders, list.Games)
	}
	if first := l.firstGamesFolder(); !slices.Contains(folders, first) && kifio.IsFolder(first) {
		folders = append(folders, first)
	}
	return folders, nil
}

// readList returns the list with its paths decoded.
func (l *Library) readList() (list folderList, err error) {
	err = versioned.Read(l.listPath(), listVersion, &list)
	if errors.Is(err, fs.ErrNotExist) {
		return folderList{}, nil
	} else if _, unusable := errors.AsType[*versioned.Error](err); err != nil && !unusable {
		return folderList{}, err
	}
	if err == nil {
		list.Games, err = url.PathUnescape(list.Games)
	}
	for i := 0; i < len(list.Folders) && err == nil; i++ {
		list.Folders[i], err = url.PathUnescape(list.Folders[i])
	}
	if err != nil || list.Folders == nil {
		return folderList{}, &ListError{l.listPath()}
	}
	return list, nil
}

// Add puts folders on the list. The next Scan reads them.
func (l *Library) Add(paths ...string) error {
	return l.editList(paths, func(list *folderList, path string) error {
		if slices.Contains(list.Folders, path) {
			return nil
		}
		list.Folders = append(list.Folders, path)
		_, err := os.Stat(path)
		return err
	})
}

// Remove takes folders off the list. The next Scan forgets their games.
func (l *Library) Remove(paths ...string) error {
	return l.editList(paths, func(list *folderList, path string) error {
		switch i := slices.Index(list.Folders, path); {
		case i >= 0:
			list.Folders = slices.Delete(list.Folders, i, i+1)
			return nil
		case path == list.Games || path == l.firstGamesFolder():
			return fmt.Errorf("%s is %w", path, ErrGamesFolder)
		}
		return fmt.Errorf("%s is %w", path, ErrNotListed)
	})
}

// editList writes nothing unless the edit succeeds for every path.
func (l *Library) editList(paths []string, edit func(list *folderList, path string) error) error {
	unlock, err := l.lock(context.Background(), "folders")
	if err != nil {
		return err
	}
	defer unlock()
	before, err := l.readList()
	list := folderList{listVersion, append([]string{}, before.Folders...), before.Games}
	for i := 0; i < len(paths) && err == nil; i++ {
		var path string
		path, err = filepath.Abs(paths[i])
		if err == nil {
			err = edit(&list, path)
		}
	}
	if err != nil {
		return err
	}
	if slices.Equal(list.Folders, before.Folders) && list.Games == before.Games {
		return nil // This much works in a data folder that cannot be written.
	}
	for i, folder := range list.Folders {
		list.Folders[i] = escape(folder)
	}
	list.Games = escape(list.Games)
	return versioned.Write(l.listPath(), list, "  ")
}

// escape leaves a path readable if JSON can hold it.
func escape(path string) string {
	if utf8.ValidString(path) {
		return strings.ReplaceAll(path, "%", "%25")
	}
	return url.PathEscape(path)
}
