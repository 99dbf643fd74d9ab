package record_test

import (
	"fmt"
	"log"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

// This example builds a record with a variation, and visits every move.
func Example() {
	start := board.Even.Position()
	r := record.New(start)
	for _, line := range [][]string{{"7g7f", "3c3d"}, {"2g2f"}} {
		p := start
		moves, err := p.PlayUSI(line...)
		if err != nil {
			log.Fatal(err)
		}
		r.Root().AppendLine(start, moves)
	}
	replay := record.NewReplay(r)
	for n := range r.All() {
		if n != r.Root() {
			fmt.Println(n.Ply(), replay.Name(n).Japanese(), "variation:", n.Index() > 0)
		}
	}
	// Output:
	// 1 ▲７六歩 variation: false
	// 2 △３四歩 variation: false
	// 1 ▲２六歩 variation: true
}

func ExampleReplay_At() {
	r := record.New(board.Even.Position())
	m := board.NewMove(board.SquareAt(7, 7), board.SquareAt(7, 6), false)
	n := r.Root().Append(record.NewMove(board.Pawn.Of(board.Black), m))
	fmt.Println(record.NewReplay(r).At(n).SFEN())
	// Output: lnsgkgsnl/1r5b1/ppppppppp/9/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL w - 2
}

func ExampleParseAnnotation() {
	a := record.ParseAnnotation("The usual move.\n[%mark !]\n[%cal G7g7f]\n#評価値=35")
	fmt.Println(a.Prose)
	fmt.Println(a.Mark, a.Shapes[0].From, a.Shapes[0].To, a.Fact(record.ScoreFact))
	// Output:
	// The usual move.
	// ! 7g 7f 35
}

func ExampleNode_Score() {
	root := record.New(board.Even.Position()).Root()
	root.SetComment("#評価値=600")
	score, _ := root.Score()
	fmt.Printf("%d is a win rate of %.2f for Black\n", score.Centipawns, score.WinRate())
	// Output: 600 is a win rate of 0.73 for Black
}
