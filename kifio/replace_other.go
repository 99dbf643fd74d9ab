//go:build !linux

package kifio

import "io/fs"

func writeTemporary(path string, data []byte, old fs.FileInfo) error {
	return writeNamed(path, data, old)
}
