package practice

import (
	"slices"

	"tsugiban/tsume"
)

// Series is exercises to be played in turn.
type Series struct {
	// Set is "" for exercises that cannot be found again by a name. Only those have a Title.
	Set       Set
	Title     string
	Exercises []Exercise
	// First is the exercise to begin with, if that can be played.
	First int
	// JoinsReviews is set if the exercises that are new to the learner are to become due.
	JoinsReviews bool
	// needs decides which new problems Today prefers.
	needs needs
}

func exercisesOf(problems []*tsume.Problem) []Exercise {
	exercises := make([]Exercise, len(problems))
	for i, p := range problems {
		exercises[i].Problem = p
	}
	return exercises
}

// Skipped returns the exercises that cannot be played.
func (s *Series) Skipped() []Exercise { return skipped(s.Exercises) }

func skipped(all []Exercise) (some []Exercise) {
	for _, e := range all {
		if e.Err != nil {
			some = append(some, e)
		}
	}
	return some
}

// Start returns First or the nearest exercise that can be played, or -1 if none can.
func (s *Series) Start() int {
	if i := s.seek(s.First, 1); i >= 0 {
		return i
	}
	return s.seek(len(s.Exercises)-1, -1)
}

// seek returns the first exercise that can be played, going from i by steps of 1 or -1, or else -1.
func (s *Series) seek(i, step int) int {
	for ; i >= 0 && i < len(s.Exercises); i += step {
		if s.Exercises[i].Err == nil {
			return i
		}
	}
	return -1
}

// repeatsFailures reports whether a failed exercise comes again in the same session.
func (s *Series) repeatsFailures() bool { return s.Set == Today || s.Set.IsDrill() }

// repeat has an exercise come again, twice at most: at the end or, for an opening,
// after the first line that ends a few positions on.
func (s *Series) repeat(i int) {
	const mostTries, fewestBetween = 3, 2
	e := s.Exercises[i]
	same := func(other Exercise) bool { return other.Problem == e.Problem }
	tries := len(s.Exercises) - len(slices.DeleteFunc(slices.Clone(s.Exercises), same))
	if tries >= mostTries || slices.ContainsFunc(s.Exercises[i+1:], same) {
		return
	}
	last := len(s.Exercises)
	if e.Card != nil {
		for last = i + fewestBetween; s.lineGoesOn(last); {
			last++
		}
	}
	s.Exercises = slices.Insert(s.Exercises, min(last+1, len(s.Exercises)), e)
}

// lineGoesOn reports whether the exercise after a card is the next position of its line.
func (s *Series) lineGoesOn(i int) bool {
	return i+1 < len(s.Exercises) && s.Exercises[i+1].Card.Follows(s.Exercises[i].Card)
}
