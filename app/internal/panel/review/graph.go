package review

import (
	"image"
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/look"
	"tsugiban/board"
)

// The margins of the plot, which leave room for a sign at its edge, and for the axes' labels.
const plotLeft, plotRight, plotTop, plotBottom float32 = 46, 10, 7, 16

// graph shows Black's win rate and the findings along a line. Refresh follows a
// change of the series; a step only moves the cursor.
type graph struct {
	widget.BaseWidget
	series *series
	goTo   func(ply int)
	// firstNumber is that of the move before the record's start.
	firstNumber int
	ply         int
	cursor      canvas.Rectangle
}

func newGraph(s *series, firstNumber int, goTo func(ply int)) *graph {
	g := &graph{series: s, firstNumber: firstNumber, goTo: goTo}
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
	return fyne.NewPos(plotLeft+float32(i)*g.pitch(), g.heightOf(rate))
}

// heightOf returns the y of one of Black's win rates.
func (g *graph) heightOf(rate float32) float32 {
	return plotTop + (1-rate)*(g.Size().Height-plotTop-plotBottom)
}

// ticks returns the points whose moves the axis numbers, well apart.
func (g *graph) ticks() (points []int) {
	const apart = 36
	step := 1
	for _, round := range []int{1, 2, 5, 10, 20, 50, 100, 200} {
		step = round
		if float32(round)*g.pitch() >= apart {
			break
		}
	}
	for i := range g.series.points {
		if (g.firstNumber+g.series.first+i)%step == 0 {
			points = append(points, i)
		}
	}
	return points
}

func (g *graph) setCursor(ply int) {
	g.ply = ply
	look.Place(&g.cursor, plotLeft+float32(ply-g.series.first)*g.pitch()-1, 0, 2, g.Size().Height-plotBottom)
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
	var vertices []vertex
	for i := range g.series.points {
		if at := g.at(i); g.series.points[i].scored {
			vertices = append(vertices, vertex{at.X * scale, at.Y * scale})
		}
	}
	return paintCurve(width, height, vertices, g.heightOf(0.5)*scale, 1.5*scale, theme.Color(look.Accent))
}

func (g *graph) CreateRenderer() fyne.WidgetRenderer {
	back, even, curve := &canvas.Rectangle{}, &canvas.Rectangle{}, canvas.NewRaster(g.paint)
	var texts []*canvas.Text
	d := &look.Drawing{Widget: g, Min: look.Fixed(0, 0)}
	d.Draw = func(size fyne.Size) {
		look.Fill(back, theme.ColorNameBackground)
		back.Resize(size)
		even.FillColor, g.cursor.FillColor = theme.Color(theme.ColorNameDisabled), theme.Color(look.Muted)
		look.Place(even, plotLeft, g.heightOf(0.5)-0.5, size.Width-plotLeft-plotRight, 1)
		g.setCursor(g.ply)
		d.Parts = append(d.Parts[:0], back, even, &g.cursor)
		curve.Resize(size)
		if g.series.hasScores() {
			d.Parts = append(d.Parts, curve)
			curve.Refresh()
		}
		used := 0
		put := func(text string, style look.Style, centre fyne.Position) {
			box := fyne.NewSize(plotLeft, 16)
			used++
			if used > len(texts) {
				texts = append(texts, &canvas.Text{})
			}
			style.Align = fyne.TextAlignCenter
			style.Put(texts[used-1], text, centre.SubtractXY(box.Width/2, box.Height/2), box)
			d.Parts = append(d.Parts, texts[used-1])
		}
		axis := look.Style{Size: 10, Color: look.Muted}
		for i, label := range []string{"☖100%", "50%", "☗100%"} {
			put(label, axis, fyne.NewPos(plotLeft/2-2, g.heightOf(float32(i)/2)))
		}
		for _, i := range g.ticks() {
			put(strconv.Itoa(g.firstNumber+g.series.first+i), axis, fyne.NewPos(g.at(i).X, size.Height-plotBottom/2+1))
		}
		for i := range g.series.points {
			if verdicts := g.series.points[i].verdicts; len(verdicts) > 0 {
				put(verdicts[0].Sign, look.Style{Size: 12, Color: toneColors[verdicts[0].Tone], Bold: true}, g.at(i))
			}
		}
		canvas.Refresh(g)
	}
	return d
}
