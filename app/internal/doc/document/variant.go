package document

import (
	"path/filepath"
	"strings"

	"tsugiban/app/internal/doc/variant"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/kifio"
)

// ReplayExtension is that of a variant game's one type of file.
const ReplayExtension = "json"

// Variant is a game on a board with joined edges as a Document.
type Variant struct{ *variant.Document }

// Kind implements Document.
func (Variant) Kind() recovery.Kind { return recovery.Variant }

// IsBlank implements Document.
func (Variant) IsBlank() bool { return false }

// TypeName implements Document.
func (Variant) TypeName() string { return "replay" }

// Extension implements Document.
func (Variant) Extension(string) string { return ReplayExtension }

// TypeAt implements Document.
func (Variant) TypeAt(path, _ string) (kifio.FileType, bool) {
	return kifio.FileType{}, strings.EqualFold(filepath.Ext(path), "."+ReplayExtension)
}

// ForSaving implements Document.
func (d Variant) ForSaving() func(kifio.FileType) ([]byte, []kifio.Note, error) {
	g := d.Game()
	return func(kifio.FileType) ([]byte, []kifio.Note, error) { return g.Replay(), nil, nil }
}

// ForRecovery implements Document.
func (d Variant) ForRecovery() recovery.Encoder {
	g := d.Game()
	return func() ([]byte, error) { return g.Replay(), nil }
}
