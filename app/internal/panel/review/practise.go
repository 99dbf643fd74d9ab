package review

import (
	"tsugiban/app/internal/panel"
	"tsugiban/engine/review"
	"tsugiban/engine/usi"
	"tsugiban/kifio/record"
)

func (p *Panel) guessMoves() {
	if !p.host.Playing {
		p.host.Preview.ReturnToMainLine()
		p.host.GuessMoves(p.doc, p.host.Pane.Board.Viewer())
	}
}

// lastWinning returns the last position in which the loser was to move and winning, if
// that is the user or the one side in view. It is nil for any other game.
func (p *Panel) lastWinning(summary review.Summary) *record.Node {
	r := p.doc.Record()
	winner, decided := r.Result().Winner()
	loser := winner.Other()
	mine, known := p.usersSide()
	isOwn := known && mine == loser || !known && p.sides[loser] && !p.sides[winner]
	if !decided || !isOwn || !p.doc.OnMainLine(p.line[len(p.line)-1]) || !usi.CanPlayFrom(r.Start()) {
		return nil
	}
	if ply := summary.Sides[loser].LastWinning; ply > 0 {
		return summary.Moves[ply-1].Node
	}
	return nil
}

func (p *Panel) playWonPosition(n *record.Node) {
	panel.PlayWonPosition(p.host.Window, *p.doc.Record().Start(), n.MovesFromStart(), p.host.OpenRecord)
}
