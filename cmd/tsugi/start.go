package main

import (
	"fmt"

	"tsugiban/board"
	"tsugiban/board/surface"
)

// startFlags choose how a game starts.
type startFlags struct {
	SFEN     string `name:"sfen" placeholder:"S" help:"Start from this position."`
	Handicap string `placeholder:"NAME" help:"Start from a handicap, such as bishop, two-piece or 香落ち."`
	Surface  string `placeholder:"BOARD" help:"Play a variant: mobius, klein or genus2."`
	Cap      int    `placeholder:"N" default:"500" help:"Draw the game after N moves (500)."`
}

func (f startFlags) game() (*board.Game, error) {
	if f.Cap < 1 {
		return nil, usageError(board.ErrBadCap.Error())
	}
	return board.NewGame(board.Options{SFEN: f.SFEN, Handicap: f.Handicap, Cap: f.Cap})
}

func (f startFlags) surfaceGame() (surface.Game, error) {
	switch {
	case surface.Named(f.Surface) == nil:
		return surface.Game{}, usageError(fmt.Sprintf("unknown board %q; the boards are %v", f.Surface, surface.All()))
	case f.SFEN != "" || f.Handicap != "":
		return surface.Game{}, usageError("--surface goes with neither --sfen nor --handicap")
	case f.Cap < 1:
		return surface.Game{}, usageError(board.ErrBadCap.Error())
	}
	return surface.NewGame(surface.Named(f.Surface).Start(), f.Cap), nil
}

// after returns the standard game after some moves in any notation.
func (f startFlags) after(moves []string) (*board.Game, error) {
	if f.Surface != "" {
		return nil, usageError("this command is only for the standard board")
	}
	game, err := f.game()
	if err != nil {
		return nil, err
	}
	for i, text := range moves {
		if err := playText(game, text); err != nil {
			return nil, &board.ReplayError{Number: i + 1, Text: text, Err: err}
		}
	}
	return game, nil
}
