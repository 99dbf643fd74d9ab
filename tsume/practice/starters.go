package practice

import (
	"slices"
	"strings"

	"tsugiban/board"
	"tsugiban/tsume/progress"
	"tsugiban/tsume/repertoire"
)

// OfPlan returns the drill of a plan's starter repertoires.
func OfPlan(plan repertoire.Plan) Set { return Set("plan:" + plan) }

// Plan returns that of a set from OfPlan, or else "".
func (s Set) Plan() repertoire.Plan {
	if plan, is := strings.CutPrefix(string(s), "plan:"); is {
		return repertoire.Plan(plan)
	}
	return ""
}

// IsDrill reports whether the set holds the positions of repertoires.
func (s Set) IsDrill() bool { return s == Repertoire || s.Plan() != "" }

func (l *Learner) starters(plan repertoire.Plan) []*repertoire.Repertoire {
	return []*repertoire.Repertoire{repertoire.Starter(plan, board.Black, l.Language()), repertoire.Starter(plan, board.White, l.Language())}
}

// drillPlan shows the move of each position that the learner has not met, since they cannot recall what they never chose.
func (l *Learner) drillPlan(plan repertoire.Plan) []Exercise {
	exercises := l.Drill(openingCards(l.starters(plan)))
	for i, e := range exercises {
		exercises[i].ShowsAnswer = l.Progress.Standing(e.Problem).State == progress.Untouched
	}
	return exercises
}

// withBegunStarters adds to the learner's own repertoires the starters of each plan that they have drilled.
// Their own come first, and so decide the move in a position that both hold.
func (l *Learner) withBegunStarters(own []*repertoire.Repertoire) []*repertoire.Repertoire {
	for _, plan := range repertoire.Plans() {
		if l.Progress.HasPlace(string(OfPlan(plan))) {
			own = slices.Concat(own, l.starters(plan))
		}
	}
	return own
}
