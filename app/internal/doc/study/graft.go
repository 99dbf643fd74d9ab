package study

import (
	"slices"

	"tsugiban/board"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

// Paste merges all that follows the root of a tree, which must stand for
// the cursor's position. It returns the number of new moves, and the cursor goes
// to the end of the tree's main line.
func (d *Document) Paste(root *record.Node) (moves int, err error) {
	g := graft{doc: d, size: d.size()}
	if err := g.add(root, d.LastMove()); err != nil {
		g.changes.Undo()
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

// graft makes changes at once, and gathers them into one edit.
type graft struct {
	Merged
	doc     *Document
	size    kifio.Size
	changes record.Changes
	// firstNew is the first new move, main lines first; end closes the last main line.
	firstNew, end *record.Node
}

// add stops with an error once the record has passed a limit.
func (g *graft) add(source, target *record.Node) error {
	type pair struct {
		source, target *record.Node
		isNew          bool
	}
	end, before := source.Last(), g.doc.size()
	for pending := []pair{{source, target, false}}; len(pending) > 0; {
		p := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if p.source == end {
			g.end = p.target
		}
		grew := g.joinNotes(p.target, p.source)
		if grew && !p.isNew {
			g.Notes++
		}
		if p.isNew && p.target.Ending() == record.NoEnding {
			g.Moves++
			if g.firstNew == nil {
				g.firstNew = p.target
			}
		}
		first := len(pending)
		for _, child := range p.source.Children() {
			twin := childLike(p.target, child)
			isNew := twin == nil
			if isNew {
				twin = child.Bare()
				g.changes.Do(g.doc.inserting(p.target, len(p.target.Children()), twin), g.doc.removing(twin))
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
func (g *graft) joinNotes(target, source *record.Node) bool {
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
	g.changes.Do(settingNotes(target, comment, names), settingNotes(target, oldComment, oldNames))
	g.size = g.size.WithComment(oldComment, comment).WithBookmarks(oldNames, names)
	return true
}

func settingNotes(n *record.Node, comment string, bookmarks []string) func() {
	return func() {
		n.SetComment(comment)
		n.SetBookmarks(bookmarks)
	}
}

func (g *graft) commit(cursor *record.Node) {
	if len(g.changes) == 0 {
		g.doc.GoTo(cursor)
		return
	}
	g.changes.Undo()
	g.doc.perform(edit{apply: g.changes.Redo, revert: g.changes.Undo, after: cursor, size: &g.size})
}

// Offer appends lines of moves after n, each as its last variation, with a comment
// on its first move. It is no edit: the cursor stays, and nothing can undo it.
func (d *Document) Offer(n *record.Node, lines [][]board.Move, comments []string) {
	for i, line := range lines {
		first := n.AppendLine(*d.elsewhere.At(n), line)
		first.SetComment(comments[i])
		d.addToIndex(first)
	}
	d.history.forgetSizes()
	d.updateLine(n)
	d.notify()
}

// LineOf returns the root of some moves from p, for Graft. The line stops
// before the first that is not legal.
func LineOf(p board.Position, moves []board.Move) *record.Node {
	root := record.New(p).Root()
	root.AppendLine(p, moves)
	return root
}
