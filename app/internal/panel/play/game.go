package play

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/match"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/panel"
	"tsugiban/app/internal/platform/sound"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/engines"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/clock"
	"tsugiban/engine"
	"tsugiban/engine/coach"
	"tsugiban/engine/usi"
	"tsugiban/kifio/book"
	"tsugiban/kifio/record"
)

const (
	// warningTime is when a clock turns red, and beepTime when it begins to beep.
	warningTime, beepTime = 10 * time.Second, 5 * time.Second
	tickInterval          = 100 * time.Millisecond
)

// game is the main line of a record, being played. It knows no widgets.
type game struct {
	match.Terms
	host    *panel.Host
	doc     *study.Document
	changed func()

	paused, helped bool
	// stalled is set while the game is paused because the program stood still.
	stalled bool
	// thisMove times the side to move, and beeped is the second of its last beep.
	thisMove clock.Timer
	beeped   int
	// stopTicking is nil unless the game is running.
	stopTicking func()

	// runner is nil until the game first runs, and between two people.
	runner *engines.Runner
	ready  bool
	fault  error
	// asked is set once the engine has the position, and answer while its move waits.
	asked  bool
	answer *usi.Answer

	// hint is nil until the coach has one for this move. stopHint is nil until it is asked.
	hint     *hint
	stopHint func()
	// stopLookUp is nil unless the book has been asked for this move.
	stopLookUp func()
	// readsBook is set until the book has answered.
	readsBook bool

	// awaitsCoach is set in a teaching game from the user's move until the coach, or the user, lets it stand.
	awaitsCoach bool
	// stopCoach is nil unless the coach is looking at that move, and objection unless it has stopped it.
	stopCoach func()
	objection *coach.Objection
	stops     []coach.Stop

	// rating is the user's once the game has counted for it.
	rating engine.Rating
}

func (g *game) tip() *record.Node { return g.doc.Record().Root().Last() }

func (g *game) isOver() bool { return g.tip().Ending() != record.NoEnding }

func (g *game) turn() board.Color {
	if tip := g.tip(); tip.Move() != board.NoMove {
		return tip.Piece().Color().Other()
	}
	if g.isOver() {
		return g.doc.Record().Mover(g.tip())
	}
	return g.doc.Record().Start().Turn()
}

// waits reports whether the game is in progress, but nobody can move.
func (g *game) waits() bool { return g.paused || g.fault != nil || !g.TwoPlayers && !g.ready }

func (g *game) personToMove() bool { return !g.isOver() && !g.waits() && !g.IsEngine(g.turn()) }

// spent returns the times of a side's moves in the game.
func (g *game) spent(side board.Color) (times []time.Duration) {
	for n := range g.doc.Record().Root().Line() {
		if t, _ := n.Time(); n.Ply() > g.FirstPly && n.Move() != board.NoMove && n.Piece().Color() == side {
			times = append(times, t.Spent)
		}
	}
	return times
}

// timeOf returns what a side's clock reads, and how long it is until its flag falls.
func (g *game) timeOf(side board.Color) (shown, untilFlag time.Duration) {
	left, elapsed := g.Clock.Left(g.spent(side)), time.Duration(0)
	if side == g.turn() {
		elapsed = g.thisMove.Elapsed()
	}
	return g.Clock.Shown(left, elapsed), g.Clock.Allowed(left) - elapsed
}

func (g *game) pause() {
	g.paused = true
	g.dropSearches()
	g.update()
}

// resume also starts the engine, if it is not running.
func (g *game) resume() {
	g.paused, g.stalled = false, false
	g.thisMove.Tick() // An earlier stall must not pause the game again.
	if !g.TwoPlayers && (g.runner == nil || g.fault != nil) {
		g.startEngine()
	}
	g.doc.GoTo(g.tip())
	g.update()
}

func (g *game) startEngine() {
	g.close()
	g.runner, g.ready, g.fault = nil, false, nil
	all := g.host.Engines.All()
	i := slices.IndexFunc(all, func(e store.Engine) bool { return e.Name == g.Engine })
	if i < 0 {
		g.fault = &usi.Error{Fault: usi.CannotStart, Detail: g.Engine}
		return
	}
	g.runner = g.host.Engines.Run(all[i], func() {
		g.ready = true
		g.update()
	}, func(err error) {
		g.fault = err
		g.update()
	})
}

