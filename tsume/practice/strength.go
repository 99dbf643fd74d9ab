package practice

import "cmp"

// Strength is what a new user says of their play. The values are stored.
type Strength string

// The strengths. Any other value is unknown.
const (
	NewToShogi    Strength = "new"
	KnowsTheRules Strength = "rules"
	KyuPlayer     Strength = "kyu"
	DanPlayer     Strength = "dan"
	// Unsaid is stored for a user who has skipped the question.
	Unsaid Strength = "unsaid"
)

// Strengths lists those that a user can choose, the weakest first.
func Strengths() []Strength { return []Strength{NewToShogi, KnowsTheRules, KyuPlayer, DanPlayer} }

// FirstLevel returns the built-in engine's level to suggest for a first game.
func (s Strength) FirstLevel() int {
	return cmp.Or(map[Strength]int{NewToShogi: 1, KyuPlayer: 4, DanPlayer: 7}[s], 2)
}

// SetStrength has the rating start from one that suits a strength. Someone new to shogi keeps the usual one.
func (l *Learner) SetStrength(s Strength) {
	if rating, known := map[Strength]int{KnowsTheRules: 550, KyuPlayer: 1000, DanPlayer: 1600}[s]; known {
		l.Progress.SetFirstRating(rating)
	}
}
