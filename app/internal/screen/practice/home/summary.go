package home

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/tsume/practice"
)

// Summary tells how a sitting, a rush or the course has gone.
type Summary struct {
	Title, Text string
	Figures     []Figure
	// Next is the set that is offered, under NextTitle.
	Next      practice.Set
	NextTitle string
}

// Figure is a number with what it counts.
type Figure struct{ Value, Label string }

// NewSummary returns the page of a summary.
func NewSummary(s Summary, next, back func()) fyne.CanvasObject {
	centred := func(text string, style look.Style) fyne.CanvasObject {
		style.Align = fyne.TextAlignCenter
		return look.NewParagraph(text, style, 0)
	}
	rows := []row{
		{weight: 0.7, tiles: []fyne.CanvasObject{centred(s.Title, look.Style{Size: 28, Color: look.Ink, Bold: true})}},
		{weight: 0.8, tiles: []fyne.CanvasObject{centred(s.Text, look.Style{Size: 15, Color: look.Ink})}},
	}
	var figures []fyne.CanvasObject
	for _, f := range s.Figures {
		figures = append(figures, (&look.Tile{Title: f.Value, Detail: f.Label}).Card())
	}
	if figures != nil {
		rows = append(rows, row{weight: 1.2, tiles: figures})
	}
	return layOut(append(rows, row{weight: 1, tiles: []fyne.CanvasObject{
		(&look.Tile{Title: words.Get("practice.button.home"), Detail: words.Get("practice.summary.home")}).Button(back),
		(&look.Tile{Title: s.NextTitle, Detail: "Enter", Primary: true}).Button(next),
	}}), container.NewHBox())
}
