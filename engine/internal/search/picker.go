package search

import (
	"slices"

	"tsugiban/board"
	"tsugiban/engine/internal/nnue"
)

// captureValue is what taking each kind gains: the other side loses it, and the taker holds it unpromoted.
var captureValue = func() (worth [16]int) {
	for k := board.Pawn; k <= board.Dragon; k++ {
		worth[k] = nnue.Worth[k] + nnue.Worth[k.Base()]
	}
	return worth
}()

func promotionValue(k board.Kind) int { return nnue.Worth[k.Promoted()] - nnue.Worth[k] }

// isUselessNonPromotion reports a 不成 that gains nothing unless 打ち歩詰め is near:
// that of a pawn, bishop or rook, or of a lance on the second rank.
func isUselessNonPromotion(p *board.Position, m board.Move) bool {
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

// scoredMove is a move in the low 16 bits and its score above, so that moves compare as numbers.
type scoredMove int32

func scoreMove(m board.Move, rating int) scoredMove {
	return scoredMove(min(max(rating, -1<<15), 1<<15-1)<<16) | scoredMove(m)
}

// picker gives a node's legal moves, the likeliest first. It lists each kind
// only when the ones before it have not refuted the position.
type picker struct {
	stage  stage
	ttMove board.Move
	// skipQuiets may be set at any time. If it is set from the start, captures that lose are left out too.
	skipQuiets, onlyGood bool
	// onlyChecks lists no other quiet moves.
	onlyChecks bool
	// list[:bad] holds the losing captures, and list[at:end] the moves still to return.
	list         [board.MaxMoves]scoredMove
	bad, at, end int
}

func (k *picker) reset(first board.Move, onlyGood bool) {
	k.stage, k.ttMove, k.skipQuiets, k.onlyGood, k.bad = tableMove, first, onlyGood, onlyGood, 0
	k.onlyChecks = false
}

// nextMove returns NoMove after the last.
func (w *worker) nextMove(f *frame) board.Move {
	k, p := &f.picker, &w.position
	for {
		switch k.stage {
		case tableMove:
			k.stage++
			if k.ttMove != board.NoMove {
				return k.ttMove
			}
		case listCaptures:
			if p.InCheck() {
				k.stage = evasions
				w.scoreMoves(f, p.AppendLegal(w.moves[:0]))
			} else {
				k.stage++
				w.scoreMoves(f, p.AppendCaptures(w.moves[:0]))
			}
		case goodCaptures:
			m := k.takeBest()
			switch {
			case m == board.NoMove && k.onlyGood:
				return m
			case m == board.NoMove:
				k.stage++
			case w.losesAtMost(f, m, 150):
				return m
			default:
				k.list[k.bad] = scoredMove(m)
				k.bad++
			}
		case firstKiller, secondKiller:
			m := f.killers[k.stage-firstKiller]
			k.stage++
			if !k.skipQuiets && m != k.ttMove && p.IsLegal(m) && !w.isCapture(m) {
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

// losesAtMost reports whether the exchange that a move begins costs no more than a limit, which is not negative.
func (w *worker) losesAtMost(f *frame, m board.Move, limit int) bool {
	p := &w.position
	uncontested := f.hasControl && !p.InCheck() && !f.control.Contests(p.Turn().Other(), m)
	return uncontested || p.ExchangeGains(m, -limit, &captureValue)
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

// scoreMoves fills the picker with captures or evasions and their scores.
func (w *worker) scoreMoves(f *frame, moves []board.Move) {
	k, p := &f.picker, &w.position
	k.at, k.end = 0, 0
	for _, m := range moves {
		if m == k.ttMove || isUselessNonPromotion(p, m) {
			continue
		}
		moved := p.Moved(m).Kind()
		rating := -captureValue[moved]
		if victim := p.At(m.To()).Kind(); victim != board.NoKind {
			rating = 1<<14 + 4*captureValue[victim] + rating/2 + int(*w.captureHistory(m))/4
		} else {
			rating += f.quietHistory(moved, m) / 2
		}
		if m.Promotes() {
			rating += 2 * promotionValue(moved)
		}
		k.list[k.end] = scoreMove(m, rating)
		k.end++
	}
}

func (w *worker) quiets(onlyChecks bool) []board.Move {
	if onlyChecks {
		return slices.DeleteFunc(w.position.AppendChecks(w.moves[:0]), w.isCapture)
	}
	return w.position.AppendQuiets(w.moves[:0])
}

// attackerValue is the worth of each rank of board.Control.Cheapest.
var attackerValue = [4]int{200, 900, 1700}

// listQuiets ranks by history, and by the danger that a piece leaves and enters.
func (w *worker) listQuiets(f *frame) {
	k, p := &f.picker, &w.position
	us, them := p.Turn()&1, p.Turn().Other()
	control := w.control(f)
	var guards, attackers [128]uint8
	control.Count(&guards, us)
	control.Count(&attackers, them)
	risk := func(kind board.Kind, s board.Square, needed uint8) int {
		if guards[s&127] < needed {
			return captureValue[kind&15]
		}
		return max(0, captureValue[kind&15]-attackerValue[control.Cheapest(them, s)&3])
	}
	end := k.bad
	for _, m := range w.quiets(k.onlyChecks) {
		if m == k.ttMove || m == f.killers[0] || m == f.killers[1] {
			continue
		}
		kind, to, gain, needed := m.Dropped(), m.To(), 0, uint8(1)
		if !m.IsDrop() {
			// A piece that moves has been counted among the guards of its destination.
			kind, needed = p.At(m.From()).Kind(), 2
			if m.Promotes() {
				gain = promotionValue(kind)
			} else if isUselessNonPromotion(p, m) {
				continue
			}
			if attackers[m.From()&127] > 0 {
				gain += risk(kind, m.From(), 1)
			}
		}
		if attackers[to] > 0 {
			gain -= risk(kind, to, needed)
		}
		k.list[end] = scoreMove(m, f.quietHistory(kind, m)+4*gain)
		end++
	}
	k.at, k.end = k.bad, end
}
