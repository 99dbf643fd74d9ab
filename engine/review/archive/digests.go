package archive

import (
	"bytes"
	"context"
	"encoding/binary"
	"encoding/gob"
	"encoding/hex"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"tsugiban/engine/review"
	"tsugiban/kifio"
	"tsugiban/kifio/library"
)

// Digests holds the digest of each kept review at one moment. It never changes. A nil one holds none.
type Digests struct{ entries map[Key]*entry }

// entry is what is remembered of a file, with the size and the time that it had then.
type entry struct {
	review.Digest
	HasReview      bool
	Size, Modified int64
}

func (d *Digests) entry(key Key) *entry {
	if d == nil {
		return nil
	}
	return d.entries[key]
}

// Of returns a game's digest, or nil.
func (d *Digests) Of(g *library.Game) *review.Digest {
	if e := d.entry(KeyOf(g)); e != nil {
		return &e.Digest
	}
	return nil
}

// IsEmpty reports whether no review is kept.
func (d *Digests) IsEmpty() bool { return d == nil || len(d.entries) == 0 }

// Mark returns an index in which the games whose reviews are kept here count as reviewed.
func (d *Digests) Mark(x *library.Index) *library.Index {
	if d.IsEmpty() {
		return x
	}
	return x.WithAccuracies(func(g *library.Game) (accuracies [2][4]float32) {
		if e := d.entry(KeyOf(g)); e != nil && e.HasReview {
			accuracies = e.Accuracies
		}
		return accuracies
	})
}

// Digests lists the folder, and reads only the files that neither an earlier call nor the cache knows.
// It returns the same value as before if nothing has changed. A file that cannot be read is left out.
func (a *Archive) Digests(ctx context.Context) *Digests {
	// mostUncached keeps the whole cache from being written after every game.
	const mostUncached = 20
	a.mu.Lock()
	defer a.mu.Unlock()
	files, _ := os.ReadDir(a.folder) // There is none until the first review.
	if a.digests == nil {
		a.digests = &Digests{a.readCache()}
	}
	now, read := &Digests{make(map[Key]*entry, len(files))}, 0
	var errs []error
	for _, listed := range files {
		key, info := identify(listed)
		e := a.digests.entries[key]
		switch {
		case info == nil:
		case e != nil && e.Size == info.Size() && e.Modified == info.ModTime().UnixNano():
			now.entries[key] = e
		case ctx.Err() == nil:
			f, err := a.read(key, nil)
			if errs = append(errs, err); err == nil {
				now.entries[key] = &entry{f.Digest, f.Review != nil, info.Size(), info.ModTime().UnixNano()}
				read++
			}
		}
	}
	a.tell(errs...)
	if read > 0 || len(now.entries) != len(a.digests.entries) {
		a.digests = now
	}
	if a.uncached += read; a.uncached >= mostUncached {
		a.uncached = 0
		a.writeCache(now.entries)
	}
	return a.digests
}

// identify returns no information for a file that is not a game's.
func identify(listed fs.DirEntry) (key Key, info fs.FileInfo) {
	digits, isOurs := strings.CutSuffix(listed.Name(), extension)
	if decoded, err := hex.DecodeString(digits); isOurs && err == nil && len(decoded) == len(key) {
		key = Key(decoded)
		info, _ = listed.Info() // It is nil for a file that has just gone.
	}
	return key, info
}

// cacheVersion changes with the fields of an entry. It seeds the checksum, so a cache of another version counts as damaged.
const cacheVersion = 2

// readCache returns nothing unless the checksum holds.
func (a *Archive) readCache() (entries map[Key]*entry) {
	data, _ := os.ReadFile(a.cachePath)
	if len(data) < crc32.Size || binary.LittleEndian.Uint32(data) != crc32.Update(cacheVersion, crc32.IEEETable, data[crc32.Size:]) ||
		gob.NewDecoder(bytes.NewReader(data[crc32.Size:])).Decode(&entries) != nil {
		return nil
	}
	return entries
}

// writeCache may fail, since the files can always be read again.
func (a *Archive) writeCache(entries map[Key]*entry) {
	var data bytes.Buffer
	if gob.NewEncoder(&data).Encode(entries) == nil && os.MkdirAll(filepath.Dir(a.cachePath), 0o700) == nil {
		sum := binary.LittleEndian.AppendUint32(nil, crc32.Update(cacheVersion, crc32.IEEETable, data.Bytes()))
		_ = kifio.ReplaceFile(a.cachePath, append(sum, data.Bytes()...))
	}
}
