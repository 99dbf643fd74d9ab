package study

import (
	"errors"
	"slices"

	"tsugiban/board"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

// ErrUnrelated is returned by Merge for a game that has no place in the record.
var ErrUnrelated = errors.New("the game starts from a position that the record does not have")

// Merged tells what a merge added.
type Merged struct {
	// Moves counts the new moves, and Notes the known ones whose comment or bookmarks grew.
	Moves, Notes int
}

// Merge adds other records to this one, as one edit, each from where the two
// first meet. Moves that the record has are not doubled, and their notes are
// joined. The cursor goes to the first new move, or else to the last game's end.
// A merge that would pass a limit of a file changes nothing, and gives a *kifio.Error.
func (d *Document) Merge(games ...*record.Record) (Merged, error) {
	g := grafting{doc: d, size: d.size()}
	for _, game := range games {
		source, target := d.meeting(game)
		if source == nil {
			g.rewind()
			return Merged{}, ErrUnrelated
		}
		if err := g.add(source, target); err != nil {
			g.rewind()
			return Merged{}, err
		}
	}
	if g.departure == nil {
		g.departure = g.end
	}
	g.commit(g.departure)
	return g.Merged, nil
}

// meeting returns the first node of a game's main line whose position the record
// has, and the record's node: on the followed line, if it is there.
func (d *Document) meeting(game *record.Record) (source, target *record.Node) {
	replay := record.NewReplay(game)
	for n := range game.Root().Line() {
		if same := d.positions.nodes[replay.At(n).Key()]; len(same) > 0 && !n.IsFoul() {
			return n, same[max(0, slices.IndexFunc(same, d.isOnLine))]
		}
	}
	return nil, nil
}

// Paste is Merge for all that follows the root of a tree, which must stand for
// the cursor's position. It returns the number of new moves, and the cursor goes
// to the end of the tree's main line.
func (d *Document) Paste(root *record.Node) (moves int, err error) {
	g := grafting{doc: d, size: d.size()}
	if err := g.add(root, d.LastMove()); err != nil {
		g.rewind()
		return 0, err
	}
	g.commit(g.end)
	return g.Moves, nil
}

// Graft is Paste, but a refusal goes to OnRefused.
func (d *Document) Graft(root *record.Node) (moves int) {
	moves, err := d.Paste(root)
	d.tellRefusal(err)
	return moves
}

// grafting makes changes at once, and gathers them into one edit.
type grafting struct {
	Merged
	doc              *Document
	size             kifio.Size
	applies, reverts []func()
	// departure is the first new move, main lines first; end closes the last main line.
	departure, end *record.Node
}

func (g *grafting) change(apply, revert func()) {
	apply()
	g.applies, g.reverts = append(g.applies, apply), append(g.reverts, revert)
}

// add stops with an error once the record has passed a limit.
func (g *grafting) add(source, target *record.Node) error {
	type pair struct {
		source, target *record.Node
		isNew          bool
	}
	end, before := source.Last(), g.doc.size()
	for pending := []pair{{source, target, false}}; len(pending) > 0; {
		p := pending[len(pending)-1]
		if pending = pending[:len(pending)-1]; p.source == end {
			g.end = p.target
		}
		if g.joinNotes(p.target, p.source) && !p.isNew {
			g.Notes++
		}
		if p.isNew && p.target.Ending() == record.NoEnding {
			if g.Moves++; g.departure == nil {
				g.departure = p.target
			}
		}
		first := len(pending)
		for _, child := range p.source.Children() {
			twin := childLike(p.target, child)
			isNew := twin == nil
			if isNew {
				twin = child.Bare()
				g.change(g.doc.inserting(p.target, len(p.target.Children()), twin), g.doc.removing(twin))
				g.size = g.size.WithNode(twin)
			}
			pending = append(pending, pair{child, twin, isNew})
		}
		slices.Reverse(pending[first:])
		if err := before.CheckGrowth(g.size); err != nil {
			return err
		}
	}
	return nil
}

// joinNotes gives target the comment and bookmarks of source too, and reports
// whether it lacked any.
func (g *grafting) joinNotes(target, source *record.Node) bool {
	oldComment, oldNames := target.Comment(), target.Bookmarks()
	comment, names := record.JoinComments(oldComment, source.Comment()), target.Bookmarks()
	for _, name := range source.Bookmarks() {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if comment == oldComment && len(names) == len(oldNames) {
		return false
	}
	setting := func(comment string, names []string) func() {
		return func() {
			target.SetComment(comment)
			target.SetBookmarks(names)
		}
	}
	g.change(setting(comment, names), setting(oldComment, oldNames))
	g.size = g.size.WithComment(oldComment, comment).WithBookmarks(oldNames, names)
	return true
}

// rewind takes back all changes so far.
func (g *grafting) rewind() {
	for _, revert := range slices.Backward(g.reverts) {
		revert()
	}
}

func (g *grafting) commit(cursor *record.Node) {
	if len(g.applies) == 0 {
		g.doc.GoTo(cursor)
		return
	}
	g.rewind()
	g.doc.perform(edit{apply: inTurn(g.applies), revert: g.rewind, after: cursor, size: &g.size})
}

// Offer appends lines of new nodes after n, each as its last variation. It is
// no edit: the cursor stays, and nothing can undo it.
func (d *Document) Offer(n *record.Node, lines ...[]*record.Node) {
	for _, line := range lines {
		last := n
		for _, next := range line {
			last = last.Append(next)
			d.positions.add(last)
		}
	}
	d.history.forgetSizes()
	d.mendLine(n)
	d.notify()
}

// LineOf returns the root of some moves from p, for Graft. The line stops
// before the first that is not legal.
func LineOf(p board.Position, moves []board.Move) *record.Node {
	root := record.New(p).Root()
	last := root
	for _, m := range moves {
		piece := p.Moved(m)
		if p.Play(m) != nil {
			break
		}
		last = last.Append(record.NewMove(piece, m))
	}
	return root
}
