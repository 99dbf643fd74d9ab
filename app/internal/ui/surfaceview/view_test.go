package surfaceview

import (
	"errors"
	"image"
	"image/color"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/look"
	"tsugiban/board"
	"tsugiban/board/surface"
)

func positionOf(p image.Point) fyne.Position { return fyne.NewPos(float32(p.X), float32(p.Y)) }

func TestEverySquareIsVisibleAndCanBeClicked(t *testing.T) {
	// These are the room for the chart in windows of 900×600 and 1280×800.
	for size, least := range map[fyne.Size]int{{Width: 648, Height: 435}: 24, {Width: 1028, Height: 635}: 44} {
		for _, s := range surface.All() {
			c := newChart(s, size)
			if c.cell.Y < least || c.widthWithStands() > size.Width || !c.board.In(image.Rect(0, 0, int(size.Width), int(size.Height))) {
				t.Errorf("%s in %v: %+v", s, size, c)
			}
			for sq := range s.Size() {
				if got := c.squareAt(positionOf(c.centre(sq))); got != sq {
					t.Errorf("%s: a click on %s hits %d", s, s.Name(sq), got)
				}
			}
		}
	}
}

func TestBothEndsOfAJoinHaveOneColour(t *testing.T) {
	for s, count := range map[*surface.Surface]int{surface.Mobius: 40, surface.Klein: 72, surface.Genus2: 72 + 44} {
		c := chartWith(s, 40)
		edges := c.edges()
		if len(edges) != count {
			t.Errorf("%s has %d edges", s, len(edges))
		}
		for _, e := range edges {
			back := edge{e.to, surface.Direction{Right: -e.direction.Right, Forward: -e.direction.Forward}, e.from, e.seam}
			if e.to != surface.NoSquare && (!slices.Contains(edges, back) || c.ink(back) != c.ink(e)) {
				t.Errorf("%s: from %s to %s", s, s.Name(e.from), s.Name(e.to))
			}
		}
	}
}

func TestARouteBreaksAtEachJoin(t *testing.T) {
	want := map[string]int{"first_move": 1, "capture_and_drop": 1, "seam": 2, "over_the_top": 2, "four_moves": 2, "other_sheet": 2, "knight": 4}
	for _, l := range surface.Lessons() {
		p, m := l.Game.After(0), l.Game.Move(1)
		c := chartWith(p.Surface(), 40)
		if arrows := c.arrows(p.Route(m), boardview.Blue); want[l.ID] > 0 &&
			(len(arrows) != want[l.ID] || arrows[0].From != c.centre(m.From) || arrows[len(arrows)-1].To != c.centre(m.To)) {
			t.Errorf("%s: %v", l.ID, arrows)
		}
	}
}

// player drives a view of a lesson's position.
type player struct {
	*View
	lesson  surface.Lesson
	moves   []string
	refusal error
}

func newPlayer(t *testing.T, id string) *player {
	test.NewTempApp(t).Settings().SetTheme(look.Theme{})
	lessons := surface.Lessons()
	p := &player{lesson: lessons[slices.IndexFunc(lessons, func(l surface.Lesson) bool { return l.ID == id })]}
	start := p.lesson.Game.After(0)
	p.View = New(start.Surface())
	p.OnMove, p.OnRefused = func(m surface.Move) { p.moves = append(p.moves, start.Label(m)) }, func(err error) { p.refusal = err }
	p.OnPoint = func([]surface.Move) {}
	p.Resize(fyne.NewSize(1028, 635))
	p.SetScene(Scene{Position: *start})
	return p
}

func (p *player) event(at image.Point) *desktop.MouseEvent {
	return &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: positionOf(at)}, Button: desktop.MouseButtonPrimary}
}

func (p *player) click(points ...image.Point) {
	for _, at := range points {
		p.MouseDown(p.event(at))
		p.MouseUp(p.event(at))
	}
}

func TestEachOfFourOutcomesCanBeChosen(t *testing.T) {
	p := newPlayer(t, "four_moves")
	c, m := p.chart(), p.lesson.Game.Move(1)
	p.click(c.centre(m.From))
	p.MouseMoved(p.event(c.centre(m.To)))
	if len(p.routes(c)) != 4 {
		t.Errorf("two routes, each over one join, are drawn as %v", p.routes(c))
	}
	p.Release()
	for i := range 4 {
		p.click(c.centre(m.From), c.centre(m.To), c.centre(m.To).Sub(image.Pt(0, i*c.cell.Y)))
	}
	if want := []string{"R a5–a14+", "R a5–a14=", "R a5–a14+ ↓", "R a5–a14= ↓"}; !slices.Equal(p.moves, want) {
		t.Errorf("got %q", p.moves)
	}
}

func TestAPieceIsDraggedFromTheHand(t *testing.T) {
	p := newPlayer(t, "two_pawns")
	c := p.chart()
	hand := image.Pt(c.board.Max.X+c.stand/2, c.board.Max.Y-c.cell.Y*7/2)
	forbidden, _ := p.lesson.Forbidden()
	for _, to := range []surface.Square{forbidden.To, p.lesson.Game.Move(1).To} {
		p.MouseDown(p.event(hand))
		p.Dragged(&fyne.DragEvent{PointEvent: p.event(c.centre(to)).PointEvent})
		p.DragEnd()
	}
	if refusal, ok := errors.AsType[*surface.RefusedError](p.refusal); !ok || refusal.Reason != board.TwoPawns || !slices.Equal(p.moves, []string{"P*d4"}) {
		t.Errorf("got %v and %q", p.refusal, p.moves)
	}
}

func TestACampsRankNumbersStandOutFromTheirBar(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(look.Theme{})
	b := backdrop{chart: chartWith(surface.Mobius, 40)}
	b.labelPane(0)
	grey := func(c color.Color) int { return int(color.GrayModel.Convert(c).(color.Gray).Y) }
	for side, rank := range map[board.Color]string{board.Black: "1", board.White: "11"} {
		i := slices.IndexFunc(b.content.Objects, func(o fyne.CanvasObject) bool { return o.(*canvas.Text).Text == rank })
		if contrast := grey(b.content.Objects[i].(*canvas.Text).Color) - grey(look.RGBA(campBars[side])); max(contrast, -contrast) < 128 {
			t.Errorf("rank %s has a contrast of %d", rank, contrast)
		}
	}
}
