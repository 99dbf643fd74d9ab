package library

import (
	"cmp"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"math"
	"os"
	"slices"
	"sort"
	"strings"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

// The file of positions lists each game's first visit to each position, sorted by the position's key, the next
// move and the result. So the games of a position, and the count for any move there, are found by bisection.
//
// After a header come the keys of the games, whose places there are their numbers, and then the entries in blocks.
// The header, the keys and each block end in a checksum.
const (
	positionsMagic                    = "TSUGIPS2"
	checksumSize, gameSize, entrySize = 4, 8, 14
	headerSize, entriesInBlock        = 32 + checksumSize, 128
	blockSize                         = entriesInBlock*entrySize + checksumSize
)

var errChecksum = errors.New("a checksum fails")

// appendChecksum covers the offset in the file too, so that a block in the wrong place fails.
func appendChecksum(data []byte, offset int) []byte {
	return binary.LittleEndian.AppendUint32(data, checksumAt(data, offset))
}

func checksumAt(data []byte, offset int) uint32 { return crc32.ChecksumIEEE(data) + uint32(offset) + 1 }

// readChecked returns the bytes before a checksum.
func readChecked(file *os.File, offset, length int) ([]byte, error) {
	data := make([]byte, length+checksumSize)
	if _, err := file.ReadAt(data, int64(offset)); err != nil {
		return nil, err
	}
	if checksumAt(data[:length], offset) != binary.LittleEndian.Uint32(data[length:]) {
		return nil, errChecksum
	}
	return data[:length], nil
}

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

// positions is the header of a file of them. The file is open only during a question, since Windows could not remove it.
type positions struct {
	path string
	// stamp is that of the database when the file last listed exactly its games.
	stamp          uint64
	games, entries int
}

func (p *positions) header() []byte {
	data, _ := binary.Append([]byte(positionsMagic), binary.LittleEndian, []uint64{p.stamp, uint64(p.games), uint64(p.entries)})
	return appendChecksum(data, 0)
}

// blockOffset returns where the block that holds an entry begins.
func (p *positions) blockOffset(place int) int {
	return headerSize + p.games*gameSize + checksumSize + place/entriesInBlock*blockSize
}

// positionFiles returns their paths, the newest last. Each has a name of its own, so that a reader never takes one for another.
func (l *Library) positionFiles() (paths []string) {
	entries, _ := os.ReadDir(l.path(""))
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), "positions-") {
			paths = append(paths, l.path(entry.Name()))
		}
	}
	return paths
}

// newestPositions returns nil if there is no whole file.
func (l *Library) newestPositions() *positions {
	for _, path := range slices.Backward(l.positionFiles()) {
		if p := readHeader(path); p != nil {
			return p
		}
	}
	return nil
}

func readHeader(path string) *positions {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	header, err := readChecked(file, 0, headerSize-checksumSize)
	if err != nil || string(header[:8]) != positionsMagic {
		return nil
	}
	word := func(i int) uint64 { return binary.LittleEndian.Uint64(header[8*i:]) }
	p := &positions{path, word(1), int(word(2)), int(word(3))}
	if info, err := file.Stat(); err != nil || info.Size() != int64(p.blockOffset(p.entries+entriesInBlock-1)) {
		return nil
	}
	return p
}

// read calls use with a cursor, and reports whether all that it read was sound.
// A damaged file is emptied, and so the next scan writes another.
func (p *positions) read(use func(*cursor)) (isSound bool) {
	if p == nil {
		return false
	}
	file, err := os.Open(p.path)
	if err != nil {
		return false
	}
	c := cursor{positions: p, file: file}
	use(&c)
	_ = file.Close()
	if errors.Is(c.err, errChecksum) || errors.Is(c.err, io.EOF) {
		_ = os.Truncate(p.path, 0)
	}
	return c.err == nil
}

// cursor reads an open file of positions. After an error it reads only zeros.
type cursor struct {
	*positions
	file *os.File
	err  error
	// block is the one that was read last, from offset.
	block  []byte
	offset int
}

// gameKeys returns those of the file's games, by their numbers.
func (c *cursor) gameKeys() []uint64 {
	var data []byte
	data, c.err = readChecked(c.file, headerSize, c.games*gameSize)
	keys := make([]uint64, len(data)/gameSize)
	for i := range keys {
		keys[i] = binary.LittleEndian.Uint64(data[i*gameSize:])
	}
	return keys
}

func (c *cursor) at(place int) entry {
	if offset := c.blockOffset(place); offset != c.offset && c.err == nil {
		c.block, c.err = readChecked(c.file, offset, blockSize-checksumSize)
		c.offset = offset
	}
	if c.err != nil {
		return entry{}
	}
	data := c.block[place%entriesInBlock*entrySize:]
	return entry{binary.LittleEndian.Uint64(data), binary.LittleEndian.Uint64(data[6:]) >> 16}
}

// seek returns the place of the first entry in a span that is not before e.
func (c *cursor) seek(from, to int, e entry) int {
	return from + sort.Search(to-from, func(i int) bool { return compareEntries(c.at(from+i), e) >= 0 })
}

// span returns that of a position's entries.
func (c *cursor) span(key uint64) (from, to int) {
	from = c.seek(0, c.entries, entry{key, 0})
	return from, c.seek(from, c.entries, entry{key, math.MaxUint64})
}

// each visits the entries of a span.
func (c *cursor) each(from, to int, visit func(entry)) {
	for ; from < to && c.err == nil; from++ {
		visit(c.at(from))
	}
}

// count adds up the games of a position without reading them all.
func (c *cursor) count(key uint64, t *Explored) {
	for from, to := c.span(key); from < to && c.err == nil; {
		first := c.at(from)
		end := max(from+1, c.seek(from, to, entry{key, first.rest | (1<<numberBits - 1)}))
		t.addMove(first.next(), first.result(), end-from)
		from = end
	}
}
