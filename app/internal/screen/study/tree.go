package study

import (
	"slices"

	"tsugiban/app/internal/ui/movelist"
	"tsugiban/engine/review"
	"tsugiban/kifio/record"
)

const (
	// pagePlies is how much of a line is laid out at a time, so that the work
	// does not grow with the record. Every real game fits one page.
	pagePlies = 512
	// extraRows is how far other lines are drawn below the end of the followed one.
	extraRows = 8
)

// treeNode is a move's place in the tree. Lanes count from the followed line, and
// are negative to its left.
type treeNode struct {
	node       *record.Node
	lane, from int
	more       bool
}

// treePage is the tree around a stretch of the followed line, which runs straight
// down. Earlier alternatives branch left and later ones right, as far as there
// is room; later forks lie nearer, so that no lines cross.
type treePage struct {
	// rows begins at the ply first.
	first int
	rows  [][]treeNode
	// left and right count the lanes in use on each side.
	left, right int
}

func layOutPage(line []*record.Node, first, lanes int) *treePage {
	trunk := line[first:min(first+pagePlies, len(line))]
	p := &treePage{first: first, rows: make([][]treeNode, min(pagePlies, len(trunk)+extraRows))}
	trunkNodes := make([]treeNode, len(trunk))
	for i, n := range trunk {
		trunkNodes[i].node = n
		p.rows[i] = trunkNodes[i : i+1 : i+1]
	}
	p.left = p.layOutSide(trunk, -1, lanes/2)
	p.right = p.layOutSide(trunk, 1, lanes-1-p.left)
	for len(p.rows[len(p.rows)-1]) == 0 {
		p.rows = p.rows[:len(p.rows)-1]
	}
	return p
}

// listedOf returns moves without those that begin a review's suggestion, which
// the Coach tab shows. One on the followed line stays.
func listedOf(moves, line []*record.Node) []*record.Node {
	isLeftOut := func(n *record.Node) bool {
		return review.IsSuggestion(n) && (n.Ply() >= len(line) || line[n.Ply()] != n)
	}
	if !slices.ContainsFunc(moves, isLeftOut) {
		return moves
	}
	return slices.DeleteFunc(slices.Clone(moves), isLeftOut)
}

// pageSide is one half of a page while it is laid out.
type pageSide struct {
	*treePage
	sign int
	// reach holds the outermost lane in use on each row.
	reach []int
}

func (p *treePage) layOutSide(trunk []*record.Node, sign, lanes int) (used int) {
	s := pageSide{p, sign, make([]int, len(p.rows))}
	for row, n := range slices.Backward(trunk) {
		if len(n.Siblings()) < 2 {
			continue
		}
		others := n.Siblings()[n.Index()+1:]
		if sign < 0 {
			others = slices.Clone(n.Siblings()[:n.Index()])
			slices.Reverse(others)
		}
		fitted := s.fork(listedOf(others, nil), row, 0, lanes)
		if !fitted && row > 0 {
			p.rows[row-1][0].more = true
		}
	}
	return slices.Max(s.reach)
}

// fork draws alternatives that begin on a row, keeping a lane for each, and
// reports whether all found room.
func (s pageSide) fork(branches []*record.Node, row, from, lanes int) bool {
	for i, n := range branches {
		if s.reach[row] >= lanes {
			return false
		}
		s.branch(n, row, from, max(s.reach[row]+1, lanes-(len(branches)-1-i)))
	}
	return true
}

// branch draws a line for as long as one of the lanes is free, and then its own forks.
func (s pageSide) branch(first *record.Node, top, from, lanes int) {
	lane, end := from+1, top
	for n := first; n != nil && end < len(s.rows) && s.reach[end] < lanes; n = n.Next() {
		lane, end = max(lane, s.reach[end]+1), end+1
	}
	for row, n := top, first; row < end; row, n = row+1, n.Next() {
		s.rows[row] = append(s.rows[row], treeNode{node: n, lane: s.sign * lane, from: s.sign * from, more: row == end-1 && n.Next() != nil})
		s.reach[row], from = lane, lane
	}
	for row := end - 2; row >= top; row-- {
		t := &s.rows[row][len(s.rows[row])-1]
		t.more = !s.fork(listedOf(t.node.Children()[1:], nil), row+1, lane, lanes)
	}
}

// graph returns a ply's part of the tree. A line without forks has none.
func (p *treePage) graph(ply int) movelist.Graph {
	if p.left+p.right == 0 {
		return movelist.Graph{}
	}
	g := movelist.Graph{Lanes: p.left + 1 + p.right}
	for _, t := range p.rows[ply-p.first] {
		dot := movelist.Dot{Lane: p.left + t.lane, From: p.left + t.from, Followed: t.lane == 0, More: t.more}
		if ply == 0 {
			dot.From = -1
		}
		g.Dots = append(g.Dots, dot)
	}
	return g
}
