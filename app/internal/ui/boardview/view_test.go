package boardview

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"tsugiban/app/internal/ui/look"
	"tsugiban/board"
)

// mouse is a view that gestures act on.
type mouse interface {
	desktop.Mouseable
	fyne.Draggable
}

// pointAt finds a square such as "7g", the first piece in Black's "hand",
// White's empty "stand", or a place beside everything.
func pointAt(g geometry, name string) fyne.Position {
	switch name {
	case "hand":
		return g.slot(g.standOf(board.Black, 1), 0).centred(0, 0).corner()
	case "stand":
		return g.slot(g.standOf(board.White, 1), 3).centred(0, 0).corner()
	case "off", "":
		return fyne.NewPos(-5, -5)
	}
	return g.square(board.SquareAt(int(name[0]-'0'), int(name[1]-'a')+1)).centred(0, 0).corner()
}

// perform makes gestures as the toolkit reports them: "a" clicks and "a>b"
// drags, after any of "shift:", "alt:" and "right:".
func perform(v mouse, locate func(string) fyne.Position, gestures string) {
	for text := range strings.FieldsSeq(gestures) {
		event := &desktop.MouseEvent{Button: desktop.MouseButtonPrimary}
		if strings.Contains(text, "right:") {
			event.Button = desktop.MouseButtonSecondary
		}
		for prefix, key := range map[string]fyne.KeyModifier{"shift:": fyne.KeyModifierShift, "alt:": fyne.KeyModifierAlt} {
			if strings.Contains(text, prefix) {
				event.Modifier |= key
			}
		}
		from, to, moved := strings.Cut(text[strings.LastIndex(text, ":")+1:], ">")
		event.Position = locate(from)
		v.MouseDown(event)
		if moved {
			event.Position = locate(to)
		}
		dragged := moved && event.Button == desktop.MouseButtonPrimary
		if dragged {
			v.Dragged(&fyne.DragEvent{PointEvent: event.PointEvent})
		}
		v.MouseUp(event)
		if dragged {
			v.DragEnd()
		}
	}
}

func (v *View) locate(name string) fyne.Position { return pointAt(v.geometry(), name) }

func newTestView(t testing.TB) *View {
	test.NewTempApp(t).Settings().SetTheme(look.Theme{})
	p, _ := board.ParseSFEN("4k4/P8/9/6S2/9/9/2P6/9/4K4 b G 1")
	v := New()
	v.Resize(fyne.NewSize(830, 670))
	v.SetScene(Scene{Position: p})
	return v
}

func TestGesturesBecomeMoves(t *testing.T) {
	v := newTestView(t)
	for gestures, want := range map[string]string{
		"7g 7f":           "[7g7f]",
		"7g>7f":           "[7g7f]",
		"7g>7g 7f":        "[7g7f]",
		"7g 7g 7f":        "[]",
		"7g right: 7f":    "[]",
		"7g 5i 5h":        "[5i5h]",
		"7g 7a":           "[7g7a]",
		"hand 5e":         "[G*5e]",
		"hand>5e":         "[G*5e]",
		"5a 5b":           "[]",
		"9b 9a":           "[9b9a+]",
		"3d 3c":           "[]",
		"3d 3c 3c":        "[3d3c+]",
		"3d>3c 3d":        "[3d3c]",
		"3d 3c right: 3c": "[]",
		"3d 3c 9i":        "[]",
	} {
		for _, viewer := range []board.Color{board.Black, board.White} {
			moves := []board.Move{}
			v.OnMove = func(m board.Move) { moves = append(moves, m) }
			v.Release()
			v.SetViewer(viewer)
			perform(v, v.locate, gestures)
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
