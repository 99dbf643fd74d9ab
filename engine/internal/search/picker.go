package search

import (
	"tsugiban/board"
	"tsugiban/engine/internal/nnue"
)

// captureWorth is what taking each kind gains: the other side loses it, and the taker holds it unpromoted.
var captureWorth = func() (worth [16]int) {
	for k := board.Pawn; k <= board.Dragon; k++ {
		worth[k] = nnue.Worth[k] + nnue.Worth[k.Base()]
	}
	return worth
}()

func promotionWorth(k board.Kind) int { return nnue.Worth[k.Promoted()] - nnue.Worth[k] }

// declinesNeedlessly reports a 不成 that gains nothing unless 打ち歩詰め is near:
// that of a pawn, bishop or rook, or of a lance on the second rank.
func declinesNeedlessly(p *board.Position, m board.Move) bool {
	if m.IsDrop() || m.Promotes() {
		return false
	}
	switch p.Moved(m).Kind() {
	case board.Pawn, board.Bishop, board.Rook:
		return p.MayPromote(m)
	case board.Lance:
		return m.To().Rank() == 2+6*int(p.Turn())
	default:
		return false
	}
}

type stage uint8

const (
	tableMove stage = iota
	listCaptures
	goodCaptures
	firstKiller
	secondKiller
	listQuiets
	quiets
	badCaptures
	evasions
)

// ranked is a move in the low 16 bits, under its rank, so that moves compare as numbers.
type ranked int32

func rank(m board.Move, rating int) ranked {
	return ranked(min(max(rating, -1<<15), 1<<15-1)<<16) | ranked(m)
}

// picker gives a node's legal moves, the likeliest first. It lists each kind
// only when the ones before it have not refuted the position.
type picker struct {
	stage stage
	first board.Move
	// skipQuiets may be set at any time. If it is set from the start, captures that lose are left out too.
	skipQuiets, onlyGood bool
	// list holds the bad captures up to bad, and the moves still to give from at to end.
	list         [board.MaxMoves]ranked
	bad, at, end int
}

func (k *picker) begin(first board.Move, onlyGood bool) {
	k.stage, k.first, k.skipQuiets, k.onlyGood, k.bad = tableMove, first, onlyGood, onlyGood, 0
}

// next returns NoMove after the last.
func (w *worker) next(f *frame) board.Move {
	k, p := &f.picker, &w.position
	for {
		switch k.stage {
		case tableMove:
			k.stage++
			if k.first != board.NoMove {
				return k.first
			}
		case listCaptures:
			if p.InCheck() {
				k.stage = evasions
				w.list(f, p.AppendLegal(w.moves[:0]))
			} else {
				k.stage++
				w.list(f, p.AppendCaptures(w.moves[:0]))
			}
		case goodCaptures:
			m := k.takeBest()
			switch {
			case m == board.NoMove && k.onlyGood:
				return m
			case m == board.NoMove:
				k.stage++
			case p.ExchangeGains(m, -150, &captureWorth):
				return m
			default:
				k.list[k.bad] = ranked(m)
				k.bad++
			}
		case firstKiller, secondKiller:
			m := f.killers[k.stage-firstKiller]
			k.stage++
			if !k.skipQuiets && m != k.first && p.IsLegal(m) && !w.captures(m) {
				return m
			}
		case listQuiets:
			k.stage++
			if !k.skipQuiets {
				w.listQuiets(f)
			}
		case quiets:
			if !k.skipQuiets && k.at < k.end {
				return k.takeBest()
			}
			k.stage, k.at = badCaptures, 0
		case badCaptures:
			if k.at == k.bad {
				return board.NoMove
			}
			k.at++
			return board.Move(k.list[k.at-1])
		case evasions:
			return k.takeBest()
		}
	}
}

func (k *picker) takeBest() board.Move {
	rest := k.list[k.at:k.end]
	if len(rest) == 0 {
		return board.NoMove
	}
	best, at := rest[0], 0
	for i, r := range rest {
		if r > best {
			best, at = r, i
		}
	}
	rest[at] = rest[0]
	k.at++
	return board.Move(best)
}

// list ranks captures or evasions.
func (w *worker) list(f *frame, moves []board.Move) {
	k, p := &f.picker, &w.position
	k.at, k.end = 0, 0
	for _, m := range moves {
		if m == k.first || declinesNeedlessly(p, m) {
			continue
		}
		moved := p.Moved(m).Kind()
		rating := -captureWorth[moved]
		if victim := p.At(m.To()).Kind(); victim != board.NoKind {
			rating = 1<<14 + 4*captureWorth[victim] + rating/2 + int(*w.captureRating(m))/4
		} else {
			rating += w.quietRating(f, m) / 2
		}
		if m.Promotes() {
			rating += 2 * promotionWorth(moved)
		}
		k.list[k.end] = rank(m, rating)
		k.end++
	}
}

// listQuiets ranks by history, and by the danger that a piece leaves and enters.
func (w *worker) listQuiets(f *frame) {
	k, p := &f.picker, &w.position
	us, them := p.Turn(), p.Turn().Other()
	risk := func(kind board.Kind, s board.Square, guards int) int {
		if f.control.Count(us, s) < guards {
			return captureWorth[kind]
		}
		return max(0, captureWorth[kind]-[...]int{200, 900, 1700}[f.control.Cheapest(them, s)])
	}
	k.at, k.end = k.bad, k.bad
	for _, m := range p.AppendQuiets(w.moves[:0]) {
		if m == k.first || m == f.killers[0] || m == f.killers[1] || declinesNeedlessly(p, m) {
			continue
		}
		// A piece that moves has been counted among the guards of its destination.
		kind, gain, guards := p.Moved(m).Kind(), 0, 1
		if !m.IsDrop() {
			guards = 2
			if f.control.Count(them, m.From()) > 0 {
				gain = risk(kind, m.From(), 1)
			}
			if m.Promotes() {
				gain += promotionWorth(kind)
			}
		}
		if f.control.Count(them, m.To()) > 0 {
			gain -= risk(kind, m.To(), guards)
		}
		k.list[k.end] = rank(m, w.quietRating(f, m)+4*gain)
		k.end++
	}
}
