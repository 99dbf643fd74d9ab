package main

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progress returns a bar for some steps; it shows on a terminal only.
func (c *console) progress(steps int, what string) *progressbar.ProgressBar {
	file, isFile := c.err.(*os.File)
	return progressbar.NewOptions(steps,
		progressbar.OptionSetWriter(c.err), progressbar.OptionSetVisibility(isFile && term.IsTerminal(int(file.Fd()))),
		progressbar.OptionSetDescription(what), progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
}
