package board_test

import (
	"errors"
	"fmt"
	"log"

	"tsugiban/board"
)

// This example plays a game until it ends by repetition.
func Example() {
	game, err := board.NewGame(board.Options{})
	if err != nil {
		log.Fatal(err)
	}
	cycle := []string{"2h3h", "8b7b", "3h2h", "7b8b"}
	for i := 0; !game.Result().Over(); i++ {
		m, err := board.ParseMove(cycle[i%len(cycle)])
		if err != nil {
			log.Fatal(err)
		}
		if err := game.Play(m); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.Result().How(), "after", len(game.Moves()), "moves")
	// Output: sennichite after 12 moves
}

func ExampleNewGame() {
	game, err := board.NewGame(board.Options{Handicap: "bishop"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Position().SFEN())
	// Output: lnsgkgsnl/1r7/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1
}

func ExampleParseSFEN() {
	p, err := board.ParseSFEN("4k4/9/4P4/9/9/9/9/9/4K4 b 2G 1")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Turn(), p.At(board.SquareAt(5, 3)).Kind(), p.Hand(board.Black).Count(board.Gold))

	_, err = board.ParseSFEN("4k4/9/4P4/4P4/9/9/9/9/4K4 b - 1")
	fmt.Println(err)
	// Output:
	// Black pawn 2
	// impossible position: one side has two unpromoted pawns on file 5
}

func ExampleSetup() {
	var setup board.Setup
	setup.Put(board.SquareAt(5, 1), board.King.Of(board.White))
	setup.Put(board.SquareAt(5, 3), board.Pawn.Of(board.Black))
	setup.SetHand(board.Black, board.Hand(0).With(board.Gold, 1))
	setup.GiveRest(board.White)
	p, err := setup.Position()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.SFEN())
	// Output: 4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1
}

func ExamplePosition_Play() {
	p := board.Even.Position()
	err := p.Play(board.NewMove(board.SquareAt(8, 8), board.SquareAt(2, 2), true))
	if refusal, ok := errors.AsType[*board.RefusedError](err); ok {
		fmt.Printf("%s: blocked on %v\n", refusal.Reason, refusal.Squares)
	}
	// Output: cannot_reach: blocked on [3c 7g]
}

func ExamplePosition_PlayUSI() {
	p := board.Even.Position()
	played, err := p.PlayUSI("7g7f", "3c3d", "B*5e")
	fmt.Println(board.FormatMoves(played))
	fmt.Println(err)
	// Output:
	// 7g7f 3c3d
	// move 3 (B*5e): not_in_hand: there is no bishop in hand
}

func ExamplePosition_AppendLegal() {
	p := board.Even.Position()
	var buffer [board.MaxMoves]board.Move
	fmt.Println(len(p.AppendLegal(buffer[:0])))
	// Output: 30
}

// A search makes and unmakes moves on one position.
func ExamplePosition_Make() {
	p, err := board.ParseSFEN("4k4/9/4P4/9/9/9/9/9/9 b G 1")
	if err != nil {
		log.Fatal(err)
	}
	for _, check := range p.AppendChecks(nil) {
		undo := p.Make(check)
		if !p.HasLegalMove() {
			fmt.Println(check, "mates")
		}
		p.Unmake(undo)
	}
	// Output: G*5b mates
}
