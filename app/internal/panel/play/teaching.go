package play

import (
	"context"
	"math"
	"slices"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/words"
	"tsugiban/app/internal/words/findings"
	"tsugiban/board/notation"
	"tsugiban/engine/coach"
)

// needsCoach reports whether this is a teaching game whose last move is the user's.
func (g *game) needsCoach() bool {
	return g.Teaching && g.lastPersonsMove() == g.tip() && !g.TwoPlayers
}

// consultCoach has the coach look at the user's last move, while both clocks stand. Unless it objects, the engine is then asked.
// An objection is not stored: a game that comes back consults the coach again, which gives the same answer.
func (g *game) consultCoach() {
	game, stops := g.request(), slices.Clone(g.stops)
	start := *game.Start
	g.stopCoach = background.Search(g.host.Dispatch, func(ctx context.Context) *coach.Objection {
		return coach.New().Object(ctx, start, game.Moves, stops)
	}, func(objection *coach.Objection) {
		g.stopCoach, g.objection, g.awaitsCoach = nil, objection, objection != nil
		g.update()
	})
}

// playOn lets the move stand that the coach has stopped.
func (g *game) playOn() {
	if g.objection != nil {
		g.dropObjection()
		g.awaitsCoach = false
		g.resume()
	}
}

// dropObjection remembers any move that the coach has stopped, so that it is not stopped twice.
func (g *game) dropObjection() {
	if g.objection != nil {
		g.stops, g.objection = append(g.stops, g.objection.Stop), nil
	}
}

// objectionText says what the stopped move costs, and how to read the arrows.
func (g *game) objectionText() string {
	o := g.objection
	return words.Get("play.teaching.loss", math.Round(o.Chances+o.Loss), math.Round(o.Chances))
}

// drawObjection says the reason under the board, lights its squares, and draws the reply and the better move.
func (g *game) drawObjection(scene *boardview.Scene, message *boardpane.Message) {
	o, n := g.objection, g.tip()
	why, before := findings.Say(o.Text), g.doc.Before(n)
	scene.Shapes, scene.Lit = slices.Clip(scene.Shapes), o.Squares
	if len(o.Reply) > 0 {
		scene.Shapes = append(scene.Shapes, boardview.ArrowFor(&scene.Position, o.Reply[0], boardview.Red))
	}
	if len(o.Better) > 0 {
		scene.Shapes = append(scene.Shapes, boardview.ArrowFor(before, o.Better[0], boardview.Green))
		if why == "" {
			why = words.Get("review.better", words.Move(notation.Describe(before, o.Better[0], n.Parent().Move())))
		}
	}
	*message = boardpane.Message{Text: why, Urgent: true}
}
