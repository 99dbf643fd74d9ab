package kifio

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"os"
	"slices"
	"strings"
	"sync"

	"tsugiban/board"
	"tsugiban/kifio/internal/build"
	"tsugiban/kifio/internal/charset"
	"tsugiban/kifio/internal/csa"
	"tsugiban/kifio/internal/jkf"
	"tsugiban/kifio/internal/kakinoki"
	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/internal/usi"
	"tsugiban/kifio/record"
)

// File is what was read.
type File struct {
	Record *record.Record
	Type   FileType
	// Notes tell what was skipped or assumed.
	Notes []Note
	// Games is set if the file holds several. Record is then the first.
	Games []Game
}

// Read reads a record. A fault in the content is an *Error, and with it comes
// the part before the fault; Record is nil if there is no such part, and if the
// file is over a limit.
func Read(r io.Reader) (File, error) { return readSized(r, 0) }

// ReadFile is Read for the file at path, which may go through a zip as in Found.
func ReadFile(path string) (File, error) {
	file, err := readPath(path)
	// Without moves KIF, KI2 and BOD look alike, so there the name decides.
	if named, _ := TypeOf(path); (named.Format == KIF || named.Format == KI2) && (file.Type.Format == KI2 || file.Type.Format == BOD) &&
		file.Record != nil && file.Record.Root().Next() == nil {
		file.Type.Format = named.Format
	}
	return file, err
}

func readPath(path string) (File, error) {
	if zipPath := ZipOf(path); zipPath != "" {
		return readInZip(zipPath, path)
	}
	f, err := os.Open(path)
	if err != nil {
		return File{}, err
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return File{}, err
	}
	return readSized(f, info.Size())
}

func readSized(r io.Reader, expected int64) (File, error) {
	if expected > report.MaxBytes {
		return File{}, &Error{Fault: report.TooLarge}
	}
	var notes report.Notes
	text, encoding, err := readText(r, int(expected), &notes)
	if err != nil {
		return File{}, err
	}
	whole := Game{encoding: encoding, text: text, line: 1}
	if strings.Contains(whole.text[:min(len(whole.text), 1024)], "\x00") {
		return File{}, &Error{Fault: report.NotARecord} // a picture, a program, an archive
	}
	family, offset := detect(whole.text)
	whole.family = family
	if family == JKF && strings.TrimSpace(whole.text[:offset]) != "" {
		notes.Add(report.SkippedLines, 1, whole.text[:offset])
		whole.text, whole.line = whole.text[offset:], strings.Count(whole.text[:offset], "\n")+1
	}
	// Plain ASCII says nothing of its encoding, and CSA's default is Shift_JIS.
	if family == CSA && whole.encoding == UTF8 && isASCII(whole.text) && !strings.Contains(whole.text, "encoding=UTF-8") {
		whole.encoding = ShiftJIS
	}
	games := whole.split()
	switch {
	case len(games) > report.MaxDetails:
		return File{}, &Error{Fault: report.TooManyDetails}
	case len(games) == 1:
		return games[0].read(notes)
	}
	file, err := games[0].read(append(notes, Note{Topic: report.MoreGames, Count: len(games) - 1, Line: games[1].line}))
	file.Games = games
	return file, err
}

// buffers holds the buffers of readText, so that a folder of small files makes little garbage.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func readText(r io.Reader, expected int, notes *report.Notes) (string, Encoding, error) {
	const largestKept = 1 << 20
	data, _ := buffers.Get().(*bytes.Buffer)
	data.Reset()
	data.Grow(expected + bytes.MinRead)
	if _, err := data.ReadFrom(io.LimitReader(r, report.MaxBytes+1)); err != nil {
		return "", UTF8, err
	}
	if data.Len() > report.MaxBytes {
		return "", UTF8, &Error{Fault: report.TooLarge}
	}
	text, encoding := charset.Decode(data.Bytes(), notes)
	if data.Cap() <= largestKept {
		buffers.Put(data)
	}
	return text, encoding, nil
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > '\x7f' })
}

// EachGame reads the games of a file in turn, given what Read returned for it. It yields each with its fault, if any.
// A file that holds one game, or cannot be read, is yielded as it is.
func EachGame(first File, firstErr error) iter.Seq2[File, error] {
	return func(yield func(File, error) bool) {
		file, err := first, firstErr
		for i := 1; yield(file, err) && i < len(first.Games); i++ {
			file, err = first.Games[i].Read()
		}
	}
}

// Read reads the game as the function Read does. Lines count in the whole file.
func (g Game) Read() (File, error) { return g.read(nil) }

func (g Game) read(notes report.Notes) (File, error) {
	file := File{Type: FileType{g.family, g.encoding}}
	var fault *Error
	var variant bool
	switch g.family {
	case JKF:
		file.Record, fault = jkf.Read(g.text, g.line, &notes)
	case CSA:
		file.Record, variant, fault = csa.Read(g.text, g.line, &notes)
		if variant {
			file.Type.Format = CSA3
		}
	case USI:
		earlier := slices.Clone(notes)
		file.Record, variant, fault = usi.Read(g.text, g.line, &notes)
		if variant {
			file.Type.Format = SFEN
		}
		if fault != nil && fault.Fault == UnreadableMove && !isASCII(g.text) {
			// An SFEN can also be followed by a caption or a book's answer.
			g.family = KIF
			book, err := g.read(earlier)
			if played := file.Record.Root().Last().Ply(); err == nil && (played == 0 || book.Record.Root().Last().Ply() > played) {
				return book, nil
			}
		}
	default:
		var dialect kakinoki.Dialect
		file.Record, dialect, fault = kakinoki.Read(g.text, g.line, &notes)
		file.Type.Format = [...]Format{kakinoki.KIF: KIF, kakinoki.KI2: KI2, kakinoki.BOD: BOD}[dialect]
	}
	return finish(file, notes, fault)
}

func finish(file File, notes report.Notes, fault *Error) (File, error) {
	file.Notes = notes
	if fault == nil {
		return file, nil
	}
	if fault.Fault == report.TooManyMoves || fault.Fault == report.TooManyDetails {
		file.Record = nil
	}
	return file, fault
}

// ErrNotOnlyMoves is returned by ReadMoves for text that is more than moves.
var ErrNotOnlyMoves = errors.New("the text is not just a run of moves")

// ReadMoves reads a text without a start of its own, such as a book's answer, as
// play from p. Previous is the move that led to p, or NoMove. Faults are as for Read.
func ReadMoves(text string, p *board.Position, previous board.Move) (File, error) {
	if len(text) > report.MaxBytes {
		return File{}, &Error{Fault: report.TooLarge}
	}
	var notes report.Notes
	text, _ = charset.Decode([]byte(text), &notes)
	if family, _ := detect(text); family != KIF || !kakinoki.HoldsOnlyMoves(text) {
		return File{}, ErrNotOnlyMoves
	}
	rec, fault := kakinoki.ReadMoves(text, build.Start{Position: *p, Previous: previous}, &notes)
	return finish(File{Record: rec, Type: FileType{KI2, UTF8}}, notes, fault)
}
