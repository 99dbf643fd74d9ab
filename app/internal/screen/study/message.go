package study

import (
	"errors"

	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio/record"
)

// message tells what happened at the cursor.
func (s *Screen) message(sides words.Sides) boardpane.Message {
	n := s.doc.Node()
	if n.Ending() != record.NoEnding {
		text := sides.Ending(n.Ending(), s.doc.Record().Mover(n))
		if foul := n.Parent(); foul.IsFoul() { // whichever word the file chose
			text = sides.Ending(record.FoulLoss, foul.Piece().Color())
		}
		return boardpane.Message{Lead: words.Ending(n.Ending()), Text: text, Urgent: true}
	}
	if n.Parent() == nil {
		text := words.Get("study.start", sides[s.doc.Position().Turn()])
		if s.doc.Result().Over() {
			text = sides.Result(s.doc.Result())
		}
		return boardpane.Message{Text: text}
	}
	name, before := s.doc.Name(n), s.doc.Before(n)
	if n.IsFoul() {
		message := boardpane.Named(name, words.Get("study.foul"))
		if refusal, ok := errors.AsType[*board.RefusedError](before.Validate(n.Move())); ok {
			message.Text, message.Squares = words.Sentences(message.Text, words.Error(refusal)), refusal.Squares
		}
		message.Alarm = true
		return message
	}
	message := boardpane.Played(before, name, sides)
	if result := s.doc.Result(); result.Over() {
		message.Text, message.Urgent = sides.Result(result), true
	} else if s.doc.Position().InCheck() {
		message.Text = words.Sentences(message.Text, words.Get("study.check"))
	}
	return message
}
