package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"tsugiban/board"
	"tsugiban/board/notation"
)

type movesCommand struct {
	Start startFlags `embed:""`
	JSON  bool       `name:"json" help:"Print one JSON object."`
	Moves []string   `arg:"" optional:"" name:"move" help:"Moves in Japanese, Western or USI notation; or resign, or declare."`
}

type gameState struct {
	SFEN       string            `json:"sfen"`
	Check      bool              `json:"check"`
	CanDeclare bool              `json:"can_declare"`
	Result     *board.ResultJSON `json:"result"`
	Legal      []namedMove       `json:"legal"`
}

type namedMove struct {
	USI      string `json:"usi"`
	Japanese string `json:"japanese"`
	Western  string `json:"western"`
}

func (*movesCommand) Help() string { return "Example:\n\n  tsugi moves ７六歩 P-3d 8h2b+" }

func (cmd *movesCommand) Run(c *console) error {
	if cmd.Start.Surface != "" {
		return cmd.runOnSurface(c)
	}
	game, err := cmd.Start.after(cmd.Moves)
	if err != nil {
		return err
	}
	if cmd.JSON {
		return json.NewEncoder(c.out).Encode(stateOf(game))
	}
	_, err = io.WriteString(c.out, describe(game))
	return err
}

func playText(game *board.Game, text string) error {
	switch {
	case text == "resign", text == "投了":
		return game.Resign(game.Position().Turn())
	case text == "declare":
		return game.Declare()
	case game.Result().Over():
		return game.Play(board.NoMove)
	}
	m, err := notation.Read(game.Position(), text, lastOf(game.Moves()))
	if err != nil {
		return err
	}
	return game.Play(m)
}

func lastOf(moves []board.Move) board.Move {
	if len(moves) == 0 {
		return board.NoMove
	}
	return moves[len(moves)-1]
}

func stateOf(game *board.Game) gameState {
	p, previous := game.Position(), lastOf(game.Moves())
	state := gameState{SFEN: p.SFEN(), Check: p.InCheck(), CanDeclare: game.CanDeclare(), Result: game.Result().JSON(), Legal: []namedMove{}}
	for _, m := range game.Legal() {
		name := notation.Describe(p, m, previous)
		state.Legal = append(state.Legal, namedMove{m.String(), name.Japanese(), name.Western()})
	}
	return state
}

func describe(game *board.Game) string {
	var text strings.Builder
	state := stateOf(game)
	fmt.Fprintln(&text, state.SFEN)
	fmt.Fprintln(&text, statusLine(game.Result(), game.Position().Turn(), state.Check, state.CanDeclare))
	for _, m := range state.Legal {
		fmt.Fprintf(&text, "%-6s %-9s %s\n", m.USI, m.Western, m.Japanese)
	}
	return text.String()
}

func statusLine(result board.Result, turn board.Color, inCheck, canDeclare bool) string {
	switch winner, won := result.Winner(); {
	case won:
		return fmt.Sprintf("%v wins: %s", winner, result.How())
	case result.Over():
		return fmt.Sprintf("Draw: %s", result.How())
	case inCheck:
		return fmt.Sprintf("%v to move, in check", turn)
	case canDeclare:
		return fmt.Sprintf("%v to move, and may declare", turn)
	}
	return fmt.Sprintf("%v to move", turn)
}
