package tsume

import (
	"errors"
	"slices"

	"tsugiban/board"
)

// Theme is an idea that a solution shows. The values are stable.
type Theme string

// The themes, with the rule that detects each.
const (
	// Sacrifice: a checking piece that has captured nothing is taken at once.
	Sacrifice Theme = "sacrifice"
	// MajorSacrifice: that piece is a rook or a bishop, promoted or not.
	MajorSacrifice Theme = "major_sacrifice"
	// NoPromotion (不成): the attacker declines a promotion.
	NoPromotion Theme = "no_promotion"
	// DiscoveredCheck: a move uncovers a check, and DoubleCheck also gives one.
	DiscoveredCheck Theme = "discovered_check"
	DoubleCheck     Theme = "double_check"
	// Interposition: the defender blocks a check.
	Interposition Theme = "interposition"
	// PawnDropMate: a pawn drop would mate, on the line or after another check
	// and reply, and the solution gets to drop a pawn without mating.
	PawnDropMate Theme = "pawn_drop_mate"
	// DistantDrop: a rook, bishop or lance is dropped away from the king.
	DistantDrop Theme = "distant_drop"
)

// The themes of the exercises that show no technique of the coach's. Any other has its technique for a theme.
const (
	WinsPiece     Theme = "capture"
	ThreatensMate Theme = "threat"
	Brinkmating   Theme = "brinkmate"
	BreaksThrough Theme = "breakthrough"
	AttacksKing   Theme = "attack"
	DropsDefender Theme = "block"
	MovesDefender Theme = "guard"
)

// Themes lists the themes of mates, from the commonest.
func Themes() []Theme {
	return []Theme{Sacrifice, MajorSacrifice, DiscoveredCheck, DoubleCheck, NoPromotion, DistantDrop, Interposition, PawnDropMate}
}

// Themes returns those that the problem's solution shows. The question whether there is a mate has none, since one would answer it.
func (p *Problem) Themes() []Theme {
	switch {
	case p.kind == Mate:
	case p.theme == "" || p.theme == Theme(p.kind) || p.kind == MateOrNot:
		return nil
	default:
		return []Theme{p.theme}
	}
	var found []Theme
	at := p.start
	for i := 0; i < len(p.line); i += 2 {
		reply := board.NoMove
		if i+1 < len(p.line) {
			reply = p.line[i+1]
		}
		found = append(found, exchangeThemes(at, p.line[i], reply)...)
		at.Make(p.line[i])
		if reply != board.NoMove {
			at.Make(reply)
		}
	}
	if p.avoidsPawnDropMate() {
		found = append(found, PawnDropMate)
	}
	return slices.DeleteFunc(Themes(), func(t Theme) bool { return !slices.Contains(found, t) })
}

// exchangeThemes returns the themes of one check and its reply, if it has one.
func exchangeThemes(p board.Position, check, reply board.Move) (found []Theme) {
	add := func(theme Theme, holds bool) {
		if holds {
			found = append(found, theme)
		}
	}
	kind := p.Moved(check).Kind().Base()
	sacrifice := reply != board.NoMove && reply.To() == check.To() && p.At(check.To()) == board.NoPiece
	add(Sacrifice, sacrifice)
	add(MajorSacrifice, sacrifice && (kind == board.Rook || kind == board.Bishop))
	add(NoPromotion, p.MayPromote(check) && !check.Promotes())
	p.Make(check)
	checkers := p.Attackers(p.Turn().Other(), p.King(p.Turn()))
	add(DiscoveredCheck, slices.ContainsFunc(checkers, func(sq board.Square) bool { return sq != check.To() }))
	add(DoubleCheck, len(checkers) > 1)
	add(DistantDrop, check.IsDrop() && p.CanBlock())
	add(Interposition, reply != board.NoMove && p.IsBlock(reply))
	return found
}

func (p *Problem) avoidsPawnDropMate() bool {
	drop := -1
	for i := 0; i < len(p.line); i += 2 {
		if p.line[i].Dropped() == board.Pawn {
			drop = i
		}
	}
	at := p.start
	for i := 0; i < drop; i += 2 {
		if pawnDropWouldMate(&at) || leadsToPawnDropMate(at) {
			return true
		}
		at.Make(p.line[i])
		at.Make(p.line[i+1])
	}
	return false
}

func leadsToPawnDropMate(p board.Position) bool {
	for _, check := range p.AppendChecks(nil) {
		undoCheck := p.Make(check)
		for _, reply := range p.AppendLegal(nil) {
			undo := p.Make(reply)
			if pawnDropWouldMate(&p) {
				return true
			}
			p.Unmake(undo)
		}
		p.Unmake(undoCheck)
	}
	return false
}

func pawnDropWouldMate(p *board.Position) bool {
	king, forward := p.King(p.Turn().Other()), 1
	if p.Turn() == board.White {
		forward = -1
	}
	drop := board.NewDrop(board.Pawn, board.SquareAt(king.File(), king.Rank()+forward))
	refusal, refused := errors.AsType[*board.RefusedError](p.Validate(drop))
	return refused && refusal.Reason == board.PawnDropMate
}
