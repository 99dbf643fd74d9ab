package study

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

// The errors of a merge, beside a *kifio.Error for one that would pass a limit of a file.
var (
	ErrUnrelated = errors.New("the game starts from a position that the record does not have")
	ErrChanged   = errors.New("the record has changed during the merge")
)

// Merged tells what a merge added.
type Merged struct {
	// Moves counts the new moves, and Notes the known ones whose comment or bookmarks grew.
	Moves, Notes int
}

// Merge adds other records to a document, each from where the two first meet.
// Moves that the record has are not doubled, and their notes are joined. The
// slow part is done on a copy, so that the document stays in use meanwhile.
type Merge struct {
	doc      *Document
	revision Revision
	// originals holds the document's nodes in the order of the copy's.
	originals []*record.Node
	copy      *Document

	merged  Merged
	changes []func() (apply, revert func())
	cursor  *record.Node
	size    kifio.Size
}

// PrepareMerge copies the record for a merge.
func (d *Document) PrepareMerge() *Merge {
	d.history.seal()
	m := &Merge{doc: d, revision: d.Revision(), originals: slices.Collect(d.record.All()), copy: New(d.record.Clone(), Origin{})}
	m.copy.GoToPlace(d.Place())
	return m
}

// Run works out the merge of some games. It is called once, on any goroutine.
func (m *Merge) Run(ctx context.Context, games ...*record.Record) error {
	type state struct {
		node, original      *record.Node
		comment             string
		children, bookmarks int
	}
	var before []state
	for n := range m.copy.record.All() {
		before = append(before, state{n, m.originals[len(before)], n.Comment(), len(n.Children()), len(n.Bookmarks())})
	}
	m.copy.PrepareIndex()(ctx)()
	g := graft{doc: m.copy, size: m.copy.size()}
	for _, game := range games {
		if err := ctx.Err(); err != nil {
			return err
		}
		source, target := m.copy.firstCommonPosition(game)
		if source == nil {
			return ErrUnrelated
		}
		if err := g.add(source, target); err != nil {
			return err
		}
	}
	m.merged, m.size, m.cursor = g.Merged, g.size, cmp.Or(g.firstNew, g.end)
	for _, was := range before {
		n, original := was.node, was.original
		if n == m.cursor {
			m.cursor = original
		}
		if n.Comment() != was.comment || len(n.Bookmarks()) != was.bookmarks {
			m.changes = append(m.changes, settingNotesLike(original, n))
		}
		for _, child := range n.Children()[was.children:] {
			m.changes = append(m.changes, func() (apply, revert func()) {
				return m.doc.inserting(original, len(original.Children()), child), m.doc.removing(child)
			})
		}
	}
	return nil
}

func settingNotesLike(n, model *record.Node) func() (apply, revert func()) {
	comment, bookmarks := model.Comment(), model.Bookmarks()
	return func() (apply, revert func()) {
		return settingNotes(n, comment, bookmarks), settingNotes(n, n.Comment(), n.Bookmarks())
	}
}

// firstCommonPosition returns the first node of a game's main line whose position
// the record has, and the record's node: on the followed line, if it is there.
func (d *Document) firstCommonPosition(game *record.Record) (source, target *record.Node) {
	replay := record.NewReplay(game)
	for n := range game.Root().Line() {
		if same := d.index[replay.At(n).Key()]; len(same) > 0 && !n.IsFoul() {
			return n, same[max(0, slices.IndexFunc(same, d.isOnLine))]
		}
	}
	return nil, nil
}

// Commit makes what Run has worked out one edit of the document. The cursor goes
// to the first new move, or else to the last game's end.
func (m *Merge) Commit() (Merged, error) {
	d := m.doc
	if d.Revision() != m.revision {
		return Merged{}, ErrChanged
	}
	g := graft{doc: d, size: m.size}
	if len(m.changes) > 0 {
		g.changes.Do(d.dropIndex, func() {})
		for _, change := range m.changes {
			g.changes.Do(change())
		}
		g.changes.Do(func() {}, d.dropIndex)
	}
	g.commit(m.cursor)
	return m.merged, nil
}
