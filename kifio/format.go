// Package kifio reads and writes game records. It finds format and encoding
// from the content, names the line of any fault, and tells what a format
// cannot hold.
package kifio

import (
	"cmp"
	"path/filepath"
	"strings"

	"tsugiban/kifio/internal/charset"
)

// Format is a way of writing a record as text. The values are stable.
type Format string

// The formats.
const (
	KIF Format = "KIF"
	JKF Format = "JKF"
)

// Encoding is a way of storing text as bytes.
type Encoding = charset.Encoding

// The encodings. ShiftJIS is Windows code page 932.
const (
	UTF8     = charset.UTF8
	UTF8BOM  = charset.UTF8BOM
	ShiftJIS = charset.ShiftJIS
	EUCJP    = charset.EUCJP
	UTF16LE  = charset.UTF16LE
	UTF16BE  = charset.UTF16BE
)

// FileType is a format in an encoding.
type FileType struct {
	Format   Format
	Encoding Encoding
}

var extensions = []struct {
	name string
	FileType
}{
	{"kif", FileType{KIF, ShiftJIS}},
	{"kifu", FileType{KIF, UTF8}},
	{"jkf", FileType{JKF, UTF8}},
}

// Extensions lists the extensions of record files, without the dot.
func Extensions() []string {
	names := make([]string, len(extensions))
	for i, e := range extensions {
		names[i] = e.name
	}
	return names
}

// TypeOf returns what a new file of that name is to hold, by its extension.
func TypeOf(path string) (FileType, bool) {
	for _, e := range extensions {
		if strings.EqualFold(filepath.Ext(path), "."+e.name) {
			return e.FileType, true
		}
	}
	return FileType{}, false
}

// Extension returns the usual extension for the type, without the dot. The
// zero type has that of KIF.
func (t FileType) Extension() string {
	name := ""
	for _, e := range extensions {
		if e.Format == t.Format && (name == "" || t.Encoding != ShiftJIS && t.Encoding != EUCJP && e.Encoding == UTF8) {
			name = e.name
		}
	}
	return cmp.Or(name, extensions[0].name)
}
