package tsume

import (
	"iter"
	"slices"
	"sync"

	"tsugiban/board"
)

// Composed problems have Black attack a king near the top right corner.
const (
	attacker, defender       = board.Black, board.White
	maxFile, maxRank         = 5, 5
	maxKingFile, maxKingRank = 4, 3
	// maxPieces counts the attacker's hand too, and maxAttackers only the board.
	maxPieces, maxAttackers = 11, 4
)

// draft is a position on the way to a problem, with the moves to mate from it.
type draft struct {
	setup board.Setup
	line  []board.Move
}

// bookKinds are those that problem books put on the board.
var bookKinds = []board.Kind{
	board.Pawn, board.Lance, board.Knight, board.Silver, board.Gold, board.Bishop, board.Rook,
	board.PromotedPawn, board.Horse, board.Dragon,
}

// candidate is a draft two moves longer than another, and what became of it.
type candidate struct {
	draft
	king board.Square
	// themes are those that its first two moves show or prepare.
	themes           []Theme
	tried, exhausted bool
}

func predecessors(d *draft) (candidates []candidate) {
	for _, checked := range d.retractions() {
		for _, earlier := range checked.retractions() {
			p, _ := earlier.setup.Position()
			c := candidate{draft: earlier, king: p.King(defender), themes: exchangeThemes(p, earlier.line[0], earlier.line[1])}
			if pawnDropWouldMate(&p) || earlier.line[0].Dropped() == board.Pawn {
				c.themes = append(c.themes, PawnDropMate)
			}
			if c.king.Rank() <= maxKingRank+1 && c.king.File() <= maxKingFile {
				candidates = append(candidates, c)
			}
		}
	}
	return candidates
}

// retractions returns the drafts one legal move earlier. The side that gave
// check was not itself in check, and the side that answered was.
func (d *draft) retractions() (earlier []draft) {
	mover := d.setup.Turn().Other()
	try := func(setup board.Setup, m board.Move) {
		setup.SetTurn(mover)
		giveRest(&setup)
		p, err := setup.Position()
		if err == nil && p.InCheck() == (mover == defender) && p.Validate(m) == nil {
			earlier = append(earlier, draft{setup, append([]board.Move{m}, d.line...)})
		}
	}
	for to := range board.NoSquare {
		piece := d.setup.At(to)
		if piece == board.NoPiece || piece.Color() != mover {
			continue
		}
		kind, lifted := piece.Kind(), d.setup
		lifted.Put(to, board.NoPiece)
		if kind <= board.Gold {
			try(withInHand(lifted, mover, kind, 1), board.NewDrop(kind, to))
		}
		for _, m := range movesTo(&lifted, piece, to) {
			before := lifted
			before.Put(m.From(), piece)
			if m.Promotes() {
				before.Put(m.From(), kind.Base().Of(mover))
			}
			try(before, m)
			for _, taken := range bookKinds {
				if mover == defender || before.Hand(attacker).Count(taken) > 0 {
					capturing := withInHand(before, mover, taken.Base(), -1)
					capturing.Put(to, taken.Of(mover.Other()))
					try(capturing, m)
				}
			}
		}
	}
	return earlier
}

// Retractions yields each position of a composed problem from which a legal move leads to a setup, with that move.
// Black attacks, near the top right corner, and White holds the rest of the set and moves only out of check.
func Retractions(setup board.Setup) iter.Seq2[board.Setup, board.Move] {
	return func(yield func(board.Setup, board.Move) bool) {
		for _, earlier := range (&draft{setup: setup}).retractions() {
			if !yield(earlier.setup, earlier.line[0]) {
				return
			}
		}
	}
}

func giveRest(setup *board.Setup) {
	setup.SetHand(defender, 0)
	setup.GiveRest(defender)
}

func withInHand(setup board.Setup, c board.Color, k board.Kind, more int) board.Setup {
	setup.SetHand(c, setup.Hand(c).With(k, setup.Hand(c).Count(k)+more))
	return setup
}

// movesTo returns the moves that could have brought a piece to an empty square.
func movesTo(setup *board.Setup, piece board.Piece, to board.Square) (moves []board.Move) {
	for _, kind := range slices.Compact([]board.Kind{piece.Kind(), piece.Kind().Base()}) {
		for _, from := range origins()[kind.Of(piece.Color())][to] {
			if setup.At(from) == board.NoPiece {
				moves = append(moves, board.NewMove(from, to, kind != piece.Kind()))
			}
		}
	}
	return moves
}

// origins lists, for each piece and square, whence it reaches that square on an empty board.
var origins = sync.OnceValue(func() *[32][board.NoSquare][]board.Square {
	var table [32][board.NoSquare][]board.Square
	for _, c := range []board.Color{attacker, defender} {
		for kind := board.Pawn; kind <= board.Dragon; kind++ {
			for from := range board.NoSquare {
				var alone board.Setup
				alone.Put(from, kind.Of(c))
				p, _ := alone.LoosePosition()
				for to := range board.NoSquare {
					if from.File() <= maxFile && from.Rank() <= maxRank && p.Attackers(c, to) != nil {
						table[kind.Of(c)][to] = append(table[kind.Of(c)][to], from)
					}
				}
			}
		}
	}
	return &table
})

func slides(k board.Kind) bool {
	return k.Base() == board.Lance || k.Base() == board.Bishop || k.Base() == board.Rook
}

// pieces counts those on the board and in the attacker's hand.
func (d *draft) pieces() int {
	count := d.onBoard(attacker) + d.onBoard(defender)
	for _, k := range board.HandKinds() {
		count += d.setup.Hand(attacker).Count(k)
	}
	return count
}

func (d *draft) onBoard(side board.Color) (count int) {
	for sq := range board.NoSquare {
		if piece := d.setup.At(sq); piece != board.NoPiece && piece.Color() == side {
			count++
		}
	}
	return count
}

// captures counts the attacker's.
func (d *draft) captures() (count int) {
	p, _ := d.setup.Position()
	for i, m := range d.line {
		if i%2 == 0 && p.At(m.To()) != board.NoPiece {
			count++
		}
		p.Make(m)
	}
	return count
}
