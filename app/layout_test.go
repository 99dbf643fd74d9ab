package app

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/ui/textarea"
)

const scoredGame = "1 ７六歩(77)\n*#評価値=50\n2 ３四歩(33)\n*#評価値=80\n*#検討=悪手:20%\n3 ２六歩(27)\n変化：2手\n2 ８四歩(83)\n*#評価値=70\n"

func TestMovesCommentAndGraphHaveTheirRoom(t *testing.T) {
	const menuBar = 29 // The real window has one, unlike the test driver's.
	for _, c := range []struct {
		size         fyne.Size
		moves, graph int
		panel        string
	}{
		{fyne.NewSize(1280, 800), 10, 110, "menu.engine"},
		{fyne.NewSize(900, 600), 6, 0, "menu.engine"},
		{fyne.NewSize(900, 600), 6, 0, "menu.search_mate"},
	} {
		r := newRig(t)
		r.Frame.Resize(c.size.SubtractWidthHeight(0, menuBar))
		r.openFile("a.kif", scoredGame)
		r.menu(c.panel)
		r.play("76歩", "84歩")
		moves, comment := shown[*movelist.List](r)[0].Size().Height, shown[*textarea.Area](r)[0].Size().Height
		if !r.sees("Back to main line") || moves < movelist.HeightOf(c.moves) || comment < 21+9 {
			t.Errorf("%v, %s: the moves have %v, and the comment %v", c.size, c.panel, moves, comment)
		}
		for _, curve := range shown[*canvas.Raster](r) {
			if size := curve.Size(); size.Width > 2*size.Height && size.Width > 250 && size.Height >= float32(c.graph) {
				c.graph = 0
			}
		}
		if c.graph > 0 {
			t.Errorf("%v: no graph is %d high", c.size, c.graph)
		}
	}
}

func TestThePlayPageKeepsItsSummaryBelowItsRows(t *testing.T) {
	r := newRig(t)
	r.Frame.Resize(fyne.NewSize(860, 520))
	r.ShowPlay()
	r.tap("Handicap")
	r.choose("Increment")
	top := fyne.CurrentApp().Driver().AbsolutePositionForObject
	texts := shown[*look.Paragraph](r)
	summary := texts[slices.IndexFunc(texts, func(p *look.Paragraph) bool { return strings.Contains(p.Text(), "gives you the handicap") })]
	for _, list := range shown[*look.Select](r) {
		if top(list).Y+list.Size().Height > top(summary).Y {
			t.Errorf("the summary covers %s", list.Selected)
		}
	}
}

func TestWhatIsEmptyTakesNoRoom(t *testing.T) {
	r := newRig(t)
	r.play("76歩", "34歩")
	if lists := len(shown[*movelist.List](r)); lists != 1 || r.sees("Back to main line") {
		t.Errorf("%d lists", lists)
	}
	r.key(fyne.KeyLeft)
	r.play("84歩")
	r.tap("Back to main line")
	if move := r.doc().Node().Move().String(); move != "3c3d" || len(shown[*movelist.List](r)) != 2 || r.sees("Back to main line") {
		t.Errorf("at %s", move)
	}
}
