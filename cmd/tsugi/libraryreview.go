package main

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"tsugiban/assets/release"
	"tsugiban/engine/review/archive"
	"tsugiban/kifio/library"
	"tsugiban/kifio/versioned"
)

// playersGames is the library as the commands about one player see it.
type playersGames struct {
	archive *archive.Archive
	index   *library.Index
	filter  library.Filter
	games   []*library.Game
}

func (f filterFlags) playersGames(c *console) (p playersGames, err error) {
	if f.Player == "" {
		return p, usageError("--player must say whose games")
	}
	if p.filter, err = f.filter(); err != nil {
		return p, err
	}
	l, err := openLibrary()
	if err != nil {
		return p, err
	}
	defer l.Close()
	if p.index, err = loadLibrary(c, l); err != nil {
		return p, err
	}
	folder, err := release.DataFolder()
	p.archive, p.games = archive.New(folder), p.index.GamesOf(p.filter)
	p.archive.SetAside = func(files []versioned.Error) {
		for _, file := range files {
			fmt.Fprintf(c.err, "warning: %v; it was set aside under that name\n", &file)
		}
	}
	if len(p.index.GamesOf(library.Filter{Players: p.filter.Players})) == 0 {
		fmt.Fprintf(c.err, "warning: the library has no game of %s\n", oneLine(f.Player))
	}
	return p, err
}

// add takes some games into the archive, and returns how many. Those that were done before an error stay.
func (p playersGames) add(c *console, games []*library.Game, each time.Duration) (added int, err error) {
	if len(games) == 0 {
		return 0, nil
	}
	ctx, stop := signal.NotifyContext(c.ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	bar := c.progress(len(games), "Reviewing")
	defer func() { _ = bar.Clear() }()
	for i, g := range games {
		_ = bar.Set(i)
		switch err := p.archive.Add(ctx, g, each, nil); {
		case err == nil:
			added++
		case errors.Is(err, archive.ErrRecordGone):
			fmt.Fprintf(c.err, "%s: warning: %v; run tsugi library add\n", g.Sources[0].Path, err)
		case ctx.Err() != nil:
			return added, fmt.Errorf("interrupted after %d of %d games, which are kept", added, len(games))
		default:
			return added, fmt.Errorf("stopped after %d of %d games, which are kept: %w", added, len(games), err)
		}
	}
	return added, nil
}

type libraryReviewCommand struct {
	Filter filterFlags   `embed:""`
	Time   time.Duration `default:"200ms" help:"The built-in engine's mean time for a position."`
}

func (*libraryReviewCommand) Help() string {
	return "Takes the newest first, and keeps each review in the data folder as soon as it is done. Your own files do not change.\n\nExample:\n\n  tsugi library review --player 甲野"
}

func (cmd *libraryReviewCommand) Run(c *console) error {
	if cmd.Time <= 0 {
		return usageError("--time must be positive")
	}
	p, err := cmd.Filter.playersGames(c)
	if err != nil {
		return err
	}
	added, err := p.add(c, p.archive.Digests(c.ctx).Due(p.games), cmd.Time)
	if err != nil {
		return err
	}
	p.archive.Digests(c.ctx) // This brings the cache up to date.
	_, err = fmt.Fprintf(c.out, "%d games; reviewed now: %d\n", len(p.games), added)
	return err
}
