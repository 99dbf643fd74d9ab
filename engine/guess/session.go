// Package guess holds the rules of guessing a game's moves (棋譜並べ): the user plays one
// side, and each guess is scored against the game's move and against the engine's.
package guess

import (
	"cmp"
	"slices"

	"tsugiban/board"
	"tsugiban/engine/coach"
	"tsugiban/engine/review"
	"tsugiban/kifio/record"
)

// Session goes through a copy of one line of a record. It gives out only the moves and comments that have been played.
type Session struct {
	Start board.Position
	Side  board.Color
	// Guesses holds those that have been judged, in the order of the game.
	Guesses []Guess

	moves    []board.Move
	comments []string
	// played is how many moves are on the board.
	played int
	// tried is the guess at the next move, or NoMove.
	tried board.Move
}

// New begins after so many moves of a line from a record's root, or at its start if no move follows there. Within
// a review's suggestion, it begins where that left the game. It returns nil if the side has no move to guess.
func New(start board.Position, line []*record.Node, from int, side board.Color) *Session {
	game, fork := review.PlayedLine(line)
	s := &Session{Start: start, Side: side}
	for _, n := range game[1:] {
		if !n.IsLegalMove() {
			break
		}
		s.moves, s.comments = append(s.moves, n.Move()), append(s.comments, n.Annotation().Prose)
	}
	if from = min(from, fork-1); from < len(s.moves) {
		s.played = from
	}
	if !s.isOwnTurn() && s.played+1 >= len(s.moves) || s.IsOver() {
		return nil
	}
	return s
}

// Moves returns the game's moves so far.
func (s *Session) Moves() []board.Move { return s.moves[:s.played:s.played] }

// Comments returns the comment on each of those.
func (s *Session) Comments() []string { return s.comments[:s.played:s.played] }

// Position returns the one after those moves.
func (s *Session) Position() coach.Position {
	p := coach.Position{Position: s.Start}
	for _, p.Previous = range s.Moves() {
		p.Make(p.Previous)
	}
	return p
}

// IsOver reports whether the whole line has been played.
func (s *Session) IsOver() bool { return s.played == len(s.moves) }

func (s *Session) isOwnTurn() bool { return (s.played%2 == 0) == (s.Start.Turn() == s.Side) }

// AwaitsGuess reports whether the next move is the user's, and has not been guessed at.
func (s *Session) AwaitsGuess() bool { return !s.IsOver() && s.isOwnTurn() && s.tried == board.NoMove }

// Pending returns the move that has been tried and not yet judged, or NoMove.
func (s *Session) Pending() board.Move {
	if s.GuessAt(s.played+1) != nil {
		return board.NoMove
	}
	return s.tried
}

// GuessAt returns the judged guess at a ply, or nil.
func (s *Session) GuessAt(ply int) *Guess {
	if i := slices.IndexFunc(s.Guesses, func(g Guess) bool { return g.Ply == ply }); i >= 0 {
		return &s.Guesses[i]
	}
	return nil
}

// Try takes the one guess that a move allows. The caller has it judged, and gives it to Record.
func (s *Session) Try(m board.Move) (Guess, error) {
	switch {
	case s.IsOver():
		return Guess{}, &board.RefusedError{Reason: board.GameOver, Move: m}
	case !s.AwaitsGuess():
		return Guess{}, &board.RefusedError{Reason: board.NotYourTurn, Move: m}
	}
	p := s.Position()
	if err := p.Validate(m); err != nil {
		return Guess{}, err
	}
	s.tried = m
	return Guess{Ply: s.played + 1, Before: p, Move: m, Played: s.moves[s.played]}, nil
}

// Record counts a judged guess.
func (s *Session) Record(g Guess) { s.Guesses = append(s.Guesses, g) }

// Advance plays the game's next move, unless a guess at it is being judged. A move that was not guessed at does not count.
func (s *Session) Advance() {
	if !s.IsOver() && s.Pending() == board.NoMove {
		s.played, s.tried = s.played+1, board.NoMove
	}
}

// Summary is how the guesses have gone.
type Summary struct {
	// Guessed counts all guesses, and Same those that matched the game. AsGood counts
	// those that were as good as the game's or better, matches included, and Better the better ones.
	Guessed, Same, AsGood, Better int
	// Worst holds up to three mistakes, the costliest first.
	Worst []Guess
}

// Summary sums up the guesses so far.
func (s *Session) Summary() Summary {
	const mostMistakes = 3
	counts := map[Grade]int{}
	var mistakes []Guess
	for _, g := range s.Guesses {
		if counts[g.Grade]++; g.IsMistake() {
			mistakes = append(mistakes, g)
		}
	}
	slices.SortStableFunc(mistakes, func(a, b Guess) int { return cmp.Compare(b.Verdict.Loss, a.Verdict.Loss) })
	return Summary{
		Guessed: len(s.Guesses), Same: counts[Same], AsGood: counts[Same] + counts[AsGood] + counts[Better], Better: counts[Better],
		Worst: mistakes[:min(len(mistakes), mostMistakes)],
	}
}
