package library

import (
	"context"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/chart"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/opening"
	"tsugiban/engine/plan"
	"tsugiban/kifio/library"
	"tsugiban/kifio/record"
)

// phaseKeys name each review.PhaseOf.
var phaseKeys = []string{"library.phase.opening", "library.phase.middle", "library.phase.end"}

// resultsPage draws how the user has done. Each bar and each cell leads to its games.
type resultsPage struct {
	content *fyne.Container
	screen  *Screen
	whose   library.Whose
	cancel  func()
}

func newResultsPage(s *Screen) *resultsPage {
	return &resultsPage{content: container.NewStack(), screen: s, whose: library.Mine, cancel: func() {}}
}

func (p *resultsPage) update() {
	s := p.screen
	p.cancel()
	if s.page != showsResults || s.index == nil {
		return
	}
	x, user, whose := s.index, s.userKeys(), p.whose
	var players []string
	p.cancel = background.Run(s.host.Dispatch, func(context.Context) *library.Results {
		players = x.FrequentPlayers(6)
		return x.Results(library.Filter{Players: user}, whose)
	}, func(r *library.Results) {
		page := s.askName(players)
		if len(r.BySide.Groups) > 0 {
			page = p.draw(r, players)
		}
		p.content.Objects = []fyne.CanvasObject{page}
		p.content.Refresh()
	})
}

func (s *Screen) nameCommands(players []string) (commands []command.Command) {
	host := s.host
	for _, name := range players {
		if !slices.Contains(s.userKeys(), record.PlayerKey(name)) {
			commands = append(commands, command.Command{Label: words.Get("review.whose.me", name), Do: func() {
				window.Change(host.Window, host.Data.Settings, func(all *store.Settings) { all.AddName(name) })
				host.Reviewer.Refresh()
				s.showPage(s.page)
				s.runQuery(true)
			}})
		}
	}
	return append(commands, command.Command{Name: "library.other_name", Do: host.ShowSettings})
}

func (s *Screen) askName(players []string) fyne.CanvasObject {
	page := container.NewVBox(
		look.NewParagraph(words.Get("review.whose.ask"), look.Style{Size: 22, Color: look.Ink, Bold: true, Align: fyne.TextAlignCenter}, 360),
		look.NewParagraph(words.Get("library.who"), look.Style{Size: 13, Color: look.Muted, Align: fyne.TextAlignCenter}, 360))
	for _, c := range s.nameCommands(players) {
		page.Add(look.NewButton(c.Text(), nil, c.Do))
	}
	return container.NewCenter(page)
}

func (p *resultsPage) draw(r *library.Results, players []string) fyne.CanvasObject {
	const mostMonths, mostOpponents = 24, 10
	sides := container.NewHBox()
	for whose := library.Mine; whose <= library.MineAsWhite; whose++ {
		button := look.NewButton(words.Get(whoseKeys[whose]), nil, func() {
			p.whose = whose
			p.update()
		})
		button.SetChosen(whose == p.whose)
		sides.Add(button)
	}
	months := r.LatestMonths(mostMonths)
	same := func(text string) string { return text }
	left := container.NewVBox(
		p.againstBox(r),
		box("library.by_openings", p.matrix(r)), box("library.accuracy", p.accuracyBars(r, months)...))
	right := container.NewVBox(
		box("library.with", bars(p, r.With, library.Commonest(r.With.Groups, len(r.With.Groups)), words.Opening)...),
		box("library.by_side", bars(p, r.BySide, []board.Color{board.Black, board.White}, func(c board.Color) string { return words.SidesOf(false)[c] })...),
		box("library.by_opponent", bars(p, r.ByOpponent, library.Commonest(r.ByOpponent.Groups, mostOpponents), func(key string) string { return record.BareName(r.Opponents[key]) })...),
		box("library.by_month", bars(p, r.ByMonth, months, same)...))
	names := look.NewMenuButton(words.Get("library.names"), func(b *look.Button) { command.ShowMenu(b, p.screen.nameCommands(players)) })
	legend := look.NewParagraph(words.Get("library.legend"), look.Style{Size: 12, Color: look.Muted, Align: fyne.TextAlignCenter}, 0)
	return container.NewBorder(container.NewBorder(nil, nil, sides, names, legend), nil, nil, nil, container.NewVScroll(container.NewGridWithColumns(2, left, right)))
}

func box(key string, rows ...fyne.CanvasObject) fyne.CanvasObject {
	return boxUnder(look.NewParagraph(words.Get(key), look.Heading, 380), rows)
}

func boxUnder(head fyne.CanvasObject, rows []fyne.CanvasObject) fyne.CanvasObject {
	title := container.New(layout.NewCustomPaddedLayout(2, 4, 8, 0), head)
	return look.NewBox(container.New(layout.NewCustomPaddedVBoxLayout(0), append([]fyne.CanvasObject{title}, rows...)...), 6)
}

// The least room for the label of a bar, and the most.
const narrowLabel, wideLabel = 142, 270

func newBar(labelWidth float32, row chart.Row) fyne.CanvasObject {
	return chart.NewBar(labelWidth, 86).Set(row)
}

// showing returns the function that lists a group's games.
func showing[K comparable](p *resultsPage, t library.Table[K], key K, title string) func() {
	return func() { p.screen.setQuery(title, t.Query(key)) }
}

