//go:build unix

package library

import (
	"io/fs"
	"syscall"
)

// identity tells a folder from another that has had the same path.
func identity(info fs.FileInfo) (device, inode int64) {
	stat := info.Sys().(*syscall.Stat_t)
	return int64(stat.Dev), int64(stat.Ino)
}
