package mate

import "tsugiban/board"

const (
	// infinite is the proof number of a refuted position, and the reverse.
	infinite = 1 << 30
	// maxLength is the longest mate that is looked for.
	maxLength = 10001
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
	// length is the most moves that a proved mate takes, or the least that a
	// refuted one would.
	length uint16
	// loop is set if a refutation holds only on the current path: it is the
	// depth, from 1, of the first position that the attacker would repeat.
	loop uint16
}

func proof(hand board.Hand, length uint16) value {
	return value{dn: infinite, hand: hand, length: length}
}

func refutation(hand board.Hand, length uint16) value {
	return value{pn: infinite, hand: hand, length: length}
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
