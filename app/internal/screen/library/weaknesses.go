package library

import (
	"context"
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/ui/chart"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
	"tsugiban/app/internal/words/findings"
	"tsugiban/engine/review/weakness"
	"tsugiban/kifio/library"
	"tsugiban/tsume/practice"
)

// weaknessesPage tells what the user keeps doing wrong. Each habit leads to its positions, and to practice.
type weaknessesPage struct {
	content *fyne.Container
	screen  *Screen
	// overview keeps its place as reviews come in.
	overview *container.Scroll
	// showsHabit is set while one habit's positions, or the won ones, are in its place. They do not change under the user's eyes.
	showsHabit bool
	cancel     func()
}

var (
	headlineStyle = look.Style{Size: 17, Color: look.Ink, Bold: true}
	detailStyle   = look.Style{Size: 13, Color: look.Ink}
	noteStyle     = look.Style{Size: 12, Color: look.Muted}
)

func newWeaknessesPage(s *Screen) *weaknessesPage {
	return &weaknessesPage{content: container.NewStack(), screen: s, overview: container.NewVScroll(layout.NewSpacer()), cancel: func() {}}
}

func (p *weaknessesPage) show(page fyne.CanvasObject) {
	p.content.Objects = []fyne.CanvasObject{page}
	p.content.Refresh()
}

func (p *weaknessesPage) update() {
	s := p.screen
	p.cancel()
	if s.page != showsWeaknesses || s.index == nil || p.showsHabit {
		return
	}
	s.host.Reviewer.Explain()
	x, digests, user := s.index, s.host.Library.Digests, s.userKeys()
	var games []*library.Game
	var players []string
	p.cancel = background.Run(s.host.Dispatch, func(context.Context) *weakness.Report {
		if games = x.GamesOf(library.Filter{Players: user}); len(games) == 0 {
			players = x.FrequentPlayers(6)
		}
		return weakness.Of(games, user, digests.Of)
	}, func(r *weakness.Report) {
		switch {
		case len(games) == 0:
			p.show(s.askName(players))
		case r.Reviewed == 0:
			p.show(p.invitation(len(games)))
		default:
			p.overview.Content = p.draw(r, len(games))
			p.show(p.overview)
		}
	})
}

func (p *weaknessesPage) invitation(games int) fyne.CanvasObject {
	const width = 480
	page := container.New(layout.NewCustomPaddedVBoxLayout(14),
		look.NewParagraph(words.Get("report.invitation"), look.Style{Size: 22, Color: look.Ink, Bold: true, Align: fyne.TextAlignCenter}, width),
		look.NewParagraph(words.Get("report.invitation.detail", games), look.Style{Size: 14, Color: look.Ink, Align: fyne.TextAlignCenter}, width))
	if !p.screen.host.Data.Settings.Get().ReviewsGames {
		start := look.NewButton(words.Get("report.invitation.start"), nil, func() { p.screen.setReviewing(true) })
		start.SetChosen(true)
		page.Add(container.NewCenter(start))
	}
	return container.NewCenter(page)
}

func (p *weaknessesPage) draw(r *weakness.Report, games int) fyne.CanvasObject {
	const mostHeadlines = 3
	page := container.NewVBox(look.NewHeading(words.Get("report.costliest", r.Reviewed, games)))
	for _, h := range r.Habits[:min(len(r.Habits), mostHeadlines)] {
		page.Add(p.habitCard(r, h, look.NewButton(words.Get("report.positions"), nil, func() { p.showHabit(r, h) })))
	}
	if len(r.Habits) == 0 {
		page.Add(look.NewBox(look.NewParagraph(words.Get("report.no_habits"), detailStyle, 600), 12))
	}
	if len(r.WonPositions) > 0 {
		page.Add(wonPositionsCard(r, words.Get("report.won_positions.detail"), look.NewButton(words.Get("play.won"), nil, func() { p.showWonPositions(r) })))
	}
	page.Add(container.NewGridWithColumns(2, box("report.habits", p.habitBars(r)...), box("report.figures", figures(r)...)))
	if len(r.Openings) > 0 {
		var mistakes []weakness.Mistake
		boards := newBoardGrid()
		for _, o := range r.Openings {
			mistakes = append(mistakes, o.Mistake)
			boards.Add(p.position(o.Mistake, words.Get("report.opening.count", o.Reached, o.Wrong), p.overview))
		}
		page.Add(container.NewBorder(nil, nil, nil, p.practiseButton(words.Get("report.openings.name"), mistakes),
			container.New(layout.NewCustomPaddedVBoxLayout(0), look.NewHeading(words.Get("report.openings")), legend())))
		page.Add(boards)
	}
	return page
}

