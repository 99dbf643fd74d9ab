package kifio

import (
	"time"

	"tsugiban/board"
	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

// features lists what a format can store. Where that depends on the value, as for
// headers and endings, the format's writer notes the loss.
type features struct {
	moves, variations, comments, bookmarks, times, fractions, headers, moveNumber, unstatedHand bool
}

var formatFeatures = map[Format]features{
	KIF:  {moves: true, variations: true, comments: true, bookmarks: true, times: true, headers: true, moveNumber: true, unstatedHand: true},
	KI2:  {moves: true, variations: true, comments: true, bookmarks: true, headers: true, moveNumber: true, unstatedHand: true},
	CSA:  {moves: true, comments: true, times: true, fractions: true, headers: true},
	CSA3: {moves: true, comments: true, times: true, fractions: true, headers: true},
	JKF:  {moves: true, variations: true, comments: true, times: true, headers: true},
	USI:  {moves: true, moveNumber: true},
	SFEN: {moveNumber: true},
	BOD:  {headers: true, moveNumber: true, unstatedHand: true},
}

// losses returns a note for each part of r that the format cannot store.
func (c features) losses(r *record.Record) (notes report.Notes) {
	lose := func(lost bool, topic report.Topic, example string) {
		if lost {
			notes.Add(topic, 0, example)
		}
	}
	for _, h := range r.Headers() {
		lose(!c.headers && h.Value != "", report.LostHeaders, h.Key)
	}
	lose(!c.moveNumber && r.Start().MoveNumber() > 1, report.LostMoveNumber, "")
	lose(!c.unstatedHand && (r.HandUnstated(board.Black) || r.HandUnstated(board.White)), LostUnstatedHand, "")
	for n := range r.All() {
		t, timed := n.Time()
		ends := n.Ending() != record.NoEnding
		lose(!c.moves && n.Ply() > 0 && !ends, report.LostMoves, "")
		lose(!c.moves && ends, report.LostEndings, n.Ending().String())
		lose(!c.variations && n.Ply() > 0 && n.Parent().Next() != n, report.LostVariations, "")
		lose(!c.comments && n.Comment() != "", report.LostComments, "")
		lose(!c.times && timed, report.LostTimes, "")
		lose(c.times && !c.fractions && t.Spent%time.Second != 0, report.LostFractions, "")
		for _, name := range n.Bookmarks() {
			lose(!c.bookmarks, report.LostBookmarks, name)
		}
	}
	return notes
}
