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
	holdsLess := len(file.Games) > 1 || slices.ContainsFunc(slices.Concat(file.Notes, lost), kifio.Note.IsLoss)
	if holdsLess && c.isInput(input, out) {
		return fmt.Errorf("%s: not replaced, because the copy would hold less; write it to another file", out)
	}
	if err := kifio.ReplaceFile(out, data); err != nil {
		return fileError(out, err)
	}
	return nil
}

func isTerminal(stream any) bool {
	file, isFile := stream.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}

// oneLine keeps a file's text from breaking a line, or steering the terminal.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, unicode.IsControl), " ")
}
