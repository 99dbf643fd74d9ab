package review

import (
	"cmp"
	"image"
	"image/draw"
	"math"
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio/record"
)

// The margins of the plot. Signs have the one above, so that they never hide the curve.
const plotLeft, plotRight, plotTop, plotBottom float32 = 46, 10, 17, 15

// graph shows Black's win rate, the findings and the time used along a game.
// Refresh follows a change of the series; a step only moves the cursor.
type graph struct {
	widget.BaseWidget
	panel  *Panel
	cursor canvas.Rectangle
	// texts and dots are reused from one drawing to the next.
	texts []*canvas.Text
	dots  []*canvas.Circle
}

func newGraph(p *Panel) *graph {
	g := &graph{panel: p}
	g.ExtendBaseWidget(g)
	return g
}

func (g *graph) points() []point { return g.panel.series.points }

// pitch returns the width of one move.
func (g *graph) pitch() float32 {
	return max(1, g.Size().Width-plotLeft-plotRight) / float32(max(1, len(g.points())-1))
}

// score returns that of the i-th point: during a review, the one that it has so far.
func (g *graph) score(i int) (score record.Score, scored bool) {
	p, ply := &g.points()[i], g.panel.series.first+i
	if r := g.panel.run; r != nil && ply < len(r.scores) && r.scores[ply] != nil && r.nodes[ply] == p.node {
		return *r.scores[ply], true
	}
	return p.score, p.scored
}

// at returns the place of the i-th point, which without a score is on the level of an even game.
func (g *graph) at(i int) fyne.Position {
	score, _ := g.score(i)
	return fyne.NewPos(plotLeft+float32(i)*g.pitch(), g.heightOf(float32(score.WinRate())))
}

// heightOf returns the y of one of Black's win rates.
func (g *graph) heightOf(rate float32) float32 {
	return plotTop + (1-rate)*(g.Size().Height-plotTop-plotBottom)
}

func (g *graph) placeCursor() {
	look.Place(&g.cursor, plotLeft+float32(g.panel.ply-g.panel.series.first)*g.pitch()-1, plotTop-2, 2, g.Size().Height-plotTop-plotBottom+2)
}

func (g *graph) Tapped(e *fyne.PointEvent) {
	look.Unfocus(g)
	i := int(math.Round(float64((e.Position.X - plotLeft) / g.pitch())))
	g.panel.doc.GoTo(g.points()[max(0, min(i, len(g.points())-1))].node)
}

func (g *graph) Dragged(e *fyne.DragEvent) { g.Tapped(&e.PointEvent) }

func (*graph) DragEnd() {}

// longestTime returns the most that a move took, or 0 if the record has no times.
func (g *graph) longestTime() (longest time.Duration) {
	for _, p := range g.points() {
		longest = max(longest, p.spent)
	}
	return longest
}

// paint draws the curve over a bar for each move's time: Black's from the top, and White's from the bottom.
func (g *graph) paint(width, height int) image.Image {
	const tallestBar = 0.3
	scale, picture := float32(width)/max(1, g.Size().Width), image.NewRGBA(image.Rect(0, 0, width, height))
	longest, ink := g.longestTime(), image.NewUniform(theme.Color(look.Outline))
	var vertices []vertex
	for i, p := range g.points() {
		at := g.at(i)
		if _, scored := g.score(i); scored {
			vertices = append(vertices, vertex{at.X * scale, at.Y * scale})
		}
		if p.spent > 0 && p.node.Move() != board.NoMove {
			share, half := tallestBar*float32(p.spent)/float32(longest), max(0.6, min(4, 0.7*g.pitch()))
			from, to := g.heightOf(1), g.heightOf(1-share)
			if p.node.Piece().Color() == board.White {
				from, to = g.heightOf(0), g.heightOf(share)
			}
			draw.Draw(picture, image.Rect(int((at.X-half)*scale), int(from*scale), int((at.X+half)*scale), int(to*scale)), ink, image.Point{}, draw.Src)
		}
	}
	paintCurve(picture, vertices, g.heightOf(0.5)*scale, 1.5*scale, theme.Color(look.Accent))
	return picture
}

