// Package home is the page on which a learner chooses what to practise.
package home

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/tsume"
	"tsugiban/tsume/practice"
	"tsugiban/tsume/repertoire"
)

// Choices is what the page can start. Board is nil if there is no study board.
type Choices struct {
	Set                                             func(practice.Set)
	File, Folder, Board, Browse, Progress, Settings func()
	// Resume goes on with the problems that Resumed names. It is nil if there are none.
	Resume  func()
	Resumed string
	// ResumedAt is the problem that they go on with, if that is known.
	ResumedAt *tsume.Problem
}

// First returns the set that Enter begins.
func First(o practice.Overview) practice.Set {
	if o.IsNew {
		return practice.Course
	}
	return practice.Today
}

// New returns the page: today's work, and then the other choices in groups.
func New(o practice.Overview, choices Choices) fyne.CanvasObject {
	p := page{o, choices}
	first, more := []fyne.CanvasObject{p.todayTile()}, []fyne.CanvasObject{p.rushTile(), p.drillTile()}
	if course := []fyne.CanvasObject{p.courseTile()}; o.IsNew {
		first = append(course, first...)
	} else {
		more = append(more, course...)
	}
	if choices.Resume != nil {
		tile := &look.Tile{Title: words.Get("practice.home.resume"), Detail: choices.Resumed, Picture: diagram(choices.ResumedAt)}
		first = append(first, tile.Button(choices.Resume))
	}
	var mates []fyne.CanvasObject
	for _, length := range tsume.Lengths() {
		mates = append(mates, p.countedTile(practice.OfLength(length)))
	}
	var kinds []fyne.CanvasObject
	for _, kind := range tsume.ExerciseKinds() {
		kinds = append(kinds, p.countedTile(practice.OfKind(kind)))
	}
	own := container.NewHBox(button("practice.home.file", choices.File), button("practice.home.folder", choices.Folder), button("practice.home.board", choices.Board))
	ownTitle := words.Get("practice.home.own")
	return layOut([]row{
		{heading: words.Get("practice.home.today"), weight: 1.2, tiles: first, links: []fyne.CanvasObject{
			button("practice.home.browse", choices.Browse), look.NewButton(progressLabel(o), nil, choices.Progress),
		}},
		{heading: words.Get("practice.home.lengths"), weight: 2.4, tiles: append(mates, p.countedTile(practice.RealPlay)), links: []fyne.CanvasObject{
			look.NewButton(words.Set(practice.Mixed), nil, func() { choices.Set(practice.Mixed) }),
		}},
		{heading: words.Get("practice.home.kinds"), weight: 1.2, tiles: kinds},
		{heading: words.Get("practice.home.more"), weight: 1.1, tiles: more, links: p.planButtons()},
	}, container.NewBorder(nil, nil,
		container.NewHBox(look.NewParagraph(ownTitle, headingStyle, headingStyle.Width(ownTitle)+look.Gap), own),
		look.NewQuietButton(words.Get("practice.settings"), theme.SettingsIcon(), choices.Settings)))
}

type page struct {
	practice.Overview
	choices Choices
}

// button returns a button that is disabled if it has no action.
func button(key string, action func()) fyne.CanvasObject {
	b := look.NewButton(words.Get(key), nil, action)
	look.SetEnabled(b, action != nil)
	return b
}

func diagram(problem *tsume.Problem) fyne.CanvasObject {
	if problem == nil {
		return nil
	}
	return diagramOf(problem.Start())
}

func diagramOf(position *board.Position) fyne.CanvasObject {
	t := boardview.NewThumbnail()
	t.Set(position)
	return t.Raster
}

// setTile completes a tile as the button that begins a set.
func (p page) setTile(set practice.Set, tile *look.Tile) fyne.CanvasObject {
	tile.Title, tile.Primary = words.Set(set), set == First(p.Overview)
	if tile.Primary {
		tile.Title += " (Enter)"
	}
	if tile.Picture == nil {
		tile.Picture = diagram(p.Samples[set])
	}
	return tile.Button(func() { p.choices.Set(set) })
}

func (p page) countedTile(set practice.Set) fyne.CanvasObject {
	count := p.Counts[set]
	return p.setTile(set, &look.Tile{Detail: words.Get("practice.home.count", count.Solved, count.Total), Share: shareSolved(count)})
}

func (p page) todayTile() fyne.CanvasObject {
	detail := words.Get("practice.home.none_due")
	if p.Due > 0 {
		detail = words.Get("practice.home.due", p.Due)
	}
	return p.setTile(practice.Today, &look.Tile{Detail: detail})
}

func (p page) courseTile() fyne.CanvasObject {
	detail := words.Get("practice.home.course")
	if p.Lesson > 0 {
		detail = words.Get("practice.home.lesson", p.Lesson+1, len(practice.Lessons()))
	}
	return p.setTile(practice.Course, &look.Tile{Detail: detail})
}

func (p page) rushTile() fyne.CanvasObject {
	detail := words.Get("practice.home.rush")
	if p.Totals.BestRush > 0 {
		detail = words.Get("practice.home.best", p.Totals.BestRush)
	}
	return p.setTile(practice.Rush, &look.Tile{Detail: detail})
}

func (p page) drillTile() fyne.CanvasObject {
	tile := &look.Tile{Detail: words.Get("drill.home"), Picture: diagramOf(new(board.Even.Position()))}
	if count := p.Counts[practice.Repertoire]; count.Total > 0 {
		tile.Detail, tile.Share = words.Get("drill.home.known", count.Solved, count.Total), shareSolved(count)
	}
	return p.setTile(practice.Repertoire, tile)
}

func (p page) planButtons() (buttons []fyne.CanvasObject) {
	for _, plan := range repertoire.Plans() {
		set := practice.OfPlan(plan)
		buttons = append(buttons, look.NewButton(words.Set(set), nil, func() { p.choices.Set(set) }))
	}
	return buttons
}

func progressLabel(o practice.Overview) string {
	label := words.Get("practice.home.progress")
	if o.Totals.Streak == 0 {
		return label
	}
	return label + words.Get("practice.history.separator") + words.Get("practice.home.streak", o.Totals.Streak, o.Totals.Rating)
}

// NewSettings returns a check box for each setting of practice.
func NewSettings(w *window.Window, changed func()) []fyne.CanvasObject {
	check := func(key string, field func(*store.Settings) *bool) fyne.CanvasObject {
		return look.NewCheck(words.Get(key), *field(new(w.Data.Settings.Get())), func(on bool) {
			window.Change(w, w.Data.Settings, func(s *store.Settings) { *field(s) = on })
			changed()
		})
	}
	return []fyne.CanvasObject{
		check("practice.settings.hold", func(s *store.Settings) *bool { return &s.HoldVerdicts }),
		check("practice.settings.hide", func(s *store.Settings) *bool { return &s.HideLength }),
	}
}

func shareSolved(c practice.Count) *float32 { return new(float32(c.Solved) / float32(max(1, c.Total))) }
