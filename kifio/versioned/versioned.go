// Package versioned reads and writes the JSON files of the data folder. Each holds
// one object whose "version" field, counted from 1, names its format.
package versioned

import (
	"bytes"
	"encoding/json"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tsugiban/kifio"
)

// Error tells that a file is damaged, or from a newer version. Such a file must not be overwritten.
type Error struct {
	Path  string
	Newer bool
}

// Error explains it in English.
func (e *Error) Error() string { return e.Path + " is damaged, or from a newer version" }

// Read decodes a file into each of the values, which must suit every version up to
// the latest. An editor may have saved the file with a byte order mark, or as UTF-16.
// If the content cannot be used, the error is an *Error and the values may be partly filled.
func Read(path string, latest int, values ...any) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var head struct{ Version int }
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || json.Unmarshal(data, &head) != nil || head.Version < 1 || head.Version > latest {
		return &Error{path, head.Version > latest}
	}
	for _, value := range values {
		if json.Unmarshal(data, value) != nil {
			return &Error{Path: path}
		}
	}
	return nil
}

// Write replaces a file with a value that has its own "version" field. With an empty indent it writes one line.
func Write(path string, value any, indent string) error {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetIndent("", indent)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	return kifio.ReplaceFile(path, data.Bytes())
}
