package home

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio/library"
	"tsugiban/kifio/record"
	"tsugiban/tsume/practice"
)

// step is something that the user might do next.
type step struct {
	title, detail string
	do            func()
}

// steps returns up to three things to do, the most fitting first.
func (s *Screen) steps() (steps []step) {
	host, o := s.host, s.agenda
	strength := host.Data.Settings.Get().Strength
	if o != nil && o.IsNew || o == nil && (host.Data.IsNew && strength == "" || strength == practice.NewToShogi) {
		detail := words.Get("home.course.detail")
		if o != nil && o.Lesson > 0 {
			detail = words.Get("practice.home.lesson", o.Lesson+1, len(practice.Lessons()))
		}
		steps = append(steps, step{words.Get("home.course"), detail, func() { host.PractiseSet(practice.Course) }})
	}
	for _, g := range s.games {
		if !host.Data.Settings.Get().ReviewsGames && len(g.Moves) > 0 && g.Result != record.Undecided && !g.IsReviewed() && !g.IsAway {
			steps = append(steps, step{words.Get("home.review"), s.opponent(g) + "  " + s.result(g), func() { s.open(g, true) }})
			break
		}
	}
	today := step{words.Get("home.today"), words.Get("home.today.detail"), func() { host.PractiseSet(practice.Today) }}
	if o != nil && o.Due > 0 {
		today.detail = words.Get("practice.home.due", o.Due)
	}
	steps = append(steps, today)
	if len(s.games) == mostGames {
		steps = append(steps, step{words.Get("library.weaknesses"), words.Get("report.invitation"), host.ShowWeaknesses})
	}
	steps = append(steps, step{words.Get("home.play"), words.Get("home.play.detail"), host.ShowPlay})
	return steps[:min(len(steps), 3)]
}

func (s *Screen) sideIn(g *library.Game) board.Color {
	side, _ := g.SideOf(s.host.Data.Settings.Get().PlayerKeys())
	return side
}

func (s *Screen) opponent(g *library.Game) string {
	return words.Get("tab.opponent", record.BareName(g.Players[s.sideIn(g).Other()]))
}

func (s *Screen) result(g *library.Game) string {
	switch winner, isWon := g.Result.Winner(); {
	case g.Result == record.Undecided:
		return ""
	case !isWon:
		return words.Get("play.state.draw")
	case winner == s.sideIn(g):
		return words.Get("home.won")
	}
	return words.Get("home.lost")
}

func (s *Screen) open(g *library.Game, review bool) {
	s.host.OpenFile(screen.File{Sources: g.Sources, Browsing: true, Opened: func(opened screen.Screen) {
		if reviewer, can := opened.(screen.Reviewer); can && review {
			reviewer.ReviewGame()
		}
	}})
}

// part is a row of the page.
type part struct {
	content fyne.CanvasObject
	height  float32
}

func heading(key string) part { return part{look.NewHeading(words.Get(key)), 24} }

// page stacks its parts in the middle of the window. The last gives way if the window is low.
func (s *Screen) page() fyne.CanvasObject {
	const widest, margin = 860, 20
	var parts []part
	if s.host.Data.Settings.Get().Strength == "" {
		parts = append(parts, s.question())
	}
	tiles := container.NewGridWithRows(1)
	for i, step := range s.steps() {
		tiles.Add((&look.Tile{Title: step.title, Detail: step.detail, Primary: i == 0}).Button(step.do))
	}
	parts = append(parts, heading("home.next"), part{tiles, 92}, heading("home.records"), part{s.recordButtons(), 40}, heading("home.games"), s.gameList())
	var objects []fyne.CanvasObject
	var total float32
	for _, p := range parts {
		objects, total = append(objects, p.content), total+p.height+look.Gap
	}
	return container.New(look.Arrangement{Arrange: func(size fyne.Size) {
		width, y := min(widest, size.Width-2*margin), float32(int(max(margin/2, (size.Height-total)/3)))
		for _, p := range parts {
			look.Place(p.content, float32(int(size.Width-width)/2), y, width, min(p.height, size.Height-y-look.Gap))
			y += p.height + look.Gap
		}
	}}, objects...)
}

// question asks how strong the user is and, in English, whether they read kanji.
func (s *Screen) question() part {
	host := s.host
	answer := func(strength practice.Strength) func() {
		return func() {
			host.Learner.SetStrength(strength)
			host.SyncProgress()
			s.agenda = nil
			host.ChangeSettings(func(all *store.Settings) { all.Strength = strength })
			s.SetVisible(true)
		}
	}
	answers := container.NewGridWithRows(1)
	for _, strength := range practice.Strengths() {
		answers.Add(look.NewButton(words.Get("home.strength."+string(strength)), nil, answer(strength)))
	}
	title := look.NewParagraph(words.Get("home.strength"), look.Style{Size: 15, Color: look.Ink, Bold: true}, 0)
	rows := container.NewGridWithColumns(1, container.NewBorder(nil, nil, nil, look.NewQuietButton(words.Get("home.skip"), nil, answer(practice.Unsaid)), title))
	if words.Current() == words.English {
		rows.Add(look.NewCheck(words.Get("home.letters"), host.Data.Settings.Get().Pieces == store.LetterPieces, func(on bool) {
			host.ChangeSettings(func(all *store.Settings) { all.Pieces = map[bool]string{true: store.LetterPieces}[on] })
		}))
	}
	rows.Add(answers)
	return part{look.NewBox(rows, 12), 24 + 38*float32(len(rows.Objects))}
}

func (s *Screen) recordButtons() fyne.CanvasObject {
	host := s.host
	buttons := container.NewGridWithRows(1,
		look.NewButton(words.Get("menu.open"), theme.FolderOpenIcon(), host.ChooseAndOpen),
		look.NewButton(words.Get("menu.paste"), theme.ContentPasteIcon(), host.PasteRecord),
		look.NewButton(words.Get("menu.new"), theme.ContentAddIcon(), host.NewBoard))
	if recent := host.RecentFiles(); recent.IsEnabled() {
		buttons.Add(look.NewMenuButton(recent.Text(), func(b *look.Button) { command.ShowMenu(b, host.RecentFiles().Children) }))
	} else {
		buttons.Add(look.NewButton(words.Get("tab.sample"), nil, host.OpenSample))
	}
	return buttons
}

func (s *Screen) gameList() part {
	games := s.games
	if len(games) == 0 {
		return part{look.NewParagraph(words.Get("home.no_games"), look.Style{Size: 13, Color: look.Muted}, 0), 40}
	}
	list := movelist.New(func() int { return len(games) }, func(i int) movelist.Row {
		g := games[i]
		row := movelist.Row{Name: s.opponent(g), Note: s.result(g), NoteColor: look.Ink, Trailer: g.Date}
		if g.IsReviewed() {
			row.Trailer = words.Get("home.reviewed") + "    " + g.Date
		}
		return row
	})
	list.OnTapped = func(i int) { s.open(games[i], false) }
	return part{look.NewBox(list, 5), movelist.HeightOf(len(games)) + 10}
}
