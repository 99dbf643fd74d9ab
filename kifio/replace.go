package kifio

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"
)

// ReplaceFile makes data the content of the file at path. If it fails, or the
// machine stops, the old file is left whole. Links are followed, permissions
// are kept, and a read-only file is refused. Temporary files that a killed
// process left in the folder are removed.
func ReplaceFile(path string, data []byte) error {
	return ReplaceFileWith(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// ReplaceFileWith is ReplaceFile for content that is too large to hold. Write may be called again, for a fresh file.
func ReplaceFileWith(path string, write func(io.Writer) error) error {
	err := replace(followLinks(path), write)
	if err == nil {
		return nil
	}
	// The name of the temporary file would only confuse.
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return &fs.PathError{Op: "write", Path: path, Err: err}
}

func replace(path string, write func(io.Writer) error) error {
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case !old.Mode().IsRegular(): // a device or pipe has no content to protect
		f, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return cmp.Or(write(f), f.Close())
	case old.Mode().Perm()&0o222 == 0:
		return fs.ErrPermission
	}
	folder := filepath.Dir(path)
	removeAbandoned(folder)
	temporary := filepath.Join(folder, temporaryName())
	err = writeTemporary(temporary, write, old)
	if err == nil {
		err = rename(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary)
		return err
	}
	// Syncing the folder makes the new name durable, where the system can.
	if f, err := os.Open(folder); err == nil {
		_ = f.Sync()
		_ = f.Close()
	}
	return nil
}

// followLinks also follows a link whose target does not exist yet.
func followLinks(path string) string {
	for range 40 {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if folder, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil && !filepath.IsAbs(target) {
			target = filepath.Join(folder, target)
		}
		path = target
	}
	return path
}

// writeNamed creates a file at path. Old is the file that it is to replace, or nil.
func writeNamed(path string, write func(io.Writer) error, old fs.FileInfo) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	return cmp.Or(writeSynced(f, write, old), f.Close())
}

func writeSynced(f *os.File, write func(io.Writer) error, old fs.FileInfo) error {
	if old != nil {
		_ = f.Chmod(old.Mode().Perm()) // Some file systems have no permissions.
	}
	if err := write(f); err != nil {
		return err
	}
	return f.Sync()
}

// rename tries again on Windows, where a virus scanner or an indexer may hold
// either file for a moment.
func rename(from, to string) error {
	const sharingViolation = syscall.Errno(32)
	for deadline := time.Now().Add(2 * time.Second); ; time.Sleep(50 * time.Millisecond) {
		err := os.Rename(from, to)
		held := errors.Is(err, fs.ErrPermission) || errors.Is(err, sharingViolation)
		if runtime.GOOS != "windows" || !held || time.Now().After(deadline) {
			return err
		}
	}
}
