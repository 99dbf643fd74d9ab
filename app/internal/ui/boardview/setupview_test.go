package boardview

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"tsugiban/board"
)

func placeName(p Place) string {
	if c, isHand := p.Hand(); isHand {
		return c.String()
	}
	if p == Box {
		return "box"
	}
	return p.Square().String()
}

func TestGesturesCarryAndTurnPieces(t *testing.T) {
	setup := newTestView(t).setup
	for gestures, want := range map[string]string{
		"7g>7f":               "P:7g-7f",
		"7g 5a":               "P:7g-5a",
		"7g>7g 7f":            "P:7g-7f",
		"7g 7g 7f":            "",
		"7g off 7f":           "",
		"7g>off":              "P:7g-box",
		"7g boxR":             "P:7g-box",
		"7g>stand":            "P:7g-White",
		"hand 5e":             "G:Black-5e",
		"boxr>5e":             "r:box-5e",
		"boxR boxb 5e 5f":     "b:box-5e",
		"boxP shift:5e 4e 3e": "P:box-5e P:box-4e",
		"boxP>off":            "",
		"boxK 5e":             "",
		"right:7g right:hand": "P@7g G@Black",
		"5i right:7g 7f":      "",
		"right:boxP right:5e": "",
	} {
		for viewer := range board.White + 1 {
			var got []string
			v := NewSetupView([2]Player{}, viewer)
			v.OnCarry = func(p board.Piece, from, to Place) {
				got = append(got, fmt.Sprintf("%v:%s-%s", p, placeName(from), placeName(to)))
			}
			v.OnTurn = func(p board.Piece, at Place) { got = append(got, fmt.Sprintf("%v@%s", p, placeName(at))) }
			v.Resize(fyne.NewSize(880, 470))
			v.Set(setup, nil)
			g := newSetupGeometry(v.Size(), viewer)
			perform(v, func(name string) fyne.Position {
				letter, inBox := strings.CutPrefix(name, "box")
				if !inBox {
					return pointAt(g.geometry, name)
				}
				row := slices.Index(boxKinds[:], board.KindOfLetter(letter[0]))
				return g.boxSlot(row, board.Color(letter[0]/'a')).centred(0, 0).corner()
			}, gestures)
			if strings.Join(got, " ") != want {
				t.Errorf("%s, seen by %v: got %v, want %s", gestures, viewer, got, want)
			}
		}
	}
}

func TestTheBoxFitsAtAnySize(t *testing.T) {
	for _, size := range []fyne.Size{{Width: 780, Height: 340}, {Width: 780, Height: 1000}, {Width: 3000, Height: 2000}} {
		g := newSetupGeometry(size, board.Black)
		last, stand := g.boxSlot(len(boxKinds)-1, board.Black), g.standOf(board.Black, 7)
		if g.box.x+g.box.width > size.Width || g.box.x < stand.x+stand.width || !g.box.contains(last.corner().Add(last.size())) {
			t.Errorf("%v: the box is at %v, its last piece at %v", size, g.box, last)
		}
	}
}
