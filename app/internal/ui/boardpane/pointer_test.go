package boardpane

import (
	"slices"
	"testing"

	"tsugiban/app/internal/background/backgroundtest"
	"tsugiban/board"
)

func TestAPieceIsNamedOnlyIfWantedAndUntilThereIsNews(t *testing.T) {
	d, queue, wanted := smallDesk(t, "4k4/9/9/9/9/9/9/9/1N2K4 b - 1"), backgroundtest.NewQueue(), false
	d.NamePieces(queue.Dispatch, func() bool { return wanted })
	point := func() { d.Board.OnPoint(board.Knight.Of(board.Black), board.SquareAt(8, 9)) }
	point()
	if d.pointer.cancel != nil {
		t.Fatal("the piece will be named unasked")
	}
	wanted = true
	d.Say(Message{Text: "Refused", Alarm: true})
	point()
	queue.Until(t, func() bool { return d.Message().Lead == "桂" }, "the name")
	if reach := d.Scene().Reach; !slices.Equal(reach, []board.Square{board.SquareAt(7, 7), board.SquareAt(9, 7)}) {
		t.Errorf("it reaches %v", reach)
	}
	d.Say(Message{Text: "Refused", Alarm: true})
	if d.Message().Text != "Refused" || d.Scene().Reach != nil {
		t.Errorf("got %+v", d.Message())
	}
}
