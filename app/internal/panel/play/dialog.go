package play

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/panel"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/clock"
	"tsugiban/engine"
	"tsugiban/engine/usi"
	"tsugiban/kifio/record"
)

var (
	minutesOffered = []int{0, 1, 3, 5, 10, 15, 20, 30, 60, 90}
	secondsOffered = []int{1, 2, 3, 5, 10, 20, 30, 60}
	clockKinds     = []string{"play.clock.none", "play.clock.sudden_death", "play.clock.byoyomi", "play.clock.increment"}
)

// The places in clockKinds.
const (
	noClock = iota
	suddenDeath
	byoyomi
	increment
)

// termsForm asks for the terms of a game.
type termsForm struct {
	shell *panel.Shell
	// inView is the record whose position may be played on from, or nil.
	inView *study.Document
	// opponents holds the terms that each choice of opponent gives.
	opponents []terms
	// books holds the path for each choice of book. The first is none.
	books []store.Path

	opponent, book, start, side, clock, minutes, seconds, pace *look.Select
}

// OfferGame asks for the terms, and begins the game in a new tab.
func OfferGame(w *panel.Shell, inView *study.Document) {
	if inView != nil && (inView.IsBlank() || inView.LastMove().IsFoul() || inView.Result().Over() || !usi.CanPlayFrom(inView.Record().Start())) {
		inView = nil
	}
	f := &termsForm{shell: w, inView: inView}
	f.makeOpponent()
	f.makeBook()
	f.makeStart()
	f.makeClock()
	label := func(key string) fyne.CanvasObject {
		return look.NewParagraph(words.Get(key), look.Style{Size: 14, Color: look.Ink}, 170)
	}
	fields := []fyne.CanvasObject{
		label("play.opponent"), f.opponent, label("play.start"), f.start, label("play.side"), f.side,
		label("play.clock"), f.clock, label("play.time"), container.NewGridWithColumns(2, f.minutes, f.seconds), label("play.pace"), f.pace,
	}
	if len(f.books) > 1 {
		fields = append(fields, label("play.book"), f.book)
	}
	w.Dialogs.Show(&prompt.Dialog{
		Title: words.Get("play.title"), Content: container.New(layout.NewFormLayout(), fields...),
		Choices: []prompt.Choice{prompt.Cancel(), {Label: words.Get("play.button.begin"), Do: f.begin}},
	})
}

func (f *termsForm) makeOpponent() {
	stored, all := f.shell.Engines.Stored(), f.shell.Engines.All()
	suggested := suggestedLevel(stored.Results)
	var labels []string
	for level := 1; level <= engine.Levels; level++ {
		key := cmp.Or(map[int]string{1: "play.level.lowest", engine.Levels: "play.level.highest"}[level], "play.level")
		label := words.Get(key, level)
		if level == suggested {
			label = words.Get("play.suggested", label)
		}
		labels, f.opponents = append(labels, label), append(f.opponents, terms{Engine: all[0].Name, Level: level})
	}
	chosen := suggested - 1
	if len(stored.Results) == 0 && stored.Level > 0 {
		chosen = min(stored.Level, engine.Levels) - 1
	}
	for _, e := range all[1:] {
		if e.Name == stored.Opponent {
			chosen = len(labels)
		}
		labels, f.opponents = append(labels, e.Name), append(f.opponents, terms{Engine: e.Name})
	}
	f.opponents = append(f.opponents, terms{TwoPlayers: true})
	f.opponent = look.NewSelect(append(labels, words.Get("play.person")), nil)
	f.opponent.SetSelectedIndex(chosen)
}

func (f *termsForm) makeBook() {
	openings, labels := f.shell.Data.Openings.Get(), []string{words.Get("play.book.none")}
	f.books = append([]store.Path{""}, openings.Books...)
	for _, r := range openings.Repertoires {
		f.books = append(f.books, r.Path)
	}
	for _, path := range f.books[1:] {
		labels = append(labels, filepath.Base(string(path)))
	}
	f.book = look.NewSelect(labels, nil)
	f.book.SetSelectedIndex(max(0, slices.Index(f.books, f.shell.Engines.Stored().Book)))
}

