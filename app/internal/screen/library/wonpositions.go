package library

import (
	"encoding/json"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/panel"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/engine/review/weakness"
)

// wonPositionsCard counts the games that were lost from a winning position, beside a button.
func wonPositionsCard(r *weakness.Report, detail string, way *look.Button) fyne.CanvasObject {
	const width = 700
	text := container.NewVBox(
		look.NewParagraph(words.Get("report.won_positions", r.WonThenLost.Own.Count, r.WonThenLost.Own.Of), headlineStyle, width), look.NewParagraph(detail, detailStyle, width))
	return look.NewBox(container.NewBorder(nil, nil, nil, container.NewCenter(way), text), 10)
}

// showWonPositions offers the last winning position of each such game.
func (p *weaknessesPage) showWonPositions(r *weakness.Report) {
	p.showBoards(len(r.WonPositions), func(i int, within *container.Scroll) fyne.CanvasObject {
		return p.wonPosition(r.WonPositions[i], within)
	},
		wonPositionsCard(r, words.Get("report.won_positions.legend"), p.backButton()))
}

func (p *weaknessesPage) wonPosition(won weakness.WonPosition, within *container.Scroll) fyne.CanvasObject {
	host, g := p.screen.host, won.Game
	at, view := g.After(won.Plies), boardview.New()
	view.SetViewer(at.Turn())
	view.SetScene(boardview.Scene{Position: at, LastMove: g.Moves[won.Plies-1], Locked: true})
	play := look.NewButton(words.Get("play.won"), nil, func() {
		panel.PlayWonPosition(host.Window, g.Start(), g.Moves[:won.Plies], func(doc *study.Document, panels map[string]json.RawMessage) {
			host.Open(document.Record{Document: doc}, recovery.Tab{Panels: panels})
		})
	})
	caption := look.NewParagraph(words.Get("report.game", g.Date, p.screen.opponentIn(g), at.MoveNumber()), noteStyle, 0)
	return look.NewBox(container.NewBorder(nil, container.NewVBox(caption, play), nil, nil, container.NewStack(view, p.linkTo(g, won.Plies, within))), 6)
}
