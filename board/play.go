package board

import "fmt"

// Undo holds what Unmake needs to take a move back.
type Undo struct {
	checkers bitboard
	boardKey uint64
	move     Move
	captured Piece
}

// Play makes the move m, or refuses it as Validate does and changes nothing.
func (p *Position) Play(m Move) error {
	if err := p.Validate(m); err != nil {
		return err
	}
	p.Make(m)
	return nil
}

// PlayUSI plays moves written in USI and returns them. It stops at the first
// that is malformed or illegal, and returns those before it with a *ReplayError.
func (p *Position) PlayUSI(texts ...string) (played []Move, err error) {
	for i, text := range texts {
		m, err := ParseMove(text)
		if err == nil {
			err = p.Play(m)
		}
		if err != nil {
			return played, &ReplayError{i + 1, text, err}
		}
		played = append(played, m)
	}
	return played, nil
}

// ReplayError reports the move of a line that was refused, counting from 1.
type ReplayError struct {
	Number int
	Text   string
	Err    error
}

// Error names the move and the reason.
func (e *ReplayError) Error() string {
	return fmt.Sprintf("move %d (%.20s): %v", e.Number, e.Text, e.Err)
}

// Unwrap returns the refusal.
func (e *ReplayError) Unwrap() error { return e.Err }

// CanMake reports whether m can be carried out on a real board, legal or not:
// the mover has the piece, and it lands on neither a friend nor a king. After
// making such a foul the position is only fit to be shown and unmade.
func (p *Position) CanMake(m Move) bool {
	if !m.wellFormed() {
		return false
	}
	if m.IsDrop() {
		return p.hands[p.turn].Count(m.Dropped()) > 0 && p.squares[m.To()] == NoPiece
	}
	own := p.byColor[p.turn]
	return own.has(m.Source()) && !own.or(p.byKind[King]).has(m.To()) &&
		(!m.Promotes() || p.Moved(m).Kind().CanPromote())
}

// Make makes the move m without checking it; CanMake must hold.
func (p *Position) Make(m Move) Undo {
	us, to := p.turn&1, m.To()
	undo := Undo{p.checkers, p.boardKey, m, p.squares[to]}
	p.boardKey = p.BoardKeyAfter(m)
	piece := p.Moved(m)
	if m.IsDrop() {
		p.hands[us] -= handUnit(piece.Kind())
	} else {
		p.toggle(piece, m.Source())
		p.squares[m.Source()] = NoPiece
		if undo.captured != NoPiece {
			p.toggle(undo.captured, to)
			p.hands[us] += handUnit(undo.captured.Kind())
		}
		if m.Promotes() {
			piece += Piece(promotionStep)
		} else if piece.Kind() == King {
			p.kings[us] = to
		}
	}
	p.toggle(piece, to)
	p.squares[to] = piece
	p.turn = us.Other()
	p.number++
	p.checkers = p.checksAgainst(p.turn)
	return undo
}

// After returns the position that some moves lead to, and leaves p as it is. Like Make, it does not check them.
func (p *Position) After(moves ...Move) *Position {
	after := *p
	for _, m := range moves {
		after.Make(m)
	}
	return &after
}

// Unmake takes back the last move made.
func (p *Position) Unmake(undo Undo) {
	us, m := p.turn.Other()&1, undo.move
	piece := p.squares[m.To()]
	p.toggle(piece, m.To())
	p.squares[m.To()] = undo.captured
	if m.IsDrop() {
		p.hands[us] += handUnit(piece.Kind())
	} else {
		if undo.captured != NoPiece {
			p.toggle(undo.captured, m.To())
			p.hands[us] -= handUnit(undo.captured.Kind())
		}
		if m.Promotes() {
			piece -= Piece(promotionStep)
		} else if piece.Kind() == King {
			p.kings[us] = m.Source()
		}
		p.toggle(piece, m.Source())
		p.squares[m.Source()] = piece
	}
	p.turn = us
	p.number--
	p.checkers, p.boardKey = undo.checkers, undo.boardKey
}

// Pass gives the turn to the other side (a null move), and a second Pass takes that
// back. The side to move must not be in check.
func (p *Position) Pass() {
	p.turn = p.turn.Other()
	p.boardKey ^= whiteToMoveKey
}

// SetHand replaces c's hand without validation; the caller must not exceed the pieces
// of a set. The mate solver uses it to test for futile blocks.
func (p *Position) SetHand(c Color, h Hand) { p.hands[c&1] = h }
