// Package record holds a game record: its headers, its start and a tree of
// moves with comments, bookmarks and times. It has no cursor and no undo.
package record

import (
	"iter"
	"slices"

	"tsugiban/board"
)

// Header is one fact about a game, under its KIF key, such as 棋戦.
type Header struct{ Key, Value string }

// Record is a game or a problem with its variations.
type Record struct {
	start   board.Position
	root    Node
	headers []Header
	remarks []string
	// unstated marks the hands of which the starting diagram says nothing.
	unstated [2]bool
}

// New returns a record without moves that begins at start.
func New(start board.Position) *Record { return &Record{start: start} }

// Start returns a copy of the starting position.
func (r *Record) Start() *board.Position { return new(r.start) }

// HandUnstated reports whether the starting diagram says nothing of c's hand.
// The hand is then empty, but a problem's defender holds the rest.
func (r *Record) HandUnstated(c board.Color) bool { return r.unstated[c] }

// MarkHandUnstated makes HandUnstated true for c.
func (r *Record) MarkHandUnstated(c board.Color) { r.unstated[c] = true }

// Root returns the node that stands for the start. It has no move.
func (r *Record) Root() *Node { return &r.root }

// Headers returns a copy of the headers, in order. A key may repeat.
func (r *Record) Headers() []Header { return slices.Clone(r.headers) }

// SetHeaders replaces all headers.
func (r *Record) SetHeaders(headers []Header) { r.headers = slices.Clone(headers) }

// Header returns the first value that is not empty under any of the keys.
func (r *Record) Header(keys ...string) string {
	for _, key := range keys {
		for _, h := range r.headers {
			if h.Key == key && h.Value != "" {
				return h.Value
			}
		}
	}
	return ""
}

// Remarks returns the file's ignored lines, each with its leading "#" or "'". They are
// written back only in the same format.
func (r *Record) Remarks() []string { return slices.Clone(r.remarks) }

// SetRemarks replaces the remarks.
func (r *Record) SetRemarks(lines []string) { r.remarks = slices.Clone(lines) }

// IsHandicap reports whether the sides are called 下手 and 上手: the game starts
// from a handicap, or its headers name the players so.
func (r *Record) IsHandicap() bool {
	if h, named := r.start.Handicap(); named {
		return h != board.Even
	}
	return slices.ContainsFunc(r.headers, func(h Header) bool {
		return h.Key == SideName(board.Black, true) || h.Key == SideName(board.White, true)
	})
}

// SideName returns 先手 or 後手, or in a handicap game 下手 or 上手. It is also
// the key of the player's name.
func SideName(c board.Color, handicap bool) string {
	if handicap {
		return [...]string{"下手", "上手"}[c]
	}
	return [...]string{"先手", "後手"}[c]
}

// Mover returns the side that makes n's move, or whose turn it is at an ending.
func (r *Record) Mover(n *Node) board.Color {
	if n.Ply()%2 == 1 {
		return r.start.Turn()
	}
	return r.start.Turn().Other()
}

// All visits every node, the root included: each before its children, and
// children in order.
func (r *Record) All() iter.Seq[*Node] { return r.root.Tree() }

// Clone returns a copy that shares nothing changeable with r.
func (r *Record) Clone() *Record {
	clone := &Record{start: r.start, root: r.root, headers: r.Headers(), remarks: r.remarks, unstated: r.unstated}
	for n := range clone.All() {
		n.children, n.firstChild = slices.Clone(n.children), [1]*Node{}
		for i, child := range n.children {
			n.children[i] = new(*child)
			n.children[i].parent = n
		}
	}
	return clone
}
