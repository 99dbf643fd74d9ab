package library

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"strings"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

// Query says which games to list, and in what order. The zero value lists all, the newest first.
type Query struct {
	Filter
	// Text holds words, each of which a game must mention.
	Text string
	// User holds a record.PlayerKey for each of the user's names. Names, Whose and Outcome refer to them.
	User    []string
	Names   NamesOf
	Whose   Whose
	Outcome Outcome
	// Only, if set, is one more test that a game must pass.
	Only func(*Game) bool
	// Position, if set, must be reached, by any order of moves.
	Position *board.Position
	// Pieces must all stand at one time. With EitherSide, they may stand as the other side would have them.
	Pieces     board.Pattern
	EitherSide bool
	Order      Order
	Reversed   bool
}

// NamesOf says whose openings, plans and castles the words of a query mean.
type NamesOf int

// The choices of side.
const (
	EitherSides NamesOf = iota
	UsersSide
	OpponentsSide
)

// Whose chooses games by the user's side in them.
type Whose int

// The choices of whose games.
const (
	Everyones Whose = iota
	Mine
	MineAsBlack
	MineAsWhite
)

// side returns the user's side in a game, and whether the game is among those chosen.
func (w Whose) side(g *Game, user []string) (side board.Color, isChosen bool) {
	side, played := g.SideOf(user)
	return side, w == Everyones || played && (w == Mine || w == MineAsBlack+Whose(side))
}

// Outcome chooses games by who won them.
type Outcome int

// The choices of outcome.
const (
	AnyOutcome Outcome = iota
	UserWon
	UserLost
	BlackWon
	WhiteWon
	NobodyWon
)

func (o Outcome) matches(g *Game, user []string) bool {
	side, played := g.SideOf(user)
	_, isWon := g.Result.Winner()
	return [...]bool{
		AnyOutcome: true, UserWon: played && g.Result == record.WinFor(side), UserLost: played && g.Result == record.WinFor(side.Other()),
		BlackWon: g.Result == record.BlackWins, WhiteWon: g.Result == record.WhiteWins, NobodyWon: !isWon,
	}[o]
}

// Order is what games are sorted by. Of games that are equal in it, the newest comes first.
type Order int

// The orders.
const (
	ByDate Order = iota
	ByBlack
	ByWhite
	ByResult
	ByLength
	ByOpening
	ByEvent
	ByReview
)

// comparisons has none for the date, by which an index is sorted already.
var comparisons = map[Order]func(a, b *Game) int{
	ByBlack: func(a, b *Game) int { return cmp.Compare(a.playerKeys[board.Black], b.playerKeys[board.Black]) },
	ByWhite: func(a, b *Game) int { return cmp.Compare(a.playerKeys[board.White], b.playerKeys[board.White]) },
	// Undecided is 0, so it wraps round and comes last.
	ByResult: func(a, b *Game) int { return cmp.Compare(a.Result-1, b.Result-1) },
	ByLength: func(a, b *Game) int { return len(a.Moves) - len(b.Moves) },
	ByOpening: func(a, b *Game) int {
		return cmp.Or(slices.Compare(a.MainOpening(board.Black), b.MainOpening(board.Black)), slices.Compare(a.MainOpening(board.White), b.MainOpening(board.White)))
	},
	ByEvent: func(a, b *Game) int { return cmp.Compare(a.Event, b.Event) },
	// The reviewed games come first, the best played at their head.
	ByReview: func(a, b *Game) int {
		return cmp.Compare(b.Accuracies[board.Black][0]+b.Accuracies[board.White][0], a.Accuracies[board.Black][0]+a.Accuracies[board.White][0])
	},
}

// SearchesPositions reports whether the query replays games, which is slow and gives each match a ply.
func (q Query) SearchesPositions() bool { return q.Position != nil || q.Pieces != nil }

// NeedsUser reports whether the query can match only if the user has a name.
func (q Query) NeedsUser() bool {
	return q.Whose != Everyones || q.Names != EitherSides && q.Text != "" || q.Outcome == UserWon || q.Outcome == UserLost
}

// Match is a game that a query found.
type Match struct {
	*Game
	// Ply counts the moves after which it first has the query's position or, if there is none, its pieces.
	Ply int
}

// Search returns the games that match a query, each as soon as it is found. It ends early if ctx does.
func (x *Index) Search(ctx context.Context, q Query) iter.Seq[Match] {
	turned := q.Pieces.Turned()
	hasPieces := func(p *board.Position) bool { return q.Pieces.Matches(p) || q.EitherSide && turned.Matches(p) }
	isSought := func(p *board.Position) bool {
		return p.Key() == q.Position.Key() && withoutNumber(p) == withoutNumber(q.Position)
	}
	return func(yield func(Match) bool) {
		var at board.Position
		for _, g := range x.candidates(q) {
			ply := g.firstPly(hasPieces, &at)
			if ply >= 0 && q.Position != nil {
				ply = g.firstPly(isSought, &at)
			}
			if ctx.Err() != nil || ply >= 0 && !yield(Match{g, ply}) {
				return
			}
		}
	}
}

// candidates returns, in the query's order, the games that pass every test that needs no replay.
func (x *Index) candidates(q Query) (games []*Game) {
	all, tests := x.Games, []func(*Game) bool{q.Test()}
	if q.Position != nil {
		all = x.mayReach(q.Position)
	}
	for word := range strings.FieldsSeq(q.Text) {
		tests = append(tests, q.mentions(word))
	}
	if q.Only != nil {
		tests = append(tests, q.Only)
	}
	for _, g := range all {
		fails := func(passes func(*Game) bool) bool { return !passes(g) }
		if _, isChosen := q.Whose.side(g, q.User); isChosen && q.Outcome.matches(g, q.User) && !slices.ContainsFunc(tests, fails) {
			games = append(games, g)
		}
	}
	if compare := comparisons[q.Order]; compare != nil {
		slices.SortStableFunc(games, compare)
	}
	if q.Reversed {
		slices.Reverse(games)
	}
	return games
}

// mayReach returns, in the index's order, games among which are all that reach a position. The caller must not change the list.
func (x *Index) mayReach(p *board.Position) []*Game {
	games, areMany := slices.Clone(x.unlisted), false
	isSound := x.positions.read(func(c *cursor) {
		from, to := c.span(p.Key())
		// Where most games reach it, the first of them are found sooner by trying all.
		areMany = to-from > len(x.Games)/4
		if areMany {
			return
		}
		c.each(from, to, func(e entry) {
			if g := x.gameOf(e); g != nil {
				games = append(games, g)
			}
		})
	})
	if areMany || !isSound {
		return x.Games
	}
	slices.SortFunc(games, func(a, b *Game) int { return a.place - b.place })
	return games
}

func withoutNumber(p *board.Position) board.Setup {
	setup := p.Setup()
	setup.SetMoveNumber(1)
	return setup
}

// gameOf returns nil for a game that has gone.
func (x *Index) gameOf(e entry) *Game {
	if e.number() < len(x.listed) {
		return x.listed[e.number()]
	}
	return nil
}
