//go:build unix

package instance

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

// makePrivate creates a folder for this user alone. If the user already has the
// folder, as after copying it, it is closed to others.
func makePrivate(folder string) error {
	err := os.Mkdir(folder, 0o700)
	if _, owned := ownFolderMode(folder); owned && errors.Is(err, fs.ErrExist) {
		return os.Chmod(folder, 0o700)
	}
	return err
}

// isPrivate reports whether a folder is this user's, and closed to all others.
func isPrivate(folder string) bool {
	mode, owned := ownFolderMode(folder)
	return owned && mode == 0o700
}

// ownFolderMode returns a folder's permissions, and whether it is this user's
// and no symbolic link.
func ownFolderMode(folder string) (mode fs.FileMode, owned bool) {
	info, err := os.Lstat(folder)
	if err != nil {
		return 0, false
	}
	return info.Mode().Perm(), info.IsDir() && int(info.Sys().(*syscall.Stat_t).Uid) == os.Geteuid()
}

// yieldForeground does nothing: here a window needs no other's leave to come to the front.
func yieldForeground() {}
