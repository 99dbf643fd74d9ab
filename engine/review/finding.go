package review

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tsugiban/kifio/record"
)

// Kind is what a review has found about a move. The values are stored in comments.
type Kind string

// The kinds. A finding's Number is a length in moves, or for the last four the win rate
// in percent that the move lost or saved, which is 0 for another program's mark.
const (
	// MissedMate: the mover had a mate, and let it go.
	MissedMate Kind = "詰み逃し"
	// AllowedMate: the opponent now has a mate, which another move would have avoided.
	AllowedMate Kind = "頓死"
	// Threat: the mover would mate if the opponent passed.
	Threat Kind = "詰めろ"
	// Brinkmate: the mover threatens mate, and no reply stops it.
	Brinkmate Kind = "必至"
	// MateLine and BetterLine stand on the first move of a variation that a review added.
	MateLine   Kind = "詰み手順"
	BetterLine Kind = "推奨手順"

	Inaccuracy Kind = "疑問手"
	Mistake    Kind = "悪手"
	Blunder    Kind = "大悪手"
	// GoodMove: the move is hard to see, and far ahead of every other.
	GoodMove Kind = "好手"
)

// The kinds that the solver finds, and those that an engine does.
var (
	mateKinds  = []Kind{MissedMate, AllowedMate, Threat, Brinkmate, MateLine}
	scoreKinds = []Kind{Inaccuracy, Mistake, Blunder, GoodMove, BetterLine}
)

// IsLine reports whether the kind heads a variation, and is no verdict on a move.
func (k Kind) IsLine() bool { return k == MateLine || k == BetterLine }

// Finding is one thing that a review says of a move.
type Finding struct {
	Kind   Kind
	Number int
	// AtMost is set for a mate that is not proved to be the shortest.
	AtMost bool
}

func findingOf(fact record.Fact) (Finding, bool) {
	kind, amount, _ := strings.Cut(fact.Value, ":")
	amount, atMost := strings.CutSuffix(amount, atMostSuffix)
	number, err := strconv.Atoi(strings.TrimRight(amount, "手%"))
	known := slices.Contains(mateKinds, Kind(kind)) || slices.Contains(scoreKinds, Kind(kind))
	return Finding{Kind(kind), number, atMost}, fact.Key == record.FindingFact && known && err == nil
}

const atMostSuffix = "以内"

// String returns the finding as it is stored: "詰み逃し:5手", "頓死:11手以内" or "悪手:23%".
func (f Finding) String() string {
	unit := "手"
	if f.Kind == Inaccuracy || f.Kind == Mistake || f.Kind == Blunder || f.Kind == GoodMove {
		unit = "%"
	} else if f.AtMost {
		unit += atMostSuffix
	}
	return fmt.Sprintf("%s:%d%s", f.Kind, f.Number, unit)
}

// IsWinRateLoss reports whether the move is marked for the win rate that it lost. A
// mistake that only gave a piece away is not, and nor is another program's mark.
func (f Finding) IsWinRateLoss() bool {
	least, isLoss := leastLosses[f.Kind]
	return isLoss && f.Number >= least
}

func (f Finding) fact() record.Fact { return record.Fact{Key: record.FindingFact, Value: f.String()} }
