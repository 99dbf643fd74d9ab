package play

import (
	"path/filepath"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"tsugiban/app/internal/doc/match"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/engine"
	"tsugiban/engine/plan"
)

var (
	minutesOffered = []int{0, 1, 3, 5, 10, 15, 20, 30, 60, 90}
	secondsOffered = []int{1, 2, 3, 5, 10, 20, 30, 60}
	clockKinds     = []string{"play.clock.none", "play.clock.sudden_death", "play.clock.byoyomi", "play.clock.increment"}
)

// form edits a choice. A row that the other choices make meaningless is hidden.
type form struct {
	content *fyne.Container
	choice  *choice
	changed func()
	// updates bring the rows up to date with the choice.
	updates []func()
}

func newForm(host *screen.Host, c *choice, changed func()) *form {
	f := &form{content: container.New(layout.NewFormLayout()), choice: c, changed: changed}
	always, againstEngine := func() bool { return true }, func() bool { return !c.opponent.TwoPlayers }
	f.addRow("play.opponent", f.opponents(host), always)
	f.addRow("play.start", f.buttons(&c.start, c.setStart, f.startLabels), always)
	f.addRow("play.handicap", list(f, &c.handicap, board.Handicaps()[1:], words.Handicap), func() bool { return c.start == handicapStart })
	f.addRow("play.side", f.buttons(&c.side, func(side int) { c.side = side }, f.sideLabels), againstEngine)
	f.addRow("play.clock", list(f, &c.clock, []int{noClock, suddenDeath, byoyomi, increment}, func(kind int) string { return words.Get(clockKinds[kind]) }), always)
	f.addRow("play.time", f.times(), func() bool { return c.clock != noClock })
	f.addRow("play.pace", list(f, &c.pace, secondsOffered, secondsLabel), c.hasPace)
	books := booksOf(host.Data.Openings.Get())
	f.addRow("play.book", f.openings(books), func() bool { return c.allowsPlan() || againstEngine() && len(books) > 0 })
	f.addRow("play.manner", f.manners(), againstEngine)
	return f
}

func (f *form) manners() fyne.CanvasObject {
	c := f.choice
	takesTime := f.check("play.takes_time", &c.takesTime)
	f.updates = append(f.updates, func() { look.SetVisible(takesTime, c.opponent.Level > 0) })
	return container.NewHBox(f.check("play.teaching", &c.teaching), takesTime)
}

func (f *form) check(key string, field *bool) *look.Check {
	return look.NewCheck(words.Get(key), *field, func(checked bool) {
		*field = checked
		f.update()
	})
}

func (f *form) addRow(key string, field fyne.CanvasObject, applies func() bool) {
	label := look.NewParagraph(words.Get(key), look.Style{Size: 14, Color: look.Ink}, 130)
	f.content.Objects = append(f.content.Objects, label, field)
	f.updates = append(f.updates, func() {
		look.SetVisible(label, applies())
		look.SetVisible(field, applies())
	})
}

func (f *form) update() {
	if c := f.choice; c.clock != byoyomi { // Only byoyomi can do without main time.
		c.minutes = max(c.minutes, 1)
	}
	for _, update := range f.updates {
		update()
	}
	f.content.Refresh()
	f.changed()
}

// list returns a drop-down list for a field of the choice. A value that is not offered becomes the first that is.
func list[T comparable](f *form, field *T, values []T, label func(T) string) *look.Select {
	if !slices.Contains(values, *field) {
		*field = values[0]
	}
	s := look.NewSelect(nil, nil)
	for _, value := range values {
		s.Options = append(s.Options, label(value))
	}
	s.OnChanged = func(string) {
		*field = values[s.SelectedIndex()]
		f.update()
	}
	f.updates = append(f.updates, func() { s.Selected = label(*field) })
	return s
}

// buttons returns up to three buttons side by side, of which the chosen one is filled.
func (f *form) buttons(chosen *int, choose func(int), labels func() []string) fyne.CanvasObject {
	var all [3]*look.Button
	row := container.NewGridWithRows(1)
	for i := range all {
		all[i] = look.NewButton("", nil, func() {
			choose(i)
			f.update()
		})
		row.Add(all[i])
	}
	f.updates = append(f.updates, func() {
		texts := labels()
		for i, b := range all {
			look.SetVisible(b, i < len(texts))
			if i < len(texts) {
				b.SetLabel(texts[i])
				b.SetChosen(i == *chosen)
			}
		}
	})
	return row
}

