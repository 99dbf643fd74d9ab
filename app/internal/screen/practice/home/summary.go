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
	Game      GameOffer
}

// GameOffer is whether a summary offers the course's first game.
type GameOffer int

// The game may stand beside the next set, or be what Enter begins.
const (
	NoGame GameOffer = iota
	GameOffered
	GameFirst
)

// Figure is a number with what it counts.
type Figure struct{ Value, Label string }

// NewSummary returns the page of a summary.
func NewSummary(s Summary, next, game, back func()) fyne.CanvasObject {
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
		figures = append(figures, (&look.Tile{Title: f.Value, Detail: f.Label}).Box())
	}
	if figures != nil {
		rows = append(rows, row{weight: 1.2, tiles: figures})
	}
	choices := []fyne.CanvasObject{(&look.Tile{Title: words.Get("practice.button.home"), Detail: words.Get("practice.summary.home")}).Button(back)}
	nextTile, gameTile := &look.Tile{Title: s.NextTitle}, &look.Tile{Title: words.Get("course.play"), Detail: words.Get("course.play.detail")}
	first := nextTile
	if s.Game == GameFirst {
		first = gameTile
	}
	first.Detail, first.Primary = "Enter", true
	choices = append(choices, nextTile.Button(next))
	if s.Game != NoGame {
		choices = append(choices, gameTile.Button(game))
	}
	return layOut(append(rows, row{weight: 1, tiles: choices}), container.NewHBox())
}
