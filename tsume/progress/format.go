package progress

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
)

// formatVersion 2 added the outcome "queued", 3 an attempt's "mistake" and "opening", favourites and rushes, and 4 its "kind" and "from", and the first rating.
const formatVersion = 4

// header is the first line of a file. Every version must keep its shape.
type header struct {
	Version int `json:"tsugiban_progress"`
	Entries int `json:"entries"`
}

// A line is its JSON's CRC-32 in hex, a space, the JSON and a line feed.
const prefixLength = len("01234567 ")

func appendLine(data []byte, value any) ([]byte, error) {
	text, err := json.Marshal(value)
	return append(append(appendPrefix(data, text), text...), '\n'), err
}

func appendPrefix(data, text []byte) []byte {
	return fmt.Appendf(data, "%08x ", crc32.ChecksumIEEE(text))
}

func parseLine(line []byte, value any) bool {
	if len(line) < prefixLength {
		return false
	}
	text := bytes.TrimRight(line[prefixLength:], "\r\n")
	return bytes.HasPrefix(line, appendPrefix(nil, text)) && json.Unmarshal(text, value) == nil
}

func encode(entries []*entry) ([]byte, error) {
	data, err := appendLine(nil, header{Version: formatVersion, Entries: len(entries)})
	for i := 0; i < len(entries) && err == nil; i++ {
		data, err = appendLine(data, entries[i])
	}
	return data, err
}

// decode returns every entry that can be trusted, and the file's trouble if any.
func decode(data []byte) ([]*entry, Trouble) {
	first, rest, _ := bytes.Cut(bytes.TrimPrefix(data, []byte("\ufeff")), []byte("\n"))
	var h header
	whole := parseLine(first, &h) && h.Version >= 1
	if whole && h.Version > formatVersion {
		return nil, Newer
	}
	var entries []*entry
	for line := range bytes.Lines(rest) {
		e := new(entry)
		valid := parseLine(line, e) && e.restore() == nil
		if valid {
			entries = append(entries, e)
		} else {
			whole = false
		}
	}
	if !whole || len(entries) != h.Entries {
		return entries, Damaged
	}
	return entries, ""
}
