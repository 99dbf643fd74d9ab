package kifio

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"
)

// writeTemporary is writeNamed, but the file gets its name only when it is
// whole, so that a kill leaves nothing. Not every file system can do that.
func writeTemporary(path string, write func(io.Writer) error, old fs.FileInfo) error {
	f, err := os.OpenFile(filepath.Dir(path), os.O_WRONLY|unix.O_TMPFILE, 0o666)
	if err != nil {
		return writeNamed(path, write, old)
	}
	defer f.Close()
	if err := writeSynced(f, write, old); err != nil {
		return err
	}
	err = unix.Linkat(unix.AT_FDCWD, fmt.Sprint("/proc/self/fd/", f.Fd()), unix.AT_FDCWD, path, unix.AT_SYMLINK_FOLLOW)
	if err != nil {
		return writeNamed(path, write, old)
	}
	return nil
}
