package main

import (
	"tsugiban/board"
	"tsugiban/tsume"
)

// problemFlags choose a mating problem.
type problemFlags struct {
	File string `arg:"" optional:"" help:"A record whose start is the problem, or a picture of it."`
	SFEN string `name:"sfen" placeholder:"S" help:"The problem, with both hands as they are to be."`
}

func (f problemFlags) problem(c *console) (*tsume.Problem, error) {
	if (f.File == "") == (f.SFEN == "") {
		return nil, usageError("give either a FILE or --sfen")
	}
	if f.SFEN != "" {
		start, err := board.ParseLooseSFEN(f.SFEN)
		if err != nil {
			return nil, err
		}
		return tsume.NewProblem(&start)
	}
	file, err := c.readRecordOrPicture(f.File, 1)
	if err != nil {
		return nil, err
	}
	problem, err := tsume.FromRecord(file.Record, file.Record.Root())
	if err != nil {
		return nil, fileError(f.File, err)
	}
	return problem, nil
}
