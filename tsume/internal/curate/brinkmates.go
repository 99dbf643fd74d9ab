package main

import (
	"fmt"
	"slices"

	"tsugiban/board"
	"tsugiban/engine/coach"
	"tsugiban/engine/mate"
	"tsugiban/tsume"
)

// brinkmateNodes is the budget for one search. The judge has far more, so it settles whatever a learner plays.
const brinkmateNodes = 20_000

// brinkmate cuts a king and its surroundings out of a game. If that would be a brinkmate with the defender
// to move, it takes away each piece that is not needed, and then goes back one move or three.
func (f *finder) brinkmate(m moment) *tsume.Exercise {
	if king := m.King(board.White); m.score < 400 || m.InCheck() || king.Rank() > 3 || m.Flights(board.White) > 5 {
		return nil
	}
	for _, k := range []board.Kind{board.Silver, board.Gold} {
		end := cutOut(&m.Position.Position)
		if end.SetHand(board.Black, board.Hand(0).With(k, 1)); !f.isBrinkmate(end) {
			continue
		}
		if end = f.trim(end); !f.isNew(end) {
			return nil
		}
		var inOne *tsume.Exercise
		for start, key := range tsume.Retractions(end) {
			e := f.problem(start, key, 1)
			if e == nil {
				continue
			}
			if longer := f.lengthen(start); longer != nil {
				return longer
			}
			if inOne == nil || e.Difficulty > inOne.Difficulty {
				inOne = e
			}
		}
		if f.counts["1"] < f.wanted*6/10 {
			return inOne
		}
	}
	return nil
}

// cutOut keeps the pieces near White's king, which it mirrors onto the right half of the board. White is to move.
func cutOut(p *board.Position) (setup board.Setup) {
	king := p.King(board.White)
	for s := range board.NoSquare {
		piece, to := p.At(s), s
		if king.File() > 5 {
			to = board.SquareAt(10-s.File(), s.Rank())
		}
		if k := piece.Kind(); k == board.PromotedLance || k == board.PromotedKnight || k == board.PromotedSilver {
			piece = board.PromotedPawn.Of(piece.Color())
		}
		if piece != board.King.Of(board.Black) && to.File() <= 6 && s.Rank() <= 5 && (s.Distance(king) <= 2 || piece.Color() == board.Black) {
			setup.Put(to, piece)
		}
	}
	setup.SetTurn(board.White)
	setup.SetMoveNumber(1)
	return setup
}

// withRest gives the defender the rest of the set.
func withRest(setup board.Setup) (board.Position, bool) {
	setup.SetHand(board.White, 0)
	setup.GiveRest(board.White)
	p, err := setup.Position()
	return p, err == nil
}

// isBrinkmate wants a threat that is short enough to be seen.
func (f *finder) isBrinkmate(setup board.Setup) bool {
	p, isLegal := withRest(setup)
	return isLegal && f.solver.Threat(f.ctx, &p, mate.Options{Nodes: 300, Within: 3}).Answer == mate.Yes && f.solver.IsBrinkmate(f.ctx, &p, brinkmateNodes/4) == mate.Yes
}

// trim takes away what the brinkmate does not need, but for the defender's pieces by the king that are where the game begins with them.
func (f *finder) trim(setup board.Setup) board.Setup {
	start := board.Even.Position()
	p, _ := withRest(setup)
	for s := board.NoSquare - 1; s < board.NoSquare; s-- {
		piece, fewer := setup.At(s), setup
		isAtHome := piece == start.At(s) && coach.Worth(piece.Kind()) < coach.Worth(board.Silver) && s.Distance(p.King(board.White)) <= 1
		if fewer.Put(s, board.NoPiece); piece != board.NoPiece && piece.Kind() != board.King && !isAtHome && f.isBrinkmate(fewer) {
			setup = fewer
		}
	}
	bare := setup
	if bare.SetHand(board.Black, 0); f.isBrinkmate(bare) {
		return bare
	}
	return setup
}

// isNew reports whether no earlier exercise was sought from this brinkmate.
func (f *finder) isNew(end board.Setup) bool {
	isKnown := f.endings[end.SFEN()]
	f.endings[end.SFEN()] = true
	return !isKnown
}

// lengthen puts a check and its answer before a brinkmate in one.
func (f *finder) lengthen(start board.Setup) *tsume.Exercise {
	if f.counts["3"] >= f.wanted*4/10 {
		return nil
	}
	for checked := range tsume.Retractions(start) {
		for earlier, key := range tsume.Retractions(checked) {
			// A sacrifice is what makes such a problem worth solving.
			if p, _ := withRest(earlier); coach.Gains(&p, key, 0) {
				continue
			}
			if e := f.problem(earlier, key, 3); e != nil {
				return e
			}
		}
	}
	return nil
}

// problem returns the exercise of a position that has no mate and no shorter brinkmate, and in which only one key works, or else nil.
func (f *finder) problem(setup board.Setup, key board.Move, length int) *tsume.Exercise {
	const leastPieces, mostPieces = 4, 11
	p, isLegal := withRest(setup)
	pieces := 0
	for s := range board.NoSquare {
		if p.At(s) != board.NoPiece {
			pieces++
		}
	}
	if !isLegal || pieces < leastPieces || pieces > mostPieces || p.At(key.To()) != board.NoPiece || p.MayPromote(key) && !key.Promotes() ||
		f.solver.Solve(f.ctx, &p, mate.Options{Nodes: 2000}).Answer != mate.No {
		return nil
	}
	line, answer := f.forces(&p, key, length)
	// One picture must not fill the set.
	king := p.King(board.White)
	shape := fmt.Sprint(length, p.Moved(key), key.To().Rank()-king.Rank(), max(key.To().File()-king.File(), king.File()-key.To().File()))
	if answer != mate.Yes || len(line) != length || f.shapes[shape] >= f.wanted/15 || slices.ContainsFunc(p.AppendLegal(nil), func(m board.Move) bool {
		if m == key || !m.IsDrop() && m.From() == key.From() && m.To() == key.To() {
			return false
		}
		_, answer := f.forces(&p, m, length)
		return answer != mate.No
	}) {
		return nil
	}
	f.shapes[shape]++
	theme, last := coach.Technique(tsume.Brinkmate), len(line)-1
	if t := coach.TechniqueOf(coach.Position{Position: *p.After(line[:last]...)}, line[last]); t == coach.BellySilver || t == coach.DragonOneAway {
		theme = t
	}
	return &tsume.Exercise{Start: p, Solution: line, Theme: string(theme), Difficulty: 500 + 200*length + 35*pieces + movePoints(&p, key) + 8*len(p.AppendChecks(nil))}
}

// forces returns the line by which a move leads to brinkmate within a length.
func (f *finder) forces(p *board.Position, m board.Move, length int) ([]board.Move, mate.Answer) {
	if length == 1 {
		return []board.Move{m}, f.solver.IsBrinkmate(f.ctx, p.After(m), brinkmateNodes)
	}
	r := f.solver.ForcesBrinkmate(f.ctx, p.After(m), brinkmateNodes)
	return append([]board.Move{m}, r.Line...), r.Answer
}
