package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/signal"
	"time"

	"tsugiban/kifio"
	"tsugiban/tsume"
)

type composeCommand struct {
	Length uint8   `required:"" placeholder:"N" help:"The length of the problems: odd, and up to 15."`
	Count  uint16  `required:"" placeholder:"K" help:"How many to compose."`
	Seed   *uint64 `placeholder:"S" help:"Equal seeds give equal problems. By default one is drawn; it shows in the ids."`
	Output string  `short:"o" placeholder:"OUT" help:"Keep the problems in this file as they come, and go on from those that it holds. Needs --seed."`
	Jobs   uint8   `short:"j" placeholder:"N" help:"How many cores to use (all)."`
}

func (*composeCommand) Help() string {
	return "Prints sound problems as TSV, from easy to hard.\n\nExample:\n\n  tsugi compose --length 5 --count 10 --seed 7"
}

func (cmd *composeCommand) Run(c *console) error {
	switch {
	case cmd.Length%2 == 0 || cmd.Length > 15:
		return usageError("--length must be odd, and at most 15")
	case cmd.Output != "" && cmd.Seed == nil:
		return usageError("-o needs --seed, so that the run can be resumed")
	}
	order := tsume.Order{
		Length: int(cmd.Length), Count: int(cmd.Count), Seed: *cmp.Or(cmd.Seed, new(1000+rand.Uint64N(1e6))),
		Threads: cores(cmd.Jobs),
	}
	var err error
	order.Done, err = cmd.composedSoFar()
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(c.ctx, os.Interrupt)
	defer stop()
	bar, saved := c.progress(max(1, order.Count), "Composing"), time.Time{}
	order.Progress = func(set []*tsume.Problem) {
		_ = bar.Set(len(set))
		if cmd.Output != "" && time.Since(saved) > 5*time.Second {
			saved, err = time.Now(), cmd.write(c, set)
			if err != nil {
				stop()
			}
		}
	}
	set, failure := tsume.Compose(ctx, order)
	_ = bar.Clear()
	if err != nil || set == nil && failure != nil {
		return cmp.Or(err, failure)
	}
	if errors.Is(failure, context.Canceled) {
		failure = fmt.Errorf("interrupted after %d of %d problems", len(set), order.Count)
	}
	return cmp.Or(cmd.write(c, set), failure)
}

func (cmd *composeCommand) composedSoFar() ([]*tsume.Problem, error) {
	if cmd.Output == "" {
		return nil, nil
	}
	data, err := os.ReadFile(cmd.Output)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	set, err := tsume.ParseSet(string(data))
	if err != nil {
		return nil, fmt.Errorf("%s:%w", cmd.Output, err)
	}
	return set, nil
}

func (cmd *composeCommand) write(c *console, set []*tsume.Problem) error {
	if cmd.Output != "" {
		return kifio.ReplaceFile(cmd.Output, []byte(tsume.FormatSet(set)))
	}
	_, err := io.WriteString(c.out, tsume.FormatSet(set))
	return err
}
