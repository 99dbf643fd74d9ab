package board

// Perft counts the lines of play that are exactly depth moves long.
func (p *Position) Perft(depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	var buffer [MaxMoves]Move
	moves := p.AppendLegal(buffer[:0])
	if depth == 1 {
		return uint64(len(moves))
	}
	var count uint64
	for _, m := range moves {
		undo := p.Make(m)
		count += p.Perft(depth - 1)
		p.Unmake(undo)
	}
	return count
}
