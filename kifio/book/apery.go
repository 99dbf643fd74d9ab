package book

import (
	"cmp"
	"context"
	"encoding/binary"
	"io"
	"slices"
	"sync"

	"tsugiban/board"
)

const aperyEntrySize = 16

// apery is a book in Apery's format: moves sorted by a hash of their position.
type apery struct{ data *io.SectionReader }

func aperyMove(entry []byte) Move {
	code := int(binary.LittleEndian.Uint16(entry[8:]))
	from, isDrop := code>>7&127, code>>7&127 > 80
	if isDrop {
		from -= 80
	}
	return Move{
		Move:  binaryMove(from, code&127, isDrop, code>>14&1 == 1),
		Count: new(int(binary.LittleEndian.Uint16(entry[10:]))), Score: new(int(int32(binary.LittleEndian.Uint32(entry[12:])))),
	}
}

// looksLikeApery has no header to go by, so it wants the first entries in order, each with a likely score.
func looksLikeApery(head []byte) bool {
	var last uint64
	for entry := range slices.Chunk(head[:len(head)/aperyEntrySize*aperyEntrySize], aperyEntrySize) {
		key, score := binary.LittleEndian.Uint64(entry), *aperyMove(entry).Score
		if key < last || key == 0 || max(score, -score) > 1<<20 {
			return false
		}
		last = key
	}
	return last > 0
}

func openApery(data *io.SectionReader) (source, error) {
	if data.Size()%aperyEntrySize != 0 {
		return nil, errCut
	}
	return apery{data}, nil
}

func (a apery) find(_ context.Context, p *board.Position) (e Entry, err error) {
	key, count := aperyKey(p), a.data.Size()/aperyEntrySize
	i, err := bisect(count, func(i int64) (bool, error) {
		entry, err := readAt(a.data, i*aperyEntrySize, aperyEntrySize)
		return err == nil && binary.LittleEndian.Uint64(entry) < key, err
	})
	for ; err == nil && i < count; i++ {
		var entry []byte
		entry, err = readAt(a.data, i*aperyEntrySize, aperyEntrySize)
		if err != nil || binary.LittleEndian.Uint64(entry) != key {
			break
		}
		e.Moves = append(e.Moves, aperyMove(entry))
	}
	return e, err
}

// each walks from the usual starts, since a key gives no position back. From a position of the book it tries
// every move, and after one of the book's every reply.
func (a apery) each(ctx context.Context, visit func(*board.Position, Entry) error) error {
	type step struct {
		position board.Position
		// goesOn is set if its moves are to be tried although the book lacks it.
		goesOn bool
	}
	var queue []step
	for _, h := range board.Handicaps() {
		queue = append(queue, step{h.Position(), true})
	}
	for seen := map[uint64]bool{}; len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		if seen[s.position.Key()] {
			continue
		}
		e, err := a.find(ctx, &s.position)
		if err == nil && len(e.Moves) > 0 {
			err = visit(&s.position, e)
		}
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		if len(e.Moves) == 0 && !s.goesOn {
			continue
		}
		seen[s.position.Key()] = true
		for _, m := range s.position.AppendLegal(nil) {
			next := step{s.position, slices.ContainsFunc(e.Moves, func(known Move) bool { return known.Move == m })}
			next.position.Make(m)
			if there, _ := a.find(ctx, &next.position); next.goesOn || len(there.Moves) > 0 {
				queue = append(queue, next)
			}
		}
	}
	return nil
}

// aperyValues holds the hash's values: for each piece and square, each kind in hand and its count, and the turn.
var aperyValues = sync.OnceValue(func() []uint64 { return mersenneTwister(5489, 31*81+7*19+1) })

func aperyKey(p *board.Position) (key uint64) {
	values := aperyValues()
	for _, placed := range new(p.Setup()).Pattern() {
		piece := binaryKindOf(placed.Piece.Kind()) + 16*int(placed.Piece.Color())
		if placed.Piece.Kind().IsPromoted() {
			piece += 8
		}
		key ^= values[piece*81+numberOf(placed.Square)]
	}
	for i, k := range packingOrder {
		key ^= values[31*81+i*19+min(18, p.Hand(p.Turn()).Count(binaryKinds[k]))]
	}
	if p.Turn() == board.White {
		key ^= values[len(values)-1]
	}
	return key
}

// mersenneTwister returns the first numbers of MT19937-64, by its published recurrence.
func mersenneTwister(seed uint64, count int) []uint64 {
	const degree, middle, lowBits = 312, 156, 1<<31 - 1
	x := []uint64{seed}
	for i := uint64(1); i < degree; i++ {
		x = append(x, 6364136223846793005*(x[i-1]^x[i-1]>>62)+i)
	}
	numbers := make([]uint64, count)
	for k := range numbers {
		joined := x[k]&^lowBits | x[k+1]&lowBits
		y := x[k+middle] ^ joined>>1 ^ (joined&1)*0xb5026f5aa96619e9
		x = append(x, y)
		y ^= y >> 29 & 0x5555555555555555
		y ^= y << 17 & 0x71d67fffeda60000
		y ^= y << 37 & 0xfff7eee000000000
		numbers[k] = y ^ y>>43
	}
	return numbers
}
