package library

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/board/notation"
	"tsugiban/engine/review/weakness"
	"tsugiban/kifio/library"
	"tsugiban/kifio/record"
)

// newBoardGrid returns an empty grid that has three positions abreast in the smallest window.
func newBoardGrid() *fyne.Container { return container.NewGridWrap(fyne.NewSize(286, 268)) }

func legend() fyne.CanvasObject { return look.NewParagraph(words.Get("report.legend"), noteStyle, 0) }

// position shows a mistake on a small board, from the user's side, which opens its game at that move.
func (p *weaknessesPage) position(m weakness.Mistake, caption string, within *container.Scroll) fyne.CanvasObject {
	before, view := m.Before(), boardview.New()
	scene := boardview.Scene{Position: before, LastMove: m.Previous(), Locked: true, Shapes: []boardview.Shape{boardview.ArrowFor(&before, m.Played(), boardview.Red)}}
	moves := words.Move(notation.Describe(&before, m.Played(), m.Previous()))
	if len(m.Better) > 0 {
		scene.Shapes = append(scene.Shapes, boardview.ArrowFor(&before, m.Better[0], boardview.Green))
		moves = words.Get("report.moves", moves, words.Move(notation.Describe(&before, m.Better[0], m.Previous())))
	}
	view.SetViewer(before.Turn())
	view.SetScene(scene)
	text := container.New(layout.NewCustomPaddedVBoxLayout(0), look.NewParagraph(moves, look.Style{Size: 13, Color: look.Ink, Bold: true}, 0), look.NewParagraph(caption, noteStyle, 0))
	return container.NewStack(look.NewBox(container.NewBorder(nil, text, nil, nil, view), 6), p.linkTo(m.Game, m.Ply, within))
}

// linkTo returns a cover that opens a game at a move.
func (p *weaknessesPage) linkTo(g *library.Game, ply int, within *container.Scroll) fyne.CanvasObject {
	c := &cover{within: within, tapped: func() {
		p.screen.host.OpenFile(screen.File{Sources: g.Sources, Browsing: true, Opened: func(opened screen.Screen) { goToPly(opened, ply) }})
	}}
	c.ExtendBaseWidget(c)
	return c
}

func (s *Screen) opponentIn(g *library.Game) string {
	side, _ := g.SideOf(s.userKeys())
	return record.BareName(g.Players[side.Other()])
}

// cover lies over a board, and takes the clicks and the wheel that the board would keep for itself.
type cover struct {
	widget.BaseWidget
	within *container.Scroll
	tapped func()
}

func (c *cover) Tapped(*fyne.PointEvent)      { c.tapped() }
func (c *cover) Scrolled(e *fyne.ScrollEvent) { c.within.Scrolled(e) }
func (*cover) Cursor() desktop.Cursor         { return desktop.PointerCursor }
func (*cover) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(layout.NewSpacer())
}
