package weakness

import "math"

// exceedsChance is a sign test on the games in which one side made more mistakes of a sort than the other. Mistakes within a game
// come in runs, so each game has one vote. Of players who are no different from their opponents, at most one in twenty is told of any weakness.
func exceedsChance(games []Pair[int]) bool {
	more, fewer := 0, 0
	for _, g := range games {
		if g.Own > g.Opponents {
			more++
		} else if g.Own < g.Opponents {
			fewer++
		}
	}
	n, chance := more+fewer, 0.0
	for k := more; k <= n; k++ {
		chance += math.Exp(logChoose(n, k) - float64(n)*math.Ln2)
	}
	return chance < 0.05/float64(len(groups))
}

func logChoose(n, k int) float64 {
	logFactorial := func(n int) float64 {
		value, _ := math.Lgamma(float64(n + 1))
		return value
	}
	return logFactorial(n) - logFactorial(k) - logFactorial(n-k)
}

// Direction is where a habit is heading. The values are those of `tsugi library report --json`.
type Direction string

// The directions. A change that chance would explain is Steady.
const (
	TooFewGames Direction = "unknown"
	Steady      Direction = "steady"
	Better      Direction = "better"
	Worse       Direction = "worse"
)

// Trend compares the latest Games with as many before them. Recent and Earlier count those in which the player made the mistake.
type Trend struct {
	Direction              Direction
	Games, Recent, Earlier int
}

// trendOf is Fisher's exact test, at 5% for both directions together. The games come newest first.
func trendOf(games []Pair[int]) Trend {
	const fewest, most = 5, 50
	t := Trend{Direction: Steady, Games: min(len(games)/2, most)}
	if t.Games < fewest {
		return Trend{Direction: TooFewGames}
	}
	for i, g := range games[:2*t.Games] {
		if g.Own > 0 && i < t.Games {
			t.Recent++
		} else if g.Own > 0 {
			t.Earlier++
		}
	}
	both, chance := t.Recent+t.Earlier, 0.0
	for k := max(t.Recent, t.Earlier); k <= min(both, t.Games); k++ {
		chance += math.Exp(logChoose(t.Games, k) + logChoose(t.Games, both-k) - logChoose(2*t.Games, both))
	}
	if chance < 0.025 && t.Recent < t.Earlier {
		t.Direction = Better
	} else if chance < 0.025 {
		t.Direction = Worse
	}
	return t
}
