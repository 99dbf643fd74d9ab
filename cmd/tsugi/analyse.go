package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"tsugiban/engine"
	"tsugiban/engine/usi"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

type analyseCommand struct {
	File   string            `arg:"" help:"The record whose main line is reviewed, or - for standard input."`
	Engine string            `placeholder:"PROGRAM" help:"A USI engine, or builtin, for scores and mistakes."`
	Arg    []string          `sep:"none" placeholder:"WORD" help:"An argument for the engine; may be repeated."`
	Option map[string]string `mapsep:"none" placeholder:"NAME=VALUE" help:"An option of the engine; may be repeated."`
	Time   time.Duration     `default:"1s" help:"The engine's time for each position."`
	Out    string            `short:"o" placeholder:"OUT" help:"Write the record to this file, and list the findings instead."`
}

func (*analyseCommand) Help() string {
	return "Prints the record as KIF, with missed mates, allowed mates and mate threats marked.\n\nExample:\n\n" +
		"  tsugi analyse game.kif --engine builtin -o reviewed.kifu"
}

func (cmd *analyseCommand) Run(c *console) error {
	if cmd.Out == stdinName {
		cmd.Out = ""
	}
	fileType, known := kifio.TypeOf(cmp.Or(cmd.Out, ".kifu"))
	switch {
	case !known:
		return usageError(fmt.Sprintf("%q has no known extension; the formats are %s", cmd.Out, formatNames()))
	case cmd.Time <= 0:
		return usageError("--time must be positive")
	case cmd.Engine == "" && len(cmd.Arg)+len(cmd.Option) > 0:
		return usageError("--arg and --option need --engine")
	case cmd.Engine == builtinEngine && len(cmd.Arg) > 0:
		return usageError("the built-in engine takes no --arg")
	}
	file, err := c.readRecord(cmd.File, 1)
	if err != nil {
		return err
	}
	report, err := cmd.review(c, file.Record)
	if errors.Is(err, context.Canceled) {
		return errors.New("interrupted; nothing was written")
	} else if err != nil {
		return fmt.Errorf("%s: %w", cmd.Engine, err)
	}
	report.Write()
	if err := c.writeRecord(cmd.File, file, file.Record.Root().Last(), cmd.Out, fileType); err != nil || cmd.Out == "" {
		return err
	}
	replay := record.NewReplay(file.Record)
	for n := range file.Record.Root().Line() {
		for _, f := range report.Findings(n.Ply()) {
			fmt.Fprintf(c.out, "%d\t%s\t%v\t%s\n", n.Ply(), replay.Name(n).Japanese(), f, findingNames[f.Kind])
		}
	}
	return nil
}

var findingNames = map[engine.Kind]string{
	engine.MissedMate: "missed mate", engine.AllowedMate: "allowed mate", engine.Threat: "mate threat",
	engine.Inaccuracy: "inaccuracy", engine.Mistake: "mistake", engine.Blunder: "blunder",
}

const builtinEngine = "builtin"

func (cmd *analyseCommand) startEngine(ctx context.Context) (*usi.Engine, error) {
	if cmd.Engine == builtinEngine {
		return engine.StartBuiltin(ctx)
	}
	return usi.Start(ctx, cmd.Engine, cmd.Arg...)
}

func (cmd *analyseCommand) review(c *console, r *record.Record) (*engine.Report, error) {
	ctx, stop := signal.NotifyContext(c.ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	bar := c.progress(1, "Reviewing")
	defer func() { _ = bar.Clear() }()
	options := engine.Options{Time: cmd.Time, Progress: func(done, total int) {
		bar.ChangeMax(total)
		_ = bar.Set(done)
	}}
	if cmd.Engine != "" {
		e, err := cmd.startEngine(ctx)
		if err != nil {
			return nil, err
		}
		defer e.Close()
		for name, value := range cmd.Option {
			if !slices.ContainsFunc(e.Options, func(o usi.Option) bool { return o.Name == name && o.Accepts(value) }) {
				return nil, fmt.Errorf("the engine has no option %q that can be %q", name, value)
			}
		}
		if err := e.Prepare(ctx, cmd.Option); err != nil {
			return nil, err
		}
		options.Engine = e
	}
	return engine.GameTo(r, r.Root().Last()).Review(ctx, options)
}
