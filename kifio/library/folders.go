package library

import (
	"context"
	"encoding/json"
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
)

// folderList is library.json. Unlike the index it is the user's, and is never overwritten if it cannot be read.
type folderList struct {
	Version int `json:"version"`
	// Folders are percent-encoded, as a path need not be UTF-8.
	Folders []string `json:"folders"`
}

const listVersion = 1

func (l *Library) listPath() string { return filepath.Join(l.data, "library.json") }

// Folders returns those that the user has added, as absolute paths. A single file may be among them.
func (l *Library) Folders() ([]string, error) {
	data, err := os.ReadFile(l.listPath())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var list folderList
	err = json.Unmarshal(data, &list)
	for i := 0; i < len(list.Folders) && err == nil; i++ {
		list.Folders[i], err = url.PathUnescape(list.Folders[i])
	}
	if err != nil || list.Version != listVersion {
		return nil, fmt.Errorf("%s is damaged, or from a newer version; move it away to begin a new list of folders", l.listPath())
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
			return nil, fmt.Errorf("%s is not a folder of the library", path)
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
	folders, err := l.Folders()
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
	list := folderList{listVersion, []string{}}
	for _, folder := range folders {
		list.Folders = append(list.Folders, escape(folder))
	}
	data, _ := json.MarshalIndent(list, "", "  ")
	return kifio.ReplaceFile(l.listPath(), append(data, '\n'))
}

// escape leaves a path readable if JSON can hold it.
func escape(path string) string {
	if utf8.ValidString(path) {
		return strings.ReplaceAll(path, "%", "%25")
	}
	return url.PathEscape(path)
}

// awayFolders returns those that cannot be reached.
func awayFolders(folders []string) []string {
	return slices.DeleteFunc(slices.Clone(folders), func(folder string) bool {
		_, err := os.Stat(folder)
		return err == nil
	})
}

func isUnderAny(path string, folders []string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool {
		rest, under := strings.CutPrefix(path, strings.TrimSuffix(folder, string(filepath.Separator)))
		return under && (rest == "" || rest[0] == filepath.Separator)
	})
}
