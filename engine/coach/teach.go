package coach

import (
	"context"
	"slices"

	"tsugiban/board"
	"tsugiban/engine/mate"
)

// The limits of what a teaching game stops, in points of win rate.
const (
	// A move must lose leastBlunder if the coach can say why, and plainBlunder if it has no reason, or only a gain of time.
	leastBlunder, plainBlunder = 25, 40
	// stillWinning is the chance with which a move is let pass, unless it gives a piece away.
	stillWinning = 70
)

// Stop is what a teaching game remembers of a move that the coach stopped. Its JSON form is stored.
type Stop struct {
	// Ply is how many moves came before it.
	Ply int `json:"ply"`
	// Move is the one that was stopped, and Point the reply or the better move that the reason was about, both in USI.
	Move  string `json:"move"`
	Point string `json:"point,omitempty"`
}

// Objection is the coach's word on a blunder in a teaching game.
type Objection struct {
	Verdict
	Stop Stop
}

// Object returns the objection to the last of a game's moves, or nil. The coach objects only to a move that changes who
// is likely to win or, since a handicap hides that, gives a piece away in a game that is not lost.
// It lets pass one that it has stopped before, and a fault that the player has just chosen to live with.
func (c *Coach) Object(ctx context.Context, start board.Position, moves []board.Move, earlier []Stop) *Objection {
	ply := len(moves) - 1
	p, m := Position{Position: *start.After(moves[:ply]...)}, moves[ply]
	if ply > 0 {
		p.Previous = moves[ply-1]
	}
	if slices.ContainsFunc(earlier, func(s Stop) bool { return s.Ply == ply && s.Move == m.String() }) || !c.begin(ctx).isSuspect(p, m) {
		return nil
	}
	v := c.Judge(ctx, p, m, nil)
	isSubtle := v.Kind == "" || v.Kind == AllowsTempo || v.Kind == MissesTempo
	turnsGame := v.Loss >= leastBlunder && (v.Loss >= plainBlunder || !isSubtle) && v.Chances < stillWinning
	hangsPiece := !v.IsNearlyAsGood && v.Chances < 100 && v.Chances+v.Loss >= stillWinning && GivesAway(p.Position, m, v.Reply, v.Better)
	if !turnsGame && !hangsPiece {
		return nil
	}
	stop := Stop{Ply: ply, Move: m.String()}
	if line := v.Line(); len(line) > 0 {
		stop.Point = line[0].String()
	}
	for _, s := range earlier {
		if s.wasJustPlayed(moves[:ply]) && (s.isAbout(v.Reply) || s.isAbout(v.Better)) {
			return nil
		}
	}
	return &Objection{v, stop}
}

func (s Stop) isAbout(line []board.Move) bool { return len(line) > 0 && line[0].String() == s.Point }

// wasJustPlayed reports whether the stopped move stands among the player's last three in a game.
func (s Stop) wasJustPlayed(moves []board.Move) bool {
	return s.Ply >= max(0, len(moves)-6) && s.Ply < len(moves) && moves[s.Ply].String() == s.Move
}

// isSuspect reports whether a move may be a blunder, by short searches, so that a sound move does not hold up the game.
func (q inquiry) isSuspect(p Position, m board.Move) bool {
	after := p.After(m)
	hasMate := func(p *board.Position) bool {
		return q.solver.Solve(q.ctx, p, mate.Options{Nodes: testingNodes}).Answer == mate.Yes
	}
	best := q.search(&p.Position, 2*testingNodes, 1)[0]
	score := -q.search(after, 2*testingNodes, 1)[0].Score
	could, left := chances(best.Score), chances(score)
	if hasMate(&p.Position) {
		could = 100
	}
	if hasMate(after) {
		left = 0
	}
	return could-left >= leastBlunder/2 && left < (stillWinning+100)/2 || best.Score-score >= 625 && could >= stillWinning
}