// habitCard says how often a habit shows and where it is heading, beside a way on and a way to practise it.
func (p *weaknessesPage) habitCard(r *weakness.Report, h weakness.Habit, way *look.Button) fyne.CanvasObject {
	const width = 700
	trend := noteStyle
	if color, changes := map[weakness.Direction]fyne.ThemeColorName{weakness.Better: look.Accent, weakness.Worse: look.Alarm}[h.Trend.Direction]; changes {
		trend.Color, trend.Bold = color, true
	}
	text := container.New(layout.NewCustomPaddedVBoxLayout(2),
		look.NewParagraph(findings.Say(r.Headline(h)), headlineStyle, width), look.NewParagraph(findings.Say(r.Verdict(h)), detailStyle, width),
		look.NewParagraph(findings.Say(h.Trend.Phrase()), trend, width))
	practise := p.practiseButton(findings.Say(h.Name()), h.Mistakes)
	practise.SetChosen(true)
	return look.NewBox(container.NewBorder(nil, nil, nil, container.NewCenter(container.NewVBox(practise, way)), text), 10)
}

func (p *weaknessesPage) practiseButton(title string, mistakes []weakness.Mistake) *look.Button {
	host := p.screen.host
	return look.NewButton(words.Get("report.practise"), nil, func() {
		wait := host.SyncProgress()
		window.Await(host.Window, title, func(context.Context) []practice.Exercise {
			_ = wait() // The window tells of any trouble.
			return host.Learner.Retry(mistakes)
		}, func(exercises []practice.Exercise) {
			if len(exercises) == 0 {
				host.Notices.Tell(words.Get("report.no_better_moves"))
				return
			}
			host.Practise(practice.Series{Title: title, Exercises: exercises})
		})
	})
}

// boardsAtOnce is how many positions a habit shows before the user asks for more.
const boardsAtOnce = 12

func (p *weaknessesPage) showHabit(r *weakness.Report, h weakness.Habit) {
	p.showBoards(len(h.Mistakes), func(i int, within *container.Scroll) fyne.CanvasObject {
		m := h.Mistakes[i]
		return p.position(m, words.Get("report.game", m.Game.Date, p.screen.opponentIn(m.Game), new(m.Before()).MoveNumber()), within)
	}, p.habitCard(r, h, p.backButton()), legend())
}

func (p *weaknessesPage) backButton() *look.Button {
	return look.NewButton(words.Get("report.back"), theme.NavigateBackIcon(), func() { p.screen.showPage(showsWeaknesses) })
}

// showBoards puts so many positions, under a head, in the overview's place.
func (p *weaknessesPage) showBoards(count int, position func(i int, within *container.Scroll) fyne.CanvasObject, head ...fyne.CanvasObject) {
	p.cancel()
	p.showsHabit = true
	boards, scroll := newBoardGrid(), container.NewVScroll(nil)
	var more *look.Button
	addBoards := func() {
		for range min(count-len(boards.Objects), boardsAtOnce) {
			boards.Add(position(len(boards.Objects), scroll))
		}
		look.SetVisible(more, len(boards.Objects) < count)
		scroll.Refresh()
	}
	more = look.NewButton(words.Get("report.more"), nil, addBoards)
	scroll.Content = container.NewVBox(append(head, boards, container.NewCenter(more))...)
	addBoards()
	p.show(scroll)
}

// habitBars gives the cost of each habit, with the opponents' in brackets.
func (p *weaknessesPage) habitBars(r *weakness.Report) (rows []fyne.CanvasObject) {
	most := 1
	for _, h := range r.Habits {
		most = max(most, h.Own.Loss)
	}
	for _, h := range r.Habits {
		label := findings.Say(h.Name())
		if h.IsWeakness {
			label = words.Get("report.weakness", label)
		}
		rows = append(rows, chart.NewBar(220, 80).Set(chart.Row{
			Label: label, Figure: fmt.Sprintf("%.1f (%.1f)", r.Cost(h.Own), r.Cost(h.Opponents)), Tapped: func() { p.showHabit(r, h) },
			Parts: [3]chart.Part{{Share: float32(h.Own.Loss) / float32(most), Color: look.Alarm}},
		}))
	}
	return rows
}

// figures returns the rows of a table with a column for the user, and one for the opponents.
func figures(r *weakness.Report) (rows []fyne.CanvasObject) {
	add := func(style look.Style, label, own, opponents string) {
		name := look.NewParagraph(label, style, 0)
		style.Align = fyne.TextAlignTrailing
		cells := container.NewGridWithColumns(2, look.NewParagraph(own, style, 84), look.NewParagraph(opponents, style, 84))
		rows = append(rows, container.New(layout.NewCustomPaddedLayout(2, 2, 8, 8), container.NewBorder(nil, nil, nil, cells, name)))
	}
	add(noteStyle, "", words.Get("report.you"), words.Get("report.opponents"))
	tallies := func(label string, pair weakness.Pair[weakness.Tally]) {
		add(detailStyle, words.Get("report.mistakes_in", label), strconv.Itoa(pair.Own.Count), strconv.Itoa(pair.Opponents.Count))
	}
	for i, key := range phaseKeys {
		tallies(words.Get(key), r.Phases[i])
	}
	if r.Timed > 0 {
		tallies(words.Get("report.time_trouble"), r.TimeTrouble)
	}
	shares := func(key string, pair weakness.Pair[weakness.Share]) {
		add(detailStyle, words.Get(key), words.Get("report.share", pair.Own.Count, pair.Own.Of), words.Get("report.share", pair.Opponents.Count, pair.Opponents.Of))
	}
	shares("report.won_then_lost", r.WonThenLost)
	shares("report.saved", r.Saved)
	return rows
}
