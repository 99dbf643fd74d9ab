package library

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/boardview/artwork"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio/library"
)

// preview shows the chosen game: at the move that was found, or else once its openings have taken shape.
type preview struct {
	content      *fyne.Container
	screen       *Screen
	board        *boardview.Thumbnail
	text         *look.Paragraph
	open, review *look.Button
}

var previewStyle = look.Style{Size: 12, Color: look.Ink}

func newPreview(s *Screen) *preview {
	p := &preview{
		screen: s, board: boardview.NewThumbnail(), text: look.NewHeading(""),
		open: look.NewButton(words.Get("button.open"), nil, s.openChosen), review: look.NewButton("", nil, func() { s.host.Reviewer.Review(s.unreviewed()) }),
	}
	p.open.SetChosen(true)
	back, buttons := look.NewBox(container.NewWithoutLayout(), 0), container.NewGridWithColumns(2, p.review, p.open)
	p.content = container.New(look.Arrangement{Arrange: func(size fyne.Size) {
		const inset, buttonHeight = 8, 32
		width, bottom := size.Width-2*inset, size.Height-inset-buttonHeight
		back.Resize(size)
		look.Place(p.board.Raster, inset, inset, width, width*1.08)
		top := 2*inset + width*1.08
		look.Place(p.text, inset+2, top, width-4, min(bottom-top-2, previewStyle.Height(p.text.Text(), width-4)))
		look.Place(buttons, inset, bottom, width, buttonHeight)
	}}, back, p.board.Raster, p.text, buttons)
	return p
}

func (p *preview) update() {
	const openingPlies = 36
	s, m := p.screen, p.screen.chosenMatch()
	unreviewed := len(s.unreviewed())
	p.review.SetLabel(words.Get("library.review.button", max(1, unreviewed)))
	look.SetEnabled(p.open, m != nil)
	look.SetEnabled(p.review, unreviewed > 0)
	look.SetVisible(p.board.Raster, m != nil)
	if m == nil {
		p.text.Set("", previewStyle)
		return
	}
	ply := m.Ply
	if !s.query.SearchesPositions() {
		ply = min(openingPlies, len(m.Moves))
	}
	p.board.Set(new(m.After(ply)))
	p.text.Set(describe(m.Game, ply), previewStyle)
	look.Rearrange(p.content)
}

func describe(g *library.Game, ply int) string {
	separator := words.Get("practice.history.separator")
	join := func(separator string, parts ...string) string {
		return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
	}
	lines := []string{join(separator, words.Get("library.at_move", ply, len(g.Moves)), words.Openings(g.Class()), g.Style)}
	for side := range board.White + 1 {
		accuracy := ""
		if value := g.Accuracies[side][0]; value > 0 {
			accuracy = fmt.Sprintf("%s %.0f", words.Get("review.report.accuracy"), value)
		}
		lines = append(lines, artwork.SideMark(side)+join(separator, g.Players[side], words.Openings(g.Openings(side)), accuracy))
	}
	if g.IsAway {
		lines = append(lines, words.Get("library.game_away"))
	}
	lines = append(lines, join(separator, g.Event, g.Place))
	for _, source := range g.Sources[:min(3, len(g.Sources))] {
		lines = append(lines, sourceName(source))
	}
	return join("\n", lines...)
}
