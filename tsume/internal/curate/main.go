// Curate makes the files of the built-in problems.
//
//	go run ./tsume/internal/curate choose assets/problems POOL.tsv...
//	go run ./tsume/internal/curate games assets/problems
//	go run ./tsume/internal/curate exercises KIND assets/problems GAMES.txt
package main

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"

	"github.com/alecthomas/kong"

	"tsugiban/kifio"
	"tsugiban/tsume"
)

func main() {
	var commands struct {
		Choose    chooseCommand    `cmd:"" help:"Offer the best of the bundled problems and of some pools from tsugi compose."`
		Games     gamesCommand     `cmd:"" help:"Add mates from the built-in engine's games, until there are enough."`
		Exercises exercisesCommand `cmd:"" help:"Add exercises of one kind from the trainer's games of self-play, until there are enough."`
	}
	parsed := kong.Parse(&commands)
	parsed.FatalIfErrorf(parsed.Run())
}

func readSet(path string) ([]*tsume.Problem, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return tsume.ParseSet(string(data))
}

// writeSet writes problems from easy to hard.
func writeSet(folder, name string, set []*tsume.Problem, offered func(*tsume.Problem) bool) error {
	slices.SortFunc(set, func(a, b *tsume.Problem) int {
		return cmp.Or(a.Difficulty()-b.Difficulty(), cmp.Compare(a.ID(), b.ID()))
	})
	return kifio.ReplaceFile(filepath.Join(folder, name+".tsv"), []byte(tsume.FormatListing(set, offered)))
}
