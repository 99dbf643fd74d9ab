package library

import "io/fs"

// identity is the same for all folders, since on Windows the folder of a disk that is away cannot be opened at all.
func identity(fs.FileInfo) (device, inode int64) { return 0, 0 }
