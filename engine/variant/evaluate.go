package variant

import (
	"sync"

	"tsugiban/board"
	"tsugiban/board/surface"
)

// worth is in hundredths of a pawn.
var worth = [board.Dragon + 1]int{
	board.Pawn: 100, board.Lance: 300, board.Knight: 350, board.Silver: 500, board.Gold: 550, board.Bishop: 850, board.Rook: 1000,
	board.PromotedPawn: 450, board.PromotedLance: 500, board.PromotedKnight: 520, board.PromotedSilver: 550, board.Horse: 1100, board.Dragon: 1250,
}

// distances holds the number of a king's steps between any two squares of a board.
type distances [surface.NoSquare][surface.NoSquare]uint8

var allDistances = sync.OnceValue(func() map[*surface.Surface]*distances {
	all := map[*surface.Surface]*distances{}
	for _, s := range surface.All() {
		all[s] = new(distances)
		for from := range s.Size() {
			steps := &all[s][from]
			for queue := []surface.Square{from}; len(queue) > 0; queue = queue[1:] {
				for i := range int8(9) {
					to, ok := s.Step(surface.Stop{Square: queue[0]}, surface.Direction{Right: i%3 - 1, Forward: i/3 - 1})
					if ok && to.Square != from && steps[to.Square] == 0 {
						steps[to.Square], queue = steps[queue[0]]+1, append(queue, to.Square)
					}
				}
			}
		}
	}
	return all
})

// The bonuses of a piece by its distance from the enemy's king, and from its own.
// Without the first, a side that is far ahead would not find its way to a mate.
var (
	attacking = [surface.NoSquare]int{0, 110, 110, 70, 48, 34, 24, 16, 9, 4}
	defending = [surface.NoSquare]int{0, 30, 15}
)

// evaluate returns the mover's lead in material, and in pieces near the kings.
func (d *distances) evaluate(p *surface.Position) int {
	var sums [2]int
	kings := [2]surface.Square{p.King(board.Black), p.King(board.White)}
	for sq := range p.Surface().Size() {
		piece := p.At(sq)
		if piece.Piece == board.NoPiece || piece.Kind() == board.King {
			continue
		}
		c := piece.Color()
		bonus := attacking[d[kings[c.Other()]][sq]] + defending[d[kings[c]][sq]]
		if piece.Kind() == board.Pawn {
			bonus /= 2
		}
		sums[c] += worth[piece.Kind()] + bonus
	}
	for c := range board.White + 1 {
		for k := board.Pawn; k <= board.Gold; k++ {
			// A piece in hand can go anywhere, so it is worth more than one far from the kings.
			sums[c] += p.Hand(c).Count(k) * (worth[k] + 30)
		}
	}
	return sums[p.Turn()] - sums[p.Turn().Other()]
}

// gain returns the material that a move wins, if nothing is taken back.
func gain(p *surface.Position, m surface.Move) int {
	taken := p.At(m.To).Kind()
	sum := worth[taken] + worth[taken.Base()]
	if m.Promote {
		sum += worth[p.Moved(m).Promoted()] - worth[p.Moved(m)]
	}
	return sum
}
