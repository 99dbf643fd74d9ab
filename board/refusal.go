package board

import (
	"fmt"
	"strings"
)

// Reason says why an action was refused. The values are stable.
type Reason string

// The reasons for refusing a move, in the order in which they are tested.
const (
	GameOver          Reason = "game_over"
	BadMove           Reason = "bad_move"
	NotYourPiece      Reason = "not_your_piece"
	NotInHand         Reason = "not_in_hand"
	CannotReach       Reason = "cannot_reach"
	Occupied          Reason = "occupied"
	PromoteNotAllowed Reason = "promote_not_allowed"
	PromoteRequired   Reason = "promote_required"
	DeadPiece         Reason = "dead_piece"
	TwoPawns          Reason = "two_pawns"
	InCheck           Reason = "in_check"
	PawnDropMate      Reason = "pawn_drop_mate"
)

// The reasons for refusing a legal move in a problem, a move's name, or an
// action that is no move.
const (
	NotACheck     Reason = "not_a_check"
	Ambiguous     Reason = "ambiguous"
	NotYourTurn   Reason = "not_your_turn"
	CannotDeclare Reason = "cannot_declare"
)

// RefusedError is the refusal of a move or of another action in a game.
type RefusedError struct {
	Reason Reason
	// Move is the refused move, where it is known.
	Move Move
	// Kind is the piece that was to move, where it is known.
	Kind Kind
	// Squares are the cause: a blocker, the first pawn of 二歩, a king and
	// then its attackers.
	Squares []Square
	// Candidates are the moves that an Ambiguous name fits.
	Candidates []Move
	// Shortfall is what CannotDeclare lacks.
	Shortfall Shortfall
}

// Error returns the reason's name and an explanation in English.
func (e *RefusedError) Error() string { return string(e.Reason) + ": " + e.explain() }

func (e *RefusedError) explain() string {
	switch e.Reason {
	case GameOver:
		return "the game has ended"
	case BadMove:
		return "this is not a move"
	case NotYourPiece:
		return fmt.Sprintf("the side to move has no %v there", e.Kind)
	case NotInHand:
		return fmt.Sprintf("there is no %v in hand", e.Kind)
	case CannotReach:
		return fmt.Sprintf("the %v cannot reach that square", e.Kind)
	case Occupied:
		return "the square is occupied"
	case PromoteNotAllowed:
		return fmt.Sprintf("the %v cannot promote on this move", e.Kind)
	case PromoteRequired:
		return fmt.Sprintf("the %v must promote, or it could never move again", e.Kind)
	case DeadPiece:
		return fmt.Sprintf("a %v dropped there could never move", e.Kind)
	case TwoPawns:
		return "the file already holds an unpromoted pawn of that side"
	case InCheck:
		return "the mover's king would be attacked"
	case PawnDropMate:
		return "a dropped pawn may not give mate"
	case NotACheck:
		return "in a mating problem every move must give check"
	case Ambiguous:
		return "it could be " + strings.ReplaceAll(FormatMoves(e.Candidates), " ", " or ")
	case NotYourTurn:
		return "it is the other side's turn"
	case CannotDeclare:
		return e.Shortfall.String()
	}
	return "refused"
}
