package kifio

import (
	"fmt"
	"strings"

	"tsugiban/kifio/internal/charset"
	"tsugiban/kifio/internal/jkf"
	"tsugiban/kifio/internal/kakinoki"
	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

// Write returns r as a file of the given type, and notes on all that the type
// cannot hold.
func Write(r *record.Record, t FileType) ([]byte, []Note, error) {
	var notes report.Notes
	var text string
	switch t.Format {
	case KIF:
		text = crlf(kakinoki.WriteKIF(r, t.Encoding.String(), &notes))
	case JKF:
		text = jkf.Write(r, &notes)
	default:
		return nil, nil, fmt.Errorf("unknown format %q", t.Format)
	}
	data := charset.Encode(text, t.Encoding, &notes)
	return data, notes, nil
}

// crlf gives text the line ends that the most programs read.
func crlf(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }
