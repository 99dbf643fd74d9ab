package studyscreen

import (
	"tsugiban/app/internal/desk"
	"tsugiban/app/internal/words"
	"tsugiban/kifio/record"
)

// message tells what happened at the cursor.
func (s *Screen) message(sides words.Sides) desk.Message {
	n := s.doc.Node()
	if n.Ending() != record.NoEnding {
		text := sides.Ending(n.Ending(), s.doc.Record().Mover(n))
		if foul := n.Parent(); foul.IsFoul() { // whichever word the file chose
			text = sides.Ending(record.FoulLoss, foul.Piece().Color())
		}
		return desk.Message{Lead: n.Ending().String(), Text: text}
	}
	if n.Parent() == nil {
		text := words.Get("study.start", sides[s.doc.Position().Turn()])
		if s.doc.Result().Over() {
			text = sides.Result(s.doc.Result())
		}
		return desk.Message{Text: text}
	}
	name, before := s.doc.Name(n), s.doc.Before(n)
	message := desk.Message{Lead: name.Japanese(), Aside: name.Western(), Text: sides.Move(name, before.At(name.To).Kind())}
	if n.IsFoul() {
		message.Text, message.Alarm = words.Get("study.foul"), true
		if err := before.Validate(n.Move()); err != nil {
			message.Text = words.Sentences(message.Text, words.Error(err))
		}
	} else if result := s.doc.Result(); result.Over() {
		message.Text = sides.Result(result)
	} else if s.doc.Position().InCheck() {
		message.Text = words.Sentences(message.Text, words.Get("study.check"))
	}
	return message
}
