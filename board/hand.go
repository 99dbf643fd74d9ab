package board

import "math/bits"

// Hand counts the captured pieces of one side. The zero value is empty.
type Hand uint64

// Each kind has one byte. Its top bit stays clear, so that hands can be
// compared in one subtraction.
const handGuards Hand = 0x8080808080808080

// droppableAnywhere masks the kinds that may be dropped on any empty square.
const droppableAnywhere = ^Hand(1<<(8*Silver) - 1)

const maxHandCount = 127

// HandKinds lists the kinds that a hand can hold, strongest first.
func HandKinds() [7]Kind { return [...]Kind{Rook, Bishop, Gold, Silver, Knight, Lance, Pawn} }

// fullSet counts the pieces of a set, kings aside.
var fullSet = Hand(0).With(Pawn, 18).With(Lance, 4).With(Knight, 4).With(Silver, 4).
	With(Gold, 4).With(Bishop, 2).With(Rook, 2)

func handUnit(k Kind) Hand { return 1 << (k & 7 * 8) }

// Count returns how many pieces of kind k the hand holds.
func (h Hand) Count(k Kind) int {
	if k > Gold {
		return 0
	}
	return int(uint8(h >> (k * 8)))
}

// With returns the hand with its count of k set to n, kept between 0 and 127.
// A kind that no hand can hold changes nothing.
func (h Hand) With(k Kind, n int) Hand {
	if k < Pawn || k > Gold {
		return h
	}
	return h&^(0xff*handUnit(k)) | Hand(min(max(n, 0), maxHandCount))*handUnit(k)
}

// Covers reports whether h holds at least as many of every kind as other.
func (h Hand) Covers(other Hand) bool {
	return ((h|handGuards)-other)&handGuards == handGuards
}

// Union returns the larger count of each kind.
func (h Hand) Union(other Hand) Hand { return other + h.Without(other) }

// Intersection returns the smaller count of each kind.
func (h Hand) Intersection(other Hand) Hand { return h - h.Without(other) }

// Without returns what h holds beyond other.
func (h Hand) Without(other Hand) Hand {
	difference := (h | handGuards) - other
	covered := difference & handGuards
	return difference & (covered - covered>>7)
}

// first returns the lowest kind of a hand that is not empty.
func (h Hand) first() Kind { return Kind(bits.TrailingZeros64(uint64(h)) / 8) }

// withoutFirst returns the hand without its first kind.
func (h Hand) withoutFirst() Hand { return h &^ (0xff * handUnit(h.first())) }