func (g *graph) CreateRenderer() fyne.WidgetRenderer {
	even, turn, curve := &canvas.Rectangle{}, &canvas.Rectangle{}, canvas.NewRaster(g.paint)
	d := &look.Drawing{Widget: g, Min: look.Fixed(0, 0)}
	d.Draw = func(size fyne.Size) {
		even.FillColor, g.cursor.FillColor = theme.Color(theme.ColorNameDisabled), theme.Color(look.Muted)
		look.Place(even, plotLeft, g.heightOf(0.5)-0.5, size.Width-plotLeft-plotRight, 1)
		g.placeCursor()
		curve.Resize(size)
		curve.Refresh()
		d.Parts = append(d.Parts[:0], even, curve, &g.cursor)
		if i := g.turningPoint(); i >= 0 {
			turn.FillColor = theme.Color(look.Alarm)
			look.Place(turn, g.at(i).X-0.5, plotTop, 1, size.Height-plotTop-plotBottom)
			d.Parts = append(d.Parts, turn)
		}
		signs, marked := g.signs()
		for i, l := range slices.Concat(g.axisLabels(), signs, g.turningLabel()) {
			if i == len(g.texts) {
				g.texts = append(g.texts, &canvas.Text{})
			}
			box := fyne.NewSize(2*plotLeft, 16)
			l.style.Align = fyne.TextAlignCenter
			l.style.Put(g.texts[i], l.text, l.centre.SubtractXY(box.Width/2, box.Height/2), box)
			d.Parts = append(d.Parts, g.texts[i])
		}
		for i, point := range marked {
			radius := float32(2)
			if g.points()[point].node == g.panel.turningPoint {
				radius = 4
			}
			if i == len(g.dots) {
				g.dots = append(g.dots, &canvas.Circle{})
			}
			dot, at := g.dots[i], g.at(point)
			dot.FillColor = theme.Color(toneColors[g.points()[point].verdicts[0].Tone])
			dot.Position1, dot.Position2 = at.SubtractXY(radius, radius), at.AddXY(radius, radius)
			dot.Refresh()
			d.Parts = append(d.Parts, dot)
		}
		canvas.Refresh(g)
	}
	return d
}

type graphLabel struct {
	text   string
	style  look.Style
	centre fyne.Position
}

func (g *graph) axisLabels() (labels []graphLabel) {
	const apart, roomForTime = 36, 80
	style := look.Style{Size: 10, Color: look.Muted}
	for i, text := range []string{"☖100%", "50%", "☗100%"} {
		labels = append(labels, graphLabel{text, style, fyne.NewPos(plotLeft/2-2, g.heightOf(float32(i)/2))})
	}
	if g.longestTime() > 0 && g.Size().Height >= roomForTime {
		labels = append(labels, graphLabel{words.Get("review.time_bars"), style, fyne.NewPos(plotLeft/2-2, g.heightOf(0.25))})
	}
	steps := []int{1, 2, 5, 10, 20, 50, 100, 200}
	step := steps[max(0, slices.IndexFunc(steps, func(step int) bool { return float32(step)*g.pitch() >= apart || step == 200 }))]
	for i, p := range g.points() {
		if number := g.panel.doc.Number(p.node); number%step == 0 {
			labels = append(labels, graphLabel{strconv.Itoa(number), style, fyne.NewPos(g.at(i).X, g.Size().Height-plotBottom/2+1)})
		}
	}
	return labels
}

// turningPoint returns its place among the points, or -1. A review under way may move it.
func (g *graph) turningPoint() int {
	return slices.IndexFunc(g.points(), func(p point) bool { return p.node == g.panel.turningPoint && !g.panel.running() })
}

// turningLabel names the turning point beside its line, at the top or the bottom, where the curve leaves most room.
func (g *graph) turningLabel() []graphLabel {
	i := g.turningPoint()
	if i < 0 {
		return nil
	}
	text, style := words.Get("review.turning_point"), look.Style{Size: 11, Color: look.Alarm, Bold: true}
	half := style.Width(text)/2 + 5
	centre, most := fyne.NewPos(g.at(i).X-half, g.heightOf(0)-7), float32(-1)
	for _, x := range []float32{g.at(i).X + half, g.at(i).X - half} {
		for _, y := range []float32{g.heightOf(0) - 7, g.heightOf(1) + 7} {
			if room := g.roomAround(fyne.NewPos(x, y), half); room > most && x-half >= plotLeft && x+half <= g.Size().Width {
				centre, most = fyne.NewPos(x, y), room
			}
		}
	}
	return []graphLabel{{text, style, centre}}
}

// roomAround returns how far above or below a place the curve stays, within some distance to either side.
func (g *graph) roomAround(centre fyne.Position, half float32) float32 {
	room := g.Size().Height
	for i := range g.points() {
		if d := g.at(i).Subtract(centre); max(d.X, -d.X) <= half+g.pitch() {
			room = min(room, max(d.Y, -d.Y))
		}
	}
	return room
}

// signs returns those of the sides in view that have room, the turning point and the weightiest first, and the points that get a dot.
func (g *graph) signs() (signs []graphLabel, marked []int) {
	const apart = 12
	for i, p := range g.points() {
		if len(p.verdicts) > 0 && (g.panel.shows(p.node) || p.node == g.panel.turningPoint) {
			marked = append(marked, i)
		}
	}
	slices.SortStableFunc(marked, func(a, b int) int { return cmp.Compare(g.points()[a].verdicts[0].Tone, g.points()[b].verdicts[0].Tone) })
	if at := slices.Index(marked, g.turningPoint()); at > 0 {
		marked[0], marked[at] = marked[at], marked[0]
	}
	for _, i := range marked {
		verdict, x := g.points()[i].verdicts[0], g.at(i).X
		if !slices.ContainsFunc(signs, func(other graphLabel) bool { return max(other.centre.X-x, x-other.centre.X) < apart }) {
			signs = append(signs, graphLabel{verdict.Sign, look.Style{Size: 11, Color: toneColors[verdict.Tone], Bold: true}, fyne.NewPos(x, plotTop/2-1)})
		}
	}
	return signs, marked
}
