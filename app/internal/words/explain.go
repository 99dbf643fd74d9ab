package words

import (
	"slices"
	"strings"

	"tsugiban/board"
	"tsugiban/board/notation"
)

// ExplainMove explains the name of a move from the position before, and returns the
// squares that the text points to. Side is what the mover is called.
func ExplainMove(before *board.Position, name notation.Name, side string) (text string, lit []board.Square) {
	rivals := slices.DeleteFunc(before.Origins(nil, name.Kind, name.To), func(s board.Square) bool { return s == name.From })
	slices.Sort(rivals)
	lit = rivals
	if name.Same {
		lit = append([]board.Square{name.To}, rivals...)
	}
	return Sentences(
		explainSquare(name), explainPiece(name), explainLateral(name, side), explainMotion(name), explainOthers(before, name, rivals), explainAction(before, name),
	), lit
}

func explainSquare(name notation.Name) string {
	switch {
	case name.Same:
		return Get("explain.same", Square(name.To))
	case CurrentNotation().Script == WesternMoves:
		return Get("explain.means", notation.SquareName(name.To), Square(name.To))
	}
	return Get("explain.square", notation.SquareName(name.To), name.To.File(), name.To.Rank())
}

func explainPiece(name notation.Name) string {
	if Current() == Japanese {
		return ""
	}
	return Get("explain.means", notation.KindName(name.Kind), Kind(name.Kind))
}

// explainLateral names the file as well as the side, which holds however the board is turned.
func explainLateral(name notation.Name, side string) string {
	left, right := 9, 1
	if name.Side == board.White {
		left, right = right, left
	}
	switch name.Lateral {
	case notation.Left:
		return Get("explain.left", side, left)
	case notation.Right:
		return Get("explain.right", side, right)
	case notation.Straight:
		return Get("explain.straight")
	default:
		return ""
	}
}

func explainMotion(name notation.Name) string {
	if name.Motion == notation.NoMotion {
		return ""
	}
	return Get([...]string{
		notation.Forward: "explain.forward", notation.Backward: "explain.backward", notation.Sideways: "explain.sideways",
	}[name.Motion])
}

// explainOthers tells which other piece could have gone there: one on the board, or one in hand.
func explainOthers(before *board.Position, name notation.Name, rivals []board.Square) string {
	kind, dropped := Kind(name.Kind), name.Action == notation.Drop
	switch {
	case len(rivals) > 0:
	case dropped:
		return Get("explain.drop.unwritten", kind)
	case name.Action == notation.NoAction && name.Kind <= board.Gold && before.Validate(board.NewDrop(name.Kind, name.To)) == nil:
		return Get("explain.drop.not", kind)
	default:
		return ""
	}
	key, squares := "explain.rivals", make([]string, len(rivals))
	for i, s := range rivals {
		squares[i] = Square(s)
	}
	if dropped {
		key = "explain.drop.written"
	}
	text := Get(key, len(rivals), kind, strings.Join(squares, Get("note.separator")))
	for _, s := range rivals {
		if before.Validate(board.NewMove(s, name.To, before.MayPromote(board.NewMove(s, name.To, false)))) != nil {
			text = Sentences(text, Get("explain.pinned", Square(s)))
		}
	}
	return text
}

func explainAction(before *board.Position, name notation.Name) string {
	key := "explain.promotes"
	switch {
	case name.Action == notation.Decline:
		key = "explain.declines"
	case name.Action != notation.Promote:
		return ""
	case before.Validate(board.NewMove(name.From, name.To, false)) != nil:
		key = "explain.forced"
	}
	promoted := name.Kind.Promoted()
	return Get(key, Kind(promoted), notation.KindName(promoted), Kind(name.Kind))
}
