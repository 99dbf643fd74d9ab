package mate

// style holds the guesses that steer a search. No answer depends on them, only
// the time to it.
type style struct {
	// A check's first proof number adds these up: for each flight, each piece
	// that can take the checker and each square open to a block.
	perFlight, perTaker, perGap uint32
	// An evasion's first proof number grows with each square to which the king
	// could step. Its disproof number grows with each other square around the
	// king, each check, and each rook or bishop in the attacker's hand.
	perOpen, perClosed, perCheck, perMajor uint32
	// A side loses once all its moves do. The number for that is the hardest
	// move's, plus perMove and sixteenths of its own number for each other move.
	defender, attacker summing
	// A move is followed until its number passes the next one's by so much.
	slackSixteenths, slack uint32
	// patience is the proof number of a promotion at which its 不成 is tried too.
	patience uint32
}

type summing struct{ perMove, sixteenths uint32 }

// unit is the number of a position with one move to try.
const unit = 4

// styles are taken by the threads in turn. The first is the best on its own.
var styles = []style{{
	perFlight: 5, perTaker: 6, perGap: 4, perOpen: 2, perClosed: 5, perCheck: 4, perMajor: 2,
	defender: summing{unit, 6}, attacker: summing{unit, 0}, slackSixteenths: 2, slack: 2, patience: 30,
}, {
	perFlight: 6, perTaker: 2, perGap: 2, perOpen: 1, perClosed: 8, perCheck: 3, perMajor: 6,
	defender: summing{unit, 0}, attacker: summing{unit, 2}, slackSixteenths: 2, slack: 2, patience: 60,
}}
