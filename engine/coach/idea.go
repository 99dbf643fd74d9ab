package coach

import (
	"slices"

	"tsugiban/board"
	"tsugiban/board/notation"
)

// theme is what a line achieves. The weightiest comes first.
type theme uint8

const (
	mating theme = iota
	brinkmating
	threatening
	capturing
	breakingThrough
	attacking
	gainingTempo
)

// lesserThemes are those that do not end the game.
var lesserThemes = []theme{threatening, capturing, breakingThrough, attacking, gainingTempo}

// kindsOf holds, for each theme, the kinds of allowing and of missing it.
var kindsOf = [...][2]Kind{
	mating: {AllowsMate, MissesMate}, brinkmating: {AllowsBrinkmate, MissesBrinkmate}, threatening: {AllowsThreat, MissesThreat},
	capturing: {AllowsCapture, MissesCapture}, breakingThrough: {AllowsBreakthrough, MissesBreakthrough},
	attacking: {AllowsAttack, MissesAttack}, gainingTempo: {AllowsTempo, MissesTempo},
}

// idea is something that a line achieves for the side that begins it.
type idea struct {
	theme theme
	// line is the start of whole, up to where the idea has been shown.
	// Key is the index of the move that is named, and blow that of the one that achieves it.
	line, whole line
	key, blow   int
	// next, if set, is what the key move threatens. It takes the place of the effect and the outcome.
	next *idea
	// effect is what the key move does, and outcome what comes of it. One of them may be empty.
	effect  effect
	outcome Phrase
	// isWinningFork is set if the key move attacks two pieces, and the line takes one.
	isWinningFork bool
	// weight compares ideas. It is about the worth in pawns, less a little for each move that it takes.
	weight float64
	// victim is where the piece that is won or attacked stands at the start, and spot where the blow falls. Either may be NoSquare.
	victim, spot board.Square
}

// newIdea describes move key of a line by its attacks. The idea is shown after so many moves.
func newIdea(t theme, l line, key, moves int, weight float64) *idea {
	x := &idea{
		theme: t, line: l.first(moves), whole: l, key: key, blow: key,
		weight: weight - 0.5*float64(key) - 0.25*float64(moves), victim: board.NoSquare, spot: l.moves[key].To(),
	}
	// A piece that is taken at once attacks nothing, but a pawn may be thrown in to move what it attacks.
	if !l.isRetaken(key) || l.moves[key].Dropped() == board.Pawn {
		x.effect = effectOf(l.at(key), l.moves[key])
	} else if l.checks(key) {
		x.effect = effect{NewPhrase("coach.effect.check"), []board.Square{l.at(key).King(l.side().Other())}}
	}
	if hit := x.effect.squares; len(hit) == 1 && !isWeighty(l.at(key).At(hit[0]).Kind()) && l.moves[key].Dropped() != board.Pawn {
		x.effect = effect{}
	}
	return x
}

// kinds returns those of allowing and of missing the idea. A fork that takes a piece is about material, even if the line gives some back,
// and a move that prepares a breakthrough or an attack is a part of that.
func (x *idea) kinds() [2]Kind {
	t := x.theme
	if x.isWinningFork {
		t = capturing
	}
	if x.next != nil && (x.next.theme == breakingThrough || x.next.theme == attacking) {
		t = x.next.theme
	}
	return kindsOf[t]
}

// find returns a line's idea of a theme, or nil.
func (q inquiry) find(t theme, l line) *idea {
	if len(l.moves) == 0 {
		return nil
	}
	switch t {
	case mating:
		return q.findMate(l)
	case brinkmating:
		return q.findBrinkmate(l)
	case threatening:
		return q.findThreat(l)
	case capturing:
		return findCapture(l, 0)
	case breakingThrough:
		return findBreakthrough(l)
	case attacking:
		return findAttack(l)
	default:
		return q.findTempo(l)
	}
}

// clause says the idea. Japanese words an outcome in one way for the side that suffers it, and in another for the side that gains.
func (x *idea) clause(isSuffered bool) Phrase {
	var subject any = x.line.name(x.key)
	if x.key > 0 {
		var before []notation.Name
		for i := range x.key {
			before = append(before, x.line.name(i))
		}
		subject = NewPhrase("coach.clause.after", before, subject)
	}
	outcome := x.outcome
	if x.next != nil {
		outcome = x.next.outcome
	}
	if isSuffered && outcome.Key != "" {
		outcome.Key += ".suffered"
	}
	switch {
	case x.next != nil && outcome.Key == "":
		return NewPhrase("coach.clause.prepares_attack", subject, x.next.line.name(0), x.next.effect.text)
	case x.next != nil:
		return NewPhrase("coach.clause.prepares", subject, x.next.line.name(0), outcome)
	case outcome.Key == "":
		return NewPhrase("coach.clause.effect", subject, x.effect.text)
	case x.effect.text.Key == "":
		return NewPhrase("coach.clause.outcome", subject, outcome)
	}
	return NewPhrase("coach.clause.both", subject, x.effect.text, outcome)
}

// technique is that of the key move, or else of the first. Only a sacrifice or a pawn's technique holds if the piece is taken at once.
func (x *idea) technique() Technique {
	if t := TechniqueOf(x.whole.positions[0], x.whole.moves[0]); x.theme == mating && t != GoldOnHead && t != DragonOneAway && t != Discovery {
		return "" // A mate attacks other pieces only by chance.
	}
	for _, i := range []int{x.key, 0} {
		m := x.whole.moves[i]
		if t := TechniqueOf(x.whole.positions[i], m); t != "" && (!x.whole.isRetaken(i) || t.isSacrifice() || x.whole.at(i+1).At(m.To()).Kind() == board.Pawn) {
			return t
		}
	}
	return ""
}

// squares returns those that the clause speaks of, with the pieces where they stand at the start.
func (x *idea) squares() []board.Square {
	all := []board.Square{x.line.moves[x.key].To(), x.victim, x.spot}
	for _, s := range x.effect.squares {
		all = append(all, x.line.squareAt(s, x.key, 0))
	}
	slices.Sort(all)
	return slices.DeleteFunc(slices.Compact(all), func(s board.Square) bool { return s == board.NoSquare })
}
