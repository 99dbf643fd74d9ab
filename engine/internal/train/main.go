// Train makes the built-in engine's network from its own games, and the mate solver's from its own searches.
//
//	go run ./engine/internal/train run DIR
//
// It keeps the games and the latest network in DIR, and takes up where it was stopped.
package main

import (
	"log"
	"os"

	"github.com/alecthomas/kong"

	"tsugiban/engine/internal/nnue"
)

func main() {
	var commands struct {
		Run     runCommand     `cmd:"" help:"Play and learn in turn, until stopped."`
		Fit     fitCommand     `cmd:"" help:"Learn from the games that have been played."`
		Average averageCommand `cmd:"" help:"Take the mean of several networks."`
		Tune    tuneCommand    `cmd:"" help:"Correct the worth of pieces and other terms by matches."`
		Match   matchCommand   `cmd:"" help:"Play two networks against each other."`
		Escape  escapeCommand  `cmd:"" help:"Make the network that guides the mate solver."`
	}
	log.SetFlags(log.Ltime)
	parsed := kong.Parse(&commands)
	parsed.FatalIfErrorf(parsed.Run())
}

// readNetwork returns the network that only counts material if the path is "".
func readNetwork(path string) (*nnue.Network, error) {
	if path == "" {
		return nnue.Material(), nil
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return nnue.Decode(data)
}
