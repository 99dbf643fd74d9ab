package main

import "fmt"

type perftCommand struct {
	Depth uint8      `arg:"" help:"The number of moves."`
	Start startFlags `embed:""`
}

func (*perftCommand) Help() string { return "Example:\n\n  tsugi perft 5" }

func (cmd *perftCommand) Run(c *console) error {
	if cmd.Start.Surface != "" {
		game, err := cmd.Start.surfaceGame()
		if err == nil {
			_, err = fmt.Fprintln(c.out, game.Position().Perft(int(cmd.Depth)))
		}
		return err
	}
	game, err := cmd.Start.game()
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(c.out, game.Position().Perft(int(cmd.Depth)))
	return err
}
