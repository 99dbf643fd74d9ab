package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"tsugiban/engine"
	"tsugiban/engine/review"
	"tsugiban/engine/usi"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

type analyseCommand struct {
	Paths  []string          `arg:"" name:"path" help:"Records whose main lines are reviewed, or folders of them; - is standard input."`
	Engine string            `placeholder:"PROGRAM" help:"A USI engine, or builtin, for scores and mistakes."`
	Arg    []string          `sep:"none" placeholder:"WORD" help:"An argument for the engine; may be repeated."`
	Option map[string]string `mapsep:"none" placeholder:"NAME=VALUE" help:"An option of the engine; may be repeated."`
	Time   time.Duration     `default:"1s" help:"The engine's mean time for a position."`
	Out    string            `short:"o" placeholder:"OUT" help:"Write the record to this file, or several to this folder, and list the findings instead."`
	Force  bool              `help:"Replace files that are already in the folder."`
	JSON   bool              `help:"Print each game's scores, findings and summary as a line of JSON instead."`
}

func (*analyseCommand) Help() string {
	return "Prints the record as KIF, with missed mates, allowed mates and mate threats marked. Several records need -o FOLDER or --json.\n\nExample:\n\n" +
		"  tsugi analyse game.kif --engine builtin -o reviewed.kifu\n" +
		"  tsugi analyse ~/kifu --engine builtin --time 200ms -o reviewed"
}

// analyseJob is a record to review, and the file to write it to, or "".
type analyseJob struct {
	in, out string
	// label stands beside the progress bar, and prefix before each listed finding.
	label, prefix string
	// fault, if set, is why the record cannot be reviewed.
	fault error
}

func (cmd *analyseCommand) Run(c *console) error {
	if cmd.Out == stdinName {
		cmd.Out = ""
	}
	switch {
	case cmd.Time <= 0:
		return usageError("--time must be positive")
	case cmd.Engine == "" && len(cmd.Arg)+len(cmd.Option) > 0:
		return usageError("--arg and --option need --engine")
	case cmd.Engine == builtinEngine && len(cmd.Arg) > 0:
		return usageError("the built-in engine takes no --arg")
	case len(cmd.Paths) > 1 || cmd.Paths[0] != stdinName && kifio.IsFolder(cmd.Paths[0]) || isFolder(cmd.Out):
		return cmd.runMany(c)
	}
	return cmd.runOne(c)
}

func (cmd *analyseCommand) runOne(c *console) error {
	if _, known := kifio.TypeOf(cmp.Or(cmd.Out, reviewedExtension)); !known {
		return usageError(fmt.Sprintf("%q has no known extension; the formats are %s", cmd.Out, formatNames()))
	}
	job := analyseJob{in: cmd.Paths[0], out: cmd.Out, label: "Reviewing"}
	file, err := c.readRecord(job.in, 1)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(c.ctx, os.Interrupt, syscall.SIGTERM)
	game, report, err := cmd.review(ctx, c, file.Record, job.label)
	stop()
	if errors.Is(err, context.Canceled) {
		return errors.New("interrupted; nothing was written")
	} else if err != nil {
		return err
	}
	return cmd.output(c, job, file, game, report)
}

// output puts a report into its record, and writes and prints what the flags ask for.
func (cmd *analyseCommand) output(c *console, job analyseJob, file kifio.File, game *review.Game, report *review.Report) error {
	report.Write()
	if job.out != "" || !cmd.JSON {
		fileType, _ := kifio.TypeOf(cmp.Or(job.out, reviewedExtension))
		if err := c.writeRecord(job.in, file, file.Record.Root().Last(), job.out, fileType); err != nil {
			return keepReview(file.Record, job.out, err)
		}
	}
	if cmd.JSON {
		reasons, err := review.AskAll(c.ctx, game.Questions(report.Engine()))
		if err != nil {
			return err
		}
		return json.NewEncoder(c.out).Encode(newGameJSON(job.in, game.Summary(report.Engine()), reasons))
	}
	if job.out == "" {
		return nil
	}
	replay := record.NewReplay(file.Record)
	for n := range file.Record.Root().Line() {
		for _, f := range report.Findings(n.Ply()) {
			fmt.Fprintf(c.out, "%s%d\t%s\t%v\t%s\n", job.prefix, n.Ply(), replay.Name(n).Japanese(), f, findingNames[f.Kind])
		}
	}
	return nil
}

// keepReview saves a copy of a review that could not be written to out, and adds its place to the error.
func keepReview(r *record.Record, out string, failure error) error {
	if out == "" {
		return failure
	}
	path, err := review.SaveCopy(r, strings.TrimSuffix(out, filepath.Ext(out))+" (reviewed)")
	if err != nil {
		return failure
	}
	return fmt.Errorf("%w; the review is in %s", failure, path)
}

var findingNames = map[review.Kind]string{
	review.MissedMate: "missed mate", review.AllowedMate: "allowed mate", review.Threat: "mate threat", review.Brinkmate: "brinkmate",
	review.GoodMove:   "good move",
	review.Inaccuracy: "inaccuracy", review.Mistake: "mistake", review.Blunder: "blunder",
}

const (
	builtinEngine = "builtin"
	// reviewedExtension gives the format where no file name does. It holds all of a review.
	reviewedExtension = ".kifu"
)

func (cmd *analyseCommand) startEngine(ctx context.Context) (*usi.Engine, error) {
	if cmd.Engine == builtinEngine {
		return engine.StartBuiltin(ctx)
	}
	return usi.Start(ctx, cmd.Engine, cmd.Arg...)
}

// readyEngine starts the engine and sets its options. The caller must Close it.
func (cmd *analyseCommand) readyEngine(ctx context.Context) (*usi.Engine, error) {
	e, err := cmd.startEngine(ctx)
	if err != nil {
		return nil, err
	}
	for name, value := range cmd.Option {
		if !slices.ContainsFunc(e.Options, func(o usi.Option) bool { return o.Name == name && o.Accepts(value) }) {
			e.Close()
			return nil, fmt.Errorf("the engine has no option %q that can be %q", name, value)
		}
	}
	if err := e.Prepare(ctx, cmd.Option); err != nil {
		return nil, err
	}
	return e, nil
}

// review reviews the main line behind a progress bar.
func (cmd *analyseCommand) review(ctx context.Context, c *console, r *record.Record, label string) (*review.Game, *review.Report, error) {
	bar := c.progress(1, label)
	defer func() { _ = bar.Clear() }()
	options := review.Options{Time: cmd.Time, Progress: func(done, total int) {
		bar.ChangeMax(total)
		_ = bar.Set(done)
	}}
	if cmd.Engine != "" {
		options.StartEngine = cmd.readyEngine
	}
	game := review.GameTo(r, r.Root().Last())
	report, err := game.Review(ctx, options)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", cmd.Engine, err)
	}
	return game, report, nil
}
