package library

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tsugiban/kifio"
)

const separator = string(filepath.Separator)

// mount is a folder that holds records, and that may be a disk's: one on the list, a link, or one on another device than its parent.
// The index keeps it as a file whose path ends in a separator, with the device as the size and the inode as the time.
type mount struct {
	path          string
	device, inode int64
}

func (m mount) file() file {
	return file{path: strings.TrimSuffix(m.path, separator) + separator, size: m.device, modified: m.inode}
}

func (f file) isMount() bool { return strings.HasSuffix(f.path, separator) }

func mountsIn(files map[int64]file) (mounts []mount) {
	for _, f := range files {
		if f.isMount() {
			mounts = append(mounts, mount{filepath.Clean(f.path), f.size, f.modified})
		}
	}
	return mounts
}

// mountAt reports whether a folder may be a disk's.
func mountAt(path string, folders []string) (m mount, mayBe bool) {
	info, err := os.Lstat(path)
	isLink := err == nil && info.Mode()&(fs.ModeSymlink|fs.ModeIrregular) != 0
	if isLink {
		info, err = os.Stat(path)
	}
	if err != nil {
		return m, false
	}
	m.path = path
	m.device, m.inode = identity(info)
	if isLink || slices.Contains(folders, path) {
		return m, true
	}
	parent, err := os.Stat(filepath.Dir(path))
	if err != nil {
		return m, false
	}
	device, _ := identity(parent)
	return m, device != m.device
}

// isAway reports whether a link leads nowhere, or another folder without records has taken
// the place of this one, as a mount point does. A folder that was only emptied is still there.
func (m mount) isAway(ctx context.Context) bool {
	info, err := os.Stat(m.path)
	if err != nil {
		_, err = os.Lstat(m.path)
		return !os.IsNotExist(err)
	}
	if device, inode := identity(info); device == m.device && inode == m.inode {
		return false
	}
	for found := range kifio.Records(ctx, m.path) {
		if found.Err == nil {
			return false
		}
	}
	return true
}

// awayFolders returns, in order, the user's folders and the mounts within them that cannot be reached.
func awayFolders(ctx context.Context, folders []string, mounts []mount) (away []string) {
	for _, folder := range folders {
		if _, err := os.Stat(folder); err != nil {
			away = append(away, folder)
		}
	}
	for _, m := range mounts {
		if isUnderAny(m.path, folders) && m.isAway(ctx) {
			away = append(away, m.path)
		}
	}
	slices.Sort(away)
	return slices.Compact(away)
}

func isUnder(path, folder string) bool {
	rest, under := strings.CutPrefix(path, strings.TrimSuffix(folder, separator))
	return under && (rest == "" || rest[0] == filepath.Separator)
}

func isUnderAny(path string, folders []string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return isUnder(path, folder) })
}
