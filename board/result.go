package board

// How names the way a game ended. The values are stable.
type How string

// The endings of a game.
const (
	Mate            How = "mate"
	NoLegalMove     How = "no_move"
	Sennichite      How = "sennichite"
	PerpetualCheck  How = "perpetual_check"
	MoveCap         How = "cap"
	Resignation     How = "resign"
	ImpasseDeclared How = "impasse_declared"
)

// Result is the outcome of a game. The zero value is a game still in play.
type Result struct {
	how    How
	winner Color
}

// How returns the way the game ended, or "" while it goes on.
func (r Result) How() How { return r.how }

// Over reports whether the game has ended.
func (r Result) Over() bool { return r.how != "" }

// Winner returns the winner, unless the game is drawn or still in play.
func (r Result) Winner() (Color, bool) {
	return r.winner, r.Over() && r.how != Sennichite && r.how != MoveCap
}

// Moment is what the repetition rules remember of a position.
type Moment struct {
	key     uint64
	inCheck bool
}

// Moment returns what the repetition rules remember of p.
func (p *Position) Moment() Moment { return Moment{p.Key(), p.InCheck()} }

// Result returns how the rules end play at p: by mate, for want of a move, or
// by repetition. Earlier holds the positions that led to p, oldest first.
func (p *Position) Result(earlier []Moment) Result {
	if !p.HasLegalMove() {
		if p.InCheck() {
			return Result{Mate, p.turn.Other()}
		}
		return Result{NoLegalMove, p.turn.Other()}
	}
	key, occurrences := p.Key(), 1
	moverAlwaysInCheck, waiterAlwaysInCheck := p.InCheck(), true
	for i := len(earlier) - 2; i >= 0; i -= 2 {
		waiterAlwaysInCheck = waiterAlwaysInCheck && earlier[i+1].inCheck
		moverAlwaysInCheck = moverAlwaysInCheck && earlier[i].inCheck
		if earlier[i].key == key {
			occurrences++
		}
		switch {
		case occurrences < 4:
		case moverAlwaysInCheck:
			return Result{PerpetualCheck, p.turn}
		case waiterAlwaysInCheck:
			return Result{PerpetualCheck, p.turn.Other()}
		default:
			return Result{how: Sennichite}
		}
	}
	return Result{}
}

// CappedResult is Result in a game that is drawn after so many moves, or never
// if that is 0. In a line that goes on, only the move that draws it says so.
func (p *Position) CappedResult(earlier []Moment, moves int) Result {
	// Past the cap, only the side that made the capping move can end the game.
	result, past := p.Result(earlier), len(earlier)-moves
	if result.Over() || moves == 0 || past < 0 || past%2 != 0 || p.InCheck() {
		return result
	}
	for i := moves; i < len(earlier); i += 2 {
		if !earlier[i].inCheck {
			return result
		}
	}
	return Result{how: MoveCap}
}
