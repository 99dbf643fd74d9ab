package main

import "tsugiban/board"

// startFlags choose how a game starts.
type startFlags struct {
	SFEN     string `name:"sfen" placeholder:"S" help:"Start from this position."`
	Handicap string `placeholder:"NAME" help:"Start from a handicap, such as bishop, two-piece or 香落ち."`
	Cap      int    `placeholder:"N" default:"500" help:"Draw the game after N moves (500)."`
}

func (f startFlags) game() (*board.Game, error) {
	if f.Cap < 1 {
		return nil, usageError(board.ErrBadCap.Error())
	}
	return board.NewGame(board.Options{SFEN: f.SFEN, Handicap: f.Handicap, Cap: f.Cap})
}
