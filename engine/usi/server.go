// Package usi speaks the Universal Shogi Interface: as a client of any engine,
// and as a server for the built-in engine and the mate solver.
package usi

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime/debug"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"tsugiban/board"
	"tsugiban/engine/internal/pages"
	"tsugiban/engine/internal/search"
	"tsugiban/engine/mate"
)

// server is the built-in engine and the mate solver as one engine.
type server struct {
	name string
	// write is given whole lines without the last line break, by the running search too.
	write   func(text string)
	writing sync.Mutex

	defaults, settings settings
	// At most one of engine and solver is set, since each has a table of the full size.
	engine *search.Engine
	solver *mate.Solver
	built  tableSize
	// game is nil after a position command that could not be read.
	game *game
	// random is the source of every lot, and seed is the one that it gave for the plan of this game.
	random *rand.Rand
	seed   uint64

	searching sync.WaitGroup
	busy      atomic.Bool
	stop      context.CancelFunc
	// awaitsStop is set while a search waits for a command to end it.
	awaitsStop bool
	// ponderHit is set while the engine ponders. It takes any times that come with the command.
	ponderHit func(times string) error
}

// tableSize is what an engine or a solver was made with.
type tableSize struct{ megabytes, threads int }

// game is a start, and the position after some legal moves from it.
type game struct {
	start, position board.Position
	moves           []board.Move
}

func newServer(name string, defaults settings, seed uint64, write func(string)) *server {
	even := board.Even.Position()
	return &server{name: name, write: write, defaults: defaults, settings: defaults, game: &game{start: even, position: even}, random: rand.New(rand.NewPCG(seed, 0)), seed: seed, stop: func() {}}
}

// Serve answers commands as an engine with the given name, until "quit" or the
// end of the input. A search with a limit is finished first at the end of the
// input, so that commands can be piped in. The seed decides the lots of the levels and plans.
func Serve(ctx context.Context, name string, seed uint64, in io.Reader, out io.Writer) error {
	s := newServer(name, defaults, seed, func(text string) { fmt.Fprintln(out, text) })
	defer s.stopAndWait()
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, 16<<20)
	for lines.Scan() {
		goOn := s.handle(ctx, lines.Text())
		if !goOn {
			return nil
		}
	}
	if !s.awaitsStop {
		s.searching.Wait()
	}
	return lines.Err()
}

func (s *server) send(format string, args ...any) {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.write(fmt.Sprintf(format, args...))
}

// start runs a search, and says its answer.
func (s *server) start(search func() (answer string)) {
	stop := s.stop
	s.busy.Store(true)
	s.searching.Go(func() {
		defer stop()
		answer := search()
		s.busy.Store(false)
		s.send("%s", answer)
	})
}

func (s *server) stopAndWait() {
	s.stop()
	s.searching.Wait()
}

func (s *server) freeTable() {
	if s.engine != nil || s.solver != nil {
		s.engine, s.solver = nil, nil
		debug.FreeOSMemory()
	}
}

// handle carries out one line, and reports whether more may follow.
func (s *server) handle(ctx context.Context, line string) bool {
	command, rest, _ := strings.Cut(strings.Join(strings.Fields(line), " "), " ")
	var err error
	switch command {
	case "quit":
		return false
	case "usi":
		s.send("id name %s\nid author The Tsugiban authors\n%s\nusiok", s.name, s.defaults.optionLines())
	case "setoption":
		err = s.handleSetOption(rest)
	case "isready":
		s.handleIsReady()
	case "position":
		s.game, err = parseGame(rest)
	case "go":
		s.handleGo(ctx, rest)
	case "ponderhit":
		if s.ponderHit != nil {
			err = s.ponderHit(rest)
			s.ponderHit = nil
		}
	case "stop", "gameover":
		s.stopAndWait()
	case "usinewgame":
		s.seed = s.random.Uint64()
	case "":
	default:
		err = fmt.Errorf("unknown command %.40q", command)
	}
	if err != nil {
		s.send("info string %v", err)
	}
	return true
}

// handleSetOption cuts a new size of table down to what the memory allows, and says so.
func (s *server) handleSetOption(text string) error {
	before := s.settings.megabytes
	err := s.settings.set(text)
	if wanted := s.settings.megabytes; wanted != before {
		if !s.busy.Load() {
			s.freeTable()
		}
		s.settings.megabytes = pages.Fit(wanted)
		if s.settings.megabytes < wanted {
			s.send("info string the memory has no room for a %s of %d MB, so it is %d MB", hashOption, wanted, s.settings.megabytes)
		}
	}
	return err
}

// handleIsReady clears the engine for a new game. That also faults in the table's
// pages before the clock runs. The solver's table is kept.
func (s *server) handleIsReady() {
	if !s.busy.Load() && s.solver == nil {
		s.engineAt(s.settings.level).Clear()
	}
	s.send("readyok")
}

func (s *server) handleGo(ctx context.Context, text string) {
	if s.awaitsStop {
		s.stop()
	}
	s.searching.Wait()
	s.awaitsStop, s.ponderHit = false, nil
	if limit, isMate := strings.CutPrefix(text, "mate"); isMate {
		s.goMate(ctx, limit)
	} else {
		s.goPlay(ctx, text)
	}
}

// parseGame reads "startpos" or "sfen …", and any "moves …".
func parseGame(text string) (g *game, err error) {
	start, moves, _ := strings.Cut(text, " moves")
	g = &game{start: board.Even.Position()}
	if start != "startpos" {
		g.start, err = board.ParseLooseSFEN(strings.TrimPrefix(start, "sfen "))
		if err != nil {
			return nil, err
		}
	}
	g.position = g.start
	g.moves, err = g.position.PlayUSI(strings.Fields(moves)...)
	if err != nil {
		return nil, err
	}
	return g, nil
}

func searchStats(nodes uint64, began time.Time) string {
	elapsed := time.Since(began)
	return fmt.Sprintf("time %d nodes %d nps %.0f", elapsed.Milliseconds(), nodes, float64(nodes)/max(elapsed.Seconds(), 1e-6))
}
