package main

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"strings"

	"tsugiban/board"
	"tsugiban/kifio"
	"tsugiban/kifio/picture"
	"tsugiban/kifio/record"
)

// readRecordOrPicture is readRecord for a file that the user has named, which may be a picture of a position.
func (c *console) readRecordOrPicture(path string, game int) (file kifio.File, err error) {
	var img image.Image
	switch {
	case path == stdinName:
		in := bufio.NewReader(c.in)
		if head, _ := in.Peek(picture.HeadSize); !picture.Is(head) {
			buffered := *c
			buffered.in = in
			return buffered.readRecord(path, game)
		}
		img, err = picture.Decode(in)
	case picture.IsFile(path):
		img, err = picture.Open(path)
	default:
		return c.readRecord(path, game)
	}
	if err == nil && game > 1 {
		err = fmt.Errorf("there is no game %d: a picture holds one position", game)
	}
	if err == nil {
		file.Record, err = c.readPicture(path, img)
	}
	if err != nil {
		return file, fileError(path, err)
	}
	return file, nil
}

// readPicture returns the position in a picture, and warns of all that is not sure.
func (c *console) readPicture(path string, img image.Image) (*record.Record, error) {
	reading, err := picture.Read(img, img.Bounds())
	if err != nil {
		return nil, err
	}
	warn := func(format string, args ...any) {
		fmt.Fprintf(c.err, "%s: warning: %s\n", path, fmt.Sprintf(format, args...))
	}
	setup, unknown := reading.Complete()
	for _, doubt := range reading.Doubts {
		readings := []string{contentName(setup.At(doubt.Square))}
		for _, other := range doubt.Others {
			readings = append(readings, contentName(other))
		}
		warn("square %v is doubtful: taken as %s", doubt.Square, strings.Join(readings, ", or else "))
	}
	for _, side := range unknown {
		warn("%v's hand could not be read, and is left empty", side)
	}
	if defender, isProblem := setup.Defender(); isProblem && !reading.HandsRead {
		warn("%v's hand could not be read, and is taken as the rest of the set", defender)
	}
	p, err := setup.LoosePosition()
	if flaw, ok := errors.AsType[*board.SetupError](err); ok && flaw.Flaw == board.KingExposed {
		warn("White is in check, and so is taken to move")
		setup.SetTurn(board.White)
		p, err = setup.LoosePosition()
	}
	if err != nil {
		return nil, fmt.Errorf("read as %s: %w", setup.SFEN(), err)
	}
	return record.New(p), nil
}

func contentName(piece board.Piece) string {
	if piece == board.NoPiece {
		return "empty"
	}
	return piece.String()
}
