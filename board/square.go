package board

// Square is one of the 81 squares, numbered from 0 file by file, or NoSquare.
type Square uint8

const (
	squareCount = 81

	// NoSquare stands for a missing square. It is also the number of squares,
	// so that "range NoSquare" visits them all.
	NoSquare Square = squareCount
)

// SquareAt returns the square on a file and rank, each from 1 to 9, or NoSquare.
// Files count from Black's right and ranks from the top.
func SquareAt(file, rank int) Square {
	if file < 1 || file > 9 || rank < 1 || rank > 9 {
		return NoSquare
	}
	return Square((file-1)*9 + rank - 1)
}

// File returns the file, from 1 to 9.
func (s Square) File() int { return int(s)/9 + 1 }

// Rank returns the rank, from 1 to 9.
func (s Square) Rank() int { return int(s)%9 + 1 }

// Distance returns the number of king's steps to another square.
func (s Square) Distance(to Square) int {
	return max(s.File()-to.File(), to.File()-s.File(), s.Rank()-to.Rank(), to.Rank()-s.Rank())
}

// String returns the USI name, such as "7g".
func (s Square) String() string {
	if s >= NoSquare {
		return "-"
	}
	return string([]byte{byte('0' + s.File()), byte('a' - 1 + s.Rank())})
}

// rankFor returns the rank as c sees it: 1 is the farthest.
func (s Square) rankFor(c Color) int {
	if c == Black {
		return s.Rank()
	}
	return 10 - s.Rank()
}

func parseSquare(text string) Square {
	return SquareAt(int(text[0])-'0', int(text[1])-'a'+1)
}
