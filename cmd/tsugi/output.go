package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/term"

	"tsugiban/kifio"
	"tsugiban/kifio/book"
	"tsugiban/kifio/picture"
	"tsugiban/kifio/record"
)

// writeRecord writes what was read from input to a file, or for "" to standard
// output. A format without moves gives the position at node. A terminal gets UTF-8.
func (c *console) writeRecord(input string, file kifio.File, node *record.Node, out string, fileType kifio.FileType) error {
	if fileType.Format == kifio.CSA && file.Type.Format == kifio.CSA3 {
		fileType = file.Type
	}
	if out == "" && isTerminal(c.out) {
		fileType.Encoding = kifio.UTF8
	}
	data, lost, err := kifio.WriteAt(file.Record, node, fileType)
	if err != nil {
		return fileError(input, err)
	}
	c.warn(cmp.Or(out, input), lost)
	if out == "" {
		_, err = c.out.Write(data)
		return err
	}
	holdsLess := picture.IsFile(out) || len(file.Games) > 1 || slices.ContainsFunc(slices.Concat(file.Notes, lost), kifio.Note.IsLoss)
	if holdsLess && c.isInput(input, out) {
		return fmt.Errorf("%s: not replaced, because the copy would hold less; write it to another file", out)
	}
	if hasContent(out) && !c.isInput(input, out) && !holdsRecord(out) {
		return fmt.Errorf("%s: not replaced, because it is no record; write to another file", out)
	}
	if err := kifio.ReplaceFile(out, data); err != nil {
		return fileError(out, err)
	}
	return nil
}

// hasContent reports whether replacing a file would lose anything.
func hasContent(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && info.Size() > 0
}

// holdsRecord goes by a file's extension, and where that is not a record's by its content.
func holdsRecord(path string) bool {
	if book.IsBook(path) || book.IsDB(path) {
		return false
	}
	if _, isRecordName := kifio.TypeOf(path); isRecordName {
		return true
	}
	file, err := kifio.ReadFile(path)
	// The readers find a record in much other text, by skipping the rest.
	return err == nil && !slices.ContainsFunc(file.Notes, func(n kifio.Note) bool { return n.Topic == kifio.SkippedLines })
}

func isTerminal(stream any) bool {
	file, isFile := stream.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}

// oneLine keeps a file's text from breaking a line, or steering the terminal.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, unicode.IsControl), " ")
}
