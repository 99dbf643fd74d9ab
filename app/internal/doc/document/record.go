package document

import (
	"strings"

	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

// Record is a game record as a Document.
type Record struct{ *study.Document }

// NewRecord returns an unmodified record.
func NewRecord(r *record.Record, origin study.Origin) Record { return Record{study.New(r, origin)} }

// Kind implements Document.
func (Record) Kind() recovery.Kind { return recovery.Record }

// TypeName implements Document.
func (d Record) TypeName() string { return d.Origin().Type.Name() }

// Extension implements Document.
func (Record) Extension(typeName string) string {
	named, _ := kifio.TypeNamed(typeName)
	return named.Extension()
}

// TypeAt implements Document.
func (Record) TypeAt(path, typeName string) (kifio.FileType, bool) {
	found, known := kifio.TypeOf(path)
	if named, _ := kifio.TypeNamed(typeName); found.Extension() == named.Extension() {
		return named, known
	}
	return found, known
}

// ForSaving implements Document.
func (d Record) ForSaving() func(kifio.FileType) ([]byte, []kifio.Note, error) {
	r, cursor, _ := d.Snapshot()
	return func(t kifio.FileType) ([]byte, []kifio.Note, error) { return kifio.WriteAt(r, cursor, t) }
}

// ForRecovery implements Document. It takes no Snapshot, which would split the undo of a comment being typed.
func (d Record) ForRecovery() recovery.Encoder {
	r := d.Record().Clone()
	return func() ([]byte, error) { return recovery.EncodeRecord(r) }
}

// GameName names a game by its date and players, or is "" if it has neither.
func GameName(r *record.Record) string {
	parts := []string{r.Date()}
	black, white := r.Player(board.Black), r.Player(board.White)
	if black != "" && white != "" {
		parts = append(parts, words.Get("tab.players", black, white))
	} else {
		parts = append(parts, black+white)
	}
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}
