package main

import (
	"fmt"
	"os"
	"os/signal"

	"tsugiban/assets/release"
	"tsugiban/engine/review"
	"tsugiban/kifio/library"
)

type libraryCommand struct {
	Add     libraryAddCommand     `cmd:"" help:"Index folders, or bring them up to date."`
	Remove  libraryRemoveCommand  `cmd:"" help:"Forget folders. Their files stay."`
	Search  librarySearchCommand  `cmd:"" help:"List the games that match."`
	Explore libraryExploreCommand `cmd:"" help:"Show what was played in a position."`
	Review  libraryReviewCommand  `cmd:"" help:"Review a player's games that have no review yet."`
	Report  libraryReportCommand  `cmd:"" help:"Show a player's results and weaknesses."`
}

func (*libraryCommand) Help() string {
	return "The index is in the data folder, and is the window's too.\n\nExample:\n\n  tsugi library add ~/kifu"
}

func openLibrary() (*library.Library, error) {
	folder, err := release.DataFolder()
	l := library.New(folder)
	l.Accuracies = review.Accuracies
	return l, err
}

func scanLibrary(c *console, l *library.Library) (library.Scanned, error) {
	ctx, stop := signal.NotifyContext(c.ctx, os.Interrupt)
	defer stop()
	bar := c.progress(1, "Indexing")
	defer func() { _ = bar.Clear() }()
	return l.Scan(ctx, func(p library.Progress) {
		bar.ChangeMax(p.Total + 1) // The positions are listed last.
		_ = bar.Set(p.Done)
	})
}

// loadLibrary first makes the index again if it has been lost or damaged, or lacks a game that the window has kept.
func loadLibrary(c *console, l *library.Library) (*library.Index, error) {
	x, err := l.Load(c.ctx)
	if err != nil || x.IsWhole() && !l.IsBehind() {
		return x, err
	}
	if _, err := scanLibrary(c, l); err != nil {
		return nil, err
	}
	return l.Load(c.ctx)
}

// changeLibrary edits the list of folders, and brings the index up to date.
func changeLibrary(c *console, edit func(*library.Library, ...string) error, paths []string) error {
	l, err := openLibrary()
	if err != nil {
		return err
	}
	defer l.Close()
	if err := edit(l, paths...); err != nil {
		return err
	}
	scanned, err := scanLibrary(c, l)
	if err != nil {
		return err
	}
	// Loading checks all of the games, and so finds any damage that the scan did not meet.
	x, err := loadLibrary(c, l)
	if err != nil {
		return err
	}
	if scanned.Read+scanned.Gone == 0 {
		_, err = fmt.Fprintln(c.out, "Nothing has changed.")
		return err
	}
	for _, failure := range x.Failures {
		fmt.Fprintf(c.err, "%s: warning: %s\n", failure.Path, failure.Err)
	}
	_, err = fmt.Fprintf(c.out, "%d games; files read: %d, gone: %d, failed: %d, with mating problems: %d\n", len(x.Games), scanned.Read, scanned.Gone, len(x.Failures), len(x.Problems))
	return err
}

type libraryAddCommand struct {
	Paths []string `arg:"" optional:"" name:"path" help:"Folders of records. Without any, it only brings the library up to date."`
}

func (*libraryAddCommand) Help() string { return "Example:\n\n  tsugi library add ~/kifu" }

func (cmd *libraryAddCommand) Run(c *console) error {
	return changeLibrary(c, (*library.Library).Add, cmd.Paths)
}

type libraryRemoveCommand struct {
	Paths []string `arg:"" name:"path" help:"Folders that were added."`
}

func (*libraryRemoveCommand) Help() string { return "Example:\n\n  tsugi library remove ~/kifu" }

func (cmd *libraryRemoveCommand) Run(c *console) error {
	return changeLibrary(c, (*library.Library).Remove, cmd.Paths)
}
