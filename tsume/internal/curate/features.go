package main

import (
	"fmt"
	"slices"
	"strings"

	"tsugiban/board"
	"tsugiban/tsume"
)

// features is what an editor sees in a composed problem.
type features struct {
	problem                   *tsume.Problem
	length, pieces, attackers int
	// wide is set if a piece stands outside the top right five by five squares.
	wide bool
	// natural counts the defenders that stand as in a game, and odd those that seldom would.
	natural, odd int

	sacrifices, captures int
	// repeats counts the drops of the piece that was dropped just before.
	repeats                     int
	keySacrifices, mateCaptures bool

	finalBoard string
	// sequence is the attacker's pieces in order, and squares the king's square and the
	// destinations. Solution has the pieces too, and endings is that for each later turn.
	sequence, squares, solution string
	endings                     []string
}

func featuresOf(p *tsume.Problem) features {
	at, line := p.Start(), p.Solution()
	f := features{problem: p, length: len(line), squares: at.King(board.White).String()}
	for sq := range board.NoSquare {
		f.countPiece(at.At(sq), sq)
	}
	var kings, moves []string
	for i, m := range line {
		kind := at.Moved(m).Kind().Base().Letter()
		kings, moves = append(kings, at.King(board.White).String()), append(moves, kind+m.To().String())
		f.squares += m.To().String()
		if i%2 == 0 {
			f.sequence += kind
			f.countCheck(at, line, i)
		}
		at.Make(m)
	}
	for i := 0; i < len(line); i += 2 {
		f.endings = append(f.endings, fmt.Sprint(kings[i], moves[i:]))
	}
	f.solution, f.endings = f.endings[0], f.endings[1:]
	f.finalBoard, _, _ = strings.Cut(at.SFEN(), " ")
	return f
}

func (f *features) countPiece(piece board.Piece, sq board.Square) {
	if piece == board.NoPiece {
		return
	}
	f.pieces++
	f.wide = f.wide || sq.File() > 5 || sq.Rank() > 5
	switch kind, rank := piece.Kind(), sq.Rank(); {
	case piece.Color() == board.Black:
		f.attackers++
	case kind == board.King:
	case kind.IsPromoted(), rank >= 5, kind == board.Pawn && rank == 1:
		f.odd++
	case kind == board.Lance && sq.File() == 1 && rank <= 2, kind == board.Knight && sq == board.SquareAt(2, 1),
		kind == board.Pawn && rank >= 3, (kind == board.Gold || kind == board.Silver) && rank <= 3:
		f.natural++
	}
}

func (f *features) countCheck(p *board.Position, line []board.Move, i int) {
	m, last := line[i], i == len(line)-1
	switch {
	case p.At(m.To()) != board.NoPiece:
		f.captures, f.mateCaptures = f.captures+1, last
	case !last && line[i+1].To() == m.To():
		f.sacrifices, f.keySacrifices = f.sacrifices+1, f.keySacrifices || i == 0
	}
	if i > 0 && m.IsDrop() && m.Dropped() == line[i-2].Dropped() {
		f.repeats++
	}
}

// merit prefers a surprising key, sacrifices, few captures, few pieces, and a castle's corner.
func (f features) merit() float64 {
	themes := f.problem.Themes()
	weigh := func(weight float64, holds bool) float64 {
		if holds {
			return weight
		}
		return 0
	}
	merit := 2*float64(min(f.sacrifices, 3)) + weigh(2, f.sacrifices > 0) + weigh(2, f.keySacrifices) -
		2.5*float64(f.captures) - weigh(1.5, f.mateCaptures) - 2*float64(f.repeats) -
		0.9*float64(max(0, f.pieces-5-f.length/4)) - weigh(2, f.attackers >= 5) - weigh(1.5, f.wide) +
		0.9*float64(min(f.natural, 3)) - 1.2*float64(f.odd)
	for _, theme := range []tsume.Theme{tsume.MajorSacrifice, tsume.DiscoveredCheck, tsume.NoPromotion, tsume.DistantDrop, tsume.Interposition, tsume.PawnDropMate} {
		merit += weigh(1.5, slices.Contains(themes, theme))
	}
	merit += weigh(0.01, f.problem.Offered())          // Between equals, what learners know stays.
	if key := f.problem.Solution()[0]; f.length == 1 { // The basic mates are drops, with few pieces.
		merit += weigh(3, key.IsDrop()) + weigh(2, key.Dropped() == board.Gold) + weigh(2, f.pieces <= 3)
	}
	return merit
}
