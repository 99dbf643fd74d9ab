package library

import (
	"bufio"
	"cmp"
	"context"
	"database/sql"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"math/bits"
	"os"
	"slices"
	"sort"
	"strings"
	"time"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

// The file of positions lists each game's first visit to each position, sorted by the position's key, the next
// move and the result. So the games of a position, and the count for any move there, are found by bisection.
//
// After a header come the id and the result of each game, whose place there is its number, and then the entries.
const (
	positionsMagic                  = "TSUGIPS1"
	headerSize, gameSize, entrySize = 32, 9, 14
	// mostUnlisted is how many games may be missing from the file, and so be replayed for each question.
	mostUnlisted = 64
)

// entry holds a position's key, and in rest the next move, the result and the game's number.
type entry struct{ key, rest uint64 }

const numberBits = 30

func newEntry(key uint64, next board.Move, result record.Result, number int) entry {
	return entry{key, uint64(next)<<32 | uint64(result)<<numberBits | uint64(number)}
}

func (e entry) next() board.Move      { return board.Move(e.rest >> 32) }
func (e entry) result() record.Result { return record.Result(e.rest >> numberBits & 3) }
func (e entry) number() int           { return int(e.rest & (1<<numberBits - 1)) }

func compareEntries(a, b entry) int {
	if a.key != b.key {
		return cmp.Compare(a.key, b.key)
	}
	return cmp.Compare(a.rest, b.rest)
}

func decodeEntry(data []byte) entry {
	return entry{binary.LittleEndian.Uint64(data), binary.LittleEndian.Uint64(data[6:]) >> 16}
}

// positions is an open file of them.
type positions struct {
	file *os.File
	// stamp is that of the database when the file last listed exactly its games.
	stamp          int64
	games, entries int
}

// positionFiles returns their paths. Each has a name of its own, since Windows cannot replace one that is open.
func (l *Library) positionFiles() (paths []string) {
	entries, _ := os.ReadDir(l.path(""))
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), "positions-") {
			paths = append(paths, l.path(entry.Name()))
		}
	}
	return paths
}

// openPositions returns the newest file, or nil if there is no whole one.
func (l *Library) openPositions() *positions {
	for _, path := range slices.Backward(l.positionFiles()) {
		file, err := os.Open(path)
		if err != nil {
			continue
		}
		var header [headerSize]byte
		_, _ = io.ReadFull(file, header[:])
		word := func(i int) uint64 { return binary.LittleEndian.Uint64(header[8*i:]) }
		info, err := file.Stat()
		if err == nil && string(header[:8]) == positionsMagic && word(2) < 1<<numberBits && word(3) < 1<<48 && uint64(info.Size()) == headerSize+word(2)*gameSize+word(3)*entrySize {
			return &positions{file, int64(word(1)), int(word(2)), int(word(3))}
		}
		file.Close()
	}
	return nil
}

// listed returns the file's games by their numbers, with nil for one that has since gone or changed its result.
func (p *positions) listed(byID map[uint64]*Game) ([]*Game, error) {
	data, games := make([]byte, p.games*gameSize), make([]*Game, p.games)
	_, err := p.file.ReadAt(data, headerSize)
	for i := range games {
		if g := byID[binary.LittleEndian.Uint64(data[i*gameSize:])]; g != nil && g.Result == record.Result(data[i*gameSize+8]) {
			games[i] = g
		}
	}
	return games, err
}

// cursor reads entries, and keeps the first error.
type cursor struct {
	*positions
	err error
}

func (c *cursor) read(first, count int) []byte {
	data := make([]byte, count*entrySize)
	if _, err := c.file.ReadAt(data, int64(headerSize+c.games*gameSize+first*entrySize)); err != nil && c.err == nil {
		c.err = err
	}
	return data
}

// seek returns the place of the first entry in a span that is not before e.
func (c *cursor) seek(from, to int, e entry) int {
	const readAtOnce = 256
	for to-from > readAtOnce {
		middle := (from + to) / 2
		if compareEntries(decodeEntry(c.read(middle, 1)), e) < 0 {
			from = middle + 1
		} else {
			to = middle
		}
	}
	data := c.read(from, to-from)
	return from + sort.Search(to-from, func(i int) bool { return compareEntries(decodeEntry(data[i*entrySize:]), e) >= 0 })
}

// span returns that of a position's entries.
func (c *cursor) span(key uint64) (from, to int) {
	from = c.seek(0, c.entries, entry{key, 0})
	return from, c.seek(from, c.entries, entry{key, math.MaxUint64})
}

