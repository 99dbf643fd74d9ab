package boardview

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"tsugiban/app/internal/look"
	"tsugiban/board"
)

// gesture acts on a view: "7g" clicks a square, "hand" the mover's first piece
// in hand, "a>b" drags, and "right" is a right click.
func gesture(v *View, text string) {
	point := func(name string) fyne.Position {
		g := v.geometry()
		target := g.slot(g.standOf(v.scene.Position.Turn(), 1), 0)
		if name != "hand" {
			target = g.square(board.SquareAt(int(name[0]-'0'), int(name[1]-'a')+1))
		}
		return target.middle(0, 0).corner()
	}
	if text == "right" {
		v.MouseDown(&desktop.MouseEvent{Button: desktop.MouseButtonSecondary})
		return
	}
	from, to, dragged := strings.Cut(text, ">")
	event := &desktop.MouseEvent{Button: desktop.MouseButtonPrimary, PointEvent: fyne.PointEvent{Position: point(from)}}
	if v.MouseDown(event); dragged {
		v.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: point(to)}})
	}
	if v.MouseUp(event); dragged {
		v.DragEnd()
	}
}

func TestGesturesBecomeMoves(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(look.Theme{})
	p, _ := board.ParseSFEN("4k4/P8/9/6S2/9/9/2P6/9/4K4 b G 1")
	for gestures, want := range map[string]string{
		"7g 7f":          "[7g7f]",
		"7g>7f":          "[7g7f]",
		"7g>7g 7f":       "[7g7f]",
		"7g 7g 7f":       "[]",
		"7g right 7f":    "[]",
		"7g 5i 5h":       "[5i5h]",
		"7g 7a":          "[7g7a]",
		"hand 5e":        "[G*5e]",
		"hand>5e":        "[G*5e]",
		"5a 5b":          "[]",
		"9b 9a":          "[9b9a+]",
		"3d 3c":          "[]",
		"3d 3c 3c":       "[3d3c+]",
		"3d>3c 3d":       "[3d3c]",
		"3d 3c right 3c": "[]",
		"3d 3c 9i":       "[]",
	} {
		for _, viewer := range []board.Color{board.Black, board.White} {
			v, moves := New(), []board.Move{}
			v.OnMove = func(m board.Move) { moves = append(moves, m) }
			v.Resize(fyne.NewSize(830, 670))
			v.SetScene(Scene{Position: p})
			v.SetViewer(viewer)
			for text := range strings.FieldsSeq(gestures) {
				gesture(v, text)
			}
			if got := fmt.Sprint(moves); got != want {
				t.Errorf("%s, seen by %v: got %s, want %s", gestures, viewer, got, want)
			}
		}
	}
}

func TestEverythingFitsAtAnySize(t *testing.T) {
	for _, size := range []fyne.Size{{Width: 540, Height: 440}, {Width: 560, Height: 1000}, {Width: WidthFor(2000), Height: 2000}} {
		g := newGeometry(size, board.Black)
		boxes := []box{g.board, g.standOf(board.Black, 7), g.standOf(board.White, 7)}
		for s := range board.NoSquare {
			for _, choice := range g.choices(s) {
				if end := choice.area.corner().Add(choice.area.size()); !g.board.contains(choice.area.corner()) || !g.board.contains(end) {
					t.Errorf("%v: the choice at %v leaves the board", size, s)
				}
			}
		}
		for _, b := range boxes {
			if b.x < 0 || b.y < 0 || b.x+b.width > size.Width || b.y+b.height > size.Height {
				t.Errorf("%v: %v is cut off", size, b)
			}
		}
	}
}
