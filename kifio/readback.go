package kifio

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"tsugiban/board"
	"tsugiban/kifio/internal/build"
	"tsugiban/kifio/internal/charset"
	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

// readBack reads data, which was written from r at n. It returns an *Error
// unless the same game results, and notes any text that differs.
func readBack(data []byte, r *record.Record, n *record.Node, t FileType, notes *report.Notes) error {
	file, err := readSized(bytes.NewReader(data), int64(len(data)))
	if fault, ok := errors.AsType[*Error](err); ok && slices.Contains([]Fault{report.TooLarge, report.TooManyMoves, report.TooManyDetails, report.TooDeep}, fault.Fault) {
		return &Error{Fault: fault.Fault}
	}
	if err != nil || len(file.Games) > 1 {
		return &Error{Fault: report.NotReadBack}
	}
	c := comparison{formatFeatures[t.Format], t.Encoding, notes}
	start := r.Start()
	if !c.moves {
		start = record.NewReplay(r).At(n)
	}
	same := c.sameStart(start, file.Record.Start()) && (!c.moves || c.compareTrees(r.Root(), file.Record.Root()))
	if !same {
		return &Error{Fault: report.NotReadBack}
	}
	// CSA has its own forms of keys and values, and its writer notes what they change.
	if c.headers && t.Format != CSA && t.Format != CSA3 {
		c.compareHeaders(r, file.Record)
	}
	return nil
}

// comparison compares a record with what was read back, as far as a format holds it.
type comparison struct {
	features
	encoding Encoding
	notes    *report.Notes
}

func (c comparison) sameStart(written, read *board.Position) bool {
	setup := written.Setup()
	if !c.moveNumber {
		setup.SetMoveNumber(read.MoveNumber())
	}
	return setup.SFEN() == read.SFEN()
}

// compareTrees notes the text that differs, and reports whether the moves are the same.
func (c comparison) compareTrees(written, read *record.Node) bool {
	for pending := [][2]*record.Node{{written, read}}; len(pending) > 0; {
		written, read := pending[len(pending)-1][0], pending[len(pending)-1][1]
		pending = pending[:len(pending)-1]
		if written.Move() != read.Move() || written.Ending() != read.Ending() && c.noted(report.LostEndings).Count == 0 {
			return false
		}
		c.compareText(written, read)
		want, got := written.Children(), read.Children()
		if !c.variations {
			want = want[:min(1, len(want))]
		}
		switch {
		case len(want) == len(got):
			for i := range slices.Backward(want) {
				pending = append(pending, [2]*record.Node{want[i], got[i]})
			}
		case len(want) == 0 && len(got) == 1 && got[0].Ending() == record.Mated: // KI2 says so after any mate.
		case len(want) == 0 && len(got) == 1 && got[0].Ending() == read.CommentedEnding() && got[0].Move() == board.NoMove:
		case len(got) == 0 && len(want) == 1 && want[0].Ending() != record.NoEnding && c.noted(report.LostEndings).Count > 0:
		default:
			return false
		}
	}
	return true
}

func (c comparison) compareText(written, read *record.Node) {
	if c.comments && written.Comment() != read.Comment() && c.encoded(written.Comment()) != read.Comment() {
		c.notes.Add(ChangedText, 0, written.Comment())
	}
	same := func(want, got string) bool { return want == got || c.onOneLine(want) == got }
	if c.bookmarks && !slices.EqualFunc(written.Bookmarks(), read.Bookmarks(), same) {
		c.notes.Add(ChangedText, 0, strings.Join(written.Bookmarks(), " "))
	}
}

// compareHeaders notes the headers that differ, if there are more than the writer left out.
func (c comparison) compareHeaders(written, read *record.Record) {
	found := map[record.Header]int{}
	for _, h := range read.Headers() {
		found[h]++
	}
	var missing []string
	for _, h := range written.Headers() {
		key := h.Key
		if found[h] == 0 {
			h = record.Header{Key: c.encoded(h.Key), Value: c.onOneLine(h.Value)}
		}
		if found[h] > 0 {
			found[h]--
		} else if h.Value != "" && !build.NamesStart(h, written.Start()) {
			missing = append(missing, key)
		}
	}
	lost := c.noted(report.LostHeaders)
	for _, key := range missing {
		if len(missing) > lost.Count && !slices.Contains(lost.Examples, report.Excerpt(key)) {
			c.notes.Add(ChangedText, 0, key)
		}
	}
}

// encoded and onOneLine apply the changes that the writer has already noted.
func (c comparison) encoded(text string) string {
	return charset.ReplaceMissing(text, c.encoding, new(report.Notes))
}

func (c comparison) onOneLine(text string) string { return c.encoded(new(report.Notes).OneLine(text)) }

func (c comparison) noted(topic report.Topic) Note {
	for _, note := range *c.notes {
		if note.Topic == topic {
			return note
		}
	}
	return Note{}
}
