package board

// pieceKeys holds a fixed pseudo-random key for each piece on each square. An
// empty square's key is zero.
var pieceKeys = func() (keys [32][squareCount]uint64) {
	for piece := 1; piece < len(keys); piece++ {
		for s := range keys[piece] {
			keys[piece][s] = splitMix64(uint64(piece*squareCount + s))
		}
	}
	return keys
}()

const whiteToMoveKey uint64 = 0x6a09e667f3bcc909

// splitMix64 is the SplitMix64 mixing function.
func splitMix64(x uint64) uint64 {
	x = (x + 1) * 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Key returns a hash of the board, both hands and the turn.
func (p *Position) Key() uint64 {
	return p.boardKey ^ splitMix64(splitMix64(uint64(p.hands[Black]))^uint64(p.hands[White]))
}

// BoardKey returns a hash of the board and the turn, without the hands.
func (p *Position) BoardKey() uint64 { return p.boardKey }

// BoardKeyAfter returns what BoardKey would return after the legal move m.
func (p *Position) BoardKeyAfter(m Move) uint64 {
	key, to := p.boardKey^whiteToMoveKey, m.To()
	if m.IsDrop() {
		return key ^ pieceKeys[m.Dropped().Of(p.turn)][to]
	}
	piece := p.squares[m.Source()]
	key ^= pieceKeys[piece][m.Source()] ^ pieceKeys[p.squares[to]][to]
	if m.Promotes() {
		piece += Piece(promotionStep)
	}
	return key ^ pieceKeys[piece][to]
}
