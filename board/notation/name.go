// Package notation names moves in Japanese and Western notation, and reads
// such names back.
//
// Reading has two steps: text is parsed into a [Name] without a position, and
// the name is then resolved against one.
package notation

import "tsugiban/board"

// Lateral tells apart pieces of one kind that reach the same square (rivals) by where
// they start, as the mover sees it.
type Lateral uint8

// The lateral modifiers: none, 左, 右 and 直.
const (
	NoLateral Lateral = iota
	Left
	Right
	Straight
)

// Motion tells rivals apart by the way they move, as the mover sees it.
type Motion uint8

// The motions: none, 上, 引 and 寄.
const (
	NoMotion Motion = iota
	Forward
	Backward
	Sideways
)

// Action is the suffix that marks a promotion, a declined promotion or a drop.
type Action uint8

// The actions: none, 成, 不成 and 打.
const (
	NoAction Action = iota
	Promote
	Decline
	Drop
)

// Name holds the parts of a move's name.
type Name struct {
	// Side is the mover, if HasSide.
	Side    board.Color
	HasSide bool
	// From and To are NoSquare where the name does not give them.
	From, To board.Square
	// Same is 同: To is the destination of the previous move.
	Same bool
	// Kind is the piece before it moves.
	Kind    board.Kind
	Lateral Lateral
	Motion  Motion
	Action  Action
	// Captures is set if the move takes a piece.
	Captures bool
	// Rivalled is set if another piece of this kind on the board reaches To,
	// so that the name must tell them apart.
	Rivalled bool

	// onBoard is set by a Western "-" or "x", which rules out a drop.
	onBoard bool
	// forwardIfAny is set by 角行, which is both the bishop's full name and an
	// old way to write 角上.
	forwardIfAny bool
}

// Describe names the move m in p. Previous is the move before it, or NoMove.
func Describe(p *board.Position, m, previous board.Move) Name {
	n := Name{
		Side: p.Turn(), HasSide: true, From: m.From(), To: m.To(), Kind: p.Moved(m).Kind(),
		Same:     previous != board.NoMove && previous.To() == m.To(),
		Captures: p.At(m.To()) != board.NoPiece,
	}
	switch {
	case m.IsDrop():
		n.Action = Drop
	case m.Promotes():
		n.Action = Promote
	case p.MayPromote(m):
		n.Action = Decline
	}
	var buffer [8]board.Square
	rivals := filter(p.Origins(buffer[:0], n.Kind, n.To), func(s board.Square) bool { return s != n.From })
	n.Rivalled = len(rivals) > 0
	if n.Rivalled && !m.IsDrop() {
		n.disambiguate(rivals)
	}
	return n
}
