package book

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"hash/maphash"
	"iter"
	"math"
	"slices"

	"tsugiban/board"
)

// The most that a book in memory holds. A position with one move takes about 140 bytes, and each further move 24.
const mostPositions, mostMoves = 5_000_000, 20_000_000

// memory is a book held in memory. Its large parts have no pointers, and so cost the collector nothing.
type memory struct {
	// keys holds the positions' SFENs without move numbers, in blocks that are never copied.
	keys      [][]byte
	positions []storedPosition
	// moves begins with an unused one, so that index 0 can end a list.
	moves []storedMove
	// byHash gives a position's index by its key's hash or, where that was taken, by the next free number.
	byHash map[uint32]uint32
	seed   maphash.Seed
	// positionComments and moveComments go by index.
	positionComments, moveComments map[uint32]string
	// replyCounts says how often a reply was given, for the moves that were given more than one.
	replyCounts map[moveAndReply]uint32

	positionLimit, moveLimit int
}

const keyBlockSize = 1 << 15

type storedPosition struct {
	block, offset, length uint16
	// number is the least move number at which the position was met.
	number    uint16
	firstMove uint32
}

type storedMove struct {
	count int64
	score int32
	// next is the index of the position's next move.
	next        uint32
	move, reply board.Move
	depth       int16
	has         uint8
}

// The bits of storedMove.has.
const (
	hasCount = 1 << iota
	hasScore
	hasDepth
)

type moveAndReply struct {
	move  uint32
	reply board.Move
}

func newMemory() *memory {
	return &memory{
		moves: make([]storedMove, 1), byHash: map[uint32]uint32{}, seed: maphash.MakeSeed(),
		positionComments: map[uint32]string{}, moveComments: map[uint32]string{}, replyCounts: map[moveAndReply]uint32{},
		positionLimit: mostPositions, moveLimit: mostMoves,
	}
}

func (b *memory) key(i uint32) []byte {
	p := b.positions[i]
	return b.keys[p.block][p.offset:][:p.length]
}

// lookUp returns a position's index or, if it has none, the free place for it in byHash.
func (b *memory) lookUp(key string) (i, free uint32, found bool) {
	for hash := uint32(maphash.String(b.seed, key)); ; hash++ {
		if i, taken := b.byHash[hash]; !taken || string(b.key(i)) == key {
			return i, hash, taken
		}
	}
}

// add joins an entry with what the book has on its position.
func (b *memory) add(p *board.Position, e Entry) error {
	key, number := keyOf(p), uint16(min(p.MoveNumber(), math.MaxUint16))
	i, free, found := b.lookUp(key)
	if !found && len(b.positions) >= b.positionLimit || len(b.moves) > b.moveLimit {
		return &Error{Fault: TooMany}
	}
	if !found {
		if len(b.keys) == 0 || len(b.keys[len(b.keys)-1])+len(key) > keyBlockSize {
			b.keys = append(b.keys, make([]byte, 0, keyBlockSize))
		}
		i, b.byHash[free] = uint32(len(b.positions)), uint32(len(b.positions))
		block := len(b.keys) - 1
		b.positions = append(b.positions, storedPosition{block: uint16(block), offset: uint16(len(b.keys[block])), length: uint16(len(key)), number: number})
		b.keys[block] = append(b.keys[block], key...)
	}
	b.positions[i].number = min(b.positions[i].number, number)
	if e.Comment != "" && b.positionComments[i] == "" {
		b.positionComments[i] = e.Comment
	}
	for _, m := range e.Moves {
		b.addMove(i, m)
	}
	return nil
}

// addMove joins a move with the same one as Entry.add does, but keeps the commonest reply.
func (b *memory) addMove(position uint32, m Move) {
	link := &b.positions[position].firstMove
	for *link != 0 && b.moves[*link].move != m.Move {
		link = &b.moves[*link].next
	}
	i := *link
	if i == 0 {
		i, *link = uint32(len(b.moves)), uint32(len(b.moves))
		b.moves = append(b.moves, storedMove{move: m.Move})
	}
	stored := &b.moves[i]
	if m.Count != nil {
		stored.count, stored.has = stored.count+int64(*m.Count), stored.has|hasCount
	}
	if m.Score != nil && stored.has&hasScore == 0 {
		stored.score, stored.has = int32(min(max(*m.Score, math.MinInt32), math.MaxInt32)), stored.has|hasScore
		if m.Depth != nil {
			stored.depth, stored.has = int16(min(max(*m.Depth, 0), math.MaxInt16)), stored.has|hasDepth
		}
	}
	if m.Comment != "" && b.moveComments[i] == "" {
		b.moveComments[i] = m.Comment
	}
	if stored.reply == board.NoMove || m.Reply == board.NoMove {
		stored.reply = cmp.Or(stored.reply, m.Reply)
		return
	}
	commonest, given := moveAndReply{i, stored.reply}, moveAndReply{i, m.Reply}
	b.replyCounts[commonest] = max(1, b.replyCounts[commonest])
	b.replyCounts[given]++
	if b.replyCounts[given] > b.replyCounts[commonest] {
		stored.reply = m.Reply
	}
}

func (b *memory) entry(position uint32) Entry {
	e := Entry{Comment: b.positionComments[position]}
	for i := b.positions[position].firstMove; i != 0; i = b.moves[i].next {
		stored := b.moves[i]
		ifHeld := func(bit uint8, number int) *int {
			if stored.has&bit == 0 {
				return nil
			}
			return new(number)
		}
		e.Moves = append(e.Moves, Move{
			Move: stored.move, Reply: stored.reply, Comment: b.moveComments[i],
			Count: ifHeld(hasCount, int(stored.count)), Score: ifHeld(hasScore, int(stored.score)), Depth: ifHeld(hasDepth, int(stored.depth)),
		})
	}
	return e
}

// sorted yields each position's SFEN with its entry, in the order of the SFENs' bytes.
func (b *memory) sorted() iter.Seq2[string, Entry] {
	return func(yield func(string, Entry) bool) {
		order := make([]uint32, len(b.positions))
		for i := range order {
			order[i] = uint32(i)
		}
		slices.SortFunc(order, func(i, j uint32) int { return bytes.Compare(b.key(i), b.key(j)) })
		for _, i := range order {
			if !yield(fmt.Sprintf("%s %d", b.key(i), b.positions[i].number), b.entry(i)) {
				return
			}
		}
	}
}

func (b *memory) find(_ context.Context, p *board.Position) (Entry, error) {
	if i, _, found := b.lookUp(keyOf(p)); found {
		return b.entry(i), nil
	}
	return Entry{}, nil
}

func (b *memory) each(ctx context.Context, visit func(*board.Position, Entry) error) error {
	for sfen, e := range b.sorted() {
		p, err := board.ParseLooseSFEN(sfen)
		if err == nil {
			err = cmp.Or(ctx.Err(), visit(&p, e))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
