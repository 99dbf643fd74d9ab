package engine

import (
	"time"

	"tsugiban/app/internal/background"
	"tsugiban/board"
	"tsugiban/engine/usi"
	"tsugiban/kifio/record"
)

// Terms are those of a game against the engine.
type Terms struct {
	User board.Color
	// Time is the engine's, for each move.
	Time time.Duration
	// Level is the built-in engine's, or 0 in a game begun against another.
	Level int
}

type game struct {
	Terms
	// tip is the game's latest node. The engine moves only while the cursor is
	// there, so reading back through the game never sets it off.
	tip *record.Node
	// made holds the nodes that the game has added to the record.
	made map[*record.Node]bool
}

// level returns that of the game, or 0 if the engine has none.
func (s *state) level() int {
	if !s.builtin {
		return 0
	}
	return s.game.Level
}

func (s *state) atTip() bool     { return s.doc.Node() == s.game.tip }
func (s *state) usersTurn() bool { return s.doc.Position().Turn() == s.game.User }

// play begins a game at the cursor, or before the ending that it is on.
func (s *state) play(terms Terms) {
	s.doc.GoTo(s.doc.LastMove())
	s.game = &game{terms, s.doc.Node(), map[*record.Node]bool{}}
	if !s.isOpen() || s.fault != nil {
		s.start()
		return
	}
	s.take(task{})
	s.follow()
}

// playOn makes the cursor the game's latest node.
func (s *state) playOn() {
	s.game.tip = s.doc.Node()
	s.follow()
}

// played has any game go on from a move or an ending that has just been played.
func (s *state) played(added bool) {
	if s.game == nil {
		return
	}
	if added {
		for n := range s.doc.Node().Tree() {
			s.game.made[n] = true
		}
	}
	s.playOn()
}

// playAnswer puts the engine's answer in the record, if that is still its task.
// It waits while the user is busy with something that acts at the cursor.
func (s *state) playAnswer(a *usi.Answer) {
	if s.game == nil || s.answer != a {
		return
	}
	if s.IsBusy() {
		background.After(s.Dispatch, time.Second/5, func() { s.playAnswer(a) })
		return
	}
	switch {
	case a.Declares:
		s.refusal = s.doc.End(record.Declared)
	case a.Move == board.NoMove:
		s.refusal = s.doc.End(record.Resigned)
	default:
		s.refusal = s.doc.Play(a.Move)
	}
}

// reportOutcome tells the engine if the cursor is on the end of its game.
func (s *state) reportOutcome() {
	n := s.doc.Node()
	if s.game == nil || !s.isOver() || !s.atTip() && n.Parent() != s.game.tip {
		return
	}
	winner, decided := s.doc.Result().Winner()
	if moverWins, ok := n.Ending().MoverWins(); ok && !s.doc.Result().Over() {
		winner, decided = s.doc.Record().Mover(n), true
		if !moverWins {
			winner = winner.Other()
		}
	}
	switch {
	case !decided:
		s.runner.gameOver(usi.Draw)
	case winner == s.game.User:
		s.runner.gameOver(usi.Lose)
	default:
		s.runner.gameOver(usi.Win)
	}
}

func (s *state) canResign() bool { return s.usersTurn() && !s.isOver() }

func (s *state) resign() {
	if s.canResign() {
		s.refusal = s.doc.End(record.Resigned)
	}
}

// usersLast returns the user's last move up to the cursor, or nil.
func (s *state) usersLast() *record.Node {
	for n := s.doc.LastMove(); n.Parent() != nil; n = n.Parent() {
		if n.Piece().Color() == s.game.User {
			return n
		}
	}
	return nil
}

// takeBack returns to before the user's last move. It deletes from there on
// only if the game made all of that, and nothing has been noted on it.
func (s *state) takeBack() {
	last := s.usersLast()
	if last == nil {
		return
	}
	bare := true
	for n := range last.Tree() {
		bare = bare && s.game.made[n] && n.Comment() == "" && len(n.Bookmarks()) == 0
	}
	s.game.tip = last.Parent()
	if bare {
		s.doc.GoTo(last)
		s.doc.Delete()
	} else {
		s.doc.GoTo(last.Parent())
	}
}

// stopPlaying turns to analysis.
func (s *state) stopPlaying() {
	s.game = nil
	s.follow()
}
