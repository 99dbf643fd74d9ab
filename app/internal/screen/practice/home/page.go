// Package home is the page on which a learner chooses what to practise.
package home

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/store"
	"tsugiban/app/internal/store/learner"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
	"tsugiban/tsume"
)

// Choices is what the page can start. Board is nil if there is no study board.
type Choices struct {
	Set                           func(learner.Set)
	File, Folder, Board, Progress func()
	// Resume is the first tile, and what Enter does.
	Resume                    func()
	ResumeTitle, ResumeDetail string
}

// New returns the page, with the check boxes of the settings at its foot.
func New(o learner.Overview, choices Choices, settings []fyne.CanvasObject) fyne.CanvasObject {
	plain := func(title, detail string, action func()) fyne.CanvasObject {
		return newTile(&face{title: title, detail: detail, share: -1}, action)
	}
	setTile := func(set learner.Set) fyne.CanvasObject {
		count := o.Counts[set]
		if count.Total == 0 {
			return plain(set.Title(), words.Get("practice.home.empty"), nil)
		}
		return newTile(&face{
			title: set.Title(), detail: words.Get("practice.home.count", count.Solved, count.Total), share: float32(count.Solved) / float32(count.Total),
		}, func() { choices.Set(set) })
	}
	reviews := plain(learner.Reviews.Title(), words.Get("practice.home.none_due"), nil)
	if o.Due > 0 {
		reviews = plain(learner.Reviews.Title(), words.Get("practice.home.due", o.Due), func() { choices.Set(learner.Reviews) })
	}
	var lengths, themes []fyne.CanvasObject
	for _, length := range tsume.Lengths() {
		lengths = append(lengths, setTile(learner.OfLength(length)))
	}
	for _, theme := range tsume.Themes() {
		themes = append(themes, setTile(learner.OfTheme(theme)))
	}
	own := func(key string, action func()) fyne.CanvasObject {
		return plain(words.Get(key), words.Get(key+".detail"), action)
	}
	half := (len(themes) + 1) / 2
	return layOut([]row{
		{weight: 1.25, tiles: []fyne.CanvasObject{
			newTile(&face{title: choices.ResumeTitle, detail: choices.ResumeDetail, share: -1, primary: true}, choices.Resume),
			reviews, plain(words.Get("practice.home.progress"), today(o), choices.Progress),
		}},
		{heading: words.Get("practice.home.lengths"), weight: 1.15, tiles: append(lengths, setTile(learner.Mixed))},
		{heading: words.Get("practice.home.themes"), weight: 1, tiles: themes[:half]},
		{weight: 1, tiles: themes[half:]},
		{heading: words.Get("practice.home.own"), weight: 0.9, tiles: []fyne.CanvasObject{
			own("practice.home.file", choices.File), own("practice.home.folder", choices.Folder), own("practice.home.board", choices.Board),
		}},
	}, container.NewHBox(settings...))
}

func today(o learner.Overview) string {
	if o.Streak == 0 {
		return words.Get("practice.home.no_streak")
	}
	return words.Get("practice.home.streak", o.Streak, o.Days[o.Today].Attempts())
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
