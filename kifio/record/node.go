package record

import (
	"iter"
	"slices"
	"strings"
	"time"

	"tsugiban/board"
)

// Node is the start of a record, a move or an ending. Its first child
// continues the line; the others are variations.
type Node struct {
	parent   *Node
	children []*Node
	// firstChild backs children while there is one, which saves an allocation a move.
	firstChild [1]*Node
	comment    string
	bookmarks  []string
	time       Time
	ply        int32
	move       board.Move
	piece      board.Piece
	ending     Ending
	timed      bool
	foul       bool
	// scoredForWhite is set if a score in the comment's prose is from White's side.
	scoredForWhite bool
}

// Time is what a move took, and what its player had used in all after it.
type Time struct{ Spent, Total time.Duration }

// NewMove returns a node, not yet in a tree, for a legal move of a piece.
func NewMove(piece board.Piece, m board.Move) *Node { return &Node{move: m, piece: piece} }

// NewFoul returns a node for an illegal move that was played all the same.
// Only an ending may follow it.
func NewFoul(piece board.Piece, m board.Move) *Node { return &Node{move: m, piece: piece, foul: true} }

// NewEnding returns a node for an ending. Nothing may follow it.
func NewEnding(e Ending) *Node { return &Node{ending: e} }

// Bare returns a node, not yet in a tree, with n's move or ending and its time.
func (n *Node) Bare() *Node {
	return &Node{move: n.move, piece: n.piece, ending: n.ending, foul: n.foul, time: n.time, timed: n.timed, scoredForWhite: n.scoredForWhite}
}

// Move returns the node's move, or NoMove for the root and for an ending.
func (n *Node) Move() board.Move { return n.move }

// Piece returns the piece that moves, before any promotion.
func (n *Node) Piece() board.Piece { return n.piece }

// IsFoul reports whether the move is illegal.
func (n *Node) IsFoul() bool { return n.foul }

// IsLegalMove reports whether the node, which may be nil, is a move and no foul.
func (n *Node) IsLegalMove() bool { return n != nil && n.move != board.NoMove && !n.foul }

// Ending returns the node's ending, or NoEnding.
func (n *Node) Ending() Ending { return n.ending }

// Ply returns the distance from the root.
func (n *Node) Ply() int { return int(n.ply) }

// Parent returns the node before n, or nil for the root.
func (n *Node) Parent() *Node { return n.parent }

// Children returns the nodes that follow n. The slice is not to be changed,
// and is good until the next edit.
func (n *Node) Children() []*Node { return n.children }

// Next returns the first child, or nil.
func (n *Node) Next() *Node {
	if len(n.children) == 0 {
		return nil
	}
	return n.children[0]
}

// Siblings returns n and its alternatives in order, as Children does.
func (n *Node) Siblings() []*Node {
	if n.parent == nil {
		return nil
	}
	return n.parent.children
}

// Index returns n's place among its siblings; it is 0 for the root.
func (n *Node) Index() int { return max(0, slices.Index(n.Siblings(), n)) }

// Append makes child, which is in no tree, the last child of n and returns it.
func (n *Node) Append(child *Node) *Node {
	n.Insert(len(n.children), child)
	return child
}

// AppendLine adds moves as a new line after n, where the position is p. It stops
// before the first illegal move, and returns the line's first node, or nil.
func (n *Node) AppendLine(p board.Position, moves []board.Move) (first *Node) {
	for _, m := range moves {
		if !p.IsLegal(m) {
			break
		}
		n = n.Append(NewMove(p.Moved(m), m))
		p.Make(m)
		if first == nil {
			first = n
		}
	}
	return first
}

// Insert makes child the i-th child of n. The child is new, or was removed from n.
func (n *Node) Insert(i int, child *Node) {
	child.parent, child.ply = n, n.ply+1
	if n.children == nil {
		n.children = n.firstChild[:0]
	}
	n.children = slices.Insert(n.children, i, child)
}

// Remove takes n, with all that follows it, out of its parent's children.
// It still knows its parent, and can be inserted there again.
func (n *Node) Remove() {
	n.parent.children = slices.DeleteFunc(n.parent.children, func(child *Node) bool { return child == n })
}

// Comment returns the comment; "\n" parts its lines.
func (n *Node) Comment() string { return n.comment }

// SetComment replaces the comment, turning every kind of line end into "\n".
func (n *Node) SetComment(text string) {
	n.comment = text
	if strings.Contains(text, "\r") {
		n.comment = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	}
}

// Bookmarks returns a copy of the names under which the node is bookmarked.
func (n *Node) Bookmarks() []string { return slices.Clone(n.bookmarks) }

// SetBookmarks replaces the bookmarks.
func (n *Node) SetBookmarks(names []string) { n.bookmarks = slices.Clone(names) }

// Time returns the node's time, if it has one.
func (n *Node) Time() (t Time, known bool) { return n.time, n.timed }

// SetTime gives the node a time.
func (n *Node) SetTime(t Time) { n.time, n.timed = t, true }

// Line visits n, its first child, that node's first child, and so on.
func (n *Node) Line() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for at := n; at != nil && yield(at); {
			at = at.Next()
		}
	}
}

// MovesFromStart returns the moves that lead to the node, its own included. It is not for an ending.
func (n *Node) MovesFromStart() (moves []board.Move) {
	for ; n.parent != nil; n = n.parent {
		moves = append(moves, n.move)
	}
	slices.Reverse(moves)
	return moves
}

// Last returns the node at which n's Line ends.
func (n *Node) Last() *Node {
	for n.Next() != nil {
		n = n.Next()
	}
	return n
}

// Tree visits n and all that follows it: each node before its children, and
// children in order.
func (n *Node) Tree() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for stack := []*Node{n}; len(stack) > 0; {
			top := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			if !yield(top) {
				return
			}
			for _, child := range slices.Backward(top.children) {
				stack = append(stack, child)
			}
		}
	}
}
