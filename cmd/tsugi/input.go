package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"tsugiban/kifio"
)

// stdinName is the file name that stands for standard input.
const stdinName = "-"

func (c *console) readFile(path string) (kifio.File, error) {
	if path == stdinName {
		return kifio.Read(c.in)
	}
	return kifio.ReadFile(path)
}

// readAll refuses what is too large to be a record.
func (c *console) readAll(path string) ([]byte, error) {
	const most = 256 << 20
	source := c.in
	if path != stdinName {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		source = file
	}
	data, err := io.ReadAll(io.LimitReader(source, most))
	if len(data) == most {
		return nil, errors.New("the file is too large")
	}
	return data, err
}

// isInput reports whether a path names the file that was read as input.
func (c *console) isInput(input, path string) bool {
	read, err := os.Stat(input)
	if redirected, ok := c.in.(*os.File); ok && input == stdinName {
		read, err = redirected.Stat()
	}
	other, otherErr := os.Stat(path)
	return err == nil && otherErr == nil && os.SameFile(read, other)
}

// readRecord reads a game of a file, counting from 1, and prints its notes.
func (c *console) readRecord(path string, game int) (kifio.File, error) {
	file, err := c.readFile(path)
	if games := file.Games; game > 1 && game <= len(games) {
		file, err = games[game-1].Read()
		file.Games = games
	} else if game > 1 && (err == nil || len(games) > 0) {
		err = fmt.Errorf("there is no game %d: the file holds %d", game, max(1, len(games)))
	}
	if err != nil {
		return file, fileError(path, err)
	}
	c.warn(path, file.Notes)
	return file, nil
}

func (c *console) warn(path string, notes []kifio.Note) {
	for _, note := range notes {
		fmt.Fprintf(c.err, "%s: warning: %v\n", location(path, note.Line), note)
	}
}

// fileError formats an error as "FILE:LINE: what is wrong".
func fileError(path string, err error) error {
	if fault, ok := errors.AsType[*kifio.Error](err); ok {
		return fmt.Errorf("%s: %s", location(path, fault.Line), fault.Cause())
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return fmt.Errorf("%s: %w", path, err)
}

func location(path string, line int) string {
	if line == 0 {
		return path
	}
	return fmt.Sprintf("%s:%d", path, line)
}
