package record

import (
	"fmt"
	"testing"

	"tsugiban/board"
)

// addLine adds a line of USI moves after n and returns its last node.
func addLine(t *testing.T, replay *Replay, n *Node, moves ...string) *Node {
	t.Helper()
	for _, text := range moves {
		m, _ := board.ParseMove(text)
		p := replay.At(n)
		if err := p.Validate(m); err != nil {
			t.Fatal(err)
		}
		n = n.Append(NewMove(p.Moved(m), m))
	}
	return n
}

func outline(r *Record) (text string) {
	for n := range r.All() {
		text += fmt.Sprintf("%d:%v%s ", n.Ply(), n.Move(), n.Comment())
	}
	return text
}

func TestReplayFollowsJumpsAndEdits(t *testing.T) {
	r := New(board.Even.Position())
	replay := NewReplay(r)
	fork := addLine(t, replay, r.Root(), "7g7f", "3c3d")
	main := addLine(t, replay, fork, "8h2b+", "3a2b")
	side := addLine(t, replay, fork, "2g2f")
	if got := replay.Name(main).Japanese(); got != "△同銀" {
		t.Errorf("got %s", got)
	}
	main.Parent().Remove()
	for _, n := range []*Node{side, r.Root(), side.Append(NewEnding(Resigned)), fork} {
		if got, want := replay.At(n), NewReplay(r).At(n); *got != *want {
			t.Errorf("ply %d: got %s, want %s", n.Ply(), got.SFEN(), want.SFEN())
		}
	}
}

func TestReplaySeesRepetition(t *testing.T) {
	r := New(board.Even.Position())
	replay, n := NewReplay(r), r.Root()
	for range 3 {
		n = addLine(t, replay, n, "2h3h", "8b7b", "3h2h", "7b8b")
	}
	if replay.Result(n, 0).How() != board.Sennichite || replay.Result(n.Parent(), 0).Over() {
		t.Error("only the fourth occurrence is sennichite")
	}
}

func TestImpossibleFoulLeavesTheBoard(t *testing.T) {
	r := New(board.Even.Position())
	foul := r.Root().Append(NewFoul(board.Gold.Of(board.Black), board.NewDrop(board.Gold, board.SquareAt(5, 5))))
	if replay := NewReplay(r); *replay.At(foul) != *r.Start() || replay.Name(foul).Japanese() != "▲５五金" {
		t.Error("a drop from an empty hand must be named but not made")
	}
}

func TestCloneIsIndependent(t *testing.T) {
	r := New(board.Even.Position())
	replay := NewReplay(r)
	addLine(t, replay, r.Root(), "7g7f", "3c3d").SetComment("!")
	addLine(t, replay, r.Root(), "2g2f")
	clone := r.Clone()
	r.Root().Next().Next().SetComment("?")
	r.Root().Next().Remove()
	if got := outline(clone); got != "0:none 1:7g7f 2:3c3d! 1:2g2f " || clone.Root().Next().Parent() != clone.Root() {
		t.Errorf("got %s", got)
	}
}

func TestAppendLineStopsBeforeAnIllegalMove(t *testing.T) {
	start := board.Even.Position()
	end := start
	moves, _ := end.PlayUSI("7g7f", "3c3d", "8h2b+")
	root := New(start).Root()
	first := root.AppendLine(start, append(moves, moves[0], moves[1]))
	if last := first.Last(); first != root.Next() || last.Ply() != 3 || last.Move() != moves[2] || last.Piece() != board.Bishop.Of(board.Black) {
		t.Errorf("the line ends with %v of %v at ply %d", last.Move(), last.Piece(), last.Ply())
	}
	if n := root.AppendLine(start, moves[1:]); n != nil || len(root.Children()) != 1 {
		t.Error("a line that begins with an illegal move was added")
	}
}
