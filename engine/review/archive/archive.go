// Package archive keeps reviews in the data folder, a file for each game. A review is
// found by its game's start and moves, wherever the record is and whatever else that holds.
package archive

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"os"
	"path/filepath"
	"sync"

	"tsugiban/board"
	"tsugiban/engine/review"
	"tsugiban/kifio"
	"tsugiban/kifio/library"
	"tsugiban/kifio/record"
	"tsugiban/kifio/versioned"
)

// Archive is the reviews of a data folder. It is safe for use by several goroutines and several programs.
type Archive struct {
	// SetAside, if set, is told the new paths of files that were damaged or from a newer version. It may be called on any goroutine.
	SetAside func([]versioned.Error)

	folder, cachePath string

	mu sync.Mutex // guards all below
	// digests is nil until the folder is first listed. Uncached counts the files that have been read since the cache was written.
	digests  *Digests
	uncached int
}

// New returns the archive of a data folder, which it does not yet touch.
func New(dataFolder string) *Archive {
	return &Archive{folder: filepath.Join(dataFolder, "reviews"), cachePath: filepath.Join(dataFolder, "library", "reviews.cache")}
}

// Key names a game's file. It must stay the same in every release.
type Key [16]byte

// KeyOf returns that of a game.
func KeyOf(g *library.Game) Key { return keyOf(g.Start(), g.Moves) }

func keyOf(start board.Position, moves []board.Move) Key {
	setup := start.Setup()
	setup.SetMoveNumber(1)
	data := append(make([]byte, 0, 512), setup.SFEN()...)
	for _, m := range moves {
		data = binary.LittleEndian.AppendUint16(data, uint16(m))
	}
	sum := sha256.Sum256(data)
	return Key(sum[:])
}

const extension = ".json.gz"

func (a *Archive) path(key Key) string {
	return filepath.Join(a.folder, hex.EncodeToString(key[:])+extension)
}

// read returns a game's file. If that cannot be used it is moved away, and the error is a *versioned.Error with its new path.
// Check, if not nil, is one more test of the content.
func (a *Archive) read(key Key, check func(*file) error) (*file, error) {
	data, err := os.ReadFile(a.path(key))
	if err != nil {
		return nil, err
	}
	f, isNewer := decode(data)
	if f != nil && f.key == key && (check == nil || check(f) == nil) {
		return f, nil
	}
	aside, err := kifio.SetAside(a.path(key), a.path(key)+map[bool]string{false: ".damaged", true: ".newer"}[isNewer])
	if err != nil {
		return nil, err
	}
	return nil, &versioned.Error{Path: aside, Newer: isNewer}
}

// tell reports the files that some errors say were set aside.
func (a *Archive) tell(errs ...error) {
	var files []versioned.Error
	for _, err := range errs {
		if aside, is := errors.AsType[*versioned.Error](err); is {
			files = append(files, *aside)
		}
	}
	if len(files) > 0 && a.SetAside != nil {
		a.SetAside(files)
	}
}

func hasReview(r *record.Record) bool { return review.Accuracies(r) != [2][4]float32{} }

// Restore writes its kept review into a record that has none of its own, and reports whether it did.
func (a *Archive) Restore(r *record.Record) bool {
	var report *review.Report
	_, err := a.read(KeyOf(library.Describe(r)), func(f *file) (err error) {
		if f.Review != nil && !hasReview(r) {
			report, err = review.GameTo(r, r.Root().Last()).DecodeReport(f.Review)
		}
		return err
	})
	a.tell(err)
	if report != nil {
		report.Write()
	}
	return report != nil
}
