package kifio

import (
	"fmt"
	"strings"

	"tsugiban/kifio/internal/charset"
	"tsugiban/kifio/internal/csa"
	"tsugiban/kifio/internal/jkf"
	"tsugiban/kifio/internal/kakinoki"
	"tsugiban/kifio/internal/usi"
	"tsugiban/kifio/record"
)

// Write returns r as a file of the given type, and notes on all that the type
// cannot hold. SFEN and BOD give the main line's last position. The file is read
// back: one that Read would refuse, or take for another game, is an *Error.
func Write(r *record.Record, t FileType) ([]byte, []Note, error) {
	return WriteAt(r, r.Root().Last(), t)
}

// WriteAt is Write, but SFEN and BOD give the position after n.
func WriteAt(r *record.Record, n *record.Node, t FileType) ([]byte, []Note, error) {
	// The position after a foul may be impossible.
	for n.Ending() != record.NoEnding || n.IsFoul() {
		n = n.Parent()
	}
	notes, encoding := formatFeatures[t.Format].losses(r), t.Encoding.String()
	var text string
	if t.Format.HoldsMoves() && t.Format != USI {
		r = withFoulsEnded(r)
	}
	switch t.Format {
	case KIF:
		text = crlf(kakinoki.WriteKIF(r, encoding, &notes))
	case KI2:
		text = kakinoki.WriteKI2(r, &notes)
		if family, _ := detect(text); family != KIF { // A header looks like another format.
			text = "#KI2 version=2.0 encoding=" + encoding + "\n" + text
		}
		text = crlf(text)
	case BOD:
		text = crlf(kakinoki.WriteBOD(r, n, &notes))
	case CSA, CSA3:
		text = crlf(csa.Write(r, t.Format == CSA3, encoding, &notes))
	case JKF:
		text = jkf.Write(r, &notes)
	case USI:
		text = usi.Write(r, &notes)
	case SFEN:
		text = record.NewReplay(r).At(n).SFEN() + "\n"
	default:
		return nil, nil, fmt.Errorf("unknown format %q", t.Format)
	}
	data := charset.Encode(text, t.Encoding, remarkPrefixes[t.Format], &notes)
	if err := readBack(data, r, n, t, &notes); err != nil {
		return nil, nil, err
	}
	return data, notes, nil
}

// remarkPrefixes begin the lines that parsers ignore.
var remarkPrefixes = map[Format]string{KIF: "#", KI2: "#", BOD: "#", CSA: "'", CSA3: "'"}

// withFoulsEnded adds the ending without which readers refuse an illegal move.
func withFoulsEnded(r *record.Record) *record.Record {
	lacksEnding := func(n *record.Node) bool { return n.IsFoul() && n.Next() == nil }
	for n := range r.All() {
		if !lacksEnding(n) {
			continue
		}
		clone := r.Clone()
		for n := range clone.All() {
			if lacksEnding(n) {
				n.Append(record.NewEnding(record.FoulWin))
			}
		}
		return clone
	}
	return r
}

// crlf gives text the line ends that the most programs read.
func crlf(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }
