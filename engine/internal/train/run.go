package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	"tsugiban/engine/internal/nnue"
	"tsugiban/engine/internal/search"
	"tsugiban/kifio"
)

const gamesName, networkName = "games.txt", "network.bin"

type runCommand struct {
	Dir    string   `arg:"" help:"The folder for the games and the latest network."`
	From   string   `help:"The network to begin with if the folder has none; otherwise it begins by counting material."`
	Starts []string `help:"Files of games in USI, a game a line, whose positions self-play starts from."`
	Nodes  uint64   `default:"200" help:"A move's search ends with the iteration that passes this many nodes."`
	Round  int      `default:"500000" help:"The most moves to play before learning again."`
	Rounds int      `help:"Stop after so many rounds."`

	Learning hyperparameters `embed:""`
}

func (c *runCommand) Run() error {
	if err := os.MkdirAll(c.Dir, 0o750); err != nil {
		return err
	}
	latest := filepath.Join(c.Dir, networkName)
	if _, err := os.Stat(latest); err == nil {
		c.From = latest
	}
	network, err := readNetwork(c.From)
	if err != nil {
		return err
	}
	starts, err := readStarts(c.Starts)
	if err != nil {
		return err
	}
	games, err := readGames(filepath.Join(c.Dir, gamesName))
	if err != nil {
		return err
	}
	for round := 0; c.Rounds == 0 || round < c.Rounds; round++ {
		// Early networks improve fastest, so early rounds are short.
		began, wanted := time.Now(), min(countMoves(games)/4+c.Round/16, c.Round)
		played, err := c.play(network, starts, wanted)
		if err != nil {
			return err
		}
		games = append(games, played...)
		log.Printf("played %d games, %d moves in %.0f s; %d moves in all", len(played), countMoves(played), time.Since(began).Seconds(), countMoves(games))
		const passes = 3
		c.Learning.fit(network, newestGames(games, 0.6), passes*wanted, passes*wanted)
		if err := kifio.ReplaceFile(latest, network.Encode()); err != nil {
			return err
		}
	}
	return nil
}

// play plays on every core until it has so many moves, and stores each game as it ends.
func (c *runCommand) play(network *nnue.Network, starts starts, moves int) (games []*game, err error) {
	file, err := os.OpenFile(filepath.Join(c.Dir, gamesName), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var lock sync.Mutex
	inParallel(func(int) {
		engine := search.New(network, 2, 1)
		for more := true; more; {
			g := selfPlay(engine, starts.random(), c.Nodes)
			lock.Lock()
			games, moves = append(games, g), moves-len(g.plies)
			if err == nil {
				// The line break comes first, to end a line that a kill cut short.
				_, err = fmt.Fprintf(file, "\n%v", g)
			}
			more = moves > 0 && err == nil
			lock.Unlock()
		}
	})
	return games, err
}

func cores() int { return runtime.GOMAXPROCS(0) }

// inParallel calls work once for each core, and waits for all.
func inParallel(work func(core int)) {
	var all sync.WaitGroup
	for core := range cores() {
		all.Go(func() { work(core) })
	}
	all.Wait()
}
