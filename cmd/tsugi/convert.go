package main

import (
	"cmp"
	"fmt"
	"strings"

	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

type convertCommand struct {
	File string `arg:"" help:"The record or the picture of a position to read, or - for standard input."`
	To   string `placeholder:"FORMAT" help:"One of ${formats}. The default is OUT's extension, or else kifu."`
	Out  string `short:"o" placeholder:"OUT" help:"The file to write, instead of standard output."`
	Ply  *uint  `placeholder:"N" help:"For sfen and bod: the position after N moves of the main line, not the last."`
	Game uint   `placeholder:"N" default:"1" help:"The game to take from a file that holds several."`
}

func formatNames() string { return strings.Join(kifio.TypeNames(), ", ") }

func (*convertCommand) Help() string {
	return "What the format cannot hold is named on standard error. A terminal gets UTF-8 in any format.\n\nExample:\n\n  tsugi convert game.kif -o game.jkf\n  tsugi convert diagram.png --to sfen"
}

func (cmd *convertCommand) Run(c *console) error {
	if cmd.Out == "-" {
		cmd.Out = ""
	}
	fileType, err := cmd.fileType()
	if err != nil {
		return err
	}
	file, err := c.readRecordOrPicture(cmd.File, int(cmd.Game))
	if err != nil {
		return err
	}
	node, err := cmd.node(file.Record)
	if err != nil {
		return err
	}
	return c.writeRecord(cmd.File, file, node, cmd.Out, fileType)
}

func (cmd *convertCommand) fileType() (kifio.FileType, error) {
	fileType, known := kifio.TypeNamed(cmd.To)
	wrong := fmt.Sprintf("unknown format %q", cmd.To)
	if cmd.To == "" {
		fileType, known = kifio.TypeOf(cmp.Or(cmd.Out, ".kifu"))
		wrong = fmt.Sprintf("%q has no known extension, so --to is needed", cmd.Out)
	}
	switch {
	case !known:
		return fileType, usageError(wrong + "; the formats are " + formatNames())
	case cmd.Ply != nil && fileType.Format.HoldsMoves():
		return fileType, usageError("--ply goes with sfen and bod only")
	case cmd.Game == 0:
		return fileType, usageError("games count from 1")
	}
	return fileType, nil
}

// node returns the node of the main line that --ply asks for.
func (cmd *convertCommand) node(r *record.Record) (*record.Node, error) {
	if cmd.Ply == nil {
		return r.Root().Last(), nil
	}
	moves := 0
	for n := range r.Root().Line() {
		if n.Ending() != record.NoEnding {
			break
		}
		moves = n.Ply()
		if uint(moves) == *cmd.Ply {
			return n, nil
		}
	}
	return nil, fmt.Errorf("%s: --ply %d is past the end: the main line has %d moves", cmd.File, *cmd.Ply, moves)
}
