package play

import (
	"fmt"
	"slices"
	"time"

	"tsugiban/app/internal/store"
	"tsugiban/board"
	"tsugiban/board/clock"
	"tsugiban/kifio/record"
)

// terms are those of a game. They are stored with its tab.
type terms struct {
	// TwoPlayers is set for a game between people, in which User only sits at the bottom.
	TwoPlayers bool        `json:"two_players,omitempty"`
	User       board.Color `json:"user"`
	// Engine names the opponent, and Level is 0 unless that is the built-in one.
	Engine string        `json:"engine,omitempty"`
	Level  int           `json:"level,omitempty"`
	Clock  clock.Control `json:"clock,omitzero"`
	// Seconds is the engine's time for a move if there is no clock.
	Seconds int `json:"seconds,omitempty"`
	// Book is the book or the repertoire that the engine opens from, if any.
	Book store.Path `json:"book,omitempty"`
	// FirstPly is how many of the record's moves were there before the game.
	FirstPly int `json:"first_ply,omitempty"`
}

func (t terms) isEngine(side board.Color) bool { return !t.TwoPlayers && side != t.User }

func (t terms) opponentName() string {
	if t.Level > 0 {
		return fmt.Sprintf("%s Lv%d", t.Engine, t.Level)
	}
	return t.Engine
}

const dateLayout = "2006/01/02 15:04:05"

// newRecord returns the record of a game that goes on from some moves. It has
// none of their comments or variations, which might give the answer away.
func (t terms) newRecord(start board.Position, moves []board.Move, userName string) *record.Record {
	r := record.New(start)
	r.Root().AppendLine(start, moves)
	headers := []record.Header{{Key: "開始日時", Value: time.Now().Format(dateLayout)}, {Key: "持ち時間", Value: t.Clock.Header()}}
	for side := range board.White + 1 {
		name := userName
		if t.isEngine(side) {
			name = t.opponentName()
		} else if t.TwoPlayers {
			continue
		}
		headers = append(headers, record.Header{Key: record.SideName(side, r.IsHandicap()), Value: name})
	}
	r.SetHeaders(slices.DeleteFunc(headers, func(h record.Header) bool { return h.Value == "" }))
	return r
}
