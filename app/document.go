package app

import (
	"fmt"

	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/doc/variant"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/board/surface"
	"tsugiban/kifio"
)

// document is work that can be modified, saved, and written for recovery.
type document interface {
	Origin() study.Origin
	Modified() bool
	Revision() study.Revision
	MarkSaved(study.Revision, study.Origin)
	MarkUnsaved()

	// typeName names the type of file that the document is saved as, unless told otherwise.
	typeName() string
	// extension is that of the named type of file, and typeAt the type that a
	// path gives, with the named one preferred.
	extension(typeName string) string
	typeAt(path, typeName string) (t kifio.FileType, known bool)
	// forSaving and forRecovery copy the content, for any goroutine to encode.
	forSaving() func(kifio.FileType) (data []byte, lost []kifio.Note, err error)
	forRecovery() recovery.Encoder
	// whereabouts returns the kind of tab and the place in it.
	whereabouts() (recovery.Kind, study.Place)
	// openAt returns a tab, not yet added, that shows the document at a place.
	openAt(*window, study.Place) *tab
}

// recoverDocument is the inverse of forRecovery. It is for any goroutine.
func recoverDocument(t recovery.Tab, content []byte) (document, error) {
	var doc document
	switch t.Kind {
	case recovery.Record:
		r, err := recovery.DecodeRecord(content)
		if err != nil {
			return nil, err
		}
		doc = recordDocument{study.New(r, t.File.Origin())}
	case recovery.Variant:
		g, err := surface.ReadReplay(content)
		if err != nil {
			return nil, err
		}
		doc = variantDocument{variant.New(g, t.File.Origin())}
	default:
		return nil, fmt.Errorf("no tab is of the kind %q", t.Kind)
	}
	if t.Modified {
		doc.MarkUnsaved()
	}
	return doc, nil
}

// recordDocument is a game record as a document.
type recordDocument struct{ *study.Document }

func (d recordDocument) typeName() string { return d.Origin().Type.Name() }

func (recordDocument) extension(typeName string) string {
	named, _ := kifio.TypeNamed(typeName)
	return named.Extension()
}

func (recordDocument) typeAt(path, typeName string) (kifio.FileType, bool) {
	found, known := kifio.TypeOf(path)
	if named, _ := kifio.TypeNamed(typeName); found.Extension() == named.Extension() {
		return named, known
	}
	return found, known
}

func (d recordDocument) forSaving() func(kifio.FileType) ([]byte, []kifio.Note, error) {
	r, cursor, _ := d.Snapshot()
	return func(t kifio.FileType) ([]byte, []kifio.Note, error) { return kifio.WriteAt(r, cursor, t) }
}

// forRecovery takes no Snapshot, which would split the undo of a comment being typed.
func (d recordDocument) forRecovery() recovery.Encoder {
	r := d.Record().Clone()
	return func() ([]byte, error) { return recovery.EncodeRecord(r) }
}

func (d recordDocument) whereabouts() (recovery.Kind, study.Place) { return recovery.Record, d.Place() }

func (d recordDocument) openAt(w *window, place study.Place) *tab {
	d.GoToPlace(place)
	return w.studyTab(d.Document)
}
