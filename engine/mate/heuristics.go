package mate

// heuristics holds the weights that guide a search. They affect its speed, never its answer.
type heuristics struct {
	// A check's first proof number grows by these: for each flight, each piece
	// that can take the checker and each square open to a block.
	perFlight, perCapturer, perBlockSquare uint32
	// An evasion's first proof number grows with each square to which the king
	// could step.
	perOpen uint32
	// A side loses once all its moves do. The number for that is the hardest
	// move's, plus perMove and sixteenths of its own number for each other move.
	defender, attacker sumWeights
	// A move is followed until its number passes the next one's by so much.
	slackSixteenths, slack uint32
	// nonPromotionThreshold is the proof number of a promotion at which its 不成 is tried too,
	// if its search has met a pawn-drop mate.
	nonPromotionThreshold uint32
}

type sumWeights struct{ perMove, sixteenths uint32 }

// unit is the number of a position with one move to try.
const unit = 4

// heuristicSets are taken by the threads in turn. The first is the best on its own.
var heuristicSets = []heuristics{{
	perFlight: 3, perCapturer: 4, perBlockSquare: 2, perOpen: 3,
	defender: sumWeights{unit, 6}, attacker: sumWeights{2 * unit, 3}, slackSixteenths: 2, slack: 2, nonPromotionThreshold: 30,
}, {
	perFlight: 6, perCapturer: 2, perBlockSquare: 2, perOpen: 1,
	defender: sumWeights{unit, 0}, attacker: sumWeights{2 * unit, 5}, slackSixteenths: 2, slack: 2, nonPromotionThreshold: 60,
}}

// networkHeuristics suit the network's numbers, which are on a finer scale.
var networkHeuristics = heuristics{
	perFlight: 7, perCapturer: 9, perBlockSquare: 5, perOpen: 7,
	defender: sumWeights{6, 5}, attacker: sumWeights{5, 8}, slackSixteenths: 2, slack: 2, nonPromotionThreshold: 500,
}
