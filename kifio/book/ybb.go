package book

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"io"
	"slices"

	"tsugiban/board"
)

const (
	ybbMagic                    = "YANE-BINBOOK-V1\x00"
	ybbHeaderSize, ybbEntrySize = 32, 44
)

// ybb is a book in YaneuraOu's binary format: an index sorted by packed positions, and then the moves.
type ybb struct {
	data                *io.SectionReader
	positions, moveSize int64
}

func openYBB(data *io.SectionReader) (source, error) {
	header, err := readAt(data, 0, ybbHeaderSize)
	if err != nil {
		return nil, err
	}
	count, flags := binary.LittleEndian.Uint64(header[16:]), binary.LittleEndian.Uint64(header[24:])
	switch {
	case flags > 1:
		return nil, &Error{Fault: Newer}
	case count > uint64(data.Size()-ybbHeaderSize)/ybbEntrySize:
		return nil, errCut
	}
	y := &ybb{data, int64(count), 4 + 2*int64(flags)}
	// A cut shows in the moves of the last entries.
	for i := max(0, y.positions-1000); i < y.positions && err == nil; i++ {
		_, _, err = y.entry(i)
	}
	return y, err
}

func (y *ybb) index(i int64) ([]byte, error) {
	return readAt(y.data, ybbHeaderSize+i*ybbEntrySize, ybbEntrySize)
}

func (y *ybb) entry(i int64) (index []byte, e Entry, err error) {
	index, err = y.index(i)
	if err != nil {
		return nil, e, err
	}
	offset, count := min(binary.LittleEndian.Uint64(index[32:]), 1<<62), int64(binary.LittleEndian.Uint16(index[42:]))
	moves, err := readAt(y.data, ybbHeaderSize+y.positions*ybbEntrySize+int64(offset), count*y.moveSize)
	for data := range slices.Chunk(moves, int(y.moveSize)) {
		code := int(binary.LittleEndian.Uint16(data))
		m := Move{Move: binaryMove(code>>7&127, code&127, code>>14&1 == 1, code>>15 == 1), Score: new(int(int16(binary.LittleEndian.Uint16(data[2:]))))}
		if len(data) > 4 {
			m.Depth = new(int(binary.LittleEndian.Uint16(data[4:])))
		}
		e.Moves = append(e.Moves, m)
	}
	return index, e, err
}

func (y *ybb) find(_ context.Context, p *board.Position) (Entry, error) {
	key, fits := pack(p)
	i, err := bisect(y.positions, func(i int64) (bool, error) {
		index, err := y.index(i)
		return err == nil && bytes.Compare(index[:32], key[:]) < 0, err
	})
	if err != nil || !fits || i == y.positions {
		return Entry{}, err
	}
	index, e, err := y.entry(i)
	if err != nil || !bytes.Equal(index[:32], key[:]) {
		return Entry{}, err
	}
	return e, nil
}

func (y *ybb) each(ctx context.Context, visit func(*board.Position, Entry) error) error {
	for i := range y.positions {
		index, e, err := y.entry(i)
		if err != nil {
			return err
		}
		p, err := unpack([32]byte(index), int(binary.LittleEndian.Uint16(index[40:])))
		if err != nil {
			return &Error{Fault: BadPosition, Text: fmt.Sprintf("%x", index[:32])}
		}
		if err := cmp.Or(ctx.Err(), visit(&p, e)); err != nil {
			return err
		}
	}
	return nil
}
