//go:build !linux

package kifio

import (
	"io"
	"io/fs"
)

func writeTemporary(path string, write func(io.Writer) error, old fs.FileInfo) error {
	return writeNamed(path, write, old)
}
