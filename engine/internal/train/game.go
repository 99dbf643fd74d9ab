package main

import (
	"bufio"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"strings"

	"tsugiban/board"
)

// game is a game of self-play.
type game struct {
	start board.Position
	plies []ply
}

// ply is a move, with the mover's score from the search before it.
type ply struct {
	move  board.Move
	score int16
	// random is set if the move was chosen at random, not by the search.
	random bool
}

// String returns the game as it is stored: "SFEN|7g7f 35 3c3d? -20|", where "?" marks a random move.
func (g *game) String() string {
	var text strings.Builder
	for _, p := range g.plies {
		text.WriteString(" " + p.move.String())
		if p.random {
			text.WriteString("?")
		}
		text.WriteString(" " + strconv.Itoa(int(p.score)))
	}
	return g.start.SFEN() + "|" + strings.TrimSpace(text.String()) + "|"
}

func parseGame(line string) (g *game, err error) {
	sfen, moves, _ := strings.Cut(strings.TrimSuffix(line, "|"), "|")
	words := strings.Fields(moves)
	g = &game{plies: make([]ply, len(words)/2)}
	g.start, err = board.ParseSFEN(sfen)
	if err != nil {
		return nil, err
	}
	at := g.start
	for i := range g.plies {
		name, random := strings.CutSuffix(words[2*i], "?")
		played, moveErr := at.PlayUSI(name)
		score, scoreErr := strconv.ParseInt(words[2*i+1], 10, 16)
		if moveErr != nil || scoreErr != nil {
			return nil, fmt.Errorf("cannot read move %d", i+1)
		}
		g.plies[i] = ply{played[0], int16(score), random}
	}
	return g, nil
}

// readGames passes over lines that were cut short. A missing file has no games.
func readGames(path string) (games []*game, err error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	lines := bufio.NewScanner(file)
	for number := 1; lines.Scan(); number++ {
		if strings.Count(lines.Text(), "|") != 2 {
			continue
		}
		g, err := parseGame(lines.Text())
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, number, err)
		}
		games = append(games, g)
	}
	return games, lines.Err()
}

func countMoves(games []*game) (count int) {
	for _, g := range games {
		count += len(g.plies)
	}
	return count
}

// newestGames returns the newest games, which the best networks played.
func newestGames(games []*game, share float64) []*game {
	return games[len(games)-int(share*float64(len(games))):]
}
