package practice

import (
	"tsugiban/app/internal/platform/sound"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/desk"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/tsume"
)

// sceneOf returns a position of a problem as a book draws it.
func sceneOf(problem *tsume.Problem, p *board.Position, last board.Move) boardview.Scene {
	scene := boardview.Scene{Position: *p, LastMove: last}
	for c, side := range sidesOf(problem) {
		scene.Players[c].Side = side
	}
	attacker, setup := problem.Start().Turn(), p.Setup()
	defender := attacker.Other()
	// In a position from a game, what the defender holds is worth seeing.
	composed := p.King(attacker) == board.NoSquare || problem.ID() != ""
	setup.GiveRest(defender)
	if composed && setup.Hand(defender) == p.Hand(defender) {
		scene.Players[defender].HoldsRest = true
		if words.Current() != words.Japanese {
			scene.Players[defender].Name = words.Get("practice.rest")
		}
	}
	return scene
}

func (s *problemState) scene() boardview.Scene {
	scene := sceneOf(s.problem, s.position(), s.lastMove())
	scene.Locked = !s.acceptsMoves()
	if s.attempt.Solved() && !scene.Locked { // to try a futile block
		defender := &scene.Players[scene.Position.Turn()]
		*defender = boardview.Player{Side: defender.Side}
	}
	return scene
}

func (s *problemPage) showPlay() {
	scene, message := s.state.scene(), s.state.message()
	if !s.state.isUntouched() {
		s.notice = ""
	} else if s.notice != "" {
		message = desk.Message{Text: s.notice}
	}
	if last := s.Scene().LastMove; scene.LastMove != last && len(s.state.rows()) > len(s.playPanel.rows) {
		s.host.PlaySound(sound.Click)
	}
	s.Show(scene, message)
	s.playPanel.show(s.state)
}

func (s *problemPage) showReview() {
	r, why := s.review, ""
	scene := sceneOf(s.problem(), r.Position(), r.Node().Move())
	scene.Locked = true
	if isMate(r.Node()) {
		why, scene.Covers = whyMate(r.Position())
	}
	message := desk.Message{Text: words.Get("practice.review.keys")}
	var moves []board.Move
	for _, n := range r.Line()[1 : r.Node().Ply()+1] {
		moves = append(moves, n.Move())
	}
	if s.opening {
		message.Text = words.Get("practice.review.opening")
	} else if len(moves) > 0 {
		message = moveMessage(s.problem(), moves, sidesOf(s.problem()))
		message.Text = words.Sentences(message.Text, r.Node().Annotation().Prose)
		if isMate(r.Node()) {
			message.Text = words.Sentences(message.Text, words.Get("practice.review.mate"))
		}
	}
	s.Show(scene, message)
	s.reviewPanel.show(r, why)
}
