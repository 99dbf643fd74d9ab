package practice

import (
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/words"
	"tsugiban/tsume/practice"
)

// ShowsSolution reports whether the solution is open.
func (s *exercisePage) ShowsSolution() bool { return s.solution != nil }

// ToggleSolution opens the solution of an exercise that has come to its end, or closes it.
// Only a mate's opens on the page; any other opens as a record.
func (s *exercisePage) ToggleSolution() {
	mate, isMate := s.attempt.(*practice.MateAttempt)
	if a, is := s.attempt.(*practice.MateOrNotAttempt); is {
		mate, isMate = a.Mate, a.HasMate()
	}
	switch {
	case s.ShowsSolution():
		s.closeSolution()
	case !s.session.AllowsHelp():
	case !s.session.Status().Answered:
		s.Say(boardpane.Message{Text: words.Get("practice.review.too_soon")})
		return
	case !isMate:
		s.openRecord()
	default:
		s.solution = newSolution(s.host.Learner.Judge(), mate.Problem.Start(), mate.Solution, s.session.Exercise().Record, s.host.Dispatch)
		s.solution.Watch(s.Refresh)
		s.host.Changed()
	}
	s.Refresh()
}

func (s *exercisePage) closeSolution() {
	if s.ShowsSolution() {
		s.solution.stop()
		s.solution, s.opensAsRecord = nil, false
		s.host.Changed()
	}
}

// Step moves through the solution, if that is open.
func (s *exercisePage) Step(plies int) {
	if s.ShowsSolution() {
		s.solution.Step(plies)
	}
}

// StepVariation goes to a later or an earlier defence to the check in view.
func (s *exercisePage) StepVariation(places int) {
	if others := s.solution.Alternatives(); len(others) > 0 && isCheck(s.solution.Node()) {
		s.solution.Step(1)
	}
	s.solution.StepVariation(places)
}

// ReturnToMainLine leaves a variation of the solution.
func (s *exercisePage) ReturnToMainLine() { s.solution.ReturnToMainLine() }

// OpenAsRecord opens the solution for study once its variations are worked out
// or, asked again, as far as they are.
func (s *exercisePage) OpenAsRecord() {
	s.opensAsRecord = s.solution.searching() && !s.opensAsRecord
	if !s.opensAsRecord {
		s.openRecord()
	}
	s.Refresh()
}

func (s *exercisePage) showSolution() {
	r, problem, why := s.solution, s.session.Exercise().Problem, ""
	scene := boardview.Scene{Position: *r.Position(), LastMove: r.Node().Move(), Players: playersOf(problem, r.Position()), Locked: true}
	if r.isMate(r.Node()) {
		why, scene.Covers = whyMate(r.Position())
	}
	message := boardpane.Message{Text: words.Get("practice.review.keys")}
	if moves := r.Node().MovesFromStart(); s.opensAsRecord {
		message.Text = words.Get("practice.review.opening")
	} else if len(moves) > 0 {
		message = moveMessage(*problem.Start(), moves, sidesOf(problem))
		message.Text = words.Sentences(message.Text, r.Node().Annotation().Prose)
		if r.isMate(r.Node()) {
			message.Text = words.Sentences(message.Text, words.Get("practice.review.mate"))
		}
	}
	s.Show(scene, message)
	s.solutionPanel.show(r, why)
}
