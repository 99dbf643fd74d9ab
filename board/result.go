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

// ResultJSON is a result as JSON holds it.
type ResultJSON struct {
	How How `json:"how"`
	// Winner is "b", "w" or null.
	Winner *string `json:"winner"`
}

// JSON returns the result in that form, or nil while the game goes on.
func (r Result) JSON() *ResultJSON {
	if winner, won := r.Winner(); won {
		return &ResultJSON{r.how, new("bw"[winner : winner+1])}
	} else if r.Over() {
		return &ResultJSON{How: r.how}
	}
	return nil
}

// ResignationOf returns the result of a game that c has given up.
func ResignationOf(c Color) Result { return Result{Resignation, c.Other()} }

// Moment is a position's entry in a game's history: what the rules on repetition and
// the move cap need to know of it.
type Moment struct {
	Key     uint64
	InCheck bool
}

// Moment returns p's entry in a game's history.
func (p *Position) Moment() Moment { return Moment{p.Key(), p.InCheck()} }

// Result reports whether the game ends at p by mate, by having no legal move, or by
// repetition. Earlier holds the positions that led to p, oldest first.
func (p *Position) Result(earlier []Moment) Result { return p.CappedResult(earlier, 0) }

// CappedResult is Result in a game that is drawn after the given number of moves; 0
// means no cap. If a line goes on past the cap, only the position at which it was
// drawn reports MoveCap.
func (p *Position) CappedResult(earlier []Moment, moves int) Result {
	return p.Moment().Result(p.turn, p.HasLegalMove(), earlier, moves)
}

// Result is Position.CappedResult for a position on any board.
func (now Moment) Result(turn Color, canMove bool, earlier []Moment, moves int) Result {
	switch {
	case !canMove && now.InCheck:
		return Result{Mate, turn.Other()}
	case !canMove:
		return Result{NoLegalMove, turn.Other()}
	}
	// Past the cap, only the side that made the capping move can end the game.
	result, past := now.repetition(turn, earlier), len(earlier)-moves
	if result.Over() || moves == 0 || past < 0 || past%2 != 0 || now.InCheck {
		return result
	}
	for i := moves; i < len(earlier); i += 2 {
		if !earlier[i].InCheck {
			return result
		}
	}
	return Result{how: MoveCap}
}

func (now Moment) repetition(turn Color, earlier []Moment) Result {
	occurrences, moverAlwaysInCheck, opponentAlwaysInCheck := 1, now.InCheck, true
	for i := len(earlier) - 2; i >= 0; i -= 2 {
		opponentAlwaysInCheck = opponentAlwaysInCheck && earlier[i+1].InCheck
		moverAlwaysInCheck = moverAlwaysInCheck && earlier[i].InCheck
		if earlier[i].Key == now.Key {
			occurrences++
		}
		switch {
		case occurrences < 4:
		case moverAlwaysInCheck:
			return Result{PerpetualCheck, turn}
		case opponentAlwaysInCheck:
			return Result{PerpetualCheck, turn.Other()}
		default:
			return Result{how: Sennichite}
		}
	}
	return Result{}
}
