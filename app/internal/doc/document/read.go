package document

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"

	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/doc/variant"
	"tsugiban/board/surface"
	"tsugiban/kifio"
	"tsugiban/kifio/library"
)

// Reading is the outcome of reading a file or a text.
type Reading struct {
	kifio.File
	// Replay is set, and the file empty, for a variant game.
	Replay *surface.Game
	Stamp  study.Stamp
	Err    error
	// IsFolder is set for a zip too.
	IsFolder bool
	// Zip is the path of the zip that holds the file, or "". Such a file cannot be saved.
	Zip string
	// IsAddress is set for a text that is the address of a web page, and holds no record itself.
	IsAddress bool
}

const longestAddress = 4096

// address matches a short text with a web address, as a site's Share button gives.
var address = regexp.MustCompile(`(?i)\A(?:.*\n){0,3}.*\b(?:https?://|www\.)\S+.*(?:\n.*){0,2}\s*\z|\A\s*[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}/\S*\s*\z`)

// ReadText reads a record in any format.
func ReadText(text string) (r Reading) {
	r.File, r.Err = kifio.Read(strings.NewReader(text))
	fault, _ := errors.AsType[*kifio.Error](r.Err)
	r.IsAddress = fault != nil && fault.Fault != kifio.BadPosition && (r.Record == nil || r.Record.Root().Next() == nil) && len(text) < longestAddress && address.MatchString(text)
	return r
}

// ReadFile is slow. The stamp comes first, so that a change while reading is noticed later.
func ReadFile(path string) (r Reading) {
	r.Stamp = study.StampOf(path)
	r.File, r.Err = kifio.ReadFile(path)
	info, err := os.Stat(path)
	r.IsFolder, r.Zip = kifio.IsFolder(path), kifio.ZipOf(path)
	// A replay is JSON too, so it is taken for JKF or for nothing.
	if err == nil && info.Mode().IsRegular() && (r.Err != nil || r.Type.Format == kifio.JKF) {
		if g, err := readReplay(path); g != nil || err != nil {
			r.File, r.Replay, r.Err = kifio.File{}, g, err
		}
	}
	return r
}

// ReadFirst reads the first of a game's sources that still holds it, and returns that source.
// If none does, it returns the outcome for the last.
func ReadFirst(sources []library.Source) (r Reading, source library.Source) {
	for _, source = range sources {
		r = ReadFile(source.Path)
		if games := r.Games; source.Number > 0 && source.Number <= len(games) {
			r.File, r.Err = games[source.Number-1].Read()
		} else if source.Number > 1 { // The file has lost games since it was listed.
			r.File, r.Err = kifio.File{}, cmp.Or(r.Err, fs.ErrNotExist)
		}
		if r.IsOneGame() {
			break
		}
	}
	return r, source
}

// IsOneGame reports whether there was just one record, and all of it was read.
func (r Reading) IsOneGame() bool { return r.Err == nil && r.Record != nil && len(r.Games) < 2 }

// readReplay is slow. It returns neither a game nor an error for a file of any other kind.
func readReplay(path string) (*surface.Game, error) {
	const mostBytes = 16 << 20 // several times the longest replay
	var data []byte
	if f, err := os.Open(path); err == nil {
		defer f.Close()
		data, _ = io.ReadAll(io.LimitReader(f, mostBytes)) // What is cut short does not replay.
	}
	if !surface.IsReplay(data) {
		return nil, nil
	}
	g, err := surface.ReadReplay(data)
	if err != nil {
		return nil, err
	}
	return &g, nil
}

// Document returns nil unless the file holds one game, and all of it was read.
func (r Reading) Document(path string) Document {
	switch {
	case r.Replay != nil:
		return Variant{variant.New(*r.Replay, r.Origin(path))}
	case !r.IsOneGame():
		return nil
	default:
		return NewRecord(r.Record, r.Origin(path))
	}
}

// Origin ties what was read to its file.
func (r Reading) Origin(path string) study.Origin {
	return study.Origin{Path: path, Type: r.Type, Stamp: r.Stamp, Skipped: Losses(r.Notes)}
}

// Losses returns the notes that tell of something left out.
func Losses(notes []kifio.Note) []kifio.Note {
	return slices.DeleteFunc(slices.Clone(notes), func(note kifio.Note) bool { return !note.IsLoss() })
}

// ChangesText reports whether a note is about text that even a .kifu file may not keep as it is.
func ChangesText(note kifio.Note) bool {
	return note.Topic == kifio.ChangedText || note.Topic == kifio.LostLineBreaks
}
