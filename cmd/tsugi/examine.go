package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"tsugiban/kifio"
	"tsugiban/tsume"
)

type examineCommand struct {
	Paths []string      `arg:"" name:"path" help:"Problem files, folders in which to look for them, or TSV as problems and compose print it."`
	Time  time.Duration `default:"10s" help:"When to give up on each problem."`
	Jobs  uint8         `short:"j" placeholder:"N" help:"How many cores to use (all)."`
	JSON  bool          `name:"json" help:"Print one JSON object for each problem."`
}

// examined is a problem with its report, or else the reason why it could not be read.
type examined struct {
	path string
	// name tells apart the problems of one file: its id, or its number from 1.
	name    string
	problem *tsume.Problem
	err     error
	report  chan tsume.Report
}

func (*examineCommand) Help() string {
	return "Judges each file's main line, or the solver's where it has none. Exits 1 unless all are sound.\n\nExample:\n\n  tsugi examine --time 30s ~/tsume"
}

func (cmd *examineCommand) Run(c *console) error {
	if cmd.Time <= 0 {
		return usageError("--time must be positive")
	}
	var all []examined
	for file := range kifio.Records(c.ctx, cmd.Paths...) {
		all = append(all, problemsIn(c, file)...)
	}
	if len(all) == 0 {
		return errors.New("no problems were found")
	}
	tuneGCForSearch()
	ctx, stop := context.WithCancel(c.ctx)
	defer stop()
	cmd.examineAll(ctx, all)
	bar, counts := c.progress(len(all), "Examining"), map[tsume.Soundness]int{}
	for _, e := range all {
		if e.err != nil {
			fmt.Fprintln(c.err, fileError(e.path, e.err))
			continue
		}
		report := <-e.report
		counts[report.Verdict]++
		_ = bar.Clear()
		if err := cmd.print(c.out, e, &report, len(all) == 1); err != nil {
			return err
		}
		_ = bar.Add(1)
	}
	if !cmd.JSON && len(all) > 1 {
		fmt.Fprintf(c.out, "%d sound, %d flawed, %d unknown\n", counts[tsume.Sound], counts[tsume.Flawed], counts[tsume.Unsettled])
	}
	if counts[tsume.Sound] < len(all) {
		return errReported
	}
	return nil
}

// examineAll returns at once, and sends each report as it is done.
func (cmd *examineCommand) examineAll(ctx context.Context, all []examined) {
	const megabytesForAll = 1024
	queue := make(chan examined, len(all))
	for i := range all {
		all[i].report = make(chan tsume.Report, 1)
		if all[i].err == nil {
			queue <- all[i]
		}
	}
	close(queue)
	workers := min(len(all), cores(cmd.Jobs))
	for range workers {
		go func() {
			examiner := tsume.NewExaminer(max(64, megabytesForAll/workers))
			for e := range queue {
				limited, cancel := context.WithTimeout(ctx, cmd.Time)
				e.report <- examiner.Examine(limited, e.problem)
				cancel()
			}
		}()
	}
}

// problemsIn returns those of a record file, or of a set in TSV.
func problemsIn(c *console, file kifio.Found) (found []examined) {
	failed := func(err error) []examined { return []examined{{path: file.Path, err: err}} }
	if file.Err != nil {
		return failed(file.Err)
	}
	var data []byte
	read := func() (kifio.File, error) { return kifio.ReadFile(file.Path) }
	if kifio.ZipOf(file.Path) == "" {
		var err error
		if data, err = c.readAll(file.Path); err != nil {
			return failed(err)
		}
		read = func() (kifio.File, error) { return kifio.Read(bytes.NewReader(data)) }
	}
	if bytes.HasPrefix(data, []byte("id\tsfen\tlength\tsolution")) {
		set, err := tsume.ParseSet(string(data))
		if err != nil {
			return failed(fmt.Errorf("line %w", err))
		}
		for _, p := range set {
			found = append(found, examined{path: file.Path, name: p.ID(), problem: p})
		}
		return found
	}
	first, err := read()
	for game, err := range kifio.EachGame(first, err) {
		e := examined{path: file.Path, err: err}
		if len(first.Games) > 1 {
			e.name = strconv.Itoa(len(found) + 1)
		}
		if err == nil {
			e.problem, e.err = tsume.FromRecord(game.Record, game.Record.Root())
		}
		found = append(found, e)
	}
	return found
}
