package tsume

import (
	"slices"

	"tsugiban/board"
)

// Net is the mating net around a checked king: the facts that show why a position is mate.
type Net struct {
	King     board.Square
	Checkers []board.Square
	// Neighbours are the squares around the king.
	Neighbours []Neighbour
	// Pinned are the defenders that reach a sole checker but may not take it.
	Pinned []board.Square
	// Gap is set if a sole checker leaves room for a block, and Blocks if the
	// defender can legally put one there.
	Gap, Blocks bool
}

// Neighbour is a square next to the king. It is open if it is neither Own nor
// has any Guards.
type Neighbour struct {
	Square board.Square
	// Own is set if one of the king's own pieces stands there.
	Own bool
	// Guards would take the king there; they may see through where it is now.
	Guards []board.Square
}

// NetAround returns the net around the king of the side to move, which must be
// in check.
func NetAround(p *board.Position) Net {
	defender, attacker := p.Turn(), p.Turn().Other()
	legal := p.AppendLegal(nil)
	net := Net{King: p.King(defender), Gap: p.CanBlock(), Blocks: slices.ContainsFunc(legal, p.IsBlock)}
	net.Checkers = p.Attackers(attacker, net.King)
	setup := p.Setup()
	setup.Put(net.King, board.NoPiece)
	setup.SetTurn(attacker) // or a piece behind the king could expose the attacker's own
	kingless, _ := setup.LoosePosition()
	for i := range 9 {
		sq := board.SquareAt(net.King.File()+1-i%3, net.King.Rank()-1+i/3)
		switch {
		case sq == board.NoSquare, sq == net.King:
		case p.At(sq) != board.NoPiece && p.At(sq).Color() == defender:
			net.Neighbours = append(net.Neighbours, Neighbour{Square: sq, Own: true})
		default:
			net.Neighbours = append(net.Neighbours, Neighbour{Square: sq, Guards: kingless.Attackers(attacker, sq)})
		}
	}
	if len(net.Checkers) == 1 {
		checker := net.Checkers[0]
		net.Pinned = slices.DeleteFunc(p.Attackers(defender, checker), func(from board.Square) bool {
			return from == net.King || slices.ContainsFunc(legal, func(m board.Move) bool { return m.From() == from && m.To() == checker })
		})
	}
	return net
}
