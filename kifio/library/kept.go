package library

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tsugiban/assets/release"
	"tsugiban/board"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

// KeptExtension is that of the files that the window keeps in the games folder.
const KeptExtension = ".kifu"

// ErrGamesFolder is why the games folder cannot be removed.
var ErrGamesFolder = errors.New("the games folder, which the library always has")

func (l *Library) firstGamesFolder() string { return filepath.Join(l.data, release.GamesFolderName) }

// GamesFolder returns where the user's games are kept. It may not exist yet, and is the
// one in the data folder if the list of folders cannot be read.
func (l *Library) GamesFolder() string {
	list, _ := l.readList()
	return cmp.Or(list.Games, l.firstGamesFolder())
}

// SetGamesFolder chooses where games are kept from now on. Earlier ones stay where they are, and in the library.
func (l *Library) SetGamesFolder(path string) error {
	return l.editList([]string{path}, func(list *folderList, path string) error {
		if !isWritable(path) {
			return &os.PathError{Op: "write", Path: path, Err: os.ErrPermission}
		}
		if old := list.Games; old != "" && old != path && !slices.Contains(list.Folders, old) {
			list.Folders = append(list.Folders, old)
		}
		list.Games = path
		if path == l.firstGamesFolder() {
			list.Games = "" // The data folder may move.
		}
		return nil
	})
}

// IsKept reports whether a file is one of those that are kept in a games folder.
func IsKept(path, gamesFolder string) bool {
	return filepath.Dir(path) == gamesFolder && filepath.Ext(path) == KeptExtension
}

// KeptName names a game by its date and players, in the same way in every language.
func KeptName(r *record.Record) string {
	date, _ := r.Began()
	players := strings.Trim(record.BareName(r.Player(board.Black))+" - "+record.BareName(r.Player(board.White)), " -")
	return strings.TrimSpace(cmp.Or(date, undated) + " " + players)
}

// undated begins the name of a game without a date.
const undated = "kifu"

// FindKept returns the file in the games folder that holds a copy of a record, or "". It reads the files
// that are named after the game's date, and any that an index, which may be nil, knows under another name.
func FindKept(ctx context.Context, r *record.Record, gamesFolder string, x *Index) string {
	var paths []string
	if g := cmp.Or(x, &Index{}).Find(r); g != nil {
		for _, source := range g.Sources {
			paths = append(paths, source.Path)
		}
	}
	date, _ := r.Began()
	entries, _ := os.ReadDir(gamesFolder) // A folder that cannot be read holds no copy to open.
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), cmp.Or(date, undated)) {
			paths = append(paths, filepath.Join(gamesFolder, entry.Name()))
		}
	}
	sought := Describe(r)
	for _, path := range paths {
		if !IsKept(path, gamesFolder) || ctx.Err() != nil {
			continue
		}
		if file, err := kifio.ReadFile(path); err == nil && len(file.Games) < 2 && Describe(file.Record).IsCopyOf(sought) {
			return path
		}
	}
	return ""
}

// MarkBehind notes that a file was written, for a program that loads the index without a scan.
func (l *Library) MarkBehind() {
	if os.MkdirAll(filepath.Dir(l.behindPath()), 0o700) == nil {
		_ = os.WriteFile(l.behindPath(), nil, 0o600) // The next scan finds the file all the same.
	}
}

// IsBehind reports whether no scan has been completed since MarkBehind.
func (l *Library) IsBehind() bool {
	_, err := os.Stat(l.behindPath())
	return err == nil
}

func (l *Library) behindPath() string { return filepath.Join(l.data, "library", "behind") }
