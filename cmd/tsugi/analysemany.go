package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"tsugiban/engine/review"
	"tsugiban/kifio"
)

// runMany reviews the records of files and folders in turn, and goes on after one that fails.
func (cmd *analyseCommand) runMany(c *console) error {
	switch {
	case slices.Contains(cmd.Paths, stdinName):
		return usageError("standard input goes neither with other records nor with -o FOLDER")
	case cmd.Out == "" && !cmd.JSON:
		return usageError("several records need -o FOLDER or --json")
	}
	jobs := cmd.listJobs(c.ctx)
	if len(jobs) == 0 {
		fmt.Fprintln(c.err, "warning: no record files were found")
	}
	ctx, stop := signal.NotifyContext(c.ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	reviewed := 0
	err := review.Many(ctx, len(jobs), func(i int) error {
		job := jobs[i]
		job.label, job.prefix = fmt.Sprintf("%d of %d: %s", i+1, len(jobs), filepath.Base(job.in)), job.in+"\t"
		return cmd.runJob(ctx, c, job, jobs)
	}, func(err error) {
		if err == nil {
			reviewed++
		} else {
			fmt.Fprintln(c.err, err)
		}
	})
	switch {
	case errors.Is(err, context.Canceled):
		return fmt.Errorf("interrupted; %d of %d records were finished", reviewed, len(jobs))
	case err != nil:
		return fmt.Errorf("%s: %w", cmd.Engine, err)
	case reviewed < len(jobs):
		return errReported
	}
	return nil
}

// listJobs gives each record a place in the output folder, like the one that it has below its own.
func (cmd *analyseCommand) listJobs(ctx context.Context) (jobs []analyseJob) {
	// writers holds the input for each output, in lower case since some disks ignore case.
	writers := map[string]string{}
	for _, root := range cmd.Paths {
		for found := range kifio.Records(ctx, root) {
			job := analyseJob{in: found.Path}
			if cmd.Out != "" {
				job.out = filepath.Join(cmd.Out, reviewedName(root, job.in))
			}
			switch other, taken := writers[strings.ToLower(job.out)]; {
			case job.out != "" && isWithin(job.in, cmd.Out) && !isWithin(root, cmd.Out):
				// An output folder inside the root holds the results of an earlier run.
				continue
			case found.Err != nil:
				job.fault = found.Err
			case taken:
				job.fault = fmt.Errorf("not reviewed, because %s is the name for %s too", job.out, other)
			case job.out != "":
				writers[strings.ToLower(job.out)] = job.in
			}
			jobs = append(jobs, job)
		}
	}
	return jobs
}

// reviewedName returns a record's path below root, or its name if it is the root, with the extension of a review.
func reviewedName(root, path string) string {
	name, err := filepath.Rel(root, path)
	if err != nil || name == "." {
		name = filepath.Base(path)
	}
	return strings.TrimSuffix(name, filepath.Ext(name)) + reviewedExtension
}

func (cmd *analyseCommand) runJob(ctx context.Context, c *console, job analyseJob, all []analyseJob) error {
	if job.fault != nil {
		return fileError(job.in, job.fault)
	}
	if err := cmd.mayWrite(c, job, all); err != nil {
		return err
	}
	file, err := c.readRecord(job.in, 1)
	if err != nil {
		return err
	}
	if job.out != "" {
		if err := os.MkdirAll(filepath.Dir(job.out), 0o777); err != nil {
			return fileError(job.out, err)
		}
	}
	game, report, err := cmd.review(ctx, c, file.Record, job.label)
	if err != nil {
		return fileError(job.in, err)
	}
	// A file may have appeared during the review.
	if err := cmd.mayWrite(c, job, all); err != nil {
		return err
	}
	return cmd.output(c, job, file, game, report)
}

// mayWrite refuses to replace a file without --force, and another job's input even with it.
func (cmd *analyseCommand) mayWrite(c *console, job analyseJob, all []analyseJob) error {
	_, err := os.Lstat(job.out)
	switch exists := err == nil; {
	case exists && !cmd.Force:
		return fmt.Errorf("%s: %s already exists; --force replaces it", job.in, job.out)
	case exists && slices.ContainsFunc(all, func(other analyseJob) bool { return other.in != job.in && c.isInput(other.in, job.out) }):
		return fmt.Errorf("%s: %s is not replaced, because it is another of the records", job.in, job.out)
	}
	return nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir() && path != stdinName
}

// isWithin reports whether a path is a folder or lies below it.
func isWithin(path, folder string) bool {
	path, pathErr := filepath.Abs(path)
	folder, folderErr := filepath.Abs(folder)
	below, err := filepath.Rel(folder, path)
	return errors.Join(pathErr, folderErr, err) == nil && filepath.IsLocal(below)
}
