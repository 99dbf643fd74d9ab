package book

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tsugiban/board"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

// Builder gathers a book in memory.
type Builder struct {
	// Plies, unless it is 0, is how far into a game moves are taken.
	Plies int
	// Illegal counts the moves of other books that were left out.
	Illegal   int
	positions map[string]*gathered
}

type gathered struct {
	Entry
	// number is the least move number at which the position was met.
	number int
}

// NewBuilder returns an empty book.
func NewBuilder() *Builder { return &Builder{positions: map[string]*gathered{}} }

// Positions counts those so far.
func (b *Builder) Positions() int { return len(b.positions) }

func (b *Builder) addEntry(p *board.Position, e Entry) {
	key := keyOf(p)
	g := cmp.Or(b.positions[key], &gathered{number: p.MoveNumber()})
	b.positions[key], g.number, g.Comment = g, min(g.number, p.MoveNumber()), cmp.Or(g.Comment, e.Comment)
	for _, m := range e.Moves {
		g.add(m)
	}
}

// AddRecord counts the moves of some sides once for each node, variations included.
func (b *Builder) AddRecord(r *record.Record, sides [2]bool) {
	replay := record.NewReplay(r)
	for n := range r.All() {
		if n.Move() != board.NoMove && !n.IsFoul() && sides[n.Piece().Color()] && (b.Plies == 0 || n.Ply() <= b.Plies) {
			b.addEntry(replay.At(n.Parent()), Entry{Moves: []Move{{Move: n.Move(), Count: new(1)}}})
		}
	}
}

// AddFile adds each game of a file: the moves of one player or, without a name, of both.
func (b *Builder) AddFile(file kifio.File, player string) (err error) {
	games := file.Games
	for i := 1; err == nil; i++ {
		isWanted := func(side board.Color) bool {
			return player == "" || record.PlayerKey(file.Record.Player(side)) == record.PlayerKey(player)
		}
		b.AddRecord(file.Record, [2]bool{isWanted(board.Black), isWanted(board.White)})
		if i >= len(games) {
			break
		}
		file, err = games[i].Read()
	}
	return err
}

// AddPath adds the book or the games in a file, which its extension tells apart.
func (b *Builder) AddPath(ctx context.Context, path, player string) error {
	if kifio.HasRecordName(path) {
		file, err := kifio.ReadFile(path)
		if err != nil {
			return err
		}
		return b.AddFile(file, player)
	}
	other, err := Open(path)
	if err != nil {
		return err
	}
	defer other.Close()
	return b.AddBook(ctx, other)
}

// AddBook adds all of another book. Of an Apery book it adds what can be reached from the usual starts.
func (b *Builder) AddBook(ctx context.Context, other *Book) error {
	return other.source.each(ctx, func(p *board.Position, e Entry) error {
		e = e.checked(p)
		if b.Plies == 0 || p.MoveNumber() <= b.Plies {
			b.addEntry(p, e)
			b.Illegal += e.Illegal
		}
		return nil
	})
}

// Book returns the book, after which the builder must not be used.
func (b *Builder) Book() *Book { return &Book{source: b} }

func (b *Builder) find(_ context.Context, p *board.Position) (Entry, error) {
	return cmp.Or(b.positions[keyOf(p)], &gathered{}).Entry, nil
}

func (b *Builder) each(ctx context.Context, visit func(*board.Position, Entry) error) error {
	for _, key := range slices.Sorted(maps.Keys(b.positions)) {
		p, err := board.ParseLooseSFEN(fmt.Sprint(key, " ", b.positions[key].number))
		if err == nil {
			err = cmp.Or(ctx.Err(), visit(&p, b.positions[key].Entry))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// DB returns the book in YaneuraOu's .db format, sorted so that it can be searched on disk. The commonest move comes first.
func (b *Builder) DB() []byte {
	out := bytes.NewBufferString(dbHeader + "\n")
	comment := func(text string) {
		for line := range strings.FieldsFuncSeq(text, unicode.IsControl) {
			out.WriteString("#" + line + "\n")
		}
	}
	number := func(n *int) string {
		if n == nil {
			return "none"
		}
		return strconv.Itoa(*n)
	}
	for _, key := range slices.Sorted(maps.Keys(b.positions)) {
		g := b.positions[key]
		fmt.Fprintf(out, "sfen %s %d\n", key, g.number)
		comment(g.Comment)
		for _, m := range slices.SortedStableFunc(slices.Values(g.Moves), func(x, y Move) int { return cmp.Compare(*cmp.Or(y.Count, new(0)), *cmp.Or(x.Count, new(0))) }) {
			fmt.Fprintf(out, "%v none %s %d %s\n", m.Move, number(m.Score), m.Depth, number(m.Count))
			comment(m.Comment)
		}
	}
	return out.Bytes()
}

// Variations returns a book's lines from a position as a tree, to some depth and with at most so many moves, the
// nearest first. A position that comes again is not followed twice.
func (b *Book) Variations(ctx context.Context, start *board.Position, plies, most int) (*record.Record, error) {
	r := record.New(*start)
	replay, seen := record.NewReplay(r), map[uint64]bool{}
	for queue := []*record.Node{r.Root()}; len(queue) > 0 && most > 0; queue = queue[1:] {
		n, p := queue[0], *replay.At(queue[0])
		if seen[p.Key()] || n.Ply() == plies {
			continue
		}
		seen[p.Key()] = true
		e, err := b.Find(ctx, &p)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		n.SetComment(record.JoinComments(n.Comment(), e.Comment))
		for _, m := range e.Moves[:min(most, len(e.Moves))] {
			child := n.Append(record.NewMove(p.Moved(m.Move), m.Move))
			child.SetComment(m.Comment)
			queue, most = append(queue, child), most-1
		}
	}
	return r, nil
}
