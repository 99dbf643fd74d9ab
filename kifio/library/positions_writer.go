package library

import (
	"bufio"
	"cmp"
	"context"
	"database/sql"
	"encoding/binary"
	"fmt"
	"math/bits"
	"os"
	"slices"
	"time"
)

// mostUnlisted is how many games may be missing from the file of positions, and so be replayed for each question.
const mostUnlisted = 64

// updatePositions writes the file anew if it lists a game that has gone, or lacks many.
func (l *Library) updatePositions(ctx context.Context, db *sql.DB, stamp uint64) error {
	if p, near := l.newestPositions(), l.nearlyListed.Load(); p != nil && (p.stamp == stamp || near != nil && *near == [2]uint64{stamp, p.stamp}) {
		return nil
	}
	x, err := l.read(ctx, db)
	if err != nil {
		return err
	}
	switch {
	case x.positions == nil, x.listsGone:
	case len(x.unlisted) == 0:
		x.positions.stamp = x.stamp
		return x.positions.writeHeader()
	case len(x.unlisted) <= min(mostUnlisted, len(x.Games)/200): // Small libraries are always listed whole, which costs little.
		l.nearlyListed.Store(&[2]uint64{x.stamp, x.positions.stamp})
		return nil
	}
	older := l.positionFiles()
	if err := writePositions(ctx, l.path(fmt.Sprintf("positions-%016x", time.Now().UnixNano())), x); err != nil {
		return err
	}
	for _, path := range older {
		_ = os.Remove(path) // One that is being read goes the next time.
	}
	return nil
}

func (p *positions) writeHeader() error {
	file, err := os.OpenFile(p.path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	_, err = file.Write(p.header())
	return cmp.Or(err, file.Close())
}

// writePositions writes the header last, so that a file that is cut short is never taken for whole.
func writePositions(ctx context.Context, path string, x *Index) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	p, out := &positions{path: path, stamp: x.stamp, games: len(x.Games)}, bufio.NewWriterSize(file, 1<<20)
	p.writeBody(ctx, out, x.Games)
	err = cmp.Or(ctx.Err(), out.Flush(), file.Sync(), file.Close())
	if err == nil {
		err = p.writeHeader()
	}
	if err != nil {
		_ = os.Remove(path)
	}
	return err
}

// writeBody counts the entries as it goes. Any error stays in out.
func (p *positions) writeBody(ctx context.Context, out *bufio.Writer, games []*Game) {
	var keys []byte
	total := 0
	for _, g := range games {
		keys = binary.LittleEndian.AppendUint64(keys, g.key())
		total += len(g.Moves) + 1
	}
	_, _ = out.Write(make([]byte, headerSize))
	_, _ = out.Write(appendChecksum(keys, headerSize))

	// Each part of the keys is gathered by a replay of its own, which bounds the memory.
	const entriesAtOnce = 1 << 21
	parts := total/entriesAtOnce + 1
	entries, block := make([]entry, 0, total/parts*9/8), make([]byte, 0, blockSize)
	flush := func() {
		block = append(block, make([]byte, blockSize-checksumSize-len(block))...)
		_, _ = out.Write(appendChecksum(block, p.blockOffset(p.entries-1)))
		block = block[:0]
	}
	for part := range parts {
		entries = appendEntries(ctx, entries[:0], games, uint64(part), uint64(parts))
		slices.SortFunc(entries, compareEntries)
		for _, e := range entries {
			block = binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(block, e.key), e.rest)[:len(block)+entrySize]
			p.entries++
			if p.entries%entriesInBlock == 0 {
				flush()
			}
		}
	}
	if len(block) > 0 {
		flush()
	}
}

// appendEntries adds those whose keys lie in one of some equal parts of all keys.
func appendEntries(ctx context.Context, entries []entry, games []*Game, part, parts uint64) []entry {
	visited := map[uint64]struct{}{}
	for number, g := range games {
		if ctx.Err() != nil {
			return nil
		}
		// Clearing takes as long as the longest game that the map has held.
		if len(visited) > 500 {
			visited = map[uint64]struct{}{}
		}
		clear(visited)
		p := g.Start()
		for ply := 0; ply <= len(g.Moves); ply++ {
			key := p.Key()
			if keysPart, _ := bits.Mul64(key, parts); keysPart == part {
				before := len(visited)
				visited[key] = struct{}{}
				if len(visited) > before {
					entries = append(entries, newEntry(key, g.moveAt(ply), g.Result, number))
				}
			}
			if ply < len(g.Moves) {
				p.Make(g.Moves[ply])
			}
		}
	}
	return entries
}
