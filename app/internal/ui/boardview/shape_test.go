package boardview

import (
	"image"
	"slices"
	"testing"

	"fyne.io/fyne/v2/driver/desktop"

	"tsugiban/board"
)

var from7g, to7f = board.SquareAt(7, 7), board.SquareAt(7, 6)

func TestRightButtonDrawsShapes(t *testing.T) {
	v := newTestView(t)
	for gestures, want := range map[string][]Shape{
		"right:7g":              {{From: from7g, To: from7g}},
		"right:7g>7f":           {{From: from7g, To: to7f}},
		"shift:right:7g>7f":     {{From: from7g, To: to7f, Brush: Red}},
		"alt:right:7g>7f":       {{From: from7g, To: to7f, Brush: Blue}},
		"shift:alt:right:7g>7f": {{From: from7g, To: to7f, Brush: Yellow}},
		"right:hand>7f":         {{From: board.NoSquare, To: to7f, Piece: board.Gold.Of(board.Black)}},
		"right:hand":            nil,
		"right:stand>7f":        nil,
		"right:7g>off":          nil,
		"7g right:7f":           nil,
		"3d 3c right:7f":        nil,
		"7g right:7f right:7f":  {{From: to7f, To: to7f}},
	} {
		for viewer := range board.White + 1 {
			var got []Shape
			v.OnShape = func(s Shape) { got = append(got, s) }
			v.SetViewer(viewer)
			perform(v, v.locate, gestures)
			if !slices.Equal(got, want) || len(v.shapes()) > 0 {
				t.Errorf("%s, seen by %v: got %v, and %v is left", gestures, viewer, got, v.shapes())
			}
		}
	}
}

func TestArrowFollowsThePointerUntilTheButtonIsLost(t *testing.T) {
	v := newTestView(t)
	v.OnShape = func(Shape) {}
	event := &desktop.MouseEvent{Button: desktop.MouseButtonSecondary}
	event.Position = v.locate("7g")
	v.MouseDown(event)
	event.Position = v.locate("7f")
	v.MouseMoved(event)
	if len(v.shapes()) != 1 || v.shapes()[0].To != to7f {
		t.Errorf("while dragging: %v", v.shapes())
	}
	v.MouseOut()
	v.MouseIn(&desktop.MouseEvent{})
	if len(v.shapes()) != 0 {
		t.Errorf("after letting go outside: %v", v.shapes())
	}
}

func TestShapesAreSmallPicturesAndNonsenseIsLeftOut(t *testing.T) {
	v, layer := newTestView(t), shapeLayer{}
	g := v.geometry()
	layer.draw(&g, &v.setup, []Shape{{From: from7g, To: to7f, Brush: Red}, {To: board.NoSquare}, {From: board.NoSquare}, {Brush: 9}})
	for i, slot := range layer.slots {
		if slot.raster.Visible() != (i == 0) {
			t.Errorf("shape %d: visible is %v", i, slot.raster.Visible())
		}
	}
	size := layer.slots[0].raster.Size()
	if size.Width > 1.1*g.cell.Height || size.Height > 2.1*g.cell.Height {
		t.Errorf("an arrow of one step takes %v", size)
	}
	img := layer.slots[0].raster.Generator(100, 200).(*image.RGBA)
	if middle, corner := img.RGBAAt(50, 100), img.RGBAAt(5, 5); middle.R < 2*middle.G || middle.A != 0xff || corner.A != 0 {
		t.Errorf("the middle is %v, the corner %v", middle, corner)
	}
}

func BenchmarkStep(b *testing.B) {
	arrows := []Shape{{From: from7g, To: to7f}, {From: 0, To: 80, Brush: Red}, {From: 40, To: 40}}
	for name, shapes := range map[string][]Shape{"bare": nil, "shapes": arrows} {
		b.Run(name, func(b *testing.B) {
			v := newTestView(b)
			scenes := [2]Scene{{Position: v.scene.Position, Shapes: shapes}, {Position: board.Even.Position(), Shapes: shapes}}
			for i := 0; b.Loop(); i++ {
				v.SetScene(scenes[i%2])
			}
		})
	}
}

func TestABetterDropStartsOnTheStand(t *testing.T) {
	before, err := board.ParseSFEN("4k4/9/9/9/9/9/9/9/4K4 b B2G 1")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		played, better board.Kind
		spent          board.Piece
	}{
		{board.Bishop, board.Bishop, board.Bishop.Of(board.Black)},
		{board.Gold, board.Gold, board.NoPiece},
		{board.Gold, board.Bishop, board.NoPiece},
	} {
		scene := Scene{Position: before, Shapes: []Shape{ArrowFor(&before, board.NewDrop(c.better, to7f), Green)}}
		scene.Position.Make(board.NewDrop(c.played, from7g))
		setup := scene.visibleSetup()
		if scene.Shapes[0].From != board.NoSquare || scene.spentPiece() != c.spent || setup.Hand(board.Black).Count(c.better) != 1 {
			t.Errorf("%v in place of %v: %+v, with %v faint", c.better, c.played, scene.Shapes[0], scene.spentPiece())
		}
	}
}

func TestBlacksLettersAreNotThePalerOnes(t *testing.T) {
	if !Letters.Face(board.Gold.Of(board.Black), board.Black).Dark || Letters.Face(board.Gold.Of(board.White), board.Black).Dark {
		t.Error("Black's pieces are not the dark ones")
	}
}
