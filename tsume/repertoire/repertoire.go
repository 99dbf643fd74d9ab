// Package repertoire reads a record with variations as the moves that one side means to play.
package repertoire

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"tsugiban/board"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
	"tsugiban/tsume"
	"tsugiban/tsume/progress"
)

// Repertoire never changes, so any goroutine may read it.
type Repertoire struct {
	Path string
	Side board.Color
	// Cards has one for each position in which the side has a move, in the order of the tree.
	Cards []*Card
	// Err says why the file could not be read. Such a repertoire is empty.
	Err error

	record *record.Record
	// places holds each position by its key, and inOrder as the tree first meets them.
	places  map[uint64]*place
	inOrder []*place
}

// place is a position, however it is reached.
type place struct {
	position board.Position
	// node is where it first stands, and next holds each move from it once.
	node *record.Node
	next []*record.Node
	card *Card
}

// Card is a position in which the user is to recall a move.
type Card struct {
	Repertoire *Repertoire
	Problem    *tsume.Problem
	place      *place
}

// Read reads a repertoire's file. It is slow.
func Read(path string, side board.Color) *Repertoire {
	file, err := kifio.ReadFile(path)
	if err != nil {
		return &Repertoire{Path: path, Side: side, Err: err}
	}
	return New(file.Record, path, side)
}

// New keeps the record, which must not change afterwards.
func New(from *record.Record, path string, side board.Color) *Repertoire {
	r := &Repertoire{Path: path, Side: side, record: from, places: map[uint64]*place{}}
	replay := record.NewReplay(from)
	for n := range from.All() {
		if n != from.Root() && !n.IsLegalMove() {
			continue
		}
		position := replay.At(n)
		p := r.places[position.Key()]
		if p == nil {
			p = &place{position: *position, node: n}
			r.places[position.Key()], r.inOrder = p, append(r.inOrder, p)
		}
		for _, child := range n.Children() {
			if child.IsLegalMove() && p.after(child.Move()) == nil {
				p.next = append(p.next, child)
			}
		}
	}
	for _, p := range r.inOrder {
		if p.position.Turn() != side || len(p.next) == 0 {
			continue
		}
		if problem, err := tsume.NewOfKind(tsume.Opening, &p.position, p.next[0].Move().String(), board.NoMove); err == nil {
			p.card = &Card{r, problem, p}
			r.Cards = append(r.Cards, p.card)
		}
	}
	return r
}

// after returns the node of a move, or nil.
func (p *place) after(m board.Move) *record.Node {
	if i := slices.IndexFunc(p.next, func(n *record.Node) bool { return n.Move() == m }); i >= 0 {
		return p.next[i]
	}
	return nil
}

func (p *place) lead() []board.Move { return p.node.MovesFromStart() }

// play returns the place after one of the place's moves.
func (r *Repertoire) play(p *place, n *record.Node) *place {
	return r.places[p.position.After(n.Move()).Key()]
}

// Name returns that of the file, without its extension, or the title of a record that has no file.
func (r *Repertoire) Name() string {
	if r.Path == "" && r.record != nil {
		return r.record.Header("表題")
	}
	return strings.TrimSuffix(filepath.Base(r.Path), filepath.Ext(r.Path))
}

// FindMissing returns a repertoire whose file is gone and had the same name as another file, or nil.
func FindMissing(all []*Repertoire, path string) *Repertoire {
	for _, r := range slices.Backward(all) {
		if errors.Is(r.Err, fs.ErrNotExist) && filepath.Base(r.Path) == filepath.Base(path) {
			return r
		}
	}
	return nil
}

// NeedsAnswer reports whether the user is to move in a position, and has no move prepared.
func (r *Repertoire) NeedsAnswer(position *board.Position) bool {
	p := r.places[position.Key()]
	return position.Turn() == r.Side && (p == nil || p.card == nil)
}

// Standings returns how well a learner knows each card, by the key of its position.
func (r *Repertoire) Standings(history *progress.Store) map[uint64]progress.Standing {
	standings := make(map[uint64]progress.Standing, len(r.Cards))
	for _, c := range r.Cards {
		standings[c.place.position.Key()] = history.Standing(c.Problem)
	}
	return standings
}

// Start returns the position from which all lines begin.
func (r *Repertoire) Start() board.Position { return *r.record.Start() }

// CardsFrom returns the cards of a position and of all that can follow it, a line at a time.
func (r *Repertoire) CardsFrom(position *board.Position) (cards []*Card) {
	seen := map[*place]bool{nil: true}
	for pending := []*place{r.places[position.Key()]}; len(pending) > 0; {
		p := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if seen[p] {
			continue
		}
		seen[p] = true
		if p.card != nil {
			cards = append(cards, p.card)
		}
		for _, n := range slices.Backward(p.next) {
			pending = append(pending, r.play(p, n))
		}
	}
	return cards
}

// Lead returns the moves from the repertoire's start to the card.
func (c *Card) Lead() []board.Move { return c.place.lead() }

// Answer returns the move that is shown as the right one.
func (c *Card) Answer() board.Move { return c.place.next[0].Move() }

// Accepts reports whether a move is in the repertoire here, or Transposes, and returns its comment.
func (c *Card) Accepts(m board.Move) (comment string, accepted bool) {
	if n := c.place.after(m); n != nil {
		return strings.TrimSpace(n.Annotation().Prose), true
	}
	return "", c.Transposes(m)
}

// Has reports whether a move is in the repertoire here.
func (c *Card) Has(m board.Move) bool { return c.place.after(m) != nil }

// Follows reports whether the card comes one reply after the answer of another. Either may be nil.
func (c *Card) Follows(earlier *Card) bool {
	if c == nil || earlier == nil || c.Repertoire != earlier.Repertoire {
		return false
	}
	between := c.Repertoire.play(earlier.place, earlier.place.next[0])
	return slices.ContainsFunc(between.next, func(n *record.Node) bool { return c.Repertoire.play(between, n) == c.place })
}
