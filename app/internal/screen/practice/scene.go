package practice

import (
	"tsugiban/app/internal/platform/sound"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio/record"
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
	composed := p.King(attacker) == board.NoSquare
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
		message = boardpane.Message{Text: s.notice}
	}
	if last := s.Scene().LastMove; scene.LastMove != last && len(s.state.rows()) > len(s.playPanel.rows) {
		s.host.PlaySound(sound.Click)
	}
	verdict := s.verdict()
	if s.viewed > 0 {
		moves, from := s.state.moves()[:s.viewed], s.problem()
		if drill, isDrill := s.state.(*openingState); isDrill {
			from = drill.whole
		}
		scene = boardview.Scene{Position: *from.Start(), LastMove: moves[s.viewed-1], Players: scene.Players, Locked: true}
		for _, m := range moves {
			scene.Position.Make(m)
		}
		message = moveMessage(from, moves, words.Sides{scene.Players[0].Side, scene.Players[1].Side})
		if mate, isMate := s.state.(*problemState); isMate {
			verdict = mate.verdictAt(s.viewed)
		}
		verdict.detail += "\n" + words.Get("practice.viewing")
	}
	scene.Locked = scene.Locked || s.rush != nil && s.rush.isScored
	s.pointer.yieldTo(&scene, message)
	s.Show(scene, message)
	s.playPanel.show(s, verdict)
}

func (s *problemPage) showReview() {
	r, why := s.solution, ""
	scene := sceneOf(s.problem(), r.Position(), r.Node().Move())
	scene.Locked = true
	if r.isMate(r.Node()) {
		why, scene.Covers = whyMate(r.Position())
	}
	message := boardpane.Message{Text: words.Get("practice.review.keys")}
	var moves []board.Move
	for _, n := range r.Line()[1 : r.Node().Ply()+1] {
		moves = append(moves, n.Move())
	}
	if s.opening {
		message.Text = words.Get("practice.review.opening")
	} else if len(moves) > 0 {
		message = moveMessage(s.problem(), moves, sidesOf(s.problem()))
		message.Text = words.Sentences(message.Text, r.Node().Annotation().Prose)
		if r.isMate(r.Node()) {
			message.Text = words.Sentences(message.Text, words.Get("practice.review.mate"))
		}
	}
	s.pointer.yieldTo(&scene, message)
	s.Show(scene, message)
	s.solutionPanel.show(r, why)
}

// verdict is the exercise's, with a lesson's text or a file's comment where there is one.
func (s *problemPage) verdict() verdict {
	v, entry := s.state.verdict(), s.series.Entries[s.index]
	switch l := s.lesson(); {
	case l != nil && s.state.ended() && v.color == look.Accent:
		v.detail = words.Get("course." + l.Name + ".done")
	case l != nil && s.state.isUntouched():
		v = verdict{words.Get("practice.begin"), words.Get("course." + l.Name + ".task"), look.Ink}
	case l != nil && v.color != look.Alarm && !s.state.ended():
		v.detail = words.Get("course." + l.Name + ".task")
	case s.rush != nil && s.state.isUntouched():
		v = verdictFor("practice.rush.begin", look.Ink)
	case s.rush != nil:
		v.detail = ""
	case s.state.ended() && entry.Record != nil && hasNotes(entry.Record):
		v.detail = words.Sentences(v.detail, entry.Record.Root().Annotation().Prose, words.Get("practice.has_notes"))
	}
	return v
}

func hasNotes(r *record.Record) bool {
	for n := range r.All() {
		if n.Annotation().Prose != "" || len(n.Children()) > 1 {
			return true
		}
	}
	return false
}
