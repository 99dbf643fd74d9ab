package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"tsugiban/kifio"
)

type convertCommand struct {
	File string `arg:"" help:"The record to read, or - for standard input."`
	To   string `placeholder:"FORMAT" help:"One of ${formats}. The default is OUT's extension, or else kifu."`
	Out  string `short:"o" placeholder:"OUT" help:"The file to write, instead of standard output."`
}

func formatNames() string { return strings.Join(kifio.Extensions(), ", ") }

func (*convertCommand) Help() string {
	return "What the format cannot hold is named on standard error.\n\nExample:\n\n  tsugi convert game.kif -o game.jkf"
}

func (cmd *convertCommand) Run(c *console) error {
	if cmd.Out == "-" {
		cmd.Out = ""
	}
	fileType, err := cmd.fileType()
	if err != nil {
		return err
	}
	file, err := c.readRecord(cmd.File)
	if err != nil {
		return err
	}
	data, lost, err := kifio.Write(file.Record, fileType)
	if err != nil {
		return fileError(cmd.File, err)
	}
	c.warn(cmp.Or(cmd.Out, cmd.File), lost)
	if cmd.Out == "" {
		_, err = c.out.Write(data)
		return err
	}
	if slices.ContainsFunc(slices.Concat(file.Notes, lost), kifio.Note.IsLoss) && sameFile(cmd.File, cmd.Out) {
		return fmt.Errorf("%s: not replaced, because the copy would hold less; write it to another file", cmd.Out)
	}
	if err := kifio.ReplaceFile(cmd.Out, data); err != nil {
		return fileError(cmd.Out, err)
	}
	return nil
}

func (cmd *convertCommand) fileType() (kifio.FileType, error) {
	name, wrong := "."+cmd.To, fmt.Sprintf("unknown format %q", cmd.To)
	if cmd.To == "" {
		name, wrong = cmp.Or(cmd.Out, ".kifu"), fmt.Sprintf("%q has no known extension, so --to is needed", cmd.Out)
	}
	fileType, known := kifio.TypeOf(name)
	if !known {
		return fileType, usageError(wrong + "; the formats are " + formatNames())
	}
	return fileType, nil
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}
