package engine

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/engines"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/engine"
	"tsugiban/kifio/record"
)

var secondsOffered = []int{1, 2, 3, 5, 10, 20, 30, 60}

// termsDialog asks for the terms of a game against the current engine. It offers
// to play on in doc unless that is nil, and gives begin that or a new document.
func termsDialog(m *engines.Manager, doc *study.Document, begin func(*study.Document, Terms)) *prompt.Dialog {
	opponent := m.Current()
	var starts, times []string
	if doc != nil {
		starts = append(starts, words.Get("engine.play.here"))
	}
	firstNew := len(starts)
	for _, h := range board.Handicaps() {
		starts = append(starts, words.Get("engine.play.new", words.Handicap(h)))
	}
	for _, seconds := range secondsOffered {
		times = append(times, words.Get("engine.seconds", seconds))
	}
	start, side, pace := look.NewSelect(starts, nil), look.NewSelect(nil, nil), look.NewSelect(times, nil)
	start.OnChanged = func(string) {
		handicap, user := start.SelectedIndex() > firstNew, board.Black
		if start.SelectedIndex() < firstNew {
			handicap, user = doc.Record().IsHandicap(), doc.Position().Turn()
			if handicap && doc.LastMove().Parent() == nil {
				user = board.Black // who receives the handicap
			}
		}
		sides := words.SidesOf(handicap)
		side.SetOptions(sides[:])
		side.SetSelectedIndex(int(user))
	}
	start.SetSelectedIndex(0)
	pace.SetSelectedIndex(max(0, slices.Index(secondsOffered, cmp.Or(m.Stored().Seconds, 3))))
	label := func(key string) fyne.CanvasObject {
		return look.NewParagraph(words.Get(key), look.Style{Size: 14, Color: look.Ink}, 190)
	}
	rows := []fyne.CanvasObject{label("engine.play.start"), start, label("engine.play.side"), side}
	level := levelSelect(m.Stored().Level)
	if opponent.Builtin {
		rows = append(rows, label("engine.play.level"), level)
	}
	return &prompt.Dialog{
		Title:   words.Get("engine.play.title", opponent.Name),
		Content: container.New(layout.NewFormLayout(), append(rows, label("engine.play.time"), pace)...),
		Choices: []prompt.Choice{prompt.Cancel(), {Label: words.Get("engine.button.begin"), Do: func() {
			seconds, name := secondsOffered[pace.SelectedIndex()], opponent.Name
			terms := Terms{User: board.Color(side.SelectedIndex()), Time: time.Duration(seconds) * time.Second}
			if opponent.Builtin {
				terms.Level = level.SelectedIndex() + 1
				name = fmt.Sprintf("%s Lv%d", name, terms.Level)
			}
			m.Change(func(all *store.Engines) { all.Seconds, all.Level = seconds, cmp.Or(terms.Level, all.Level) })
			if i := start.SelectedIndex() - firstNew; i >= 0 {
				doc = newGame(board.Handicaps()[i], terms.User.Other(), name)
			}
			begin(doc, terms)
		}}},
	}
}

// levelSelect offers the built-in engine's levels, with the last one chosen.
func levelSelect(last int) *look.Select {
	const usual = 3
	names := make([]string, engine.Levels)
	for i := range names {
		names[i] = words.Get("engine.level", i+1)
	}
	names[0], names[len(names)-1] = words.Get("engine.level.lowest", 1), words.Get("engine.level.highest", len(names))
	s := look.NewSelect(names, nil)
	s.SetSelectedIndex(min(max(cmp.Or(last, usual), 1), len(names)) - 1)
	return s
}

// newGame returns a record that names the engine as the player of its side.
func newGame(h board.Handicap, side board.Color, name string) *study.Document {
	r := record.New(h.Position())
	r.SetHeaders([]record.Header{{Key: record.SideName(side, h != board.Even), Value: name}})
	return study.New(r, study.Origin{Name: words.Handicap(h)})
}
