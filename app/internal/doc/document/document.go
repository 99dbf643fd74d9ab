// Package document is what the window saves and recovers: a record or a variant
// game, behind one interface. It knows no widgets.
package document

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"
	"unicode"

	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/doc/variant"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/board/surface"
	"tsugiban/kifio"
)

// Document is work that can be modified, saved, and written for recovery.
type Document interface {
	Kind() recovery.Kind
	Origin() study.Origin
	// IsBlank reports whether it is an untouched new game, which another may replace.
	IsBlank() bool
	Modified() bool
	Revision() study.Revision
	MarkSaved(study.Revision, study.Origin)
	MarkUnsaved()

	// TypeName names the type of file that it is saved as, unless told otherwise.
	TypeName() string
	// Extension is that of the named type of file.
	Extension(typeName string) string
	// TypeAt is the type that a path gives, with the named one preferred.
	TypeAt(path, typeName string) (t kifio.FileType, known bool)
	// ForSaving and ForRecovery copy the content, for any goroutine to encode.
	ForSaving() func(kifio.FileType) (data []byte, lost []kifio.Note, err error)
	ForRecovery() recovery.Encoder
}

// Recover is the inverse of ForRecovery. It is for any goroutine.
func Recover(t recovery.Tab, content []byte) (Document, error) {
	var doc Document
	switch t.Kind {
	case recovery.Record:
		r, err := recovery.DecodeRecord(content)
		if err != nil {
			return nil, err
		}
		doc = NewRecord(r, t.File.Origin())
	case recovery.Variant:
		g, err := surface.ReadReplay(content)
		if err != nil {
			return nil, err
		}
		doc = Variant{variant.New(g, t.File.Origin())}
	default:
		return nil, fmt.Errorf("no tab is of the kind %q", t.Kind)
	}
	if t.Modified {
		doc.MarkUnsaved()
	}
	return doc, nil
}

// Name returns the name of a document's file or else the one that it was given, which may be "".
func Name(origin study.Origin) string {
	if origin.Path != "" {
		return filepath.Base(origin.Path)
	}
	return origin.Name
}

// Stem returns a file's name without its extension.
func Stem(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }

// FileStem returns the stem of a name for the file of a document that is shown
// under a title. Every system accepts it, whatever the title holds.
func FileStem(origin study.Origin, title string) string {
	if origin.Path != "" {
		return Stem(Name(origin))
	}
	const mostLetters = 60
	letters := []rune(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || strings.ContainsRune(`\/:*?"<>|`, r) {
			return '_'
		}
		return r
	}, title))
	return cmp.Or(strings.Trim(string(letters[:min(len(letters), mostLetters)]), ". "), "_")
}
