package moveline

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tsugiban/app/internal/ui/window/windowtest"
	"tsugiban/board"
)

// peeked is the last move on the small board, and the number of the next.
type peeked struct {
	last   board.Move
	number int
}

func (p *peeked) Peek(_ fyne.CanvasObject, after board.Position, last board.Move) {
	*p = peeked{last, after.MoveNumber()}
}

func (p *peeked) EndPeek() { *p = peeked{} }

func TestEveryMoveOfAWrappedLineIsPointedAtAndClicked(t *testing.T) {
	windowtest.New(t)
	var moves []board.Move
	for _, text := range []string{"7g7f", "3c3d", "8h2b+", "3a2b", "B*4e"} {
		m, _ := board.ParseMove(text)
		moves = append(moves, m)
	}
	const width = 150
	small, clicked, start := &peeked{}, 0, board.Even.Position()
	l := New(small, func(shown int) { clicked = shown })
	l.Set(&start, board.NoMove, moves, 0)
	l.Resize(fyne.NewSize(width, l.HeightFor(width)))
	for i, corner := range l.places(width) {
		if corner.X+l.widths[i] > width || corner.Y+RowHeight > l.Size().Height {
			t.Errorf("move %d is cut at %v", i+1, corner)
		}
		at := fyne.PointEvent{Position: corner.AddXY(5, 5)}
		l.MouseMoved(&desktop.MouseEvent{PointEvent: at})
		shown := *small
		l.Tapped(&at)
		if shown != (peeked{moves[i], i + 2}) || clicked != i+1 {
			t.Errorf("move %d shows %v, and clicks %d", i+1, shown, clicked)
		}
	}
	l.MouseMoved(&desktop.MouseEvent{})
	l.Set(&start, board.NoMove, nil, 0)
	if *small != (peeked{}) {
		t.Errorf("a line that is gone shows %v", *small)
	}
}
