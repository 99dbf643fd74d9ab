package play

import (
	"cmp"
	"slices"

	"tsugiban/app/internal/doc/match"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/clock"
	"tsugiban/engine"
	"tsugiban/engine/plan"
	"tsugiban/kifio/record"
)

// The kinds of start, of side and of clock, in the order in which they are offered.
const (
	evenStart = iota
	handicapStart
	recordStart
)

const (
	asBlack = iota
	asWhite
	byToss
)

const (
	noClock = iota
	suddenDeath
	byoyomi
	increment
)

// position is one that a game may begin from. Only a record's has a title and moves.
type position struct {
	title string
	start board.Position
	moves []board.Move
}

func (p position) isHandicap() bool { return record.New(p.start).IsHandicap() }

func (p position) reached() *board.Position { return p.start.After(p.moves...) }

// opening is how the engine begins: with a plan, from a book, or with neither as it likes.
type opening struct {
	plan string
	book store.Path
}

// choice is what the user has chosen on the page. It knows no widgets.
type choice struct {
	// opponent has only the fields that name one. Until opponentChosen is set, it follows the suggested level.
	opponent       match.Terms
	opponentChosen bool
	opening        opening
	teaching       bool
	takesTime      bool

	start, side int
	handicap    board.Handicap
	// inRecord is nil unless there is a record's position to play on from.
	inRecord *position

	clock, minutes, seconds, pace int
}

// firstChoice takes the clock, the opening and the options from the last game.
func firstChoice(stored store.Engines) choice {
	last := stored.Clock
	c := choice{
		opening: opening{stored.Plan, stored.Book}, teaching: stored.Teaching, takesTime: !stored.AnswersAtOnce, handicap: board.Handicaps()[1],
		clock: suddenDeath, minutes: last.Main / 60, seconds: cmp.Or(last.Byoyomi, last.Increment, 30), pace: cmp.Or(stored.Seconds, 3),
	}
	switch {
	case last.IsNone():
		c.clock, c.minutes = noClock, 10
	case last.Byoyomi > 0:
		c.clock = byoyomi
	case last.Increment > 0:
		c.clock = increment
	}
	return c
}

// offerPosition replaces the record's position. A choice of the old one does not carry over to another.
func (c *choice) offerPosition(p *position) {
	before := c.inRecord
	c.inRecord = p
	if c.start == recordStart && (p == nil || p.start != before.start || !slices.Equal(p.moves, before.moves)) {
		c.setStart(evenStart)
	}
}

// setStart also gives the user the usual side: the one to move in a record, and else the one that would receive a handicap.
func (c *choice) setStart(start int) {
	c.start, c.side = start, asBlack
	if start == recordStart {
		c.side = int(c.inRecord.reached().Turn())
	}
}

func (c *choice) position() position {
	switch c.start {
	case recordStart:
		return *c.inRecord
	case handicapStart:
		return position{start: c.handicap.Position()}
	}
	return position{start: board.Even.Position()}
}

func (c *choice) tosses() bool { return c.side == byToss && !c.opponent.TwoPlayers }

// hasPace reports whether the opponent thinks for a set time, which a level below the highest does not.
func (c *choice) hasPace() bool {
	return c.clock == noClock && !c.opponent.TwoPlayers && c.opponent.Level%engine.Levels == 0
}

// allowsPlan reports whether the opponent can follow a plan, which a level can unless there is a handicap.
func (c *choice) allowsPlan() bool { return c.opponent.Level > 0 && !c.position().isHandicap() }

// playAgainst chooses a plan, and changes whatever would rule it out.
func (c *choice) playAgainst(p plan.Plan, level match.Terms) {
	c.opening = opening{plan: p.ID}
	c.setStart(evenStart)
	if c.opponent.Level == 0 {
		c.opponent, c.opponentChosen = level, true
	}
}

// terms leaves the user Black if the sides are yet to be tossed for.
func (c *choice) terms() match.Terms {
	t, main := c.opponent, 60*c.minutes
	t.Clock = [...]clock.Control{suddenDeath: {Main: main}, byoyomi: {Main: main, Byoyomi: c.seconds}, increment: {Main: main, Increment: c.seconds}}[c.clock]
	t.Seconds, t.Book, t.Teaching = c.pace, c.opening.book, c.teaching && !t.TwoPlayers
	if c.allowsPlan() {
		t.Plan = c.opening.plan
	}
	if c.side == asWhite && !t.TwoPlayers {
		t.User = board.White
	}
	return t
}

// summary says who plays whom, who gives what and who moves first.
func (c *choice) summary() string {
	t, from := c.terms(), c.position()
	sides, opponent := words.SidesOf(from.isHandicap()), t.OpponentName()
	var text string
	switch {
	case c.start == handicapStart && t.TwoPlayers:
		text = words.Get("play.summary.handicap", sides[board.White], removedPieces(c.handicap))
	case c.start == handicapStart && t.User == board.White:
		text = words.Get("play.summary.give", opponent, removedPieces(c.handicap))
	case c.start == handicapStart:
		text = words.Get("play.summary.receive", opponent, removedPieces(c.handicap))
	case t.TwoPlayers:
		text = words.Get("play.summary.people")
	case c.tosses():
		text = words.Get("play.summary.toss", opponent)
	case t.User == from.reached().Turn():
		text = words.Sentences(words.Get("play.terms", sides[t.User], opponent), words.Get("play.summary.you_begin"))
	default:
		text = words.Sentences(words.Get("play.terms", sides[t.User], opponent), words.Get("play.summary.they_begin"))
	}
	if c.start == recordStart {
		text = words.Sentences(text, words.Get("play.summary.record", len(from.moves)+1, from.title))
	}
	text = words.Sentences(text, t.PlanText())
	if t.Teaching {
		text = words.Sentences(text, words.Get("play.summary.teaching"))
	}
	return words.Sentences(text, t.ClockText())
}

// ratingText gives the rating once a game has moved it, and the level that is a match at the chosen handicap.
// A beginner is told of no such level, since a handicap is worth less to someone who cannot yet use it.
func (c *choice) ratingText(r engine.Rating) (text string) {
	if r.Games > 0 {
		text = match.RatingText(r)
	}
	if c.start == handicapStart && c.opponent.Level > 0 && !r.IsBeginner() {
		text = words.Sentences(text, words.Get("play.handicap_level", r.SuggestedLevel(engine.OddsOf(c.handicap, c.terms().User))))
	}
	return text
}

// removedPieces lists the pieces that the giver of a handicap plays without, the strongest first.
func removedPieces(h board.Handicap) string {
	even, start := board.Even.Position(), h.Position()
	removed := map[board.Kind]int{}
	for sq := range board.NoSquare {
		if piece := even.At(sq); piece != start.At(sq) {
			removed[piece.Kind()]++
		}
	}
	var names []string
	for _, kind := range []board.Kind{board.Rook, board.Bishop, board.Gold, board.Silver, board.Knight, board.Lance} {
		if count := removed[kind]; count > 0 {
			names = append(names, words.Get([...]string{1: "play.pieces.single", 2: "play.pieces.both"}[count], words.Kind(kind)))
		}
	}
	list := names[0]
	for i := 1; i < len(names); i++ {
		key := "play.pieces.next"
		if i == len(names)-1 {
			key = "play.pieces.last"
		}
		list = words.Get(key, list, names[i])
	}
	return list
}
