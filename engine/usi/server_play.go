package usi

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"time"

	"tsugiban/board"
	"tsugiban/engine/internal/nnue"
	"tsugiban/engine/internal/search"
	"tsugiban/engine/plan"
)

// engineAt returns the engine for a level. Those below the top are the same on any computer.
func (s *server) engineAt(level int) *search.Engine {
	wanted := tableSize{s.settings.megabytes, s.settings.threads}
	if level < search.TopLevel {
		wanted = tableSize{megabytes: 1, threads: 1}
	}
	if s.engine == nil || s.built != wanted {
		s.freeTable()
		s.engine, s.built = search.New(nnue.Builtin(), wanted.megabytes, wanted.threads), wanted
	}
	return s.engine
}

// goPlay starts a search for the best move. An infinite one is an analysis, and always at full strength.
func (s *server) goPlay(ctx context.Context, text string) {
	began := time.Now()
	l, err := parseLimits(text)
	if err != nil {
		s.send("info string %v", err)
	}
	if s.game == nil {
		s.send("info string there is no valid position\nbestmove resign")
		return
	}
	level, lines, delay := s.settings.level, s.settings.lines, s.settings.delay
	if l.infinite && !l.ponder {
		level = search.TopLevel
	}
	engine, mover := s.engineAt(level), s.game.position.Turn()
	// A search that ponders without limits is a game's too: its times come with ponderhit.
	playing := l.onClock() || l.ponder && l.infinite
	if _, hard := l.budget(mover, delay); l.onClock() && !l.ponder {
		ctx, s.stop = context.WithDeadline(ctx, began.Add(hard))
	} else {
		ctx, s.stop = context.WithCancel(ctx)
	}
	// released is closed once the answer may be given without a stop.
	released := make(chan struct{})
	var softDeadline atomic.Pointer[time.Time]
	release := func(l limits, now time.Time) {
		s.awaitsStop = l.infinite
		if soft, _ := l.budget(mover, delay); l.onClock() {
			softDeadline.Store(new(now.Add(soft)))
		}
		if !l.infinite {
			close(released)
		}
	}
	if l.ponder {
		s.awaitsStop, s.ponderHit = true, func(times string) error {
			hit, err := parseLimits(times)
			if !hit.timed {
				hit = l
			}
			release(hit, time.Now())
			if _, hard := hit.budget(mover, delay); hit.onClock() {
				time.AfterFunc(hard, s.stop)
			}
			return err
		}
	} else {
		release(l, began)
	}

	forced := len(s.game.position.AppendLegal(nil)) == 1
	request := search.Request{Start: &s.game.start, Moves: s.game.moves, Depth: l.depth, Nodes: l.nodes, Lines: lines}
	request.Progress = func(r search.Result) bool {
		if level == search.TopLevel {
			r.Lines = r.Lines[:min(lines, len(r.Lines))]
			s.send("%s", infoLines(r, began))
		}
		// A forced move is searched only far enough for a fair score.
		const fairDepth = 6
		wins, _ := search.MateIn(r.Lines[0].Score)
		end := softDeadline.Load()
		return end == nil || time.Now().Before(*end) && (r.Lines[0].Depth < fairDepth || wins <= 0 && !forced)
	}
	bonuses, takesTime, resigns := s.planAt(level).Bonuses(&s.game.position), s.settings.takesTime && playing, s.settings.resigns && playing
	// The search has a source of its own, since commands draw from the server's meanwhile.
	random := rand.New(rand.NewPCG(s.random.Uint64(), 0))
	s.start(func() string {
		var choice search.Choice
		switch {
		case resigns && engine.IsLost(ctx, request.Start, request.Moves):
			choice.Doubt = 0.5
		case playing || level < search.TopLevel:
			choice, err = engine.Play(ctx, request, level, bonuses, random)
		default:
			choice.Result, err = engine.Search(ctx, request)
		}
		if len(choice.Lines) > 0 {
			s.send("%s", infoLines(choice.Result, began))
		}
		select {
		case <-released:
		case <-ctx.Done():
		}
		if end := softDeadline.Load(); takesTime && end != nil {
			select {
			case <-time.After(min(thinkingTime(choice.Doubt)-time.Since(began), time.Until(*end)/2)):
			case <-ctx.Done():
			}
		}
		return bestMove(choice.Result, err)
	})
}

// planAt returns the plan to follow at a level. The top level follows only one that is named.
func (s *server) planAt(level int) plan.Plan {
	if s.settings.plan == drawnPlan && level < search.TopLevel {
		return plan.Draw(&s.game.start, &s.game.position, s.seed)
	}
	named, _ := plan.ByID(s.settings.plan)
	return named
}

// thinkingTime is how long a person seems to think over a move: not at all over an obvious one, and up to four seconds.
func thinkingTime(doubt float64) time.Duration {
	const obvious, longest = 0.25, 4 * time.Second
	return time.Duration(min(max(doubt-obvious, 0)*2, 1) * float64(longest))
}

func infoLines(r search.Result, began time.Time) string {
	lines := make([]string, len(r.Lines))
	for i, line := range r.Lines {
		rank := ""
		if len(r.Lines) > 1 {
			rank = fmt.Sprint(" multipv ", i+1)
		}
		lines[i] = fmt.Sprintf("info depth %d%s %s score %s pv %s", line.Depth, rank, searchStats(r.Nodes, began), scoreText(line.Score), board.FormatMoves(line.Moves))
	}
	return strings.Join(lines, "\n")
}

func scoreText(score search.Score) string {
	switch wins, plies := search.MateIn(score); {
	case wins == 0:
		return fmt.Sprint("cp ", search.Reported(score))
	case plies == 0:
		return "mate +"
	default:
		return fmt.Sprint("mate ", wins*plies)
	}
}

func bestMove(r search.Result, err error) string {
	switch {
	case err != nil:
		return fmt.Sprintf("info string %v\nbestmove resign", err)
	case r.Declares:
		return "bestmove win"
	case len(r.Lines) == 0:
		return "bestmove resign"
	case len(r.Lines[0].Moves) == 1:
		return fmt.Sprint("bestmove ", r.Lines[0].Moves[0])
	}
	return fmt.Sprintf("bestmove %v ponder %v", r.Lines[0].Moves[0], r.Lines[0].Moves[1])
}
