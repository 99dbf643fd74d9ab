package practice

import (
	"slices"
	"time"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/notation"
)

// pointer names the piece on which the mouse rests, and dots its reach.
type pointer struct {
	// piece is NoPiece while there is none to name.
	piece  board.Piece
	square board.Square
	cancel func()
	// position and told are what was last shown under it.
	position board.Position
	told     string
}

func (p *pointer) watch(d *boardpane.Pane, dispatch background.Dispatcher) {
	const rest = 350 * time.Millisecond // A mouse that passes over shows nothing.
	p.cancel = func() {}
	d.AddOverlay(p.overlay)
	d.Board.OnPoint = func(piece board.Piece, sq board.Square) {
		p.forget()
		d.Redraw()
		p.cancel = background.After(dispatch, rest, func() {
			p.piece, p.square = piece, sq
			d.Redraw()
		})
	}
}

// yieldTo lets anything new be told in place of the piece.
func (p *pointer) yieldTo(scene *boardview.Scene, message boardpane.Message) {
	if scene.Position != p.position || message.Text != p.told {
		p.position, p.told = scene.Position, message.Text
		p.forget()
	}
}

func (p *pointer) forget() {
	p.cancel()
	p.piece = board.NoPiece
}

func (p *pointer) overlay(scene *boardview.Scene, message *boardpane.Message) {
	if p.piece == board.NoPiece {
		return
	}
	kind, owner := p.piece.Kind(), p.piece.Color()
	moves := kind
	if kind.IsPromoted() && kind != board.Horse && kind != board.Dragon {
		moves = board.Gold
	}
	*message = boardpane.Message{
		Lead: notation.KindName(kind),
		Text: words.Sentences(words.Get("practice.pointed", scene.Players[owner].Side, words.Kind(kind)), words.Get("practice.moves."+moves.Letter())),
	}
	for sq := range board.NoSquare {
		if there := scene.Position.At(sq); (there == board.NoPiece || there.Color() != owner) && slices.Contains(scene.Position.Attackers(owner, sq), p.square) {
			scene.Reach = append(scene.Reach, sq)
		}
	}
}
