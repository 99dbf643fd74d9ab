package library

import (
	"context"
	"errors"
	"io/fs"

	"tsugiban/kifio"
)

func causeOf(err error) string {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err.Error()
	}
	return err.Error()
}

// HoldsGames reports whether the first records under a folder are mostly games, and not mating problems.
func HoldsGames(ctx context.Context, folder string) bool {
	const sample = 30
	lead, read := 0, 0
	for found := range kifio.Records(ctx, folder) {
		first, _ := kifio.ReadFile(found.Path)
		if first.Record != nil && (IsProblem(first.Record) || first.Record.Root().Next() == nil) {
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
