package kifio

import (
	"bytes"
	"io"
	"os"

	"tsugiban/kifio/internal/charset"
	"tsugiban/kifio/internal/kakinoki"
	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

// File is what was read.
type File struct {
	Record *record.Record
	Type   FileType
	// Notes tell what was skipped or assumed.
	Notes []Note
}

// Read reads a record. A fault in the content is an *Error, and with it comes
// the part before the fault; Record is nil if there is no such part.
func Read(r io.Reader) (File, error) {
	var data bytes.Buffer
	if _, err := data.ReadFrom(io.LimitReader(r, report.MaxBytes+1)); err != nil {
		return File{}, err
	}
	return decode(data.Bytes())
}

// ReadFile is Read for the file at path.
func ReadFile(path string) (File, error) {
	f, err := os.Open(path)
	if err != nil {
		return File{}, err
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && info.Size() > report.MaxBytes {
		return File{}, &Error{Fault: TooLarge}
	}
	return Read(f)
}

func decode(data []byte) (File, error) {
	if len(data) > report.MaxBytes {
		return File{}, &Error{Fault: TooLarge}
	}
	var notes report.Notes
	text, encoding := charset.Decode(data, &notes)
	rec, _, fault := kakinoki.Read(text, &notes)
	file := File{Record: rec, Type: FileType{KIF, encoding}, Notes: notes}
	if fault != nil {
		return file, fault
	}
	return file, nil
}
