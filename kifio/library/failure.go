package library

import (
	"encoding/json"
	"errors"
	"io/fs"
	"syscall"

	"tsugiban/board"
	"tsugiban/kifio"
)

// Failure is a file or a folder that could not be read, or not all of whose games could.
type Failure struct {
	Path string
	// Err wraps the typed error that reading gave, so that it can be told in any language.
	Err error
}

// storedError is an error as the index keeps it: its English text, and the typed errors within it.
type storedError struct {
	Text    string
	Record  *kifio.Error        `json:",omitempty"`
	Refused *board.RefusedError `json:",omitempty"`
	Setup   *board.SetupError   `json:",omitempty"`
	SFEN    *board.SFENError    `json:",omitempty"`
	Zip     kifio.ZipError      `json:",omitempty"`
	System  syscall.Errno       `json:",omitempty"`
}

func (e *storedError) Error() string { return e.Text }

func (e *storedError) Unwrap() error {
	switch {
	case e.Record != nil:
		return e.Record
	case e.Zip != "":
		return e.Zip
	case e.System != 0:
		return e.System
	}
	return nil
}

func encodeError(err error) string {
	e := storedError{Text: err.Error()}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		e.Text = failure.Err.Error()
	}
	if fault, ok := errors.AsType[*kifio.Error](err); ok {
		e.Record = new(*fault)
		e.Record.Err = nil
	}
	e.Refused, _ = errors.AsType[*board.RefusedError](err)
	e.Setup, _ = errors.AsType[*board.SetupError](err)
	e.SFEN, _ = errors.AsType[*board.SFENError](err)
	e.Zip, _ = errors.AsType[kifio.ZipError](err)
	e.System, _ = errors.AsType[syscall.Errno](err)
	data, _ := json.Marshal(e)
	return string(data)
}

func decodeError(text string) error {
	e := &storedError{}
	_ = json.Unmarshal([]byte(text), e) // The checksum has shown that encodeError wrote it.
	switch {
	case e.Record == nil:
	case e.Refused != nil:
		e.Record.Err = e.Refused
	case e.Setup != nil:
		e.Record.Err = e.Setup
	case e.SFEN != nil:
		e.Record.Err = e.SFEN
	}
	return e
}

func isSystemError(err error) bool {
	_, is := errors.AsType[*fs.PathError](err)
	return is
}
