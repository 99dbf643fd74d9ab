package repertoire

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

// Game is a copy of the opening of one of the user's games, which any goroutine may read. The zero value has no moves.
type Game struct {
	side board.Color
	// name is made of the date and the players.
	name  string
	start board.Position
	nodes []*record.Node
	moves []board.Move
}

// GameOf returns a record's main line if one side is the user's, who has some record.PlayerKey, and else the zero Game.
func GameOf(r *record.Record, user []string) Game {
	const mostPlies = 120 // No prepared line is longer.
	players := r.PlayerKeys()
	side, played := record.SideOf(players, user)
	if !played {
		return Game{}
	}
	g := Game{side: side, name: r.Date() + players[board.Black] + players[board.White], start: *r.Start()}
	for n := r.Root().Next(); n.IsLegalMove() && n.Ply() <= mostPlies; n = n.Next() {
		g.nodes, g.moves = append(g.nodes, n), append(g.moves, n.Move())
	}
	return g
}

// Equal reports whether two copies are of the same nodes, with the same date, players and side.
func (g Game) Equal(other Game) bool {
	return g.side == other.side && g.name == other.name && slices.Equal(g.nodes, other.nodes)
}

// Departure is where a game left a repertoire for good.
type Departure struct {
	Repertoire *Repertoire
	// Node is the game's first move outside the repertoire.
	Node *record.Node
	// Key stands for the game up to that move. Users' data folders hold such keys, so it must not change.
	Key string
	// Forgotten is the card whose answer the user did not play, or nil if the repertoire has none there.
	Forgotten *Card
	// Unanswered is the line from the repertoire's start that then needs an answer.
	Unanswered []board.Move
	// ByOpponent is set if the last move of that line is new to the repertoire.
	ByOpponent bool
}

// FindDeparture follows a game in the repertoire that holds it longest, by any order of moves. It
// returns nil if the game never leaves, or never enters.
func FindDeparture(all []*Repertoire, g Game) *Departure {
	var d Departure
	var last *place
	at, left := g.start, 0
	for ply := range len(g.moves) + 1 {
		for _, r := range all {
			// Of two that reach a position, the one that goes on from it counts.
			if p := r.places[at.Key()]; p != nil && r.Side == g.side && (last == nil || ply > left || len(last.next) == 0) {
				d.Repertoire, left, last = r, ply, p
			}
		}
		if ply < len(g.moves) {
			at.Make(g.moves[ply])
		}
	}
	if last == nil || left == len(g.moves) {
		return nil
	}
	reordered := 0
	if last.card != nil {
		reordered = last.card.followOtherOrder(g.moves[left:])
	}
	lead := append(last.lead(), g.moves[left:left+reordered]...)
	if left += reordered; left == len(g.moves) {
		return nil
	}
	d.Node, d.Key = g.nodes[left], fmt.Sprintf("%.8x", sha256.Sum256([]byte(g.name+board.FormatMoves(g.moves[:left+1]))))
	switch {
	case last.card != nil && reordered == 0:
		d.Forgotten = last.card
	case g.start.After(g.moves[:left]...).Turn() == g.side:
		d.Unanswered = lead
	default:
		d.Unanswered, d.ByOpponent = slices.Concat(lead, g.moves[left:left+1]), true
	}
	return &d
}