// each visits the entries of a span.
func (c *cursor) each(from, to int, visit func(entry)) {
	for ; from < to && c.err == nil; from += 4096 {
		for data := range slices.Chunk(c.read(from, min(to-from, 4096)), entrySize) {
			visit(decodeEntry(data))
		}
	}
}

// count adds up the games of a position without reading them all.
func (c *cursor) count(key uint64, t *tally) {
	for from, to := c.span(key); from < to && c.err == nil; {
		first := decodeEntry(c.read(from, 1))
		end := max(from+1, c.seek(from, to, entry{key, first.rest | (1<<numberBits - 1)}))
		t.add(first.next(), first.result(), end-from)
		from = end
	}
}

// updatePositions writes the file anew if it lists a game that has gone, or lacks many.
func (l *Library) updatePositions(ctx context.Context, db *sql.DB) error {
	isCurrent, err := l.arePositionsCurrent(ctx, db)
	if isCurrent || err != nil {
		return err
	}
	x, err := l.read(ctx, db)
	if err != nil {
		return err
	}
	x.Close()
	if x.positions != nil && !x.listsGone && len(x.unlisted) == 0 {
		return writeStamp(x.positions.file.Name(), x.stamp)
	}
	// Small libraries are always listed whole, which costs nothing to speak of.
	if x.positions != nil && !x.listsGone && len(x.unlisted) <= min(mostUnlisted, len(x.Games)/200) {
		return nil
	}
	older := l.positionFiles()
	if err := writePositions(ctx, l.path(fmt.Sprintf("positions-%016x", time.Now().UnixNano())), x); err != nil {
		return err
	}
	for _, path := range older {
		_ = os.Remove(path) // One that is still open goes the next time.
	}
	return nil
}

func (l *Library) arePositionsCurrent(ctx context.Context, db *sql.DB) (isCurrent bool, err error) {
	p := l.openPositions()
	if p == nil {
		return false, nil
	}
	defer p.file.Close()
	s, err := stateOf(ctx, db)
	return s.stamp == p.stamp, err
}

// writeStamp marks a file as current again, after changes that left the games as they were.
func writeStamp(path string, stamp int64) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	_, err = file.WriteAt(binary.LittleEndian.AppendUint64(nil, uint64(stamp)), int64(len(positionsMagic)))
	return cmp.Or(err, file.Close())
}

// writePositions writes the header last, so that a file that is cut short is never taken for whole.
func writePositions(ctx context.Context, path string, x *Index) (err error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	defer func() {
		err = cmp.Or(err, file.Close())
		if err != nil {
			_ = os.Remove(path)
		}
	}()
	out, total, written := bufio.NewWriterSize(file, 1<<20), 0, 0
	_, _ = out.Write(make([]byte, headerSize))
	for _, g := range x.Games {
		_, _ = out.Write(append(binary.LittleEndian.AppendUint64(out.AvailableBuffer(), g.id), byte(g.Result)))
		total += len(g.Moves) + 1
	}
	// Each part of the keys is gathered by a replay of its own, which bounds the memory.
	const entriesAtOnce = 1 << 21
	parts := total/entriesAtOnce + 1
	entries := make([]entry, 0, total/parts*9/8)
	for part := range parts {
		entries = appendEntries(ctx, entries[:0], x.Games, uint64(part), uint64(parts))
		slices.SortFunc(entries, compareEntries)
		for _, e := range entries {
			_, _ = out.Write(binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(out.AvailableBuffer(), e.key), e.rest)[:entrySize])
		}
		written += len(entries)
	}
	header, _ := binary.Append([]byte(positionsMagic), binary.LittleEndian, []int64{x.stamp, int64(len(x.Games)), int64(written)})
	if err := cmp.Or(ctx.Err(), out.Flush(), file.Sync()); err != nil {
		return err
	}
	_, err = file.WriteAt(header, 0)
	return err
}

// appendEntries adds those whose keys lie in one of some equal parts of all keys.
func appendEntries(ctx context.Context, entries []entry, games []*Game, part, parts uint64) []entry {
	for number, g := range games {
		if ctx.Err() != nil {
			return nil
		}
		// mayRepeat spares most positions the search for an earlier visit.
		var mayRepeat [1024]bool
		p, first := g.Start(), len(entries)
		for ply := 0; ply <= len(g.Moves); ply++ {
			key := p.Key()
			keysPart, _ := bits.Mul64(key, parts)
			if keysPart == part && !(mayRepeat[key%1024] && slices.ContainsFunc(entries[first:], func(e entry) bool { return e.key == key })) {
				entries, mayRepeat[key%1024] = append(entries, newEntry(key, g.moveAt(ply), g.Result, number)), true
			}
			if ply < len(g.Moves) {
				p.Make(g.Moves[ply])
			}
		}
	}
	return entries
}
