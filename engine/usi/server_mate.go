package usi

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"tsugiban/board"
	"tsugiban/engine/mate"
)

// goMate starts "go mate MS" or "go mate infinite".
func (s *server) goMate(ctx context.Context, limit string) {
	if s.game == nil {
		s.send("info string there is no valid position\ncheckmate timeout")
		return
	}
	milliseconds, err := strconv.ParseUint(strings.TrimSpace(limit), 10, 32)
	s.awaitsStop = err != nil || milliseconds == 0
	if s.awaitsStop {
		ctx, s.stop = context.WithCancel(ctx)
	} else {
		ctx, s.stop = context.WithTimeout(ctx, time.Duration(milliseconds)*time.Millisecond)
	}
	if wanted := (tableSize{megabytes: s.settings.megabytes}); s.solver == nil || s.built != wanted {
		s.freeTable()
		s.solver, s.built = mate.New(wanted.megabytes), wanted
	}
	p, solver, began := &s.game.position, s.solver, time.Now()
	options := mate.Options{Length: s.settings.length, Threads: s.settings.threads, Progress: func(progress mate.Progress) {
		s.send("info %s", searchStats(progress.Nodes, began))
	}}
	s.start(func() string { return mateAnswer(solver.Solve(ctx, p, options), options.Length, began) })
}

// mateAnswer returns the reply to "go mate". If a shortest line was asked for but not
// proved, the reply is a timeout.
func mateAnswer(r mate.Result, length mate.Length, began time.Time) string {
	line := board.FormatMoves(r.Line)
	info, answer := "info "+searchStats(r.Nodes, began), "timeout"
	switch r.Answer {
	case mate.Yes:
		info += fmt.Sprintf(" score mate %d pv %s", len(r.Line), line)
		if r.Exact || length == mate.Any {
			answer = line
		}
	case mate.No:
		answer = "nomate"
	case mate.Unknown:
	}
	return info + "\ncheckmate " + answer
}
