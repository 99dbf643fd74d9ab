// Package kifio reads and writes game records. It finds format and encoding
// from the content, names the line of any fault, and tells what a format
// cannot hold.
package kifio

import (
	"path/filepath"
	"slices"
	"strings"

	"tsugiban/kifio/internal/charset"
)

// Format is a way of writing a record as text. The values are stable.
type Format string

// The formats. CSA is written as V2.2, unless the record needs V3.0.
const (
	KIF  Format = "KIF"
	KI2  Format = "KI2"
	CSA  Format = "CSA"
	CSA3 Format = "CSA V3.0"
	JKF  Format = "JKF"
	USI  Format = "USI"
	SFEN Format = "SFEN"
	BOD  Format = "BOD"
)

// HoldsMoves reports whether the format is more than one position.
func (f Format) HoldsMoves() bool { return formatFeatures[f].moves }

// HoldsVariations reports whether the format is more than one line of play.
func (f Format) HoldsVariations() bool { return formatFeatures[f].variations }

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

// namedTypes are the types of new files. Other programs refuse UTF-8 in a .kif.
var namedTypes = []struct {
	name, extension string
	FileType
}{
	{"kif", "kif", FileType{KIF, ShiftJIS}},
	{"kifu", "kifu", FileType{KIF, UTF8}},
	{"ki2", "ki2", FileType{KI2, ShiftJIS}},
	{"ki2u", "ki2u", FileType{KI2, UTF8}},
	{"csa", "csa", FileType{CSA, ShiftJIS}},
	{"csa3", "csa", FileType{CSA3, UTF8}},
	{"jkf", "jkf", FileType{JKF, UTF8}},
	{"usi", "usi", FileType{USI, UTF8}},
	{"sfen", "sfen", FileType{SFEN, UTF8}},
	{"bod", "bod", FileType{BOD, ShiftJIS}},
}

// TypeNames lists the names that TypeNamed knows.
func TypeNames() (names []string) {
	for _, t := range namedTypes {
		names = append(names, t.name)
	}
	return names
}

// Extensions lists the extensions of record files, without the dot.
func Extensions() (extensions []string) {
	for _, t := range namedTypes {
		extensions = append(extensions, t.extension)
	}
	return append(slices.Compact(extensions), "psn") // It is read, but not written.
}

// TypeNamed returns the type with a name such as "kifu".
func TypeNamed(name string) (FileType, bool) {
	for _, t := range namedTypes {
		if strings.EqualFold(name, t.name) {
			return t.FileType, true
		}
	}
	return FileType{}, false
}

// TypeOf returns what a new file of that name is to hold, by its extension.
func TypeOf(path string) (FileType, bool) {
	return TypeNamed(strings.TrimPrefix(filepath.Ext(path), "."))
}

// Name returns the name of the nearest type that has one; for the zero type, "kif".
func (t FileType) Name() string { return namedTypes[t.nearest()].name }

// Extension returns the usual extension for the type, without the dot.
func (t FileType) Extension() string { return namedTypes[t.nearest()].extension }

func (t FileType) nearest() (index int) {
	unicode := t.Encoding != ShiftJIS && t.Encoding != EUCJP
	for i, named := range slices.Backward(namedTypes) {
		if named.Format == t.Format {
			index = i
			if unicode == (named.Encoding == UTF8) {
				break
			}
		}
	}
	return index
}
