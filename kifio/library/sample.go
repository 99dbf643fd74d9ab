package library

import (
	"context"

	"tsugiban/kifio"
)

// HoldsGames reports whether the first records under a folder are mostly games, and not mating problems.
func HoldsGames(ctx context.Context, folder string) bool {
	const sample = 30
	lead, read := 0, 0
	for found := range kifio.Records(ctx, folder) {
		first, err := kifio.ReadFile(found.Path)
		if first.Record != nil && (IsProblem(first.Record) || err == nil && first.Record.Root().Next() == nil) {
			lead--
		} else if first.Record != nil {
			lead++
		}
		read++
		if read == sample {
			break
		}
	}
	return lead > 0
}
