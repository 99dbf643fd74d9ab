package notation_test

import (
	"fmt"

	"tsugiban/board"
	"tsugiban/board/notation"
)

func ExampleListing() {
	start, end := board.Even.Position(), board.Even.Position()
	moves, _ := end.PlayUSI("7g7f", "3c3d", "8h2b+", "3a2b")
	for _, name := range notation.Listing(&start, moves) {
		fmt.Println(name.Side, name.Western(), name.Japanese())
	}
	// Output:
	// Black P-7f ▲７六歩
	// White P-3d △３四歩
	// Black Bx2b+ ▲２二角成
	// White Sx2b △同銀
}

func ExampleRead() {
	p := board.Even.Position()
	fmt.Println(notation.Read(&p, "５八金右", board.NoMove))
	fmt.Println(notation.Read(&p, "G-5h", board.NoMove))
	// Output:
	// 4i5h <nil>
	// none ambiguous: it could be 4i5h or 6i5h
}

func ExampleDescribe() {
	p := board.Even.Position()
	m := board.NewMove(board.SquareAt(6, 9), board.SquareAt(5, 8), false)
	name := notation.Describe(&p, m, board.NoMove)
	fmt.Println(name.Japanese(), name.Western())
	// Output: ▲５八金左 G6i-5h
}

// A name is parsed without a position, and then resolved against one.
func ExampleParse() {
	name, _ := notation.Parse("△同銀")
	fmt.Println(name.Side, name.Kind, name.Same)

	p := board.Even.Position()
	played, _ := p.PlayUSI("7g7f", "3c3d", "8h2b+")
	fmt.Println(name.Resolve(&p, played[2]))
	// Output:
	// White silver true
	// 3a2b <nil>
}
