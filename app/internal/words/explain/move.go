// Package explain says what each part of a move's Japanese name means in the
// position where it is played. It knows no widgets.
package explain

import (
	"slices"
	"strings"

	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/notation"
)

// Move explains the name of a move from the position before, and returns the
// squares that the text points to. Side is what the mover is called.
func Move(before *board.Position, name notation.Name, side string) (text string, lit []board.Square) {
	rivals := slices.DeleteFunc(before.Origins(nil, name.Kind, name.To), func(s board.Square) bool { return s == name.From })
	slices.Sort(rivals)
	lit = rivals
	if name.Same {
		lit = append([]board.Square{name.To}, rivals...)
	}
	return words.Sentences(
		square(name), piece(name), lateral(name, side), motion(name), others(before, name, rivals), action(before, name),
	), lit
}

func square(name notation.Name) string {
	switch {
	case name.Same:
		return words.Get("explain.same", words.Square(name.To))
	case words.CurrentNotation().Script == words.WesternMoves:
		return words.Get("explain.means", notation.SquareName(name.To), words.Square(name.To))
	}
	return words.Get("explain.square", notation.SquareName(name.To), name.To.File(), name.To.Rank())
}

func piece(name notation.Name) string {
	if words.Current() == words.Japanese {
		return ""
	}
	return words.Get("explain.means", notation.KindName(name.Kind), words.Kind(name.Kind))
}

// lateral names the file as well as the side, which holds however the board is turned.
func lateral(name notation.Name, side string) string {
	left, right := 9, 1
	if name.Side == board.White {
		left, right = right, left
	}
	switch name.Lateral {
	case notation.Left:
		return words.Get("explain.left", side, left)
	case notation.Right:
		return words.Get("explain.right", side, right)
	case notation.Straight:
		return words.Get("explain.straight")
	default:
		return ""
	}
}

func motion(name notation.Name) string {
	if name.Motion == notation.NoMotion {
		return ""
	}
	return words.Get([...]string{
		notation.Forward: "explain.forward", notation.Backward: "explain.backward", notation.Sideways: "explain.sideways",
	}[name.Motion])
}

// others tells which other piece could have gone there: one on the board, or one in hand.
func others(before *board.Position, name notation.Name, rivals []board.Square) string {
	kind, dropped := words.Kind(name.Kind), name.Action == notation.Drop
	switch {
	case len(rivals) > 0:
	case dropped:
		return words.Get("explain.drop.unwritten", kind)
	case name.Action == notation.NoAction && name.Kind <= board.Gold && before.Validate(board.NewDrop(name.Kind, name.To)) == nil:
		return words.Get("explain.drop.not", kind)
	default:
		return ""
	}
	key, squares := "explain.rivals", make([]string, len(rivals))
	for i, s := range rivals {
		squares[i] = words.Square(s)
	}
	if dropped {
		key = "explain.drop.written"
	}
	text := words.Get(key, len(rivals), kind, strings.Join(squares, words.Get("note.separator")))
	for _, s := range rivals {
		if before.Validate(board.NewMove(s, name.To, before.MayPromote(board.NewMove(s, name.To, false)))) != nil {
			text = words.Sentences(text, words.Get("explain.pinned", words.Square(s)))
		}
	}
	return text
}

func action(before *board.Position, name notation.Name) string {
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
	return words.Get(key, words.Kind(promoted), notation.KindName(promoted), words.Kind(name.Kind))
}
