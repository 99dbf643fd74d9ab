package app

import (
	"context"
	"time"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/panel/review"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/engines"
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
		on("menu.review_game", controlShift(fyne.KeyR), func(p *review.Panel) { w.reviewGame(p, !w.engines.Current().Builtin) }),
		on("menu.review_longer", nil, func(p *review.Panel) { w.reviewGame(p, true) }),
		on("menu.review_graph", nil, func(*review.Panel) { w.current.study.ToggleReview() }, fyne.KeyG),
		on("menu.review_next", nil, func(p *review.Panel) { p.StepFinding(1) }, fyne.KeyN),
		on("menu.review_previous", nil, func(p *review.Panel) { p.StepFinding(-1) }, fyne.KeyP),
		on("menu.review_practise", nil, (*review.Panel).Practise),
		{},
	}
}

// reviewGame reviews the line in view, quickly unless the user is asked for the time.
// A position that no engine takes, such as a mating problem, is searched only for mates.
func (w *window) reviewGame(panel *review.Panel, askTime bool) {
	screen, moves, chosen := w.current.study, len(w.current.doc.Line())-1, w.engines.Current()
	start := func(each time.Duration) {
		scorer := review.Scorer{Time: each}
		if each > 0 {
			scorer.Start = func(ctx context.Context) (*usi.Engine, error) { return engines.Launch(ctx, chosen) }
		}
		panel.Start(scorer)
		screen.Dock.Raise(panel)
	}
	switch {
	case moves == 0:
		w.say(words.Get("review.no_moves"))
	case panel.Running() || !usi.CanPlayFrom(w.current.doc.Record().Start()):
		start(0)
	case askTime:
		last := time.Duration(w.engines.Stored().ReviewMilliseconds) * time.Millisecond
		w.dialogs.Show(review.Ask(chosen.Name, moves, last, func(each time.Duration) {
			if each > 0 {
				w.engines.Change(func(e *store.Engines) { e.ReviewMilliseconds = each.Milliseconds() })
			}
			start(each)
		}))
	default:
		start(review.Quick)
	}
}

func (w *window) queueProblem(p *tsume.Problem) {
	w.remembered().Progress.Queue(p)
	w.memory.Sync()
}
