package board

// Position is a validated arrangement with the side to move. Either king may
// be missing. Positions are values: a copy is independent, and == compares
// everything, the move number included.
type Position struct {
	byColor  [2]bitboard
	byKind   [16]bitboard // indexed by movesLike
	checkers bitboard
	boardKey uint64
	hands    [2]Hand
	number   int
	squares  [squareCount]Piece
	kings    [2]Square
	turn     Color
}

// At returns the piece on s, or NoPiece.
func (p *Position) At(s Square) Piece {
	if s >= NoSquare {
		return NoPiece
	}
	return p.squares[s]
}

// AppendOccupied appends the squares that hold a piece.
func (p *Position) AppendOccupied(dst []Square) []Square { return p.occupied().appendSquares(dst) }

// Squares returns the pieces on all squares, file by file. They are not to be changed.
func (p *Position) Squares() *[NoSquare]Piece { return &p.squares }

// Hand returns the pieces that c holds.
func (p *Position) Hand(c Color) Hand { return p.hands[c&1] }

// Turn returns the side to move.
func (p *Position) Turn() Color { return p.turn }

// MoveNumber returns the number of the move about to be made.
func (p *Position) MoveNumber() int { return p.number }

// King returns the square of c's king, or NoSquare if c has none.
func (p *Position) King(c Color) Square { return p.kings[c&1] }

// HasBothKings reports whether each side has its king.
func (p *Position) HasBothKings() bool {
	return p.kings[Black] != NoSquare && p.kings[White] != NoSquare
}

// InCheck reports whether the side to move is in check.
func (p *Position) InCheck() bool { return p.checkers.any() }

// Moved returns the piece that m moves or drops, before any promotion.
func (p *Position) Moved(m Move) Piece {
	if m.IsDrop() {
		return m.Dropped().Of(p.turn)
	}
	return p.squares[m.Source()]
}

// MayPromote reports whether the piece that m moves is allowed to promote on
// that move, whether or not m does so.
func (p *Position) MayPromote(m Move) bool {
	return !m.IsDrop() && p.Moved(m).Kind().CanPromote() &&
		zone[p.turn].intersects(squareMask[m.Source()].or(squareMask[m.To()]))
}

// IsUselessNonPromotion reports a 不成 that gains nothing unless 打ち歩詰め is near:
// that of a pawn, bishop or rook, or of a lance on the second rank.
func (p *Position) IsUselessNonPromotion(m Move) bool {
	if m.IsDrop() || m.Promotes() {
		return false
	}
	switch p.Moved(m).Kind() {
	case Pawn, Bishop, Rook:
		return p.MayPromote(m)
	case Lance:
		return m.To().Rank() == 2+6*int(p.turn)
	default:
		return false
	}
}

// Setup returns an editable copy of the position.
func (p *Position) Setup() Setup {
	return Setup{squares: p.squares, hands: p.hands, turn: p.turn, played: p.number - 1}
}

// SFEN returns the position in SFEN, with its move number.
func (p *Position) SFEN() string {
	s := p.Setup()
	return s.SFEN()
}

func (p *Position) occupied() bitboard { return p.byColor[Black].or(p.byColor[White]) }

// pieces returns c's pieces that move as k does.
func (p *Position) pieces(c Color, k Kind) bitboard {
	return p.byKind[movesLike[k&15]&15].and(p.byColor[c&1])
}

// toggle adds a piece to the bitboards, or takes it off them.
func (p *Position) toggle(piece Piece, s Square) {
	color, kind := &p.byColor[piece.Color()], &p.byKind[movesLike[piece.Kind()]&15]
	*color, *kind = color.xor(squareMask[s]), kind.xor(squareMask[s])
}

// checksAgainst returns the pieces that attack c's king.
func (p *Position) checksAgainst(c Color) bitboard {
	if king := p.kings[c&1]; king != NoSquare {
		return p.attackers(c.Other(), king, p.occupied())
	}
	return bitboard{}
}
