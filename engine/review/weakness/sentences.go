package weakness

import (
	"fmt"

	"tsugiban/engine/coach"
)

// Headline says how often the player and the opponents showed a habit.
func (r *Report) Headline(h Habit) coach.Phrase {
	return coach.NewPhrase("report.headline", r.Reviewed, coach.NewPhrase("report.habit."+string(h.Kind)), h.Own.Games, h.Opponents.Games)
}

// Verdict says what a habit costs, and whether it is a weakness.
func (r *Report) Verdict(h Habit) coach.Phrase {
	key := "report.verdict.chance"
	if h.IsWeakness {
		key = "report.verdict.weakness"
	} else if h.Own.Count <= h.Opponents.Count && h.Own.Games <= h.Opponents.Games {
		key = "report.verdict.no_worse"
	}
	cost := coach.NewPhrase("report.cost", h.Own.Count, fmt.Sprintf("%.1f", r.Cost(h.Own)), h.Opponents.Count, fmt.Sprintf("%.1f", r.Cost(h.Opponents)))
	return coach.Sentences(cost, coach.NewPhrase(key))
}

// Phrase says whether a habit is getting better.
func (t Trend) Phrase() coach.Phrase {
	return coach.NewPhrase("report.trend."+string(t.Direction), t.Recent, t.Games, t.Earlier)
}

// Name says in a few words what a habit is.
func (h Habit) Name() coach.Phrase {
	return coach.NewPhrase("report.habit." + string(h.Kind) + ".name")
}
