package tsume

import "tsugiban/board"

// Verdict rates a check. The values are stable.
type Verdict string

const (
	// Best mates as fast as any move, by book length.
	Best Verdict = "best"
	// Longer mates, but later. It is no failure.
	Longer Verdict = "longer"
	// Fails is proved not to mate, at any length.
	Fails Verdict = "fails"
	// Unknown was not settled within the budget. It is no mistake.
	Unknown Verdict = "unknown"
)

// Ruling is the judge's answer to a check.
type Ruling struct {
	Verdict Verdict
	// Reply is the defender's move, or NoMove if the problem is solved.
	Reply board.Move
	// Solved is set after mate. With Futile, blocks remain, but none helps.
	Solved, Futile bool
	// Mates is set if the check is proved to lead to mate, whatever the verdict.
	Mates bool
	// Extra is how many moves a Longer check loses, or 0 if that is not known.
	Extra int
	// NoMateWithin, for an Unknown check that is not proved to mate, is a
	// number of moves, this one included, within which it does not. It may be 0.
	NoMateWithin int
}
