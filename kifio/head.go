package kifio

import (
	"io"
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
