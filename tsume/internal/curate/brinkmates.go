package main

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"tsugiban/board"
	"tsugiban/engine/coach"
	"tsugiban/engine/mate"
	"tsugiban/tsume"
)

// classPercent is the greatest share of the set that one class of brinkmates may have.
const classPercent = 50

// brinkmateNodes is the budget for one search. The judge has far more, so it settles whatever a learner plays.
const brinkmateNodes = 100_000

// brinkmate cuts a king and its surroundings out of a game, and adds attackers at random. If that would be a brinkmate
// with the defender to move, it takes away each piece that is not needed, and then goes back one move or three.
func (f *finder) brinkmate(m moment) *tsume.Exercise {
	const tries = 12
	if king := m.King(board.White); m.score < 0 || m.InCheck() || king.Rank() > 3 || m.Flights(board.White) > 5 {
		return nil
	}
	random := rand.New(rand.NewPCG(m.Key(), 0))
	for range tries {
		end := withPiece(cutOut(&m.Position.Position), board.Black, random)
		end.SetHand(board.Black, board.Hand(0).With([]board.Kind{board.Silver, board.Gold}[random.IntN(2)], 1))
		if !f.isBrinkmate(end) {
			continue
		}
		if end = f.trim(end); !f.isNew(end) {
			return nil
		}
		return f.goBack(end, random)
	}
	return nil
}

// goBack returns the longest exercise that ends in a brinkmate and that there is room for, and of those the hardest.
func (f *finder) goBack(end board.Setup, random *rand.Rand) (best *tsume.Exercise) {
	for start, key := range tsume.Retractions(end) {
		e := f.repaired(start, key, 1, random)
		if e == nil {
			continue
		}
		if longer := f.lengthen(e.Start.Setup(), random); longer != nil {
			return longer
		}
		if f.hasRoomForBrinkmate(e) && (best == nil || e.Difficulty > best.Difficulty) {
			best = e
		}
	}
	return best
}

// repaired is problem, but where a drop fails it tries again with one more defender. A piece more in hand often makes a mate.
func (f *finder) repaired(setup board.Setup, key board.Move, length int, random *rand.Rand) *tsume.Exercise {
	const tries = 14
	e := f.problem(setup, key, length)
	for try := 0; e == nil && key.IsDrop() && try < tries; try++ {
		if more := withPiece(setup, board.White, random); more != setup {
			e = f.problem(more, key, length)
		}
	}
	return e
}

// classOf sorts brinkmates into those in three moves, drops and other moves.
func classOf(e *tsume.Exercise) string {
	switch {
	case len(e.Solution) == 3:
		return "three"
	case e.Solution[0].IsDrop():
		return "drop"
	}
	return "move"
}

// shapeOf tells the piece of the key, and where it stands to the king.
func shapeOf(e *tsume.Exercise) string {
	key, king := e.Solution[0], e.Start.King(board.White)
	return fmt.Sprint(len(e.Solution), e.Start.Moved(key).Kind().Letter(), key.To().Rank()-king.Rank(), max(key.To().File()-king.File(), king.File()-key.To().File()))
}

// pictureOf tells the key, the king, and the squares next to it that its own pieces fill. Problems that share these look alike.
func pictureOf(e *tsume.Exercise) string {
	king := e.Start.King(board.White)
	picture := fmt.Sprint(shapeOf(e), e.Solution[0].To(), king)
	for s := range board.NoSquare {
		if piece := e.Start.At(s); piece != board.NoPiece && piece.Color() == board.White && s.Distance(king) == 1 {
			picture += s.String()
		}
	}
	return picture
}

// hasRoomForBrinkmate keeps any class, shape or picture from filling the set.
func (f *finder) hasRoomForBrinkmate(e *tsume.Exercise) bool {
	return f.counts[classOf(e)] < f.wanted*classPercent/100 && f.shapes[shapeOf(e)] < f.wanted/12 && f.shapes[pictureOf(e)] < 2
}

// withPiece adds a piece of a side near White's king, if the square that it draws is empty.
func withPiece(setup board.Setup, side board.Color, random *rand.Rand) board.Setup {
	const P, L, N, S, G, B, R = board.Pawn, board.Lance, board.Knight, board.Silver, board.Gold, board.Bishop, board.Rook
	kinds := []board.Kind{P, P, L, N, S, S, G, G, G, B, R}
	if side == board.Black {
		kinds = []board.Kind{P, N, N, S, S, S, S, G, G, G, B, B, R, board.PromotedPawn, board.Horse, board.Dragon}
	}
	p, _ := withRest(setup)
	king := p.King(board.White)
	s := board.SquareAt(king.File()-2+random.IntN(5), king.Rank()-1+random.IntN(4))
	if s != board.NoSquare && s.Rank() <= 5 && s.File() <= 5 && setup.At(s) == board.NoPiece {
		setup.Put(s, kinds[random.IntN(len(kinds))].Of(side))
	}
	return setup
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
	return isLegal && f.solver.Threat(f.ctx, &p, mate.Options{Nodes: 300, Within: 3}).Answer == mate.Yes && f.solver.IsBrinkmate(f.ctx, &p, 5000) == mate.Yes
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

// lengthen puts a check and its answer before a brinkmate in one. The answer takes the checking piece, or nothing.
func (f *finder) lengthen(start board.Setup, random *rand.Rand) *tsume.Exercise {
	if f.counts["three"] >= f.wanted*classPercent/100 {
		return nil
	}
	for checked, reply := range tsume.Retractions(start) {
		for earlier, key := range tsume.Retractions(checked) {
			if key.To() != reply.To() && checked.At(reply.To()) != board.NoPiece {
				continue
			}
			if e := f.repaired(earlier, key, 3, random); e != nil && f.hasRoomForBrinkmate(e) {
				return e
			}
		}
	}
	return nil
}

// problem returns the exercise of a position that has no mate and no shorter brinkmate, and in which only one key works, or else nil.
func (f *finder) problem(setup board.Setup, key board.Move, length int) *tsume.Exercise {
	const leastPieces, mostPieces, leastDefenders = 4, 11, 2
	p, isLegal := withRest(setup)
	pieces, defenders := 0, 0
	for s := range board.NoSquare {
		if p.At(s) != board.NoPiece {
			pieces, defenders = pieces+1, defenders+int(p.At(s).Color())
		}
	}
	if !isLegal || !p.IsLegal(key) || pieces < leastPieces || defenders < leastDefenders || pieces > mostPieces || p.At(key.To()) != board.NoPiece || p.MayPromote(key) && !key.Promotes() ||
		f.solver.Solve(f.ctx, &p, mate.Options{Nodes: 2000}).Answer != mate.No {
		return nil
	}
	line, answer := f.forces(&p, key, length)
	if answer != mate.Yes || len(line) != length || slices.ContainsFunc(p.AppendLegal(nil), func(m board.Move) bool {
		if m == key || !m.IsDrop() && m.From() == key.From() && m.To() == key.To() {
			return false
		}
		_, answer := f.forces(&p, m, length)
		return answer != mate.No
	}) {
		return nil
	}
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
