package main

import (
	"math/rand/v2"
	"slices"

	"tsugiban/board"
	"tsugiban/engine/coach"
	"tsugiban/engine/mate"
	"tsugiban/tsume"
)

// A defence holds if it keeps the first win rate, in percent, and every move but one or two must fall to the second.
const holds, loses = 36, 18

// defence takes the threat of mate that a game has, or else tries those that a player who is not ahead could make.
func (f *finder) defence(m moment) *tsume.Exercise {
	if m.InCheck() {
		return nil
	}
	if m.score >= -1500 && m.Flights(board.Black) <= 4 {
		if e := f.balance(m); e != nil {
			return e
		}
	}
	if m.score > 200 || m.Flights(board.White) > 4 {
		return nil
	}
	for _, move := range m.AppendLegal(nil) {
		if move.To().Distance(m.King(board.White)) <= 2 && !m.GivesCheck(move) && coach.Gains(&m.Position.Position, move, 0) &&
			f.solver.Threat(f.ctx, m.After(move), mate.Options{Nodes: 12, Within: 5}).Answer == mate.Yes {
			if e := f.balance(momentAfter(m.Position.Position, move, 0)); e != nil {
				return e
			}
		}
	}
	return nil
}

// balance passes pieces from one hand to the other, as a composer would, until one or two moves
// meet a threat. As they stand, most threats have many defences or none.
func (f *finder) balance(m moment) *tsume.Exercise {
	const mostChanges = 3
	random, seen := rand.New(rand.NewPCG(m.Key(), 0)), map[uint64]bool{}
	for range mostChanges + 1 {
		if seen[m.Key()] || f.solver.Threat(f.ctx, &m.Position.Position, mate.Options{Nodes: 100}).Answer != mate.Yes {
			return nil
		}
		seen[m.Key()] = true
		key, stronger := f.onlyDefence(m)
		if key != board.NoMove {
			return f.defenceExercise(m, key)
		}
		m = m.withPieceFrom(stronger, random)
	}
	return nil
}

// withPieceFrom passes a piece from a side's hand to the other's, if it can.
func (m moment) withPieceFrom(giver board.Color, random *rand.Rand) moment {
	kinds := board.HandKinds()
	held := slices.DeleteFunc(kinds[:], func(k board.Kind) bool { return m.before.Hand(giver).Count(k) == 0 })
	if len(held) == 0 {
		return m
	}
	k, setup := held[random.IntN(len(held))], m.before.Setup()
	for side, more := range map[board.Color]int{giver: -1, giver.Other(): 1} {
		setup.SetHand(side, setup.Hand(side).With(k, setup.Hand(side).Count(k)+more))
	}
	before, err := setup.Position()
	if err != nil || !before.IsLegal(m.Previous) {
		return m
	}
	return momentAfter(before, m.Previous, 0)
}

// onlyDefence returns the best defence if at most two moves hold. Otherwise it names the side that has too much.
func (f *finder) onlyDefence(m moment) (key board.Move, stronger board.Color) {
	const mostSafe = 8
	p, king := &m.Position.Position, m.King(board.Black)
	if f.hasMate(p, 300) == mate.Yes {
		return board.NoMove, board.Black
	}
	var safe []board.Move
	moves := slices.DeleteFunc(p.AppendLegal(nil), p.GivesCheck)
	slices.SortStableFunc(moves, func(a, b board.Move) int { return a.To().Distance(king) - b.To().Distance(king) })
	for _, move := range moves {
		if f.hasMate(p.After(move), 150) != mate.Yes {
			if safe = append(safe, move); len(safe) > mostSafe {
				return board.NoMove, board.Black
			}
		}
	}
	// Each move is searched alone, since a search for several lines may pass over a defence.
	for i, nodes := range []uint64{300, 3000, 3000, 20_000, 120_000} {
		// A check puts the threat off, and so may keep the game too. There are many, so they come in late.
		if i == 2 {
			if safe = p.AppendChecks(safe); f.hasMate(p, 10_000) != mate.No {
				return board.NoMove, board.Black
			}
		}
		least, mostHeld := float64(holds), 2
		if i == 0 {
			least, mostHeld = holds-10, 4
		}
		var best float64
		var held int
		safe, key, best, held = f.rate(p, safe, nodes)
		if best < least {
			return board.NoMove, board.White
		}
		if held > mostHeld || p.GivesCheck(key) || isPlain(m.Position, key) {
			return board.NoMove, board.Black
		}
	}
	return key, board.Black
}

// rate returns the moves that are not hopeless, the best of them with its win rate, and how many do not clearly lose.
func (f *finder) rate(p *board.Position, moves []board.Move, nodes uint64) (open []board.Move, key board.Move, best float64, held int) {
	for _, m := range moves {
		theirs, _ := f.coach.Glance(f.ctx, p.After(m), nodes)
		if 100-theirs > loses/3 {
			open = append(open, m)
		}
		if 100-theirs > loses {
			held++
		}
		if 100-theirs > best {
			key, best = m, 100-theirs
		}
	}
	return open, key, best, held
}

func (f *finder) hasMate(p *board.Position, nodes uint64) mate.Answer {
	return f.solver.Solve(f.ctx, p, mate.Options{Nodes: nodes}).Answer
}

// defenceExercise wants a threat that is short enough to be read, and proof that the key leaves no mate.
func (f *finder) defenceExercise(m moment, key board.Move) *tsume.Exercise {
	const nodes, longest = 50_000, 9
	p := &m.Position.Position
	threat := f.solver.Threat(f.ctx, p, mate.Options{Length: mate.Strict, Nodes: nodes, Within: longest})
	if !threat.Exact || len(threat.Line) > longest || f.hasMate(p.After(key), nodes) != mate.No {
		return nil
	}
	theme := "block"
	switch {
	case p.Moved(key).Kind() == board.King:
		theme = string(coach.EarlyEscape)
	case !coach.Gains(p, key, -2):
		theme = "sacrifice"
	case !key.IsDrop():
		theme = "guard"
	}
	return m.exercise([]board.Move{key}, theme, 700+70*len(threat.Line)+movePoints(p, key)+f.searchPoints(p, key)/2)
}
