package mate

// style holds the guesses that steer a search. No answer depends on them, only
// the time to it. A position with one move to try counts about 4.
type style struct {
	// A check's first proof number adds these up: for each flight, each piece
	// that can take the checker and each square open to a block.
	perFlight, perTaker, perGap uint32
	// checkDisproof is a check's first disproof number.
	checkDisproof uint32
	// An evasion's first numbers are evasionProof, and perCheck for each check.
	evasionProof, perCheck uint32
	// A side loses once all its moves do. The number for that is the hardest
	// move's, plus perMove and sixteenths of its own number for each other move.
	defender, attacker summing
	// A move is followed until its number passes the next one's by so much.
	slackSixteenths, slack uint32
}

type summing struct{ perMove, sixteenths uint32 }

// styles are taken by the threads in turn. The first is the best on its own.
var styles = []style{
	{perFlight: 4, perTaker: 4, perGap: 4, checkDisproof: 4, evasionProof: 4, perCheck: 4,
		defender: summing{4, 6}, attacker: summing{4, 0}, slackSixteenths: 2, slack: 2},
	{perFlight: 4, perTaker: 1, perGap: 1, checkDisproof: 4, evasionProof: 4, perCheck: 4,
		defender: summing{4, 0}, attacker: summing{4, 0}, slackSixteenths: 2, slack: 2},
}
