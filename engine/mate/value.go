package mate

import "tsugiban/board"

const (
	// infinite is the proof number of a refuted position, and the reverse.
	infinite = 1 << 30
	// largest is where the numbers of an open position stop growing, as they may without end in a cycle.
	largest = infinite / 2
	// MaxLength is the longest mate that is looked for.
	MaxLength = 10001
	// never is the length of a mate that does not exist.
	never = 1<<16 - 1
)

// value is what is known of a position under a bound on the length.
type value struct {
	// pn and dn estimate the work needed to prove and to refute the mate.
	pn, dn uint32
	// hand is the least that the attacker needs if the mate is proved, or the
	// most that is still not enough if it is refuted.
	hand board.Hand
	terms
}

// terms say how far a value holds. They are a type of their own because the compiler
// keeps a struct in registers only if it has at most four fields.
type terms struct {
	// length is the most moves that a proved mate takes, or the least that a
	// refuted one would.
	length uint16
	// loop is set if a refutation holds only on the current path: it is the
	// depth, from 1, of the first position that the attacker would repeat.
	loop uint16
	// byPawnRule is set if the ban on pawn-drop mate (打ち歩詰め) may bear on the result or, while
	// there is none, has stopped the attacker somewhere in the search. A result without it also holds
	// where a piece of the loser's has not promoted, and has only some of the moves that it has here.
	byPawnRule bool
}

func proof(hand board.Hand, length uint16) value {
	return value{dn: infinite, hand: hand, terms: terms{length: length}}
}

func refutation(hand board.Hand, length uint16) value {
	return value{pn: infinite, hand: hand, terms: terms{length: length}}
}

// marked returns v with byPawnRule set if it is so.
func (v value) marked(byPawnRule bool) value {
	v.byPawnRule = v.byPawnRule || byPawnRule
	return v
}

func (v value) proved() bool  { return v.pn == 0 }
func (v value) refuted() bool { return v.dn == 0 }
func (v value) settled() bool { return v.pn == 0 || v.dn == 0 }

// noMate reports whether there is no mate of any length.
func (v value) noMate() bool { return v.dn == 0 && v.length == never }

// numbers returns the work needed for a side to win, and for it to lose.
func (v value) numbers(attacking bool) (win, lose uint32) {
	if attacking {
		return v.pn, v.dn
	}
	return v.dn, v.pn
}

func oneLonger(length uint16) uint16 {
	if length == never {
		return never
	}
	return length + 1
}
