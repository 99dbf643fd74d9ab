package review

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/look"
	"tsugiban/board"
)

// The margins of the plot, which leave room for a sign at its edge, and for the sides' marks.
const plotLeft, plotRight, plotEdge float32 = 22, 9, 8

// graph shows Black's win rate and the findings along a line. Refresh follows a
// change of the series; a step only moves the cursor.
type graph struct {
	widget.BaseWidget
	series *series
	goTo   func(ply int)
	ply    int
	cursor canvas.Rectangle
}

func newGraph(s *series, goTo func(ply int)) *graph {
	g := &graph{series: s, goTo: goTo}
	g.ExtendBaseWidget(g)
	return g
}

// pitch returns the width of one move.
func (g *graph) pitch() float32 {
	return max(1, g.Size().Width-plotLeft-plotRight) / float32(max(1, len(g.series.points)-1))
}

// at returns the place of the i-th point. One without a score lies on its mover's side.
func (g *graph) at(i int) fyne.Position {
	p := &g.series.points[i]
	rate := float32(p.score.WinRate())
	if !p.scored && p.node.Move() != board.NoMove {
		rate = 0.8 - 0.6*float32(p.node.Piece().Color())
	}
	return fyne.NewPos(plotLeft+float32(i)*g.pitch(), plotEdge+(1-rate)*(g.Size().Height-2*plotEdge))
}

func (g *graph) setCursor(ply int) {
	g.ply = ply
	look.Place(&g.cursor, plotLeft+float32(ply-g.series.first)*g.pitch()-1, 0, 2, g.Size().Height)
}

func (g *graph) Tapped(e *fyne.PointEvent) {
	look.Unfocus(g)
	i := int(math.Round(float64((e.Position.X - plotLeft) / g.pitch())))
	g.goTo(g.series.first + max(0, min(i, len(g.series.points)-1)))
}

func (g *graph) Dragged(e *fyne.DragEvent) { g.Tapped(&e.PointEvent) }

func (*graph) DragEnd() {}

func (g *graph) paint(width, height int) image.Image {
	scale := float32(width) / max(1, g.Size().Width)
	var spots []spot
	for i := range g.series.points {
		if at := g.at(i); g.series.points[i].scored {
			spots = append(spots, spot{at.X * scale, at.Y * scale})
		}
	}
	return paintCurve(width, height, spots, 1.5*scale, theme.Color(look.Accent))
}

func (g *graph) CreateRenderer() fyne.WidgetRenderer {
	back, even, curve := &canvas.Rectangle{}, &canvas.Rectangle{}, canvas.NewRaster(g.paint)
	var texts []*canvas.Text
	d := &look.Drawing{Widget: g, Min: look.Fixed(0, 0)}
	d.Draw = func(size fyne.Size) {
		look.Fill(back, theme.ColorNameBackground)
		back.Resize(size)
		even.FillColor, g.cursor.FillColor = theme.Color(theme.ColorNameDisabled), theme.Color(look.Muted)
		look.Place(even, plotLeft, size.Height/2-0.5, size.Width-plotLeft-plotRight, 1)
		g.setCursor(g.ply)
		d.Parts = append(d.Parts[:0], back, even, &g.cursor)
		if curve.Resize(size); g.series.hasScores() {
			d.Parts = append(d.Parts, curve)
			curve.Refresh()
		}
		used := 0
		put := func(text string, color fyne.ThemeColorName, centre fyne.Position) {
			const box = 16
			if used++; used > len(texts) {
				texts = append(texts, &canvas.Text{})
			}
			style := look.Style{Size: 12, Color: color, Bold: true, Align: fyne.TextAlignCenter}
			style.Put(texts[used-1], text, centre.SubtractXY(box/2, box/2), fyne.NewSquareSize(box))
			d.Parts = append(d.Parts, texts[used-1])
		}
		for side, mark := range []string{"☗", "☖"} {
			at := fyne.NewPos(plotLeft/2, plotEdge+2+float32(side)*(size.Height-2*plotEdge-4))
			put(mark, look.Ink, at)
		}
		for i := range g.series.points {
			if verdicts := g.series.points[i].verdicts; len(verdicts) > 0 {
				put(verdicts[0].sign, verdicts[0].color, g.at(i))
			}
		}
		canvas.Refresh(g)
	}
	return d
}
