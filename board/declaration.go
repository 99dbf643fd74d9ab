package board

import "fmt"

// Condition is one of the conditions for declaring an impasse win (入玉宣言).
type Condition string

// The conditions, in the order in which they are tested.
const (
	NotInCheck   Condition = "not_in_check"
	KingInCamp   Condition = "king_in_camp"
	TenInCamp    Condition = "ten_in_camp"
	EnoughPoints Condition = "enough_points"
)

// Shortfall is the first condition that a declaration fails. Have and Need
// count pieces for TenInCamp and points for EnoughPoints.
type Shortfall struct {
	Condition  Condition
	Have, Need int
}

// String explains the shortfall in English.
func (s Shortfall) String() string {
	switch s.Condition {
	case NotInCheck:
		return "the king is in check"
	case KingInCamp:
		return "the king is not in the far three ranks"
	case TenInCamp:
		return fmt.Sprintf("%d pieces stand with the king in the far three ranks; %d are needed", s.Have, s.Need)
	case EnoughPoints:
		return fmt.Sprintf("the score is %d points; %d are needed", s.Have, s.Need)
	}
	return ""
}

// ValidateDeclaration returns nil if the side to move may declare a win under
// the 27-point rule, or else a *RefusedError with the Shortfall. If the pieces
// missing from the set could be a handicap, they count for White.
func (p *Position) ValidateDeclaration() error {
	if shortfall := p.shortfall(); shortfall.Condition != "" {
		return &RefusedError{Reason: CannotDeclare, Shortfall: shortfall}
	}
	return nil
}

// CanDeclare reports whether ValidateDeclaration would return nil. It does not allocate.
func (p *Position) CanDeclare() bool {
	return zone[p.turn&1].has(p.kings[p.turn&1]) && p.shortfall().Condition == ""
}

func (p *Position) shortfall() Shortfall {
	const piecesNeeded = 10
	us := p.turn
	inZone := p.byColor[us].and(zone[us]).andNot(p.byKind[King])
	switch {
	case p.InCheck():
		return Shortfall{Condition: NotInCheck}
	case !zone[us].has(p.kings[us]):
		return Shortfall{Condition: KingInCamp}
	case inZone.count() < piecesNeeded:
		return Shortfall{TenInCamp, inZone.count(), piecesNeeded}
	}
	points, pointsNeeded := handPoints(p.hands[us]), 28-int(us)
	for ; inZone.any(); inZone = inZone.withoutFirst() {
		points += impassePoints(p.squares[inZone.first()].Kind())
	}
	if us == White {
		points += p.handicapPoints()
	}
	if points < pointsNeeded {
		return Shortfall{EnoughPoints, points, pointsNeeded}
	}
	return Shortfall{}
}

func impassePoints(k Kind) int {
	if k.Base() == Rook || k.Base() == Bishop {
		return 5
	}
	return 1
}

func handPoints(h Hand) (points int) {
	for _, k := range HandKinds() {
		points += h.Count(k) * impassePoints(k)
	}
	return points
}

// handicapPoints returns the worth of the pieces missing from the set, or 0 if
// they are more than one side could have given as a handicap.
func (p *Position) handicapPoints() int {
	missing := fullSet.Without(p.inPlay())
	if !(fullSet / 2).Covers(missing) {
		return 0
	}
	return handPoints(missing)
}

// inPlay counts the pieces on the board and in both hands, kings aside.
func (p *Position) inPlay() Hand {
	pieces := p.hands[Black] + p.hands[White]
	for rest := p.occupied().andNot(p.byKind[King]); rest.any(); rest = rest.withoutFirst() {
		pieces += handUnit(p.squares[rest.first()].Kind().Base())
	}
	return pieces
}
