package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"

	"tsugiban/board"
)

// starts holds games from the even start, whose positions self-play begins from.
type starts [][]board.Move

// readStarts reads files of games in USI, with or without "position startpos moves" and an ending.
func readStarts(paths []string) (all starts, err error) {
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		for i, line := range strings.Split(strings.TrimSpace(string(text)), "\n") {
			p := board.Even.Position()
			// The moves end at the first word that is none, such as "resign".
			moves, _ := p.PlayUSI(strings.Fields(strings.TrimPrefix(line, "position startpos moves"))...)
			if moves == nil {
				return nil, fmt.Errorf("%s:%d: not a game from the even start", path, i+1)
			}
			all = append(all, moves)
		}
	}
	return all, nil
}

// random returns a random start: mostly from a game, now and then a handicap or an entering king.
func (s starts) random() (p board.Position) {
	const maxOpeningPlies = 90
	percentile, randomMoves := rand.IntN(100), rand.IntN(3)
	switch {
	case percentile < 4:
		handicaps := board.Handicaps()
		p, randomMoves = handicaps[rand.IntN(1+rand.IntN(len(handicaps)))].Position(), 2+rand.IntN(6)
	case len(s) == 0:
		p, randomMoves = board.Even.Position(), 4+rand.IntN(12)
	default:
		moves := s[rand.IntN(len(s))]
		// Early starts are likelier, since every game passes through the later stages anyway.
		latest := min(len(moves), maxOpeningPlies)
		p = *new(board.Even.Position()).After(moves[:min(rand.IntN(latest), rand.IntN(latest))]...)
	}
	if percentile >= 97 {
		p = advanceKing(advanceKing(p, board.Color(rand.IntN(2))), board.Color(rand.IntN(2)))
	}
	for ; randomMoves > 0 && p.HasLegalMove(); randomMoves-- {
		p.Make(randomMove(&p))
	}
	return p
}

// randomMove mostly passes over drops, which would outnumber the rest and give pieces away.
func randomMove(p *board.Position) (m board.Move) {
	moves := p.AppendLegal(nil)
	for range 3 {
		m = moves[rand.IntN(len(moves))]
		if !m.IsDrop() {
			break
		}
	}
	return m
}

// advanceKing puts a king on a safe square in the far half of the board, if it finds one.
func advanceKing(p board.Position, side board.Color) board.Position {
	for range 20 {
		to := board.SquareAt(1+rand.IntN(9), 1+rand.IntN(5)+4*int(side))
		if p.At(to) != board.NoPiece || p.Attackers(side.Other(), to) != nil {
			continue
		}
		setup := p.Setup()
		setup.Put(p.King(side), board.NoPiece)
		setup.Put(to, board.King.Of(side))
		if moved, err := setup.Position(); err == nil {
			return moved
		}
	}
	return p
}
