package main

import (
	"encoding/json"
	"errors"
	"fmt"

	"tsugiban/board"
)

type surfaceState struct {
	Check      bool              `json:"check"`
	CanDeclare bool              `json:"can_declare"`
	Result     *board.ResultJSON `json:"result"`
	Legal      []labelledMove    `json:"legal"`
}

type labelledMove struct {
	Label string `json:"label"`
}

func (cmd *movesCommand) runOnSurface(c *console) error {
	game, err := cmd.Start.surfaceGame()
	if err != nil {
		return err
	}
	for i, text := range cmd.Moves {
		switch {
		case text == "resign", text == "投了":
			game, err = game.Resign()
		case text == "declare" && !game.Result().Over():
			err = errors.New(string(board.CannotDeclare) + ": the variants have no declaration")
		default:
			game, err = game.PlayText(text)
		}
		if err != nil {
			return &board.ReplayError{Number: i + 1, Text: text, Err: err}
		}
	}
	p := game.Position()
	state := surfaceState{Check: p.InCheck(), Result: game.Result().JSON(), Legal: []labelledMove{}}
	text := statusLine(game.Result(), p.Turn(), state.Check, false) + "\n"
	if !game.Result().Over() {
		for _, m := range p.Legal() {
			state.Legal, text = append(state.Legal, labelledMove{p.Label(m)}), text+p.Label(m)+"\n"
		}
	}
	if cmd.JSON {
		return json.NewEncoder(c.out).Encode(state)
	}
	_, err = fmt.Fprint(c.out, text)
	return err
}
