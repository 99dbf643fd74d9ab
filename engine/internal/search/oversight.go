package search

import "tsugiban/board"

// oversight makes a search miss moves as a person does. A move that is missed stays so in every line, but
// for those that are missed only further on. The zero value misses nothing.
type oversight struct {
	percent int
	seed    uint64
}

// misses reports whether a move at a ply of the search is overlooked. An answer to a check never is, nor is taking what has just moved.
func (o oversight) misses(p *board.Position, m, last board.Move, ply int) bool {
	if o.percent == 0 || p.InCheck() || last != board.NoMove && m.To() == last.To() {
		return false
	}
	// The numbers are percentages of the level's own chance.
	hardness, kind := 15, p.Moved(m).Kind()
	switch {
	case kind == board.King:
		return false
	case m.IsDrop():
		hardness = 65
	case kind.Base() == board.Bishop && m.From().Distance(m.To()) >= 3:
		hardness = 100
	case p.At(m.To()) == board.NoPiece && !p.GivesCheck(m):
		hardness = 55
	case m.From().Distance(m.To()) >= 2:
		hardness = 40
	}
	if ply >= 2 {
		hardness += 25
	}
	lot := (o.seed ^ uint64(m)<<1 ^ uint64(p.Turn())) * 0x9E3779B97F4A7C15
	return int((lot^lot>>32)*0x9E3779B97F4A7C15>>40%10_000) < o.percent*min(hardness, 105)
}

// overlooks is misses for a node of the search.
func (w *worker) overlooks(ply int, m board.Move) bool {
	return w.oversight.percent != 0 && w.oversight.misses(&w.position, m, w.frame(ply-1).move, ply)
}
