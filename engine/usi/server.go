// Package usi speaks the Universal Shogi Interface: as a client of any engine,
// and as a server for the mate solver.
package usi

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"
	"sync"
	"time"

	"tsugiban/board"
	"tsugiban/engine/mate"
)

// server is the mate solver as an engine.
type server struct {
	name string
	// out is shared with the search that is running.
	out     io.Writer
	writing sync.Mutex

	settings settings
	solver   *mate.Solver
	// built is what the solver was made with.
	built settings
	// position is nil after a position command that could not be read.
	position *board.Position

	searching sync.WaitGroup
	stop      context.CancelFunc
	// endless is set while a search has no time limit.
	endless bool
}

// Serve answers commands as a mate engine with the given name, until "quit" or
// the end of the input. A search with a time limit is finished first at the
// end of the input, so that commands can be piped in.
func Serve(ctx context.Context, name string, in io.Reader, out io.Writer) error {
	s := &server{name: name, out: out, settings: defaults, position: new(board.Even.Position()), stop: func() {}}
	defer s.halt()
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, 16<<20)
	for lines.Scan() {
		command, rest, _ := strings.Cut(strings.Join(strings.Fields(lines.Text()), " "), " ")
		if command == "quit" {
			return nil
		}
		s.handle(ctx, command, rest)
	}
	if !s.endless {
		s.searching.Wait()
	}
	return lines.Err()
}

func (s *server) say(format string, args ...any) {
	s.writing.Lock()
	defer s.writing.Unlock()
	fmt.Fprintf(s.out, format+"\n", args...)
}

func (s *server) halt() {
	s.stop()
	s.searching.Wait()
}

func (s *server) handle(ctx context.Context, command, rest string) {
	var err error
	switch command {
	case "usi":
		s.say("id name %s\nid author The Tsugiban authors\n%s\nusiok", s.name, optionLines())
	case "setoption":
		err = s.settings.set(rest)
	case "isready":
		s.say("readyok")
	case "position":
		s.position, err = parsePosition(rest)
	case "go":
		s.search(ctx, rest)
	case "stop", "gameover":
		s.halt()
	case "", "usinewgame", "ponderhit":
	default:
		err = fmt.Errorf("unknown command %.40q", command)
	}
	if err != nil {
		s.say("info string %v", err)
	}
}

// parsePosition reads "startpos" or "sfen …", and any "moves …".
func parsePosition(text string) (*board.Position, error) {
	start, moves, _ := strings.Cut(text, " moves")
	p := board.Even.Position()
	if start != "startpos" {
		setup, err := board.ParseSetup(strings.TrimPrefix(start, "sfen "))
		if err == nil {
			p, err = setup.LoosePosition()
		}
		if err != nil {
			return nil, err
		}
	}
	for i, word := range strings.Fields(moves) {
		m, err := board.ParseMove(word)
		if err == nil {
			err = p.Play(m)
		}
		if err != nil {
			return nil, &board.ReplayError{Number: i + 1, Text: word, Err: err}
		}
	}
	return &p, nil
}

// search starts "go mate MS" or "go mate infinite".
func (s *server) search(ctx context.Context, text string) {
	if s.endless {
		s.stop()
	}
	s.searching.Wait()
	limit, isMate := strings.CutPrefix(text, "mate")
	switch {
	case !isMate:
		s.say("info string this engine only answers go mate\nbestmove resign")
		return
	case s.position == nil:
		s.say("info string there is no valid position\ncheckmate timeout")
		return
	}
	milliseconds, err := strconv.ParseUint(strings.TrimSpace(limit), 10, 32)
	if s.endless = err != nil || milliseconds == 0; s.endless {
		ctx, s.stop = context.WithCancel(ctx)
	} else {
		ctx, s.stop = context.WithTimeout(ctx, time.Duration(milliseconds)*time.Millisecond)
	}
	if s.solver == nil || s.built.megabytes != s.settings.megabytes {
		s.solver, s.built = mate.New(s.settings.megabytes), s.settings
	}
	p, solver, stop, began := s.position, s.solver, s.stop, time.Now()
	options := mate.Options{Length: s.settings.length, Threads: s.settings.threads, Progress: func(progress mate.Progress) {
		s.say("info %s", effort(progress.Nodes, began))
	}}
	s.searching.Go(func() {
		defer stop()
		s.report(solver.Solve(ctx, p, options), options.Length, began)
	})
}

func effort(nodes uint64, began time.Time) string {
	elapsed := time.Since(began)
	return fmt.Sprintf("time %d nodes %d nps %.0f", elapsed.Milliseconds(), nodes, float64(nodes)/max(elapsed.Seconds(), 1e-6))
}

// report never passes off a line as the shortest: that is a timeout.
func (s *server) report(r mate.Result, length mate.Length, began time.Time) {
	line := strings.Trim(fmt.Sprint(r.Line), "[]")
	info, answer := "info "+effort(r.Nodes, began), "timeout"
	switch r.Answer {
	case mate.Yes:
		if info += fmt.Sprintf(" score mate %d pv %s", len(r.Line), line); r.Exact || length == mate.Any {
			answer = line
		}
	case mate.No:
		answer = "nomate"
	case mate.Unknown:
	}
	s.say("%s\ncheckmate %s", info, answer)
}
