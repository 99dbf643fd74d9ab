package book

import (
	"cmp"
	"context"
	"errors"
	"hash/maphash"
	"slices"
	"strings"

	"tsugiban/board"
	"tsugiban/kifio"
	"tsugiban/kifio/library"
	"tsugiban/kifio/record"
)

// Builder gathers a book in memory.
type Builder struct {
	// Plies, unless it is 0, is how far into a game moves are taken.
	Plies int
	// Player, unless it is "", is the one whose moves are taken from files of games.
	Player string
	// Illegal counts the moves of other books that were left out, and Copies the records that repeated a game.
	Illegal, Copies int

	gathered *memory
	err      error
	games    library.Seen
	// variations has a hash of each move of a variation with its game, since a copy of a game may add some.
	variations map[uint64]bool
}

// NewBuilder returns an empty book.
func NewBuilder() *Builder { return &Builder{gathered: newMemory(), variations: map[uint64]bool{}} }

// Positions counts those so far.
func (b *Builder) Positions() int { return len(b.gathered.positions) }

// Err returns an error once the book has outgrown its limit. It then takes nothing more, and cannot be written.
func (b *Builder) Err() error { return b.err }

// Book returns the book, after which the builder must not be used.
func (b *Builder) Book() *Book { return &Book{source: b.gathered} }

func (b *Builder) addEntry(p *board.Position, e Entry) {
	if b.err == nil {
		b.err = b.gathered.add(p, e)
	}
}

// AddRecord counts the moves of some sides in a record's main line. It does not ask whether the game is a copy.
func (b *Builder) AddRecord(r *record.Record, sides [2]bool) {
	replay := record.NewReplay(r)
	for n := range r.Root().Line() {
		if b.takes(n) && sides[n.Piece().Color()] {
			b.addNode(replay, n)
		}
	}
}

func (b *Builder) takes(n *record.Node) bool {
	return n.IsLegalMove() && (b.Plies == 0 || n.Ply() <= b.Plies)
}

func (b *Builder) addNode(replay *record.Replay, n *record.Node) {
	m := Move{Move: n.Move(), Count: new(1)}
	if n.Next().IsLegalMove() {
		m.Reply = n.Next().Move()
	}
	b.addEntry(replay.At(n.Parent()), Entry{Moves: []Move{m}})
}

// addVariations counts each move off the main line, but for a review's suggestions, and what an earlier copy of the game had.
func (b *Builder) addVariations(r *record.Record, isCopy bool) {
	type step struct {
		node *record.Node
		// path is a hash of the game and of the moves up to the node.
		path   uint64
		isMain bool
	}
	extend := func(path uint64, n *record.Node) uint64 {
		return maphash.Comparable(b.gathered.seed, [2]uint64{path, uint64(n.Move())})
	}
	game := r.Start().Key()
	for n := range r.Root().Line() {
		if n.IsLegalMove() {
			game = extend(game, n)
		}
	}
	replay := record.NewReplay(r)
	for stack := []step{{r.Root(), game, true}}; len(stack) > 0 && b.err == nil; {
		s := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if !s.isMain && (!isCopy || !b.variations[s.path]) {
			b.variations[s.path] = true
			b.addNode(replay, s.node)
		}
		for i, child := range slices.Backward(s.node.Children()) {
			if b.takes(child) && (i == 0 || !isSuggestion(child)) {
				stack = append(stack, step{child, extend(s.path, child), s.isMain && i == 0})
			}
		}
	}
}

// isSuggestion reports whether a review has added the variation that begins at a node, as a better line or a mate.
func isSuggestion(n *record.Node) bool {
	return slices.ContainsFunc(n.Annotation().Facts, func(fact record.Fact) bool {
		kind, _, _ := strings.Cut(fact.Value, ":")
		return fact.Key == record.FindingFact && (kind == "推奨手順" || kind == "詰み手順")
	})
}

// addGame counts a game once, however many records it comes in. No variation counts for a player, who did not play it.
func (b *Builder) addGame(r *record.Record) {
	sides := [2]bool{true, true}
	if b.Player != "" {
		wanted, keys := record.PlayerKey(b.Player), r.PlayerKeys()
		sides = [2]bool{keys[board.Black] == wanted, keys[board.White] == wanted}
	}
	if sides == [2]bool{} {
		return
	}
	isNew := b.games.Add(r)
	if isNew {
		b.AddRecord(r, sides)
	} else {
		b.Copies++
	}
	if b.Player == "" {
		b.addVariations(r, !isNew)
	}
}

// AddFile adds each game of a file, given what kifio.Read returned. It returns the faults of the games that it left out,
// and fails if no game could be read.
func (b *Builder) AddFile(ctx context.Context, file kifio.File, err error) (leftOut []error, _ error) {
	for game, err := range kifio.EachGame(file, err) {
		if err == nil {
			b.addGame(game.Record)
		} else {
			leftOut = append(leftOut, err)
		}
		if err := cmp.Or(b.err, ctx.Err()); err != nil {
			return nil, err
		}
	}
	if len(leftOut) == max(1, len(file.Games)) {
		return nil, leftOut[0]
	}
	return leftOut, nil
}

// AddPath adds the book or the games in a file, as AddFile does. The content tells them apart where the extension does not.
func (b *Builder) AddPath(ctx context.Context, path string) (leftOut []error, _ error) {
	if !kifio.HasRecordName(path) || hasDBHeader(path) {
		other, err := Open(path)
		if err == nil {
			return nil, b.AddBook(ctx, other)
		}
		if _, isContent := errors.AsType[*Error](err); !isContent || IsBook(path) || hasDBHeader(path) {
			return nil, err
		}
	}
	file, err := kifio.ReadFile(path)
	return b.AddFile(ctx, file, err)
}

// AddFound is AddPath for a file that a walk over some named paths has found. A file that fails
// is an error only if it was named; any other is left out.
func (b *Builder) AddFound(ctx context.Context, f kifio.Found, named []string) (leftOut []error, err error) {
	if err = f.Err; err == nil {
		leftOut, err = b.AddPath(ctx, f.Path)
	}
	if err != nil && b.err == nil && !slices.Contains(named, f.Path) {
		return []error{err}, nil
	}
	return leftOut, err
}

// AddBook adds all of another book. Of an Apery book it adds what can be reached from the usual starts.
func (b *Builder) AddBook(ctx context.Context, other *Book) error {
	return other.file.use(func() error {
		return other.source.each(ctx, func(p *board.Position, e Entry) error {
			if b.Plies == 0 || p.MoveNumber() <= b.Plies {
				e = e.checked(p)
				b.addEntry(p, e)
				b.Illegal += e.Illegal
			}
			return b.err
		})
	})
}
