// Package plan holds the openings and castles that the built-in engine can head for (戦法).
package plan

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"tsugiban/board"
	"tsugiban/board/opening"
)

// Plan is one side's moves in their usual order, up to a castle and the start of an attack. The zero value has none.
type Plan struct {
	// ID is the plan's value for the USI option. It is stable.
	ID string

	// japanese and english are set if the opening's name alone does not tell the plan.
	japanese, english string
	opening, castle   string
	steps             []step
	tradesBishops     bool
}

// All returns the plans for even games.
func All() []Plan { return slices.Clone(plans) }

// ByID finds one of them.
func ByID(id string) (Plan, bool) {
	i := slices.IndexFunc(plans, func(p Plan) bool { return p.ID == id })
	if i < 0 {
		return Plan{}, false
	}
	return plans[i], true
}

// Names returns the names that a game gets when the plan is carried out: of its opening, and of its castle.
func (p Plan) Names() (first, castle opening.Name) {
	for _, n := range slices.Backward(opening.All()) {
		switch isCastle := n.Group() == opening.Castle; {
		case isCastle && n.Japanese() == p.castle:
			castle = n
		case !isCastle && n.Japanese() == p.opening:
			first = n
		}
	}
	return first, castle
}

// Japanese returns its title, such as 居飛車穴熊.
func (p Plan) Japanese() string { return cmp.Or(p.japanese, p.opening) }

// English returns its title in English.
func (p Plan) English() string {
	first, _ := p.Names()
	return cmp.Or(p.english, first.English())
}

// Showing returns the plan that shows most of some names, if any shows one. 居飛車 alone is too wide to name a plan.
func Showing(names ...opening.Name) (best Plan, found bool) {
	most := 0
	for _, p := range plans {
		points := 0
		for _, n := range names {
			switch name := n.Japanese(); {
			case name == p.opening && name != "居飛車":
				points += 5
			case strings.HasSuffix(name, p.opening) && name != "居飛車": // It is one way to play it, as ゴキゲン中飛車 is.
				points += 4
			case name == p.castle && p.japanese != "" && p.opening == "居飛車":
				points += 3
			case name == p.castle:
				points += 2
			}
		}
		if points > most {
			best, most = p, points
		}
	}
	return best, most > 0
}

// Draw returns a plan for the side to move in a game from a start: the giver's usual play in a handicap game, or else
// the one that best fits the side's pieces, if any does. The seed decides among equals, so one seed keeps to one plan through a game.
func Draw(start, now *board.Position, seed uint64) (best Plan) {
	if handicap, known := start.Handicap(); known && handicap != board.Even && now.Turn() == board.White {
		return givers[handicap.String()]
	}
	most, p := -1, asBlack(now)
	for _, i := range rand.New(rand.NewPCG(seed, uint64(now.Turn()))).Perm(len(plans)) {
		if placed, strayed := plans[i].fit(&p); placed > most && strayed <= 1 {
			best, most = plans[i], placed
		}
	}
	return best
}