func (f *form) startLabels() []string {
	labels := []string{words.Get("play.even"), words.Get("play.with_handicap")}
	if f.choice.inRecord != nil {
		labels = append(labels, words.Get("play.here"))
	}
	return labels
}

func (f *form) sideLabels() []string {
	sides := words.SidesOf(f.choice.position().isHandicap())
	switch f.choice.start {
	case handicapStart:
		return []string{words.Get("play.side.receive"), words.Get("play.side.give")}
	case recordStart:
		return sides[:]
	}
	return append(sides[:], words.Get("play.side.toss"))
}

func (f *form) opponents(host *screen.Host) fyne.CanvasObject {
	c, stored, all := f.choice, host.Engines.Stored(), host.Engines.All()
	suggested := host.Data.Rating().SuggestedLevel(engine.Odds{})
	var opponents []match.Terms
	for level := 1; level <= engine.Levels; level++ {
		opponents = append(opponents, match.Terms{Engine: all[0].Name, Level: level})
	}
	usual := opponents[suggested-1]
	if len(stored.Results) == 0 && stored.Level > 0 {
		usual = opponents[min(stored.Level, engine.Levels)-1]
	}
	for _, e := range all[1:] {
		opponents = append(opponents, match.Terms{Engine: e.Name})
		if e.Name == stored.Opponent {
			usual = match.Terms{Engine: e.Name}
		}
	}
	opponents = append(opponents, match.Terms{TwoPlayers: true})
	if !c.opponentChosen || !slices.Contains(opponents, c.opponent) {
		c.opponent = usual
	}
	f.updates = append(f.updates, func() { c.opponentChosen = c.opponent != usual })
	return list(f, &c.opponent, opponents, func(t match.Terms) string { return opponentLabel(t, suggested) })
}

func opponentLabel(t match.Terms, suggested int) string {
	switch {
	case t.TwoPlayers:
		return words.Get("play.person")
	case t.Level == 0:
		return t.Engine
	}
	key := "play.level"
	if t.Level == suggested {
		key = "play.level.suggested"
	}
	return words.Get(key, t.Level, words.Get("play.suits."+strconv.Itoa(t.Level)))
}

func (f *form) times() fyne.CanvasObject {
	c := f.choice
	minutes := list(f, &c.minutes, minutesOffered, func(n int) string { return words.Get("play.minutes", n) })
	seconds := list(f, &c.seconds, secondsOffered, secondsLabel)
	f.updates = append(f.updates, func() { look.SetVisible(seconds, c.clock >= byoyomi) })
	return container.NewGridWithRows(1, minutes, seconds)
}

func secondsLabel(n int) string { return words.Get("play.seconds", n) }

// openings returns the list of the engine's openings. It offers the plans only while the opponent can follow one.
func (f *form) openings(books []opening) fyne.CanvasObject {
	c, s := f.choice, look.NewSelect(nil, nil)
	var offered []opening
	s.OnChanged = func(string) {
		c.opening = offered[s.SelectedIndex()]
		f.update()
	}
	if !slices.Contains(books, c.opening) {
		c.opening.book = ""
	}
	f.updates = append(f.updates, func() {
		offered, s.Options = []opening{{}}, []string{words.Get("play.opening.own")}
		for _, b := range books {
			offered, s.Options = append(offered, b), append(s.Options, filepath.Base(string(b.book)))
		}
		if c.allowsPlan() {
			if c.opponent.Level < engine.Levels {
				s.Options[0] = words.Get("play.opening.drawn")
			}
			for _, p := range plan.All() {
				offered, s.Options = append(offered, opening{plan: p.ID}), append(s.Options, words.Plan(p))
			}
		}
		s.Selected = s.Options[max(0, slices.Index(offered, c.opening))]
	})
	return s
}

// booksOf returns the books and the repertoires.
func booksOf(openings store.Openings) (books []opening) {
	for _, path := range openings.Books {
		books = append(books, opening{book: path})
	}
	for _, r := range openings.Repertoires {
		books = append(books, opening{book: r.Path})
	}
	return books
}
