package practice

import (
	"slices"

	"tsugiban/board"
	"tsugiban/engine/review/weakness"
	"tsugiban/tsume"
	"tsugiban/tsume/progress"
)

// mistakesEachDay is how many new mistakes from the learner's games Today has.
const mistakesEachDay = 3

// retryOf returns the problem of trying a mistake again, or nil if no better move is known.
func retryOf(m weakness.Mistake) *tsume.Problem {
	before := m.Before()
	problem := FromMistake(&before, m.Played(), m.Better, m.MissesMate)
	if problem == nil {
		return nil
	}
	origin := tsume.Origin{Game: m.Game.Players[board.Black] + " – " + m.Game.Players[board.White], Number: before.MoveNumber(), Previous: m.Previous()}
	if origin.Previous != board.NoMove {
		origin.Before = m.Game.After(m.Ply - 2)
	}
	return problem.From(origin)
}

// retries returns the problems of the first so many mistakes that are wanted, each position once.
func retries(mistakes []weakness.Mistake, most int, wanted func(*tsume.Problem) bool) (problems []*tsume.Problem) {
	for i := 0; i < len(mistakes) && len(problems) < most; i++ {
		p := retryOf(mistakes[i])
		if p != nil && wanted(p) && !slices.ContainsFunc(problems, func(other *tsume.Problem) bool { return other.Start().Key() == p.Start().Key() }) {
			problems = append(problems, p)
		}
	}
	return problems
}

func (l *Learner) isNewAndSuits(rating int) func(*tsume.Problem) bool {
	return func(p *tsume.Problem) bool {
		return Suits(p, rating) && l.Progress.Standing(p).State == progress.Untouched
	}
}

// Retry returns up to ten of some mistakes to try again, in their order: first those that
// are new and suit the learner, and then the others. It is slow.
func (l *Learner) Retry(mistakes []weakness.Mistake) []Exercise {
	const most = 10
	isFresh := l.isNewAndSuits(l.Progress.Rating())
	problems := retries(mistakes, most, isFresh)
	return exercisesOf(append(problems, retries(mistakes, most-len(problems), func(p *tsume.Problem) bool { return !isFresh(p) })...))
}

// todaysMistakes returns as many new ones as the learner has not yet begun today.
func (l *Learner) todaysMistakes(mistakes []weakness.Mistake) []*tsume.Problem {
	begun := slices.DeleteFunc(l.Progress.BegunToday(), func(p *tsume.Problem) bool { return !p.IsFromGame() })
	return retries(mistakes, mistakesEachDay-len(begun), l.isNewAndSuits(l.Progress.Rating()))
}
