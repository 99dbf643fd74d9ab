package practice

import (
	"slices"

	"tsugiban/engine/mate"
	"tsugiban/tsume"
	"tsugiban/tsume/progress"
)

// length returns the problem's length, or 0 while that is not known.
func (s *problemState) length() int {
	switch {
	case s.problem.ID() != "":
		return len(s.problem.Solution())
	case s.start != nil && s.start.Answer == mate.Yes && s.start.Exact:
		return len(s.start.Line)
	}
	return 0
}

// hasNoMate reports whether the problem is proved to have no mate.
func (s *problemState) hasNoMate() bool { return s.start != nil && s.start.Answer == mate.No }

// firstMistake returns the place among the rulings of the first failing check, or -1.
func (s *problemState) firstMistake() int {
	return slices.IndexFunc(s.rulings, func(r tsume.Ruling) bool { return r.Verdict == tsume.Fails })
}

// holdsVerdicts reports whether the verdicts are kept back. That ends with the
// mate or the answer, or when the checks or the problem's moves have run out.
func (s *problemState) holdsVerdicts() bool {
	overrun := s.length() > 0 && len(s.attempt.Moves()) > s.length()
	return s.settings().HoldVerdicts && s.solution == nil && !overrun && len(s.attempt.Position().AppendChecks(nil)) > 0
}

// updateOutcome notes what the latest ruling means for the outcome. A wrong check
// that is taken back before its verdict is told costs nothing.
func (s *problemState) updateOutcome() {
	// What follows the first mate is only the trial of a futile block.
	if mated := slices.IndexFunc(s.rulings, func(r tsume.Ruling) bool { return r.Solved }); mated >= 0 {
		s.solution = s.attempt.Moves()[:2*mated+1]
	}
	s.failed = s.failed || s.firstMistake() >= 0 && !s.holdsVerdicts()
}

// outcome returns how the problem has gone if it ends now, or "" if there is
// nothing to remember. To give up after a hint or a wrong check is to fail.
func (s *problemState) outcome() progress.Outcome {
	switch {
	case s.hasNoMate():
		return ""
	case s.failed, s.solution == nil && (s.hinted || s.firstMistake() >= 0):
		return progress.Failed
	case s.solution == nil:
		return ""
	case s.hinted:
		return progress.Hinted
	}
	return progress.Solved
}

// ended reports whether the mate or the answer is in view.
func (s *problemState) ended() bool { return s.attempt.Solved() || s.showsAnswer() }

func (s *problemState) isAnswered() bool { return s.solution != nil }

func (s *problemState) isUntouched() bool { return len(s.moves()) == 0 && s.hints == noHint }
