package main

import (
	"cmp"
	"strconv"

	"tsugiban/board"
	"tsugiban/engine/coach"
	"tsugiban/engine/mate"
	"tsugiban/tsume"
)

// brinkmateNodes is the budget for one search. The judge has far more, so it settles whatever a learner plays.
const brinkmateNodes = 60_000

// brinkmate cuts a king and its surroundings out of a game, and then takes away every piece that the brinkmate does not need.
func (f *finder) brinkmate(m moment) *tsume.Exercise {
	const mostPieces = 11
	king := m.King(board.White)
	if m.scores[1] < 500 || m.InCheck() || king.Rank() > 3 || len(m.AppendChecks(nil)) == 0 {
		return nil
	}
	length := 1
	if f.counts["3"]*3 < f.counts["1"] {
		length = 3
	}
	setup := cutOut(&m.Position.Position)
	line := f.brinkmateOf(setup, length)
	if line == nil {
		return nil
	}
	pieces := 0
	for s := range board.NoSquare {
		if fewer := setup; s != king && setup.At(s) != board.NoPiece {
			fewer.Put(s, board.NoPiece)
			// A knight or lance at home makes the picture a natural one.
			if isAtHome(&setup, s) || !f.keeps(fewer, line) {
				pieces++
			} else {
				setup = fewer
			}
		}
	}
	for _, k := range board.HandKinds() {
		for fewer := setup; setup.Hand(board.Black).Count(k) > 0; setup = fewer {
			if fewer.SetHand(board.Black, setup.Hand(board.Black).With(k, setup.Hand(board.Black).Count(k)-1)); !f.keeps(fewer, line) {
				break
			}
		}
	}
	p, isLegal := withRest(setup)
	if line = f.brinkmateOf(setup, length); pieces >= mostPieces || pieces < 3 || !isLegal || line == nil || !f.isOnlyKey(&p, line) {
		return nil
	}
	threat := f.solver.Threat(f.ctx, p.After(line...), mate.Options{Length: mate.Book, Nodes: brinkmateNodes})
	if len(threat.Line) > 5 || p.At(line[0].To()) != board.NoPiece && worth[p.At(line[0].To()).Kind()] > 1 && p.ExchangeGains(line[0], 0, &worth) {
		return nil
	}
	last := len(line) - 1
	theme := cmp.Or(string(coach.TechniqueOf(coach.Position{Position: *p.After(line[:last]...)}, line[last])), "brinkmate")
	if theme != string(coach.BellySilver) && theme != string(coach.DragonOneAway) && theme != string(coach.DanglingPawn) {
		theme = "brinkmate"
	}
	// One picture must not fill the set.
	shape := strconv.Itoa(length) + p.Moved(line[0]).String() + strconv.Itoa(line[0].To().Rank()-king.Rank()) + strconv.Itoa(abs(line[0].To().File()-king.File()))
	if f.counts[shape]++; f.counts[shape] > f.wanted/20 {
		return nil
	}
	return &tsume.Exercise{Start: p, Solution: line, Theme: theme, Difficulty: 550 + 200*length + 25*pieces + 50*len(threat.Line) + movePoints(&p, line[0])}
}

func abs(n int) int { return max(n, -n) }

func isAtHome(setup *board.Setup, s board.Square) bool {
	start := board.Even.Position()
	k := setup.At(s).Kind()
	return setup.At(s) == start.At(s) && (k == board.Lance || k == board.Knight)
}

// cutOut keeps the pieces near White's king, and the two least of Black's generals, knights and majors in hand.
func cutOut(p *board.Position) (setup board.Setup) {
	king := p.King(board.White)
	for s := range board.NoSquare {
		piece := p.At(s)
		isMajor := piece.Kind().Base() == board.Rook || piece.Kind().Base() == board.Bishop
		if piece != board.King.Of(board.Black) && (s.Distance(king) <= 2 || piece.Color() == board.Black && s.Rank() <= 5 && (s.Distance(king) == 3 || isMajor && s.Distance(king) == 4)) {
			setup.Put(s, piece)
		}
	}
	var hand board.Hand
	held := 0
	for _, k := range []board.Kind{board.Silver, board.Gold, board.Knight, board.Bishop, board.Rook} {
		if p.Hand(board.Black).Count(k) > 0 && held < 2 {
			hand, held = hand.With(k, 1), held+1
		}
	}
	setup.SetHand(board.Black, hand)
	setup.SetMoveNumber(1)
	return setup
}

// withRest gives the defender the rest of the set.
func withRest(setup board.Setup) (board.Position, bool) {
	setup.GiveRest(board.White)
	p, err := setup.Position()
	return p, err == nil
}

// brinkmateOf returns a brinkmate of just this length in a position with no mate, or nil.
func (f *finder) brinkmateOf(setup board.Setup, length int) []board.Move {
	p, isLegal := withRest(setup)
	if !isLegal || f.solver.Solve(f.ctx, &p, mate.Options{Nodes: 3000}).Answer != mate.No {
		return nil
	}
	if r, _ := f.solver.Brinkmate(f.ctx, &p, mate.Options{Nodes: brinkmateNodes, Within: length}); r.Exact && len(r.Line) == length {
		return r.Line
	}
	return nil
}

// keeps reports whether a line's key still works in a position with no mate, and is no quicker there.
func (f *finder) keeps(setup board.Setup, line []board.Move) bool {
	p, isLegal := withRest(setup)
	if !isLegal || !p.IsLegal(line[0]) || f.solver.Solve(f.ctx, &p, mate.Options{Nodes: 3000}).Answer != mate.No {
		return false
	}
	if len(line) > 1 {
		if r, _ := f.solver.Brinkmate(f.ctx, &p, mate.Options{Nodes: brinkmateNodes, Within: 1}); r.Answer != mate.No {
			return false
		}
	}
	return f.works(&p, line[0], len(line)) == mate.Yes
}

func (f *finder) works(p *board.Position, key board.Move, length int) mate.Answer {
	if length == 1 {
		return f.solver.IsBrinkmate(f.ctx, p.After(key), brinkmateNodes)
	}
	return f.solver.ForcesBrinkmate(f.ctx, p.After(key), brinkmateNodes).Answer
}

// isOnlyKey reports whether every other first move is proved to fail, but for the same move with or without promotion.
func (f *finder) isOnlyKey(p *board.Position, line []board.Move) bool {
	for _, m := range p.AppendLegal(nil) {
		isSame := m == line[0] || !m.IsDrop() && m.From() == line[0].From() && m.To() == line[0].To()
		if !isSame && f.works(p, m, len(line)) != mate.No {
			return false
		}
	}
	return true
}
