// Package study holds an open record: its cursor, its edits and their undo.
// It knows nothing of the toolkit, and is for one goroutine.
package study

import (
	"tsugiban/app/internal/doc/watch"
	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

// Origin ties a document to a file.
type Origin struct {
	// Path is where Save writes; it is empty until there is such a file.
	Path string
	// Name is what the document is called without a path, if anything.
	Name string
	// Folder is where a document without a path came from, if anywhere.
	Folder string
	Type   kifio.FileType
	// Stamp is the state of the file when it was read or written.
	Stamp Stamp
	// Skipped is what the file holds beyond the record, and a save would drop.
	Skipped []kifio.Note
	Keep    Keep
}

// Document is a record being studied.
type Document struct {
	// OnRefused, if set, is told why an edit that returns no error was not made:
	// the record would have passed a limit of a file.
	OnRefused func(error)

	record *record.Record
	origin Origin
	// atCursor follows the cursor, indexing the edits, and elsewhere serves all other questions.
	atCursor, indexing, elsewhere *record.Replay
	// index is nil until it is built. treeChanges counts the times that moves have come or gone.
	index       index
	treeChanges int

	// line runs from the root to the end of the line last followed.
	line []*record.Node
	ply  int
	// mainPlies is how much of line is known to be the main line.
	mainPlies int
	// followed holds the child last chosen, where that is not the first.
	followed map[*record.Node]*record.Node

	history      history
	watchers     watch.List[func()]
	playWatchers watch.List[func()]
}

// New returns an unmodified document with the cursor at the start.
func New(r *record.Record, origin Origin) *Document {
	d := &Document{
		record: r, origin: origin, atCursor: record.NewReplay(r), indexing: record.NewReplay(r), elsewhere: record.NewReplay(r),
		line: []*record.Node{r.Root()}, followed: map[*record.Node]*record.Node{},
	}
	d.extendLine()
	return d
}

// Watch has changed called after every edit, save and move of the cursor, until stop is called.
func (d *Document) Watch(changed func()) (stop func()) { return d.watchers.Add(changed) }

// WatchPlay has played called, after the other watchers, when Play or End has
// added a node or followed a known one.
func (d *Document) WatchPlay(played func()) (stop func()) {
	return d.playWatchers.Add(played)
}

func (d *Document) notify() { watch.Notify(&d.watchers) }

// Record returns the record, to be read only: edits go through the document.
func (d *Document) Record() *record.Record { return d.record }

// Origin returns the document's tie to a file.
func (d *Document) Origin() Origin { return d.origin }

// Position returns the position at the cursor, good until the cursor moves.
func (d *Document) Position() *board.Position { return d.atCursor.At(d.Node()) }

// Name returns the name of a node's move; it must have one.
func (d *Document) Name(n *record.Node) notation.Name { return d.elsewhere.Name(n) }

// Names names a line of legal moves from the cursor.
func (d *Document) Names(moves []board.Move) []notation.Name {
	names, p, previous := make([]notation.Name, len(moves)), *d.Position(), d.LastMove().Move()
	for i, m := range moves {
		names[i], previous = notation.Describe(&p, m, previous), m
		p.Make(m)
	}
	return names
}

// Number returns the number of a node's move.
func (d *Document) Number(n *record.Node) int { return d.record.Start().MoveNumber() - 1 + n.Ply() }

// Before returns the position before a node, good until the next question.
func (d *Document) Before(n *record.Node) *board.Position { return d.elsewhere.At(n.Parent()) }

// IsBlank reports whether the document is an untouched new even game.
func (d *Document) IsBlank() bool {
	return d.origin.Path == "" && d.origin.Name == "" && !d.CanUndo() && !d.CanRedo() && !d.Modified() &&
		d.record.Root().Next() == nil && *d.record.Start() == board.Even.Position()
}
