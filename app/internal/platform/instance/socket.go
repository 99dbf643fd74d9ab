package instance

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

const (
	lockName   = "instance.lock"
	folderName = "instance"
	socketName = "socket"
	// longestSocketPath is in bytes. It is the limit on macOS, the lowest of the systems'.
	longestSocketPath = 103
)

// socketPaths returns where the data folder's socket may be, in order of
// preference. The temporary folder serves if the data folder's path is too long,
// or its file system has no sockets or no permissions.
func socketPaths(dataFolder string) []string {
	// Every name of the folder must lead to the same socket.
	folder, err := filepath.Abs(dataFolder)
	if err == nil {
		folder, err = filepath.EvalSymlinks(folder)
	}
	if err != nil {
		return nil
	}
	hash := sha256.Sum256(fmt.Append(nil, os.Getuid(), folder))
	return slices.DeleteFunc([]string{
		filepath.Join(folder, folderName, socketName),
		filepath.Join(os.TempDir(), fmt.Sprintf("tsugiban-%x", hash[:8]), socketName),
	}, func(path string) bool { return len(path) > longestSocketPath })
}