func (g *game) dropSearches() {
	if g.runner != nil {
		g.runner.Stop()
	}
	for _, stop := range []func(){g.stopHint, g.stopLookUp, g.stopCoach} {
		if stop != nil {
			stop()
		}
	}
	g.asked, g.answer, g.hint, g.stopHint, g.stopLookUp, g.stopCoach = false, nil, nil, nil, nil, nil
}

// close ends the clock and the engine.
func (g *game) close() {
	g.dropSearches()
	g.runClock(false)
	if g.runner != nil {
		g.runner.Close()
	}
}

func (g *game) runClock(running bool) {
	g.thisMove.Run(running && g.answer == nil && !g.readsBook && !g.awaitsCoach)
	if running && g.stopTicking == nil {
		g.stopTicking = background.Every(g.host.Dispatch, tickInterval, g.tick)
	} else if !running && g.stopTicking != nil {
		g.stopTicking()
		g.stopTicking = nil
	}
}

// update has the clock and the engine do what the state of the game asks for.
func (g *game) update() {
	running := !g.isOver() && !g.waits()
	g.runClock(running)
	switch {
	case !running || !g.IsEngine(g.turn()) || g.asked:
	case !g.awaitsCoach:
		g.ask()
	case g.stopCoach == nil && g.objection == nil:
		g.consultCoach()
	}
	g.changed()
}

func (g *game) request() usi.Request {
	return usi.Request{Start: g.doc.Record().Start(), Moves: g.tip().MovesFromStart()}
}

// ask takes the engine's move from the book while that has one.
func (g *game) ask() {
	g.asked = true
	if g.Book == "" {
		g.search()
		return
	}
	path, position := g.Book, *record.NewReplay(g.doc.Record()).At(g.tip())
	var entry book.Entry
	// A miss may have a large book read through, so the engine's clock waits for the book.
	g.readsBook = true
	g.runClock(true)
	stopWaiting := background.After(g.host.Dispatch, time.Second, func() { g.host.Say(words.Get("book.reading")) })
	cancel := background.Run(g.host.Dispatch, func(ctx context.Context) (err error) {
		entry, err = g.host.Books.Find(ctx, path, &position)
		return err
	}, func(err error) {
		stopWaiting()
		g.readsBook = false
		g.runClock(true)
		if err != nil {
			g.Book = ""
			g.host.Notices.Tell(words.Sentences(words.Get("play.book.failed"), words.Error(err)))
		}
		if m := entry.Choose(rand.IntN); m != board.NoMove {
			g.answer = &usi.Answer{Move: m}
			g.update()
		} else {
			g.search()
		}
	})
	g.stopLookUp = func() {
		stopWaiting()
		cancel()
		g.readsBook = false
	}
}

// moveRequest returns what the engine is asked for its move.
func (g *game) moveRequest() usi.Request {
	request := g.request()
	request.Plan, request.TakesTime, request.Resigns = g.Plan, !g.host.Engines.Stored().AnswersAtOnce, g.Resigns(g.host.Data.Rating())
	request.Playing, request.Level, request.Time = true, g.Level, time.Duration(max(1, g.Seconds))*time.Second
	if !g.Clock.IsNone() {
		request.Time = g.Clock.Budget(g.Clock.Left(g.spent(g.turn())) - g.thisMove.Elapsed())
	}
	return request
}

func (g *game) search() {
	g.runner.Search(g.moveRequest(), func(usi.Thinking) {}, func(answer usi.Answer, err error) {
		g.answer, g.fault = &answer, err
		g.update()
	})
}

