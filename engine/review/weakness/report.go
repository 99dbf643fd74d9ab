// Package weakness sums up what goes wrong in a player's reviewed games, and sets each
// figure beside the same one for the opponents, who are the player's peers.
package weakness

import (
	"cmp"
	"slices"

	"tsugiban/board"
	"tsugiban/engine/coach"
	"tsugiban/engine/review"
	"tsugiban/kifio/library"
	"tsugiban/kifio/record"
)

// groups joins the coach's kinds into the habits that a player would recognise. Each is named by its first kind.
var groups = [...][]coach.Kind{
	{coach.AllowsMate},
	{coach.MissesMate},
	{coach.AllowsAttack, coach.AllowsBrinkmate, coach.AllowsThreat, coach.BadExchange},
	{coach.MissesAttack, coach.MissesBrinkmate, coach.MissesThreat, coach.MissesBreakthrough, coach.AllowsEscape},
	{coach.IgnoresThreat, coach.TooSlow},
	{coach.AllowsCapture},
	{coach.MissesCapture},
	{coach.AllowsBreakthrough},
	{coach.AllowsTempo, coach.MissesTempo},
}

// Mistake is one of the player's.
type Mistake struct {
	Game *library.Game
	*review.Fault
}

// Before returns the position in which it was made.
func (m Mistake) Before() board.Position { return m.Game.After(m.Ply - 1) }

// Played returns the move.
func (m Mistake) Played() board.Move { return m.Game.Moves[m.Ply-1] }

// Previous returns the move before, or NoMove.
func (m Mistake) Previous() board.Move {
	if m.Ply == 1 {
		return board.NoMove
	}
	return m.Game.Moves[m.Ply-2]
}

// Tally counts mistakes, the games that have any, and the points of win rate that they lost.
type Tally struct{ Count, Games, Loss int }

// Pair is a figure for the player, and the same for the opponents.
type Pair[T any] struct{ Own, Opponents T }

// Habit is a sort of mistake.
type Habit struct {
	Kind coach.Kind
	Pair[Tally]
	// IsWeakness is set if the player makes it more often than the opponents, by more than chance would explain.
	IsWeakness bool
	Trend      Trend
	// Mistakes holds the player's, from the newest game on.
	Mistakes []Mistake
}

// Share is a part of some games.
type Share struct{ Count, Of int }

// Report is on the games that have a digest.
type Report struct {
	Reviewed int
	// Habits holds those that the player has shown, the costliest first.
	Habits []Habit
	// Phases has all mistakes by review.PhaseOf, with or without a reason.
	Phases [3]Pair[Tally]
	// WonThenLost counts the losses among the games in which a side was winning, and Saved the wins and draws among those in which it was losing.
	WonThenLost, Saved Pair[Share]
	// WonPositions holds a position for each such loss of the player's that has one, from the newest game on.
	WonPositions []WonPosition
	// TimeTrouble has the mistakes in time trouble, over the Timed games.
	TimeTrouble Pair[Tally]
	Timed       int
	// Openings holds the opening's positions in which the player went wrong, the most often first.
	Openings []Position
}

// WonPosition is the last one of a lost game in which the player was to move and winning. So many Plies lead to it.
type WonPosition struct {
	Game  *library.Game
	Plies int
}

