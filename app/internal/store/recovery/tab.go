// Package recovery keeps the open tabs and their unsaved work in the data
// folder, and brings them back at the next start. It knows no widgets.
package recovery

import (
	"encoding/json"

	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/store"
	"tsugiban/kifio"
)

// Kind says what a tab holds. The values are stored.
type Kind string

// The kinds of tab.
const (
	Record   Kind = "record"
	Practice Kind = "practice"
	Variant  Kind = "variant"
	Editor   Kind = "editor"
	Library  Kind = "library"
)

// Tab is what is remembered of a tab, apart from its content.
type Tab struct {
	// ID is random, and names the tab's recovery file.
	ID       string `json:"id"`
	Kind     Kind   `json:"kind"`
	Current  bool   `json:"current,omitzero"`
	Flipped  bool   `json:"flipped,omitzero"`
	Modified bool   `json:"modified,omitzero"`

	File  File        `json:"file,omitzero"`
	Place study.Place `json:"place,omitzero"`

	// Set names the problems being practised; without it, Page is what is shown.
	Set  store.Path `json:"set,omitzero"`
	Page string     `json:"page,omitzero"`

	// Setup is the editor's position, as SFEN.
	Setup string `json:"setup,omitzero"`
	// Panels holds what each panel of a record remembers, by its name.
	Panels map[string]json.RawMessage `json:"panels,omitempty"`
}

// File is a study.Origin as it is stored.
type File struct {
	Path     store.Path     `json:"path,omitzero"`
	Name     string         `json:"name,omitzero"`
	Folder   store.Path     `json:"folder,omitzero"`
	Format   kifio.Format   `json:"format,omitzero"`
	Encoding kifio.Encoding `json:"encoding,omitzero"`
	Stamp    study.Stamp    `json:"stamp,omitzero"`
	Skipped  []kifio.Note   `json:"skipped,omitempty"`
	Keep     study.Keep     `json:"keep,omitzero"`
}

// FileOf returns an origin in its stored form.
func FileOf(o study.Origin) File {
	return File{store.Path(o.Path), o.Name, store.Path(o.Folder), o.Type.Format, o.Type.Encoding, o.Stamp, o.Skipped, o.Keep}
}

// Origin is the inverse of FileOf.
func (f File) Origin() study.Origin {
	return study.Origin{
		Path: string(f.Path), Name: f.Name, Folder: string(f.Folder),
		Type: kifio.FileType{Format: f.Format, Encoding: f.Encoding}, Stamp: f.Stamp, Skipped: f.Skipped, Keep: f.Keep,
	}
}
