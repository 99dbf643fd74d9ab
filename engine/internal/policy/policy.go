// Package policy tells how natural each move looks, without a search. Its weights are learnt from the engine's own games.
//
// A move has a few features, such as its piece with where it lands beside the enemy's king. Each is hashed to a weight,
// and their sum is the logarithm of the move's odds.
package policy

import (
	"tsugiban/assets/network"
	"tsugiban/board"
	"tsugiban/engine/internal/nnue"
)

const (
	// Size is the number of weights, of which each is a signed byte of the file.
	Size = 1 << 18
	// Scale stands for 1 in a weight.
	Scale = 40
)

// Features holds the places of a move's weights.
type Features [20]uint32

// Context is a position with what its moves' features share.
type Context struct {
	position board.Position
	// last is the opponent's move before, and own the mover's before that. Either may be NoMove.
	last, own  board.Move
	control    board.Control
	attackers  [2][128]uint8
	isCareless bool
}

// NewContext takes the moves that led to a position, if any are known.
func NewContext(p *board.Position, earlier []board.Move) *Context {
	c := &Context{position: *p}
	if n := len(earlier); n > 1 {
		c.last, c.own = earlier[n-1], earlier[n-2]
	} else if n == 1 {
		c.last = earlier[0]
	}
	c.control.Fill(p)
	c.control.Count(&c.attackers[0], p.Turn())
	c.control.Count(&c.attackers[1], p.Turn().Other())
	return c
}

// IgnoreReplies makes the moves look as they do to a player who has not noticed what the opponent attacks.
func (c *Context) IgnoreReplies() { c.isCareless, c.attackers[1] = true, [128]uint8{} }

// Logit returns the logarithm of a legal move's odds, give or take a constant for the position.
func (c *Context) Logit(m board.Move) float64 {
	sum := 0
	for _, i := range c.Features(m) {
		sum += int(int8(network.Policy[i]))
	}
	return float64(sum) / Scale
}

// Features describes a legal move as its player sees it.
func (c *Context) Features(m board.Move) (features Features) {
	p, us, from, to := &c.position, c.position.Turn(), m.From(), m.To()
	piece := int(p.Moved(m).Kind()) + 16*count(m.IsDrop()) + 32*count(m.Promotes())
	king, theirKing, taken := p.King(us), p.King(us.Other()), c.pieceAt(to)
	exchange := count(c.gains(m, -500)) + count(c.gains(m, -250)) + count(c.gains(m, 0)) + count(c.gains(m, 300))
	danger, last, own := 0, c.destination(c.last), c.destination(c.own)
	if !m.IsDrop() && c.attackers[1][from] > 0 {
		danger = 1 + c.control.Cheapest(us.Other(), from) + 3*count(c.attackers[0][from] > 0)
	}
	ahead := func(files, ranks int) int {
		return c.pieceAt(board.SquareAt(to.File()+files*(1-2*int(us)), to.Rank()-ranks*(1-2*int(us))))
	}
	checks, stage := count(p.GivesCheck(m))+2*count(p.InCheck()), min(p.MoveNumber()/24, 3)
	threats, risk := c.threatsAfter(m)
	for i, parts := range [len(features)][4]int{
		{piece, c.square(to), stage},
		{piece, c.square(from), c.square(to)},
		{piece, taken, exchange, count(to == last)},
		{piece, exchange, checks, danger},
		{piece, c.offset(to, theirKing), count(exchange >= 3)},
		{piece, c.offset(to, king), c.offset(from, to)},
		{piece, c.square(from), c.square(to), c.square(king)},
		{piece, c.offset(to, last), c.pieceAt(last)},
		{piece, c.offset(from, last), c.pieceAt(last)},
		{piece, c.square(to), c.square(last), c.pieceAt(last)},
		{piece, c.offset(to, own), c.pieceAt(own), count(from == own)},
		{piece, int(c.attackers[0][to]), int(c.attackers[1][to]), min(to.Distance(theirKing), 4) + 5*min(to.Distance(king), 4)},
		{piece, ahead(0, 1), ahead(0, -1)},
		{piece, ahead(-1, 1), ahead(1, 1)},
		{piece, ahead(0, 2), ahead(0, 1), c.square(to) % 9},
		{threats, count(exchange >= 3), piece},
		{risk, threats % 16, checks},
		{risk, piece, taken},
		{min(to.Distance(theirKing), 5), min(to.Distance(king), 5), piece, min(p.Flights(us), 3) + 4*min(p.Flights(us.Other()), 3)},
		{exchange, taken, count(to == last), checks},
	} {
		hash := uint64(i + 1)
		for _, part := range parts {
			hash = (hash<<9 + uint64(part))
		}
		features[i] = uint32(hash * 0x9E3779B97F4A7C15 >> 32 % Size)
	}
	return features
}

var worth = func() (worth [16]int) {
	copy(worth[:], nnue.Worth[:])
	return worth
}()

func (c *Context) gains(m board.Move, least int) bool {
	if c.isCareless {
		return worth[c.position.At(m.To()).Kind()] >= least
	}
	return c.position.ExchangeGains(m, least, &worth)
}

// threatsAfter returns the kinds of the two best pieces that a move newly attacks, and of the mover's best that then hangs.
func (c *Context) threatsAfter(m board.Move) (threats, risk int) {
	var after board.Control
	p, us := &c.position, c.position.Turn()
	defer p.Unmake(p.Make(m))
	after.Fill(p)
	var first, second, hanging board.Kind
	for s := range after.Threats(us.Other()) {
		switch k := p.At(s).Kind(); {
		case c.attackers[0][s] > 0:
		case worth[k] > worth[first]:
			first, second = k, first
		case worth[k] > worth[second]:
			second = k
		}
	}
	for s, cover := range after.Threats(us) {
		if c.isCareless {
			break
		}
		k := p.At(s).Kind()
		if cheapest := after.Cheapest(us.Other(), s); worth[k] > worth[hanging] && (cover == 0 || cheapest == 0 && k != board.Pawn || cheapest == 1 && worth[k] >= worth[board.Bishop]) {
			hanging = k
		}
	}
	return int(first) + 16*int(second), int(hanging)
}

func (c *Context) destination(m board.Move) board.Square {
	if m == board.NoMove {
		return board.NoSquare
	}
	return m.To()
}

// square numbers a square from the mover's side.
func (c *Context) square(s board.Square) int {
	if s != board.NoSquare && c.position.Turn() == board.White {
		s = s.Turned()
	}
	return int(s)
}

// offset numbers the step from one square to another, alike for left and right, and alike beyond four squares.
func (c *Context) offset(a, b board.Square) int {
	if a == board.NoSquare || b == board.NoSquare {
		return 0
	}
	files, ranks := max(a.File()-b.File(), b.File()-a.File()), (a.Rank()-b.Rank())*(1-2*int(c.position.Turn()))
	return 1 + min(files, 4) + 5*(min(max(ranks, -4), 4)+4)
}

// pieceAt numbers what stands on a square: nothing, the edge, or a piece of the mover's or the opponent's.
func (c *Context) pieceAt(s board.Square) int {
	if s == board.NoSquare {
		return 32
	}
	piece := c.position.At(s)
	return int(piece.Kind()) + 16*count(piece != board.NoPiece && piece.Color() != c.position.Turn())
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