// Of reports on the games of a player who has some record.PlayerKey, given the newest first. DigestOf returns nil for a game without a review.
func Of(games []*library.Game, player []string, digestOf func(*library.Game) *review.Digest) *Report {
	r := &Report{}
	habits, counts := make([]Habit, len(groups)), make([][]Pair[int], len(groups))
	var reviewed []*library.Game
	var inOpening []Mistake
	for _, g := range games {
		side, played := g.SideOf(player)
		if !played {
			continue
		}
		d := digestOf(g)
		if d == nil {
			continue
		}
		reviewed = append(reviewed, g)
		r.addResult(g, side, d)
		var byGroup [len(groups)]Pair[Tally]
		var byPhase [3]Pair[Tally]
		var hurried Pair[Tally]
		ownParity := (1 + int(side^new(g.Start()).Turn())) % 2
		for i := range d.Faults {
			m, isOwn := Mistake{g, &d.Faults[i]}, d.Faults[i].Ply%2 == ownParity
			note(&byPhase[review.PhaseOf(m.Ply)], isOwn, m)
			if m.InTimeTrouble {
				note(&hurried, isOwn, m)
			}
			if isOwn && review.PhaseOf(m.Ply) == 0 && len(m.Better) > 0 {
				inOpening = append(inOpening, m)
			}
			if group := slices.IndexFunc(groups[:], func(kinds []coach.Kind) bool { return slices.Contains(kinds, m.Kind) }); group >= 0 {
				note(&byGroup[group], isOwn, m)
				if isOwn {
					habits[group].Mistakes = append(habits[group].Mistakes, m)
				}
			}
		}
		for i, game := range byGroup {
			add(&habits[i].Pair, game)
			counts[i] = append(counts[i], Pair[int]{game.Own.Count, game.Opponents.Count})
		}
		for i, game := range byPhase {
			add(&r.Phases[i], game)
		}
		add(&r.TimeTrouble, hurried)
	}
	for i, h := range habits {
		if h.Own.Count > 0 {
			h.Kind, h.IsWeakness, h.Trend = groups[i][0], exceedsChance(counts[i]), trendOf(counts[i])
			r.Habits = append(r.Habits, h)
		}
	}
	slices.SortStableFunc(r.Habits, func(a, b Habit) int { return cmp.Or(b.Own.Loss-a.Own.Loss, b.Own.Count-a.Own.Count) })
	r.Reviewed, r.Openings = len(reviewed), positionsOf(inOpening, reviewed, player)
	return r
}

// note adds a mistake to the tallies of one game.
func note(game *Pair[Tally], isOwn bool, m Mistake) {
	t := &game.Opponents
	if isOwn {
		t = &game.Own
	}
	*t = Tally{t.Count + 1, 1, t.Loss + m.Loss}
}

func add(sum *Pair[Tally], game Pair[Tally]) {
	plus := func(a, b Tally) Tally { return Tally{a.Count + b.Count, a.Games + b.Games, a.Loss + b.Loss} }
	sum.Own, sum.Opponents = plus(sum.Own, game.Own), plus(sum.Opponents, game.Opponents)
}

func (r *Report) addResult(g *library.Game, side board.Color, d *review.Digest) {
	if d.IsTimed {
		r.Timed++
	}
	count := func(s *Share, happened bool) {
		if s.Of++; happened {
			s.Count++
		}
	}
	turn := func(leader board.Color, lost, saved *Share) {
		if d.Peaks[leader] >= review.Winning && g.Result != record.Undecided {
			count(lost, g.Result == record.WinFor(leader.Other()))
			count(saved, g.Result != record.WinFor(leader))
		}
	}
	turn(side, &r.WonThenLost.Own, &r.Saved.Opponents)
	turn(side.Other(), &r.WonThenLost.Opponents, &r.Saved.Own)
	if g.Result == record.WinFor(side.Other()) && d.LastWinning[side] > 0 {
		r.WonPositions = append(r.WonPositions, WonPosition{g, d.LastWinning[side]})
	}
}

// Cost returns the points of win rate that some mistakes lose in a game, on average.
func (r *Report) Cost(t Tally) float64 { return float64(t.Loss) / float64(max(1, r.Reviewed)) }

// ByFrequency returns the player's mistakes that have a reason: the commonest habit's first, and each habit's from the newest game on.
func (r *Report) ByFrequency() (mistakes []Mistake) {
	for _, h := range slices.SortedStableFunc(slices.Values(r.Habits), func(a, b Habit) int { return b.Own.Count - a.Own.Count }) {
		mistakes = append(mistakes, h.Mistakes...)
	}
	return mistakes
}
