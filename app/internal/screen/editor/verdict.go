package editor

import (
	"errors"

	"tsugiban/app/internal/words"
	"tsugiban/board"
)

// verdict says whether a record can start from a setup.
type verdict struct {
	usable bool
	// flaw explains what could not arise in a game, and cause is where it lies.
	// A flawed setup may still be usable, as some composed problems are.
	flaw  string
	cause []board.Square
}

func judge(s board.Setup) verdict {
	_, err := s.Position()
	flaw, flawed := errors.AsType[*board.SetupError](err)
	if !flawed {
		return verdict{usable: len(squaresWhere(&s, func(board.Square) bool { return true })) > 0}
	}
	_, fatal := s.LoosePosition()
	advice := words.Get("editor.flaw.allowed")
	if fatal != nil {
		advice = words.Get("editor.flaw." + string(flaw.Flaw))
	}
	return verdict{usable: fatal == nil, flaw: words.Sentences(words.Error(err), advice), cause: causeOf(s, flaw)}
}

// squaresWhere returns the occupied squares that pass a test.
func squaresWhere(s *board.Setup, test func(board.Square) bool) (found []board.Square) {
	for square := range board.NoSquare {
		if s.At(square) != board.NoPiece && test(square) {
			found = append(found, square)
		}
	}
	return found
}

func causeOf(s board.Setup, flaw *board.SetupError) []board.Square {
	at := flaw.Square
	switch flaw.Flaw {
	case board.TwoKings:
		return squaresWhere(&s, func(other board.Square) bool { return s.At(other) == s.At(at) })
	case board.DoubledPawns:
		return squaresWhere(&s, func(other board.Square) bool { return s.At(other) == s.At(at) && other.File() == at.File() })
	case board.KingExposed:
		// Without that king the position is valid, and can be asked who attacks its square.
		s.Put(at, board.NoPiece)
		p, _ := s.LoosePosition()
		return append(p.Attackers(s.Turn(), at), at)
	default:
		return squaresWhere(&s, func(other board.Square) bool { return other == at })
	}
}
