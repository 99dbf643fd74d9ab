package diagram

import (
	"math/rand/v2"
	"testing"

	"tsugiban/board"
	reader "tsugiban/kifio/picture"
	"tsugiban/kifio/record"
)

// randomDiagram draws a game or a problem. The bits of n choose the style, the viewer, a problem, and names with shapes.
func randomDiagram(n int) *Diagram {
	random := rand.New(rand.NewPCG(uint64(n), 1))
	p, last := board.Even.Position(), board.NoMove
	for range random.IntN(200) {
		moves := p.AppendCaptures(nil)
		if len(moves) == 0 || random.IntN(3) > 0 {
			moves = p.AppendLegal(nil)
		}
		if len(moves) > 0 {
			last = moves[random.IntN(len(moves))]
			p.Make(last)
		}
	}
	if n&4 != 0 {
		p, last = problemFrom(p.Setup(), random), board.NoMove
	}
	r := record.New(p)
	d := At(r, r.Root(), &p, Style{Book: n&1 != 0, Viewer: board.Color(n >> 1 & 1)})
	d.LastMove = last
	if n&8 != 0 {
		square := func() board.Square { return board.Square(random.IntN(int(board.NoSquare))) }
		marked := square()
		d.Players, d.Caption = [2]string{"先手の人", "後手の人"}, "第１図　金銀の攻め"
		d.Shapes = []record.Shape{{From: square(), To: square(), Brush: record.Green}, {From: marked, To: marked, Brush: record.Red}}
	}
	return d
}

// problemFrom keeps White's king and a few pieces, and gives White the rest.
func problemFrom(s board.Setup, random *rand.Rand) board.Position {
	for square := range board.NoSquare {
		if piece := s.At(square); piece != board.King.Of(board.White) && (piece.Kind() == board.King || random.IntN(3) > 0) {
			s.Put(square, board.NoPiece)
		}
	}
	s.GiveRest(board.White)
	p, err := s.Position()
	if err != nil { // White is in check, with Black to move.
		s.SetTurn(board.White)
		p, _ = s.Position()
	}
	return p
}

// asSeen returns a diagram's position with the side at the bottom as Black, and to move.
func asSeen(d *Diagram) board.Setup {
	p := d.Position
	if d.Viewer == board.White {
		p = p.Turned()
	}
	s := p.Setup()
	s.SetTurn(board.Black)
	s.SetMoveNumber(1)
	return s
}

func TestDiagramsReadBackExactly(t *testing.T) {
	for n := range 16 {
		d := randomDiagram(n)
		img, want := d.Image(), asSeen(d)
		got, err := reader.Read(img, img.Bounds())
		if err != nil {
			t.Errorf("diagram %d: %v", n, err)
		} else if got.Setup.SFEN() != want.SFEN() || !got.HandsRead {
			t.Errorf("diagram %d, %+v:\n got %s, hands read %v\nwant %s", n, d.Style, got.Setup.SFEN(), got.HandsRead, want.SFEN())
		}
	}
}
