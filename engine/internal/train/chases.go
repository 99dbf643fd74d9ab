package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"tsugiban/board"
	"tsugiban/engine/internal/escape"
	"tsugiban/engine/mate"
)

// chaseSample is a position of a chase, with what a short search found.
type chaseSample struct {
	inputs []uint16
	// work is as in escape.Estimate, and tells nothing if there is a mate.
	work    float32
	turn    uint8
	isMated bool
}

// chaser plays checks and evasions from random problems, much as the solver would visit them. Black attacks.
type chaser struct {
	network  *escape.Network
	solver   *mate.Solver
	random   *rand.Rand
	features escape.Features
	moves    []board.Move
	checks   []board.Move
}

func newChaser(n *escape.Network, seed uint64) *chaser {
	return &chaser{network: n, solver: mate.New(1), random: rand.New(rand.NewPCG(seed, 0))}
}

// problemKinds are drawn for the board, and from the lance to the rook also for the hand.
var problemKinds = []board.Kind{
	board.Pawn, board.Pawn, board.Pawn, board.Lance, board.Knight, board.Silver, board.Silver, board.Gold, board.Bishop, board.Rook,
	board.Horse, board.Dragon, board.PromotedPawn,
}

// randomProblem scatters pieces around a king, and gives the defender the rest.
func (c *chaser) randomProblem() board.Position {
	var setup board.Setup
	draw := c.random.IntN
	try := func(change func(*board.Setup)) {
		trial := setup
		change(&trial)
		if _, err := trial.Position(); err == nil {
			setup = trial
		}
	}
	king, reach, crowd := board.SquareAt(1+draw(5), 1+draw(3+draw(7))), 2+draw(4), 4+draw(1+draw(20))
	setup.Put(king, board.King.Of(board.White))
	for side, count := range []int{1 + draw(crowd), draw(crowd + 2)} {
		for range count {
			s := board.SquareAt(king.File()-reach+draw(2*reach+1), king.Rank()-reach+draw(2*reach+1))
			if s != board.NoSquare && setup.At(s) == board.NoPiece {
				try(func(t *board.Setup) { t.Put(s, problemKinds[draw(len(problemKinds))].Of(board.Color(side))) })
			}
		}
	}
	for range draw(3 + draw(5)) {
		k, hand := problemKinds[2+draw(8)], setup.Hand(board.Black)
		try(func(t *board.Setup) { t.SetHand(board.Black, hand.With(k, hand.Count(k)+1)) })
	}
	setup.GiveRest(board.White)
	p, _ := setup.Position() // Each change was tried.
	return p
}

// rate returns the network's estimate in its plain units. The solver needs none where there is no check, or a mate in one.
func (c *chaser) rate(p *board.Position) (work, mateOdds float64, isNeeded bool) {
	if p.Turn() == board.White {
		c.features.FillDefence(p, p.Defences())
	} else {
		c.checks = p.AppendChecks(c.checks[:0])
		m, flights := p.FirstMateAndFlights(c.checks)
		if len(c.checks) == 0 || m != board.NoMove {
			return 0, 0, false
		}
		c.features.FillAttack(p, c.checks, flights)
	}
	e := c.network.Rate(&c.features)
	return float64(e.Work) / escape.Scale, float64(e.Mate) / escape.Scale, true
}

// drawMoves draws a likely move, and more freely another. The defender likes little work and the attacker much, short of a sure mate.
func (c *chaser) drawMoves(p *board.Position) (likely, other board.Move) {
	if p.Turn() == board.Black {
		c.moves = p.AppendChecks(c.moves[:0])
	} else {
		c.moves = p.AppendLegal(c.moves[:0])
	}
	// With this noise, the greatest score is drawn with a chance in proportion to its exponential.
	noise := func() float64 { return -math.Log(c.random.ExpFloat64()) }
	best, otherBest := math.Inf(-1), math.Inf(-1)
	for _, m := range c.moves {
		work, mateOdds, isNeeded := c.rate(p.After(m))
		if !isNeeded || p.IsUselessNonPromotion(m) {
			continue
		}
		score := work - 2*max(mateOdds, 0)
		if p.Turn() == board.White {
			score = -work - max(mateOdds, 0)
			if m.IsDrop() {
				score -= 1.5 // Drops are many.
			}
		}
		if s := score + noise(); s > best {
			likely, best = m, s
		}
		if s := score/3 + noise(); s > otherBest {
			other, otherBest = m, s
		}
	}
	return likely, other
}

// appendChase plays out a random problem, and appends some of the positions beside its line.
func (c *chaser) appendChase(dst []chaseSample) []chaseSample {
	const mostMoves, nodes, easyWork = 40, 500, 10
	p := c.randomProblem()
	// The solver spends its time on hard problems without a short mate, so most others are passed over.
	if work, mateOdds, _ := c.rate(&p); (work < easyWork || mateOdds > 1) && c.random.IntN(4) > 0 {
		return dst
	}
	for range mostMoves {
		likely, other := c.drawMoves(&p)
		if likely == board.NoMove {
			break
		}
		if c.random.IntN(2) == 0 {
			beside := p.After(other)
			answer, work := c.solver.MeasureWork(c.network, beside, board.Black, nodes)
			c.rate(beside)
			dst = append(dst, chaseSample{slices.Clone(c.features.Inputs()), float32(math.Log2(work)), uint8(c.features.Turn), answer == mate.Yes})
		}
		p.Make(likely)
		if work, _, _ := c.rate(&p); work < easyWork/2 && c.random.IntN(2) == 0 {
			break
		}
	}
	return dst
}
