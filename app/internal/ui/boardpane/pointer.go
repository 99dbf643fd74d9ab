package boardpane

import (
	"slices"
	"time"

	"tsugiban/app/internal/background"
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
	// cancel is nil unless a piece has been pointed at.
	cancel func()
	// position and told are what was last shown under it.
	position board.Position
	told     string
}

// NamePieces has the pane name a piece that is pointed at and show its reach, whenever that is wanted.
func (d *Pane) NamePieces(dispatch background.Dispatcher, wanted func() bool) {
	const rest = 350 * time.Millisecond // A mouse that passes over shows nothing.
	p := &d.pointer
	d.Board.OnPoint = func(piece board.Piece, sq board.Square) {
		named := p.piece != board.NoPiece
		p.forget()
		if named {
			d.Redraw()
		}
		if piece != board.NoPiece && wanted() {
			p.cancel = background.After(dispatch, rest, func() {
				p.piece, p.square = piece, sq
				d.Redraw()
			})
		}
	}
}

func (p *pointer) forget() {
	if p.cancel != nil {
		p.cancel()
	}
	p.piece, p.cancel = board.NoPiece, nil
}

// overlay tells of the piece, until there is anything new to tell in its place.
func (p *pointer) overlay(scene *boardview.Scene, message *Message) {
	if scene.Position != p.position || message.Text != p.told {
		p.position, p.told = scene.Position, message.Text
		p.forget()
	}
	if p.piece == board.NoPiece {
		return
	}
	kind, owner := p.piece.Kind(), p.piece.Color()
	moves, lead := kind, notation.KindName(kind)
	if kind.IsPromoted() && kind != board.Horse && kind != board.Dragon {
		moves = board.Gold
	}
	if words.AvoidsKanji() {
		lead = kind.Letter()
	}
	*message = Message{
		Lead: lead,
		Text: words.Sentences(words.Get("practice.pointed", scene.Players[owner].Side, words.Kind(kind)), words.Get("practice.moves."+moves.Letter())),
	}
	scene.Reach = nil
	for sq := range board.NoSquare {
		if there := scene.Position.At(sq); (there == board.NoPiece || there.Color() != owner) && slices.Contains(scene.Position.Attackers(owner, sq), p.square) {
			scene.Reach = append(scene.Reach, sq)
		}
	}
}
