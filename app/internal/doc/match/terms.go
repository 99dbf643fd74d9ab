// Package match holds the terms of a game, which the Play page chooses and the play panel follows.
package match

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"time"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/clock"
	"tsugiban/engine"
	"tsugiban/engine/coach"
	"tsugiban/engine/plan"
	"tsugiban/kifio/library"
	"tsugiban/kifio/record"
)

// Terms are those of a game. They are stored with its tab.
type Terms struct {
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
	// Plan is the ID of the one that the built-in engine heads for. Without one it draws its own.
	Plan string `json:"plan,omitempty"`
	// PlaysToMate keeps the built-in engine from resigning, since the game is there to practise the finish.
	PlaysToMate bool `json:"to_mate,omitempty"`
	// Teaching has the coach stop the user's blunders.
	Teaching bool `json:"teaching,omitempty"`
	// FirstPly is how many of the record's moves were there before the game.
	FirstPly int `json:"first_ply,omitempty"`
	// Toss is the one that decided the sides, if any did.
	Toss *board.Toss `json:"toss,omitempty"`
	// IsPractice has a new record marked, so that the library does not count it among the user's games.
	IsPractice bool `json:"-"`
}

// Panel is the name under which a tab stores its State.
const Panel = "play"

// State is a game as its tab remembers it. The moves and their times are in the record.
type State struct {
	Terms
	// Elapsed is the seconds used so far on the move to come.
	Elapsed int `json:"elapsed,omitempty"`
	// Helped is set after a hint or a take-back.
	Helped bool `json:"helped,omitempty"`
	// Stops are the moves that the coach has stopped, and the user has taken back or let stand.
	Stops []coach.Stop `json:"stops,omitempty"`
	// Begins is set for a new game. One that comes back is paused.
	Begins bool `json:"begins,omitempty"`
}

// IsSound reports whether a state, which may come from a damaged file, can be played on.
func (s State) IsSound() bool {
	const mostSeconds = 1 << 24
	numbers := []int{s.Level, s.Seconds, s.FirstPly, s.Elapsed, s.Clock.Main, s.Clock.Byoyomi, s.Clock.Increment}
	return s.User <= board.White && slices.Min(numbers) >= 0 && slices.Max(numbers) <= mostSeconds
}

// IsEngine reports whether the engine plays a side.
func (t Terms) IsEngine(side board.Color) bool { return !t.TwoPlayers && side != t.User }

// OpponentName returns the engine's name, with any level.
func (t Terms) OpponentName() string {
	if t.Level > 0 {
		return fmt.Sprintf("%s Lv%d", t.Engine, t.Level)
	}
	return t.Engine
}

// ClockText describes the clock in a sentence, if there is one.
func (t Terms) ClockText() string {
	switch c := t.Clock; {
	case c.IsNone():
		return ""
	case c.Byoyomi > 0:
		return words.Get("play.terms.byoyomi", c.Main/60, c.Byoyomi)
	case c.Increment > 0:
		return words.Get("play.terms.increment", c.Main/60, c.Increment)
	default:
		return words.Get("play.terms.sudden_death", c.Main/60)
	}
}

// PlanText names the engine's plan in a sentence, if one was chosen.
func (t Terms) PlanText() string {
	if p, chosen := plan.ByID(t.Plan); chosen {
		return words.Get("play.terms.plan", words.Plan(p))
	}
	return ""
}

// Resigns reports whether the built-in engine gives up a lost game against a user. A beginner or a pupil is left to give the mate.
func (t Terms) Resigns(user engine.Rating) bool {
	return !t.PlaysToMate && !t.Teaching && !user.IsBeginner()
}

// RatingText gives a rating and its last change in a sentence. One below every level gets no number.
func RatingText(r engine.Rating) string {
	if r.IsBelowLevels() {
		return words.Get("play.rating.low")
	}
	return words.Get("play.rating", strconv.Itoa(r.Points), fmt.Sprintf("%+d", r.Change))
}

// NewGame returns the record of a game that goes on from some moves, and the states in which its tab's panels begin it.
func (t Terms) NewGame(start board.Position, moves []board.Move, settings store.Settings) (*study.Document, map[string]json.RawMessage) {
	userName := store.AnonymousNames[0]
	if len(settings.Names) > 0 {
		userName = settings.Names[0]
	} else if words.Current() == words.Japanese {
		userName = store.AnonymousNames[1]
	}
	t.FirstPly = len(moves)
	r := t.NewRecord(start, moves, userName)
	state, _ := json.Marshal(State{Terms: t, Begins: true})
	return study.New(r, study.Origin{Name: document.GameName(r)}), map[string]json.RawMessage{Panel: state}
}

// DateLayout is that of the headers for a game's start and end.
const DateLayout = "2006/01/02 15:04:05"

// NewRecord returns the record of a game that goes on from some moves. It has
// none of their comments or variations, which might give the answer away.
func (t Terms) NewRecord(start board.Position, moves []board.Move, userName string) *record.Record {
	r := record.New(start)
	r.Root().AppendLine(start, moves)
	headers := []record.Header{{Key: "開始日時", Value: time.Now().Format(DateLayout)}, {Key: "持ち時間", Value: t.Clock.Header()}}
	if t.IsPractice {
		event := library.PracticeEvents[0]
		if words.Current() == words.Japanese {
			event = library.PracticeEvents[1]
		}
		headers = append(headers, record.Header{Key: "棋戦", Value: event})
	}
	for side := range board.White + 1 {
		name := userName
		if t.IsEngine(side) {
			name = t.OpponentName()
		} else if t.TwoPlayers {
			continue
		}
		headers = append(headers, record.Header{Key: record.SideName(side, r.IsHandicap()), Value: name})
	}
	r.SetHeaders(slices.DeleteFunc(headers, func(h record.Header) bool { return h.Value == "" }))
	return r
}
