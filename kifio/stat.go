package kifio

import (
	"io"
	"io/fs"
	"os"
)

// Head returns up to so many of a regular file's first bytes. It is empty for anything else, and for a file that cannot be read.
func Head(path string, size int64) []byte {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	f, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer f.Close()
	head, _ := io.ReadAll(io.LimitReader(f, size))
	return head
}

// IsUnchanged reports whether a file has the size and the time that it had. It is false if either is nil.
func IsUnchanged(then, now fs.FileInfo) bool {
	return then != nil && now != nil && then.Size() == now.Size() && then.ModTime().Equal(now.ModTime())
}
