package play

import (
	"context"
	"slices"
	"time"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/engines"
	"tsugiban/app/internal/words"
	"tsugiban/app/internal/words/findings"
	"tsugiban/board"
	"tsugiban/engine/coach"
	"tsugiban/engine/usi"
)

// hint is what to look for and, once the user has asked again, the move with its reason.
type hint struct {
	lookFor   coach.Phrase
	best      coach.Reason
	showsMove bool
}

func (g *game) offersHint() bool {
	return g.personToMove() && (g.stopHint == nil || g.hint != nil && !g.hint.showsMove && len(g.hint.best.Better) > 0)
}

// askHint has the coach find a move, whoever the opponent is. A second request shows it.
func (g *game) askHint() {
	if !g.offersHint() {
		return
	}
	g.helped = true
	g.doc.GoTo(g.tip())
	switch request := g.request(); {
	case g.doc.Position().CanDeclare():
		g.host.Say(words.Get("engine.would_declare"))
	case g.hint != nil:
		g.hint.showsMove = true
	default:
		p := coach.Position{Position: *g.doc.Position(), Previous: g.tip().Move()}
		g.stopHint = background.Run(g.host.Dispatch, func(ctx context.Context) *hint { return findHint(ctx, p, request) }, func(h *hint) {
			g.hint = h
			g.changed()
		})
	}
	g.changed()
}

// findHint leaves a move that repeats a position to the engine, since the coach does not know the game so far.
func findHint(ctx context.Context, p coach.Position, game usi.Request) *hint {
	c, h := coach.New(), &hint{}
	if h.lookFor, h.best = c.Hint(ctx, p); len(h.best.Better) == 0 || !reaches(game, p.After(h.best.Better[0])) {
		return h
	}
	game.Time = 700 * time.Millisecond
	if answer, err := engines.AskBuiltin(ctx, game); err == nil && answer.Move != board.NoMove && answer.Move != h.best.Better[0] {
		h.lookFor, h.best = coach.NewPhrase("play.hint.repeats"), c.Praise(ctx, p, []board.Move{answer.Move})
	}
	return h
}

// reaches reports whether a position has come up in a game.
func reaches(game usi.Request, p *board.Position) bool {
	at := *game.Start
	return at.Key() == p.Key() || slices.ContainsFunc(game.Moves, func(m board.Move) bool {
		at.Make(m)
		return at.Key() == p.Key()
	})
}

// drawHint says the hint under the board, or that the coach is still looking for it.
func (g *game) drawHint(scene *boardview.Scene, message *boardpane.Message) {
	switch h := g.hint; {
	case h == nil:
		*message = boardpane.Message{Text: words.Get("review.thinking")}
	case len(h.best.Better) == 0:
	case !h.showsMove:
		*message = boardpane.Message{Text: words.Sentences(findings.Say(h.lookFor), words.Get("play.hint.again")), Urgent: true}
	default:
		scene.Shapes, scene.Lit = append(slices.Clip(scene.Shapes), boardview.ArrowFor(&scene.Position, h.best.Better[0], boardview.Green)), h.best.Squares
		why := findings.Explain(h.best)
		if why == "" {
			why = words.Get("play.hint")
		}
		*message = boardpane.Named(g.doc.Names(h.best.Better[:1])[0], why)
		message.Urgent = true
	}
}
