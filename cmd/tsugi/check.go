package main

import (
	"cmp"
	"fmt"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"

	"tsugiban/kifio"
)

type checkCommand struct {
	Paths []string `arg:"" name:"path" help:"Record files, or folders in which to look for them."`
	Jobs  uint8    `short:"j" placeholder:"N" help:"How many files to read at once; the default is one for each core."`
}

// checkedFile is a file with its faults.
type checkedFile struct {
	kifio.Found
	faults []error
}

func (*checkCommand) Help() string {
	return "In folders and zips it reads the files that end in " + strings.Join(kifio.Extensions(), ", ") +
		", and each .txt that holds a record.\n\nExample:\n\n  tsugi check ~/kifu"
}

func (cmd *checkCommand) Run(c *console) error {
	var files []checkedFile
	for found := range kifio.Records(c.ctx, cmd.Paths...) {
		files = append(files, checkedFile{Found: found})
	}
	if len(files) == 0 {
		fmt.Fprintln(c.err, "warning: no record files were found")
	}
	bar := c.progress(max(1, len(files)), "Reading")
	var next atomic.Int64
	var readers sync.WaitGroup
	for range cmp.Or(int(cmd.Jobs), runtime.GOMAXPROCS(0)) {
		readers.Go(func() {
			for i := int(next.Add(1)) - 1; i < len(files); i = int(next.Add(1)) - 1 {
				if f := &files[i]; f.Err != nil {
					f.faults = []error{f.Err}
				} else {
					f.faults = faultsOf(c, f.Path)
				}
				_ = bar.Add(1)
			}
		})
	}
	readers.Wait()

	failed := 0
	for _, f := range files {
		for _, fault := range f.faults {
			fmt.Fprintln(c.err, fileError(f.Path, fault))
		}
		failed += min(1, len(f.faults))
	}
	if _, err := fmt.Fprintf(c.out, "%d passed, %d failed\n", len(files)-failed, failed); err != nil || failed == 0 {
		return err
	}
	return errReported
}

// faultsOf returns the first fault of each game in a file.
func faultsOf(c *console, path string) (faults []error) {
	for _, err := range kifio.EachGame(c.readFile(path)) {
		if err != nil {
			faults = append(faults, err)
		}
	}
	return faults
}
