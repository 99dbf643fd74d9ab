package app

import (
	"context"
	"time"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/engines"
	"tsugiban/app/internal/review"
	"tsugiban/app/internal/userdata"
	"tsugiban/app/internal/words"
	"tsugiban/engine/usi"
	"tsugiban/tsume"
)

// reviewCommands are enabled whatever a review is doing: enabling an item closes any open menu.
func (w *window) reviewCommands() []command {
	on := func(key string, shortcut fyne.Shortcut, do func(*review.Panel), keys ...fyne.KeyName) command {
		return command{label: words.Get(key), shortcut: shortcut, keys: plain(keys...), enabled: w.studying, do: func() { do(w.current.study.Review) }}
	}
	return []command{
		on("menu.review_game", controlShift(fyne.KeyR), w.reviewGame),
		on("menu.review_graph", nil, func(*review.Panel) { w.current.study.ToggleReview() }, fyne.KeyG),
		on("menu.review_next", nil, func(p *review.Panel) { p.StepFinding(1) }, fyne.KeyN),
		on("menu.review_previous", nil, func(p *review.Panel) { p.StepFinding(-1) }, fyne.KeyP),
		on("menu.review_practise", nil, (*review.Panel).Practise),
		{},
	}
}

// reviewGame starts at once, unless there is an engine to offer.
func (w *window) reviewGame(panel *review.Panel) {
	screen, moves := w.current.study, len(w.current.doc.Line())-1
	chosen, offered := w.engines.Current()
	start := func(each time.Duration) {
		scorer := review.Scorer{Time: each}
		if each > 0 {
			scorer.Start = func(ctx context.Context) (*usi.Engine, error) { return engines.Launch(ctx, chosen) }
			w.engines.Change(func(e *userdata.Engines) { e.ReviewMilliseconds = each.Milliseconds() })
		}
		panel.Start(scorer)
		screen.Dock.Raise(panel)
	}
	switch {
	case moves == 0:
		w.say(words.Get("review.no_moves"))
	case offered && !panel.Running():
		w.dialogs.Show(review.Ask(chosen.Name, moves, time.Duration(w.engines.Stored().ReviewMilliseconds)*time.Millisecond, start))
	default:
		start(0)
	}
}

func (w *window) queueProblem(p *tsume.Problem) {
	w.remembered().Progress.Queue(p)
	w.memory.Sync()
}
