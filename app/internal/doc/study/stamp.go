package study

import "os"

// Stamp tells one state of a file from another. That of a missing file is zero.
type Stamp struct {
	Size int64 `json:"size"`
	// Changed is in Unix nanoseconds.
	Changed int64 `json:"changed"`
}

// StampOf looks at a file, which may be slow.
func StampOf(path string) Stamp {
	info, err := os.Stat(path)
	if err != nil {
		return Stamp{}
	}
	return Stamp{info.Size(), info.ModTime().UnixNano()}
}