// rateText gives the wins and the losses where the games are too few for a rate.
func rateText(g library.Group) string {
	if rate, _ := g.WinRate(); g.Wins+g.Losses >= library.SureGames {
		return strconv.Itoa(rate) + "%"
	}
	return words.Get("library.score", g.Wins, g.Losses)
}

func bars[K comparable](p *resultsPage, t library.Table[K], keys []K, label func(K) string) (rows []fyne.CanvasObject) {
	width := float32(narrowLabel)
	for _, key := range keys {
		width = min(max(width, look.Style{Size: 14}.Width(label(key))+8), wideLabel)
	}
	for _, key := range keys {
		g := t.Groups[key]
		row := chart.Row{
			Label: label(key), Figure: rateText(g), Tapped: showing(p, t, key, label(key)),
			Parts: chart.Results(g.Games, g.Wins, g.Losses, [2]fyne.ThemeColorName{look.Accent, look.AlarmLight}),
		}
		if g.Wins+g.Losses >= library.SureGames {
			row.Figure = words.Get("library.rate", row.Figure, g.Games)
		}
		for i := range row.Parts { // A few games fill only a part of the bar.
			row.Parts[i].Share *= min(1, float32(g.Games)/library.SureGames)
		}
		rows = append(rows, newBar(width, row))
	}
	return rows
}

// againstBox gives the results against each name, under a menu of those that one of the engine's plans shows.
func (p *resultsPage) againstBox(r *library.Results) fyne.CanvasObject {
	names := library.Commonest(r.Against.Groups, len(r.Against.Groups))
	var games []command.Command
	for _, name := range names {
		if shown, hasPlan := plan.Showing(name); hasPlan {
			label := words.Get("library.against.choice", words.Opening(name), rateText(r.Against.Groups[name]))
			games = append(games, command.Command{Label: label, Do: func() { p.screen.host.PlayAgainst(shown) }})
		}
	}
	play := look.NewMenuButton(words.Get("library.against.play"), func(b *look.Button) { command.ShowMenu(b, games) })
	look.SetVisible(play, len(games) > 0)
	return boxUnder(container.NewBorder(nil, nil, nil, play, look.NewHeading(words.Get("library.against"))),
		bars(p, r.Against, names, func(name opening.Name) string { return words.Get("library.against.name", words.Opening(name)) }))
}

// matrix has a row for each of the user's openings, and a column for each of the opponents'.
func (p *resultsPage) matrix(r *library.Results) fyne.CanvasObject {
	theirs := slices.DeleteFunc(opening.All(), func(name opening.Name) bool { return name.Group() != opening.Opening })
	label := func(name opening.Name, align fyne.TextAlign) fyne.CanvasObject {
		return look.NewParagraph(strings.TrimSuffix(words.Opening(name), " Rook"), look.Style{Size: 11, Color: look.Muted, Align: align}, 0)
	}
	grid := container.NewGridWithColumns(1+len(theirs), layout.NewSpacer())
	for _, name := range theirs {
		grid.Add(label(name, fyne.TextAlignCenter))
	}
	for _, own := range library.Commonest(r.With.Groups, len(r.With.Groups)) {
		if own.Group() != opening.Opening {
			continue
		}
		grid.Add(label(own, fyne.TextAlignTrailing))
		for _, other := range theirs {
			key := [2]opening.Name{own, other}
			grid.Add(newCell(r.ByOpenings.Groups[key], showing(p, r.ByOpenings, key, words.Opening(own)+" – "+words.Opening(other))))
		}
	}
	return grid
}

// newCell is greener for more wins and redder for more losses, and paler for few games.
func newCell(g library.Group, tapped func()) fyne.CanvasObject {
	if g.Games == 0 {
		return layout.NewSpacer()
	}
	lead, name := float64(g.Wins-g.Losses)/float64(g.Games+10), look.Accent
	if lead < 0 {
		name = look.Alarm
	}
	tint := color.NRGBAModel.Convert(theme.Color(name)).(color.NRGBA)
	tint.A = uint8(16 + 150*min(1, 2.5*math.Abs(lead)))
	text := look.NewParagraph(rateText(g)+"\n"+strconv.Itoa(g.Games), look.Style{Size: 12, Color: look.Ink, Align: fyne.TextAlignCenter}, 40)
	return container.NewStack(&canvas.Rectangle{FillColor: tint, CornerRadius: 5}, look.NewQuietButton("", nil, tapped), text)
}

func (p *resultsPage) accuracyBars(r *library.Results, months []string) (rows []fyne.CanvasObject) {
	add := func(label string, g library.Group, tapped func()) {
		if g.Reviewed > 0 {
			rows = append(rows, newBar(narrowLabel, chart.Row{
				Label: label, Figure: words.Get("library.rate", fmt.Sprintf("%.0f", g.Accuracy), g.Reviewed), Tapped: tapped,
				Parts: [3]chart.Part{{Share: float32(g.Accuracy / 100), Color: look.Accent}},
			}))
		}
	}
	for i, key := range phaseKeys {
		add(words.Get(key), r.ByPhase[i], nil)
	}
	if rows == nil {
		return []fyne.CanvasObject{container.NewPadded(look.NewParagraph(words.Get("library.unreviewed"), look.Style{Size: 12, Color: look.Muted}, 380))}
	}
	rows = append(rows, widget.NewSeparator())
	for _, month := range months {
		add(month, r.ByMonth.Groups[month], showing(p, r.ByMonth, month, month))
	}
	return rows
}
