// Package home is the page on which a learner chooses what to practise.
package home

import (
	"cmp"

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
	Set                                   func(learner.Set)
	File, Folder, Board, Browse, Progress func()
	// Resume goes on with the problems that Resumed names. It is nil if there are none.
	Resume  func()
	Resumed string
}

// First returns the set that Enter begins.
func First(o learner.Overview) learner.Set {
	if o.IsNew {
		return learner.Course
	}
	return learner.Today
}

// New returns the page, with the check boxes of the settings at its foot.
func New(o learner.Overview, choices Choices, settings []fyne.CanvasObject) fyne.CanvasObject {
	plain := func(title, detail string, action func()) fyne.CanvasObject {
		return (&look.Tile{Title: title, Detail: detail}).Button(action)
	}
	setTile := func(set learner.Set) fyne.CanvasObject {
		count := o.Counts[set]
		if count.Total == 0 {
			return plain(set.Title(), words.Get("practice.home.empty"), nil)
		}
		return (&look.Tile{
			Title: set.Title(), Detail: words.Get("practice.home.count", count.Solved, count.Total), Share: shareSolved(count.Solved, count.Total),
		}).Button(func() { choices.Set(set) })
	}
	leading := func(set learner.Set, detail string) fyne.CanvasObject {
		f := &look.Tile{Title: set.Title(), Detail: detail, Primary: set == First(o)}
		if f.Primary {
			f.Title += " (Enter)"
		}
		return f.Button(func() { choices.Set(set) })
	}
	due, course, rush := words.Get("practice.home.none_due"), words.Get("practice.home.course"), words.Get("practice.home.rush")
	if o.Due > 0 {
		due = words.Get("practice.home.due", o.Due)
	}
	if o.Lesson > 0 {
		course = words.Get("practice.home.lesson", o.Lesson+1, len(learner.Lessons()))
	}
	if o.BestRush > 0 {
		rush = words.Get("practice.home.best", o.BestRush)
	}
	var lengths []fyne.CanvasObject
	for _, length := range tsume.Lengths() {
		lengths = append(lengths, setTile(learner.OfLength(length)))
	}
	own := func(key string, action func()) fyne.CanvasObject {
		return plain(words.Get(key), words.Get(key+".detail"), action)
	}
	drill := &look.Tile{Title: learner.Repertoire.Title(), Detail: words.Get("drill.home")}
	if count := o.Counts[learner.Repertoire]; count.Total > 0 {
		drill.Detail, drill.Share = words.Get("drill.home.known", count.Solved, count.Total), shareSolved(count.Solved, count.Total)
	}
	return layOut([]row{
		{weight: 1.3, tiles: []fyne.CanvasObject{
			leading(learner.Today, due), leading(learner.Course, course), plain(words.Get("practice.home.progress"), today(o), choices.Progress),
		}},
		{weight: 1, tiles: []fyne.CanvasObject{
			plain(words.Get("practice.home.resume"), cmp.Or(choices.Resumed, words.Get("practice.home.nothing_begun")), choices.Resume),
			drill.Button(func() { choices.Set(learner.Repertoire) }), leading(learner.Rush, rush), own("practice.home.browse", choices.Browse),
		}},
		{heading: words.Get("practice.home.lengths"), weight: 1.15, tiles: append(lengths, setTile(learner.Mixed), setTile(learner.RealPlay))},
		{heading: words.Get("practice.home.own"), weight: 0.9, tiles: []fyne.CanvasObject{
			own("practice.home.file", choices.File), own("practice.home.folder", choices.Folder), own("practice.home.board", choices.Board),
		}},
	}, container.NewHBox(settings...))
}

func today(o learner.Overview) string {
	if o.Streak == 0 {
		return words.Get("practice.home.no_streak")
	}
	return words.Get("practice.home.streak", o.Streak, o.Rating)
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

func shareSolved(solved, total int) *float32 { return new(float32(solved) / float32(total)) }
