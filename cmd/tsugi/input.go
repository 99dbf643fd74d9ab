package main

import (
	"errors"
	"fmt"
	"io/fs"

	"tsugiban/kifio"
)

// stdinName is the file name that stands for standard input.
const stdinName = "-"

// readRecord reads a record file and prints its notes.
func (c *console) readRecord(path string) (file kifio.File, err error) {
	if path == stdinName {
		file, err = kifio.Read(c.in)
	} else {
		file, err = kifio.ReadFile(path)
	}
	if err != nil {
		return file, fileError(path, err)
	}
	c.warn(path, file.Notes)
	return file, nil
}

func (c *console) warn(path string, notes []kifio.Note) {
	for _, note := range notes {
		fmt.Fprintf(c.err, "%s: warning: %v\n", place(path, note.Line), note)
	}
}

// fileError words an error as "FILE:LINE: what is wrong".
func fileError(path string, err error) error {
	if fault, ok := errors.AsType[*kifio.Error](err); ok {
		return fmt.Errorf("%s: %s", place(path, fault.Line), fault.Cause())
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return fmt.Errorf("%s: %w", path, err)
}

func place(path string, line int) string {
	if line == 0 {
		return path
	}
	return fmt.Sprintf("%s:%d", path, line)
}
