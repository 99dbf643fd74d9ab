package surface

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"tsugiban/board"
)

// Label names a legal move: "P e3–e4", "R e2×e5", "P*c4", "R a5–a14= ↓".
func (p *Position) Label(m Move) string {
	if m.IsDrop() {
		return m.Dropped.Letter() + "*" + p.surface.Name(m.To)
	}
	separator := "–"
	if p.squares[m.To].Piece != board.NoPiece {
		separator = "×"
	}
	label := p.Moved(m).Letter() + " " + p.surface.Name(m.From) + separator + p.surface.Name(m.To)
	if m.Promote {
		label += "+"
	} else if p.mayPromote(m) {
		label += "="
	}
	if m.Facing != p.squares[m.From].Facing {
		label += [...]string{" ↑", " ↓"}[m.Facing]
	}
	return label
}

const squarePattern = `((?:ii?:)?[a-i]\d\d?)`

var (
	dropRE = regexp.MustCompile(`^([plnsgbr])\*` + squarePattern + `$`)
	// Without its space, "b2" could begin with a bishop or a square; the digit tells.
	moveRE          = regexp.MustCompile(`^(\+?[plnsgbrk])?` + squarePattern + `[-x]?` + squarePattern + `([+=]?)([v^]?)$`)
	labelNormalizer = strings.NewReplacer(" ", "", "▲", "", "△", "", "☗", "", "☖", "", "–", "-", "−", "-", "—", "-", "×", "x", "↑", "^", "↓", "v")
)

// Read returns the legal move that a text names, or a *RefusedError. The text may
// have "-", "x", "^" and "v" for a label's signs, and leave out the piece. It may
// leave out "=" or an arrow too, where no other move would then fit.
func (p *Position) Read(text string) (Move, error) {
	text = strings.ToLower(labelNormalizer.Replace(width.Fold.String(strings.TrimSpace(text))))
	if parts := dropRE.FindStringSubmatch(text); parts != nil {
		m := p.Drop(board.KindOfLetter(parts[1][0]), p.surface.squareNamed(parts[2]))
		return m, p.Validate(m)
	}
	parts := moveRE.FindStringSubmatch(text)
	if parts == nil || p.surface.squareNamed(parts[2]) == NoSquare {
		return Move{}, &RefusedError{Reason: board.BadMove}
	}
	letter, sign, arrow := strings.ToUpper(parts[1]), parts[4], parts[5]
	m := Move{From: p.surface.squareNamed(parts[2]), To: p.surface.squareNamed(parts[3]), Promote: sign == "+"}
	if letter != "" && letter != p.Moved(m).Letter() {
		kind := board.KindOfLetter(letter[len(letter)-1])
		if letter[0] == '+' {
			kind = kind.Promoted()
		}
		return m, &RefusedError{Reason: board.NotYourPiece, Kind: kind, Squares: []Square{m.From}}
	}
	m.Facing = p.At(m.From).Facing
	switch {
	case arrow != "":
		m.Facing = Facing(strings.Index("^v", arrow))
	case p.brokenMovementRule(m) == board.CannotReach:
		m.Facing = 1 - m.Facing
	}
	if err := p.Validate(m); err != nil {
		return m, err
	}
	if sign == "" && p.mayPromote(m) {
		promoting := m
		promoting.Promote = true
		return m, &RefusedError{Reason: board.Ambiguous, Kind: p.Moved(m), Candidates: []string{p.Label(promoting), p.Label(m)}}
	}
	return m, nil
}

// Outcomes returns the legal moves of a piece to a square: up to four, by facing
// and promotion. If there is none, the error tells why.
func (p *Position) Outcomes(from, to Square) ([]Move, error) {
	moves := slices.DeleteFunc(p.Legal(), func(m Move) bool { return m.From != from || m.To != to })
	if len(moves) > 0 {
		return moves, nil
	}
	m := Move{From: from, To: to}
	if p.brokenMovementRule(m) == board.CannotReach {
		m.Facing = Down
	}
	m.Promote = p.brokenMovementRule(m) == "" && p.mayPromote(m)
	return nil, p.Validate(m)
}
