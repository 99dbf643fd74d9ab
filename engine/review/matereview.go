package review

import (
	"context"
	"iter"
	"slices"

	"tsugiban/board"
	"tsugiban/engine/coach"
	"tsugiban/engine/mate"
	"tsugiban/engine/usi"
	"tsugiban/kifio/record"
)

// mateReview goes through a game's positions in order. It marks only what it has proved.
type mateReview struct {
	solver *mate.Solver
	game   *Game
	// last is the search of the position before.
	last mate.Result
	// brinkmate is the latest position that was one, or 0.
	brinkmate int
}

// mateResult is what the solver found about one position and the move that led to it.
type mateResult struct {
	findings []Finding
	// lines are to be offered from this position.
	lines []suggestion
	// missed is the mate that the mover had instead, and allowed the one that the opponent now has.
	missed, allowed []board.Move
	unsettled       bool
	// proved is the position's score and line, if either side is proved to mate.
	proved usi.Line
	// wasLost is set if every move from the position before allows a mate.
	wasLost bool
}

func newMateReview(g *Game) *mateReview { return &mateReview{solver: mate.New(64), game: g} }

// provedLine returns a mate as an engine's line. It has a length only if that is proved.
func provedLine(winner board.Color, r mate.Result) usi.Line {
	line := usi.Line{Moves: r.Line, Score: winFor(winner), Scored: true}
	if r.Exact {
		line.Score.MateIn = len(r.Line)
	}
	return line
}

func winFor(side board.Color) record.Score { return record.Score{Wins: 1 - 2*int(side)} }

func mateFinding(kind Kind, r mate.Result) Finding { return Finding{kind, len(r.Line), !r.Exact} }

// mates yields the result for each position in turn, until ctx ends.
func (v *mateReview) mates(ctx context.Context) iter.Seq[mateResult] {
	return func(yield func(mateResult) bool) {
		for i := range v.game.positions {
			found := v.examine(ctx, i)
			if ctx.Err() != nil || !yield(found) {
				return
			}
		}
	}
}

func (v *mateReview) examine(ctx context.Context, i int) (found mateResult) {
	previous, p := v.last, &v.game.positions[i]
	v.last = v.solve(ctx, p)
	found.unsettled = v.last.Answer == mate.Unknown
	if v.last.Answer == mate.Yes {
		found.proved = provedLine(p.Turn(), v.last)
	}
	if i == 0 {
		return found
	}
	// There is no threat to look for if the opponent is in check or has a mate.
	var threat mate.Result
	if passed := *p; !p.InCheck() && v.last.Answer != mate.Yes {
		passed.Pass()
		threat = v.solve(ctx, &passed)
	}
	isBrinkmate := threat.Answer == mate.Yes && v.solver.IsBrinkmate(ctx, p, coach.BrinkmateNodes) == mate.Yes
	if isBrinkmate {
		found.proved = usi.Line{Score: winFor(p.Turn().Other()), Scored: true}
	} else if previous.Answer != mate.No {
		switch defence := v.solver.Defend(ctx, p, mate.Options{Length: mate.Book, Nodes: 4 * coach.MateNodes}); {
		case defence.Answer == mate.Yes:
			found.proved = provedLine(p.Turn().Other(), defence)
		case defence.Answer == mate.No && len(previous.Line) > 0:
			found.findings, found.missed = append(found.findings, mateFinding(MissedMate, previous)), previous.Line
		}
	}
	if v.last.Answer == mate.Yes {
		found.wasLost = true
		for _, safe := range v.defences(ctx, v.game.positions[i-1]) {
			found.wasLost = false
			if safe {
				found.findings = append(found.findings, mateFinding(AllowedMate, v.last))
				found.lines, found.allowed = append(found.lines, suggestion{MateLine, v.last.Line}), v.last.Line
			}
			break
		}
	}
	// A brinkmate that only stands through a check is no news.
	isNews := !isBrinkmate || v.brinkmate == 0 || v.brinkmate != i-2
	if isBrinkmate {
		v.brinkmate = i
	}
	if threat.Answer == mate.Yes && isNews {
		f := mateFinding(Threat, threat)
		if isBrinkmate {
			f.Kind = Brinkmate
		}
		found.findings = append(found.findings, f)
		if line := v.threatLine(ctx, *p, v.game.moves[i:], len(threat.Line)); line != nil {
			found.lines = append(found.lines, suggestion{MateLine, line})
		}
	}
	return found
}

func (v *mateReview) solve(ctx context.Context, p *board.Position) mate.Result {
	return coach.Solve(ctx, v.solver, p)
}

// mateAfter searches for the opponent's mate after a legal move from p.
func (v *mateReview) mateAfter(ctx context.Context, p board.Position, m board.Move) mate.Result {
	p.Make(m)
	return v.solve(ctx, &p)
}

// defences yields the moves from p that are not proved to allow a mate: first,
// with true, those that are proved to allow none.
func (v *mateReview) defences(ctx context.Context, p board.Position) iter.Seq2[board.Move, bool] {
	return func(yield func(board.Move, bool) bool) {
		open := p.AppendLegal(nil)
		for _, nodes := range []uint64{coach.MateNodes / 256, coach.MateNodes / 16} {
			var unsettled []board.Move
			for _, m := range open {
				after := p
				after.Make(m)
				answer := v.solver.Solve(ctx, &after, mate.Options{Nodes: nodes}).Answer
				if answer == mate.No && !yield(m, true) {
					return
				}
				if answer == mate.Unknown {
					unsettled = append(unsettled, m)
				}
			}
			open = unsettled
		}
		for _, m := range open {
			if !yield(m, false) {
				return
			}
		}
	}
}

// threatLine returns a quiet move and the mate that follows it. It stands in for a
// pass, which a record cannot hold. The move that was played is tried first.
func (v *mateReview) threatLine(ctx context.Context, p board.Position, played []board.Move, length int) []board.Move {
	const maxTries = 6
	quiet := slices.DeleteFunc(p.AppendLegal(nil), func(m board.Move) bool { return m.IsDrop() || p.At(m.To()) != board.NoPiece || p.GivesCheck(m) })
	slices.SortStableFunc(quiet, func(a, b board.Move) int { return int(p.Moved(a).Kind()) - int(p.Moved(b).Kind()) })
	for i, m := range slices.Concat(played[:min(1, len(played))], quiet[:min(len(quiet), maxTries)]) {
		r := v.mateAfter(ctx, p, m)
		if r.Answer == mate.Yes && (len(r.Line) == length || i == 0 && len(played) > 0) {
			return append([]board.Move{m}, r.Line...)
		}
	}
	return nil
}
