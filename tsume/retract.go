package tsume

import "tsugiban/board"

// Composed problems have Black attack a king near the top right corner.
const (
	attacker, defender = board.Black, board.White
	mostPieces         = 12
	lastFile, lastRank = 7, 7
	lastKingRank       = 3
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

// retractions returns the drafts one legal move earlier. The side that gave
// check was not itself in check, and the side that answered was.
func (d *draft) retractions() (earlier []draft) {
	mover := d.setup.Turn().Other()
	try := func(setup board.Setup, m board.Move) bool {
		setup.SetTurn(mover)
		setup.SetHand(defender, 0)
		setup.GiveRest(defender)
		p, err := setup.Position()
		if err != nil || p.InCheck() != (mover == defender) || p.Validate(m) != nil {
			return false
		}
		earlier = append(earlier, draft{setup, append([]board.Move{m}, d.line...)})
		return true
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
		for _, m := range arrivals(&lifted, piece, to) {
			before := lifted
			if before.Put(m.From(), piece); m.Promotes() {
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

func withInHand(setup board.Setup, c board.Color, k board.Kind, more int) board.Setup {
	setup.SetHand(c, setup.Hand(c).With(k, setup.Hand(c).Count(k)+more))
	return setup
}

// arrivals returns the moves that might have brought a piece to a square.
func arrivals(setup *board.Setup, piece board.Piece, to board.Square) (moves []board.Move) {
	for from := range board.NoSquare {
		across, down := apart(from.File(), to.File()), apart(from.Rank(), to.Rank())
		near := across <= 1 && down <= 2
		inLine := (across == 0 || down == 0 || across == down) && slides(piece.Kind())
		if from == to || !near && !inLine || setup.At(from) != board.NoPiece || from.File() > lastFile || from.Rank() > lastRank {
			continue
		}
		if moves = append(moves, board.NewMove(from, to, false)); piece.Kind().IsPromoted() {
			moves = append(moves, board.NewMove(from, to, true))
		}
	}
	return moves
}

func slides(k board.Kind) bool {
	return k.Base() == board.Lance || k.Base() == board.Bishop || k.Base() == board.Rook
}

func apart(a, b int) int { return max(a-b, b-a) }

// pieces counts those on the board and in the attacker's hand.
func (d *draft) pieces() (count int) {
	for sq := range board.NoSquare {
		if d.setup.At(sq) != board.NoPiece {
			count++
		}
	}
	for _, k := range board.HandKinds() {
		count += d.setup.Hand(attacker).Count(k)
	}
	return count
}