// tick plays the engine's answer, though not under a comment being typed, and watches the flag.
func (g *game) tick() {
	stalled := g.thisMove.Tick()
	_, untilFlag := g.timeOf(g.turn())
	switch second := int(untilFlag.Seconds()) + 1; {
	case !g.Clock.IsNone() && stalled:
		g.stalled = true
		g.pause()
	case !g.Clock.IsNone() && untilFlag <= 0:
		g.end(record.TimeUp)
	case g.answer != nil && !g.host.IsBusy():
		g.playAnswer()
	case !g.Clock.IsNone() && untilFlag < beepTime && g.personToMove() && second != g.beeped:
		g.beeped = second
		g.host.PlaySound(sound.Warning)
	}
	g.changed()
}

func (g *game) playAnswer() {
	switch a := g.answer; {
	case a.Declares:
		g.end(record.Declared)
	case a.Move == board.NoMove:
		g.end(record.Resigned)
	default:
		g.doc.GoTo(g.tip())
		g.fault = g.doc.Play(a.Move)
		g.update()
	}
}

// end ends the game on the turn of the side to move, or says why it cannot.
func (g *game) end(e record.Ending) {
	g.doc.GoTo(g.tip())
	g.host.Pane.Accepts(g.doc.End(e))
}

// askToResign leaves the clock running, so the game may be over before the answer.
func (g *game) askToResign() {
	winner := words.SidesOf(g.doc.Record().IsHandicap())[g.turn().Other()]
	g.host.Dialogs.Ask(words.Get("play.resign"), words.Get("play.resign.detail", winner),
		prompt.Cancel(), prompt.Choice{Label: words.Get("play.button.resign"), Do: func() {
			if !g.isOver() {
				g.end(record.Resigned)
			}
		}})
}

// played gives the move or the ending at the cursor its time. As on a real clock, a part of a second is free.
func (g *game) played() {
	n := g.doc.Node()
	t := record.Time{Spent: g.thisMove.Elapsed().Truncate(time.Second)}
	t.Total = t.Spent
	if earlier := n.Parent().Parent(); earlier != nil && earlier.Ply() > g.FirstPly {
		before, _ := earlier.Time()
		t.Total += before.Total
	}
	g.doc.SetTime(t)
	if n.Ending() == record.NoEnding {
		g.beginTurn()
	}
	if g.isOver() {
		g.finish()
	}
	g.update()
}

func (g *game) beginTurn() {
	g.dropSearches()
	g.thisMove.Set(0)
	g.beeped, g.awaitsCoach = 0, g.needsCoach()
}

// winner returns who has won a game that is over.
func (g *game) winner() (side board.Color, decided bool) {
	return g.tip().Ending().Result(g.turn()).Winner()
}

// finish tells the engine the result, and remembers it for the rating.
func (g *game) finish() {
	g.dropSearches()
	g.doc.SetHeaders(slices.Insert(g.doc.Record().Headers(), min(1, len(g.doc.Record().Headers())), record.Header{Key: "終了日時", Value: time.Now().Format(match.DateLayout)}))
	g.doc.GoTo(g.tip())
	outcome, score := usi.Draw, 0
	switch winner, decided := g.winner(); {
	case decided && winner == g.User:
		outcome, score = usi.Lose, 1
	case decided:
		outcome, score = usi.Win, -1
	}
	if g.runner != nil {
		g.runner.GameOver(outcome)
	}
	if odds, isRated := g.ratedOdds(); isRated {
		result := engine.LevelResult{Level: g.Level, Score: score, Odds: odds, Helped: g.helped}
		g.host.Engines.Change(func(all *store.Engines) { all.AddResult(result) })
		g.rating = g.host.Data.Rating()
	}
}

// lastPersonsMove returns the game's last move by a person, or nil.
func (g *game) lastPersonsMove() *record.Node {
	for n := g.tip(); n.Ply() > g.FirstPly && !g.isOver(); n = n.Parent() {
		if !g.IsEngine(n.Piece().Color()) {
			return n
		}
	}
	return nil
}

// takeBack deletes that move and any reply, which gives their time back too.
func (g *game) takeBack() {
	if last := g.lastPersonsMove(); last != nil {
		g.dropObjection()
		g.doc.GoTo(last)
		g.doc.Delete()
		g.helped = true
		g.beginTurn()
		g.update()
	}
}
