package surface

import (
	"slices"
	"strings"

	"tsugiban/board"
)

// RefusedError is the refusal of a move, for one of the reasons of standard shogi.
type RefusedError struct {
	Reason board.Reason
	// Kind is the piece that was to move, where it is known.
	Kind board.Kind
	// Squares are the cause: the first pawn of 二歩, or a king and then an attacker.
	Squares []Square
	// Candidates are the labels of the moves that an Ambiguous text fits.
	Candidates []string
}

// Error returns the reason's name and an explanation in English.
func (e *RefusedError) Error() string {
	if e.Reason == board.Ambiguous {
		return string(e.Reason) + ": it could be " + strings.Join(e.Candidates, " or ")
	}
	return (&board.RefusedError{Reason: e.Reason, Kind: e.Kind}).Error()
}

// Validate returns nil for a legal move, and otherwise a *RefusedError with the
// first rule that it breaks.
func (p *Position) Validate(m Move) error {
	reason, squares := p.brokenMovementRule(m), []Square(nil)
	if reason == "" {
		reason, squares = p.brokenResultRule(m, new(Position))
	}
	if reason == "" {
		return nil
	}
	return &RefusedError{Reason: reason, Kind: p.Moved(m), Squares: squares}
}

// brokenMovementRule checks that the mover has the piece and that it reaches the
// destination. It returns "" if so.
func (p *Position) brokenMovementRule(m Move) board.Reason {
	size := p.surface.Size()
	switch {
	case m.To >= size, m.Facing > Down, !m.IsDrop() && (m.From >= size || m.Dropped != board.NoKind):
		return board.BadMove
	case m.IsDrop() && (m != p.Drop(m.Dropped, m.To) || m.Dropped < board.Pawn || m.Dropped > board.Gold):
		return board.BadMove
	case m.IsDrop() && p.hands[p.turn].Count(m.Dropped) == 0:
		return board.NotInHand
	case m.IsDrop():
		return ""
	case !p.hasOwnPiece(m.From):
		return board.NotYourPiece
	case len(p.Route(m)) < 2:
		return board.CannotReach
	}
	return ""
}

func (p *Position) hasOwnPiece(sq Square) bool {
	return p.squares[sq].Piece != board.NoPiece && p.squares[sq].Color() == p.turn
}

// brokenResultRule checks the position after the move: promotion, dead pieces, 二歩,
// check and pawn-drop mate. It returns "" if no rule is broken, and next is then that position.
func (p *Position) brokenResultRule(m Move, next *Position) (board.Reason, []Square) {
	switch stuck := !m.Promote && p.surface.isStuck(p.Moved(m), Stop{m.To, m.Facing}); {
	case p.hasOwnPiece(m.To), m.IsDrop() && p.squares[m.To].Piece != board.NoPiece:
		return board.Occupied, []Square{m.To}
	case m.Promote && !p.mayPromote(m):
		return board.PromoteNotAllowed, nil
	case stuck && p.mayPromote(m):
		return board.PromoteRequired, nil
	case stuck:
		return board.DeadPiece, nil
	}
	for sq := m.To % Files; m.Dropped == board.Pawn && sq < p.surface.Size(); sq += Files {
		if p.squares[sq].Piece == board.Pawn.Of(p.turn) {
			return board.TwoPawns, []Square{sq}
		}
	}
	*next = p.after(m)
	if check := next.checkOn(p.turn); check != nil {
		return board.InCheck, check
	}
	if m.Dropped == board.Pawn && next.InCheck() && !next.HasLegalMove() {
		return board.PawnDropMate, []Square{next.King(next.turn)}
	}
	return "", nil
}

func (p *Position) mayPromote(m Move) bool {
	enemy := p.turn.Other()
	return !m.IsDrop() && p.Moved(m).CanPromote() && (p.surface.InCamp(enemy, m.From) || p.surface.InCamp(enemy, m.To))
}

// isStuck reports whether a piece could never move from a stop.
func (s *Surface) isStuck(k board.Kind, at Stop) bool {
	return !slices.ContainsFunc(s.rays(at, k), func(r ray) bool { return len(r.stops) > 0 })
}
