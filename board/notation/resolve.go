package notation

import (
	"errors"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"tsugiban/board"
)

// Read finds the legal move that text names in Japanese, Western or USI
// notation. Previous is the move before it, or NoMove. It fails with a
// *board.RefusedError.
func Read(p *board.Position, text string, previous board.Move) (board.Move, error) {
	m, err := board.ParseMove(width.Fold.String(strings.TrimSpace(text)))
	if err == nil {
		err = p.Validate(m)
	} else {
		var n Name
		n, err = Parse(text)
		if err == nil {
			m, err = n.Resolve(p, previous)
		}
	}
	if err != nil {
		return board.NoMove, err
	}
	return m, nil
}

// Parse reads one name in Japanese or Western notation. Other text is refused
// as board.BadMove.
func Parse(text string) (Name, error) {
	text = strings.TrimSpace(text)
	if n, rest, ok := Cut(text); ok && rest == "" {
		return n, nil
	}
	return Name{}, &board.RefusedError{Reason: board.BadMove}
}

// Cut reads a name from the start of text and returns what follows it.
func Cut(text string) (n Name, rest string, ok bool) {
	if n, rest, ok := cutPlainKIF(text); ok {
		return n, rest, true
	}
	return cutAny(text)
}

func cutAny(text string) (n Name, rest string, ok bool) {
	n = Name{From: board.NoSquare, To: board.NoSquare}
	s := scanner{text}
	n.Side, n.HasSide = s.side()
	if found, rest, ok := cutJapanese(s, n); ok {
		return found, rest, true
	}
	if found, rest, ok := cutWestern(s, n); ok {
		return found, rest, true
	}
	return Name{}, text, false
}

// Resolve finds the legal move that the name means in p. Previous is the move
// before it, or NoMove. It fails with a *board.RefusedError, whose Move is set
// if the name means one move, although an illegal one.
func (n Name) Resolve(p *board.Position, previous board.Move) (board.Move, error) {
	if n.HasSide && n.Side != p.Turn() {
		return board.NoMove, &board.RefusedError{Reason: board.NotYourTurn, Kind: n.Kind}
	}
	n.Side = p.Turn()
	if n.To == board.NoSquare {
		if previous == board.NoMove {
			return board.NoMove, &board.RefusedError{Reason: board.BadMove, Kind: n.Kind}
		}
		n.To = previous.To()
	}
	switch {
	case n.Action == Drop && n.Kind > board.Gold:
		return board.NoMove, &board.RefusedError{Reason: board.NotInHand, Kind: n.Kind}
	case n.Action == Drop:
		return validated(p, board.NewDrop(n.Kind, n.To))
	case n.From == board.NoSquare:
		return n.resolveWithoutOrigin(p)
	case p.At(n.From) != n.Kind.Of(n.Side):
		return board.NoMove, &board.RefusedError{Reason: board.NotYourPiece, Kind: n.Kind, Squares: []board.Square{n.From}}
	}
	return validated(p, board.NewMove(n.From, n.To, n.Action == Promote))
}

func validated(p *board.Position, m board.Move) (board.Move, error) {
	if err := p.Validate(m); err != nil {
		return board.NoMove, err
	}
	return m, nil
}

// resolveWithoutOrigin resolves a name that gives no origin: a board piece if one can make
// the move, else a drop.
func (n *Name) resolveWithoutOrigin(p *board.Position) (board.Move, error) {
	var buffer [8]board.Square
	var legal []board.Move
	var refusal error
	for _, from := range n.matchingOrigins(p.Origins(buffer[:0], n.Kind, n.To)) {
		m := board.NewMove(from, n.To, n.Action == Promote)
		if err := p.Validate(m); err == nil {
			legal = append(legal, m)
		} else if refusal == nil {
			refusal = err
		}
	}
	if n.Action == Decline && slices.ContainsFunc(legal, p.MayPromote) {
		legal = filter(legal, p.MayPromote)
	}
	switch {
	case len(legal) == 1:
		return legal[0], nil
	case len(legal) > 1:
		return board.NoMove, ambiguousError(n.Kind, legal)
	}
	if n.mayBeDrop() && p.Hand(n.Side).Count(n.Kind) > 0 {
		if m, err := validated(p, board.NewDrop(n.Kind, n.To)); err == nil || refusal == nil {
			return m, err
		}
	}
	if refusal != nil {
		return board.NoMove, refusal
	}
	return board.NoMove, n.unreachableError(p)
}

func (n *Name) mayBeDrop() bool {
	return n.Lateral == NoLateral && n.Motion == NoMotion && n.Action == NoAction && !n.onBoard
}

func ambiguousError(k board.Kind, candidates []board.Move) error {
	refusal := &board.RefusedError{Reason: board.Ambiguous, Kind: k, Candidates: candidates}
	for _, m := range candidates {
		refusal.Squares = append(refusal.Squares, m.From())
	}
	return refusal
}

// unreachableError explains why no piece fits the name.
func (n *Name) unreachableError(p *board.Position) error {
	var owned []board.Square
	for s := range board.NoSquare {
		if p.At(s) == n.Kind.Of(n.Side) {
			owned = append(owned, s)
		}
	}
	refusal := &board.RefusedError{Reason: board.CannotReach, Kind: n.Kind, Squares: []board.Square{n.To}}
	switch {
	case len(owned) == 1:
		err := p.Validate(board.NewMove(owned[0], n.To, n.Action == Promote))
		if sole, ok := errors.AsType[*board.RefusedError](err); ok && sole.Reason == board.CannotReach {
			return sole
		}
	case len(owned) > 1:
	case n.mayBeDrop() && n.Kind <= board.Gold:
		refusal.Reason = board.NotInHand
	default:
		refusal.Reason = board.NotYourPiece
	}
	return refusal
}