func (f *termsForm) makeStart() {
	var starts []string
	for _, h := range board.Handicaps() {
		starts = append(starts, words.Handicap(h))
	}
	if f.inView != nil {
		starts = slices.Insert(starts, 1, words.Get("play.here"))
	}
	f.side = look.NewSelect(nil, nil)
	f.start = look.NewSelect(starts, func(string) {
		start, moves := f.startingPoint()
		handicap, user := record.New(start).IsHandicap(), start.Turn()
		if len(moves)%2 == 1 {
			user = user.Other()
		} else if handicap && moves == nil {
			user = board.Black // who receives the handicap
		}
		sides := words.SidesOf(handicap)
		f.side.SetOptions(sides[:])
		f.side.SetSelectedIndex(int(user))
	})
	f.start.SetSelectedIndex(0)
}

func (f *termsForm) startingPoint() (start board.Position, moves []board.Move) {
	i := f.start.SelectedIndex()
	switch {
	case f.inView != nil && i == 1:
		return *f.inView.Record().Start(), f.inView.MovesTo(f.inView.LastMove())
	case f.inView != nil && i > 1:
		i--
	}
	return board.Handicaps()[i].Position(), nil
}

func (f *termsForm) makeClock() {
	stored := f.shell.Engines.Stored()
	among := func(key string, values []int, chosen int) *look.Select {
		labels := make([]string, len(values))
		for i, value := range values {
			labels[i] = words.Get(key, value)
		}
		s := look.NewSelect(labels, nil)
		s.SetSelectedIndex(max(0, slices.Index(values, chosen)))
		return s
	}
	last, kind := stored.Clock, suddenDeath
	switch {
	case last.IsNone():
		last, kind = clock.Control{Main: 600}, noClock
	case last.Byoyomi > 0:
		kind = byoyomi
	case last.Increment > 0:
		kind = increment
	}
	f.minutes = among("play.minutes", minutesOffered, last.Main/60)
	f.seconds = among("play.seconds", secondsOffered, cmp.Or(last.Byoyomi, last.Increment, 30))
	f.pace = among("play.seconds", secondsOffered, cmp.Or(stored.Seconds, 3))
	f.clock = look.NewSelect(nil, nil)
	for _, key := range clockKinds {
		f.clock.Options = append(f.clock.Options, words.Get(key))
	}
	f.clock.OnChanged, f.opponent.OnChanged, f.minutes.OnChanged = f.update, f.update, f.update
	f.clock.SetSelectedIndex(kind)
}

// update disables what the other choices make meaningless.
func (f *termsForm) update(string) {
	kind, opponent := f.clock.SelectedIndex(), f.opponents[f.opponent.SelectedIndex()]
	if kind != byoyomi && f.minutes.SelectedIndex() == 0 { // Only byoyomi can do without main time.
		f.minutes.SetSelectedIndex(1)
	}
	look.SetEnabled(f.book, !opponent.TwoPlayers)
	look.SetEnabled(f.minutes, kind != noClock)
	look.SetEnabled(f.seconds, kind >= byoyomi)
	look.SetEnabled(f.pace, kind == noClock && !opponent.TwoPlayers && opponent.Level%engine.Levels == 0)
}

func (f *termsForm) begin() {
	t := f.opponents[f.opponent.SelectedIndex()]
	start, moves := f.startingPoint()
	main, each := 60*minutesOffered[f.minutes.SelectedIndex()], secondsOffered[f.seconds.SelectedIndex()]
	t.Clock = [...]clock.Control{suddenDeath: {Main: main}, byoyomi: {Main: main, Byoyomi: each}, increment: {Main: main, Increment: each}}[f.clock.SelectedIndex()]
	t.User, t.Seconds, t.FirstPly = board.Color(f.side.SelectedIndex()), secondsOffered[f.pace.SelectedIndex()], len(moves)
	t.Book = f.books[f.book.SelectedIndex()]
	f.shell.Engines.Change(func(all *store.Engines) {
		all.Book = t.Book
		all.Opponent, all.Level, all.Seconds, all.Clock = t.Engine, cmp.Or(t.Level, all.Level), t.Seconds, t.Clock
	})
	userName := store.AnonymousNames[0]
	if names := f.shell.Data.Settings.Get().Names; len(names) > 0 {
		userName = names[0]
	} else if words.Current() == words.Japanese {
		userName = store.AnonymousNames[1]
	}
	r := t.newRecord(start, moves, userName)
	state, _ := json.Marshal(stored{terms: t, Begins: true})
	f.shell.OpenRecord(study.New(r, study.Origin{Name: document.GameName(r)}), map[string]json.RawMessage{name: state})
}
