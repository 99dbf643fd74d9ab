// Package store keeps versioned files in the user's data folder.
package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"tsugiban/assets/release"
	"tsugiban/kifio/library"
)

// Data is the files of the user's data folder. Without a folder they live only in memory.
type Data struct {
	// IsNew is set at a first start.
	IsNew bool
	// Folder is where they are, unless Err says why there is none.
	Folder string
	Err    error
	// GamesFolder is where the user's games are kept, or "" without a data folder. It is for the UI thread.
	GamesFolder string
	// Unread lists the files that are there, but could not be read at the start.
	Unread []*fs.PathError

	Settings *File[Settings]
	Window   *File[Window]
	Engines  *File[Engines]
	Openings *File[Openings]
}

// Open finds the data folder and reads its files. It tells of those that it set
// aside; a file that cannot be read holds the defaults, and fails its next Sync.
func Open() (d *Data, aside []AsideFile) {
	d = &Data{}
	d.Folder, d.Err = release.DataFolder()
	entries, _ := os.ReadDir(d.Folder)
	d.IsNew = d.Err == nil && len(entries) == 0
	if d.Err == nil {
		d.GamesFolder = library.New(d.Folder).GamesFolder()
	}
	d.Settings, d.Window, d.Engines = SettingsFile(d.Folder), WindowFile(d.Folder), EnginesFile(d.Folder)
	d.Openings = OpeningsFile(d.Folder)
	for _, file := range []Syncer{d.Settings, d.Window, d.Engines, d.Openings} {
		moved, err := d.Sync(file)
		if failure, is := errors.AsType[*fs.PathError](err); is && d.Err == nil {
			d.Unread = append(d.Unread, failure)
		}
		if moved != nil {
			aside = append(aside, *moved)
		}
	}
	return d, aside
}

// Syncer is a File of any type.
type Syncer interface{ Sync() (*AsideFile, error) }

// Sync syncs one of the files, if there is a folder.
func (d *Data) Sync(file Syncer) (*AsideFile, error) {
	if d.Err != nil {
		return nil, d.Err
	}
	return file.Sync()
}

// ProgressFolder returns the place for a progress.Store within a data folder.
func ProgressFolder(folder string) string { return filepath.Join(folder, "progress") }
